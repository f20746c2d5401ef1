#include "base/yaml/source.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"

namespace judge {

YamlSource::YamlSource(std::string file, std::string text)
    : file_(std::move(file)), text_(std::move(text)) {
  if (!text_.ends_with('\n')) text_ += '\n';
  for (std::size_t at = 0; at < text_.size(); at = text_.find('\n', at) + 1) {
    line_starts_.push_back(static_cast<std::uint32_t>(at));
  }
  check_characters();
}

int YamlSource::line_of(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

Diagnostic YamlSource::diagnostic(std::size_t offset, std::string message) const {
  // A whole file may be one line, and each diagnostic must not hold a copy of it.
  constexpr std::size_t most_excerpt_column = 10'000;
  offset = std::min(offset, text_.size() - 1);
  const int line = line_of(offset);
  const std::size_t before = offset - start_of_line(line);
  const std::size_t column = character_count(text().substr(offset - before, before)) + 1;
  Diagnostic found{{file_, line, static_cast<int>(column)}, std::move(message)};
  if (before <= most_excerpt_column) {
    const std::string_view rest = text().substr(offset - before, before + 100);
    found.excerpt = rest.substr(0, rest.find('\n'));
  }
  return found;
}

void YamlSource::fail(std::size_t offset, std::string message) const {
  throw InputError({diagnostic(offset, std::move(message))});
}

// yaml-cpp takes some control characters for the end of the file, and drops what follows.
void YamlSource::check_characters() const {
  for (std::size_t at = 0; at < text_.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text_[at]);
    if (byte >= ' ' || byte == '\n' || byte == '\t') continue;
    if (byte == '\r') fail(at, "a line ends in a lone CR; save the file with LF or CRLF");
    fail(at, fmt::format("YAML cannot hold the control character 0x{0:02x}; remove it, or write "
                         "\\x{0:02x} within double quotes",
                         byte));
  }
  for (const std::size_t start : line_starts_) {
    const std::string_view line = text().substr(start, text_.find('\n', start) - start);
    if (!is_valid_utf8(line)) fail(start, "this line is not UTF-8; save the file as UTF-8");
  }
  if (const std::size_t at = text_.find("\xEF\xBB\xBF"); at != std::string::npos) {
    fail(at, "an invisible byte-order mark stands here; remove it");
  }
}

}  // namespace judge
