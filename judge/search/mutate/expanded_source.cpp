#include "search/mutate/expanded_source.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/text.h"

namespace judge {
namespace {

// The preprocessor marks where its output came from with lines such as: # 12 "file" 3
struct LineMarker {
  int line = 0;
  std::string_view file;
};

std::optional<LineMarker> line_marker_in(std::string_view line) {
  const std::size_t open = line.find('"');
  if (!line.starts_with("# ") || open == std::string_view::npos) return std::nullopt;
  LineMarker marker{.file = line.substr(open + 1, line.rfind('"') - open - 1)};
  if (std::from_chars(&line[2], &line[open], marker.line).ec != std::errc()) return std::nullopt;
  return marker;
}

bool is_include_line(std::string_view line) { return line.starts_with("#include"); }

// read_source() renames each local header to judge_header_ and a suffix.
bool includes_local_header(std::string_view line) {
  return line.starts_with("#include \"judge_header_");
}

}  // namespace

ExpandedSource::ExpandedSource(std::string_view preprocessed, std::string_view main_file) {
  LineMarker place;
  for (const std::string_view line : split_lines(preprocessed)) {
    if (const std::optional<LineMarker> marker = line_marker_in(line)) {
      place = *marker;
      continue;
    }
    const int number = place.line++;
    if (place.file.starts_with('/') || place.file.starts_with('<')) continue;
    if (includes_local_header(line)) continue;
    line_starts_.push_back(text_.size());
    authors_lines_.push_back(place.file == main_file ? number : 0);
    text_.append(line).push_back('\n');
  }
}

int ExpandedSource::line_at(std::size_t offset) const {
  return authors_lines_.at(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin() -
                           1);
}

std::string ExpandedSource::includes() const {
  std::string lines;
  for (const std::string_view line : split_lines(text_)) {
    if (is_include_line(line)) lines.append(line).push_back('\n');
  }
  return lines;
}

std::string ExpandedSource::without_includes() const {
  std::string blanked = text_;
  for (const std::string_view line : split_lines(text_)) {
    if (is_include_line(line)) {
      blanked.replace(line.data() - text_.data(), line.size(), line.size(), ' ');
    }
  }
  return blanked;
}

std::size_t ExpandedSource::start_of_code() const {
  for (const std::string_view line : split_lines(text_)) {
    if (!trim(line).empty() && !line.starts_with('#')) return line.data() - text_.data();
  }
  return text_.size();
}

}  // namespace judge
