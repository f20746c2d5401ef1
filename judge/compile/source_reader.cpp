#include "compile/source_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/unicode.h"
#include "compile/program_assembly.h"
#include "compile/program_folder.h"
#include "languages/cpp/c_scan.h"

namespace judge {
namespace {

constexpr Bytes largest_source = mebibytes(4);
constexpr Bytes largest_with_headers = mebibytes(32);
constexpr std::size_t most_headers = 1000;

bool is_library_file(const fs::path& path) {
  return is_header(path) || has_extension_among(path, ".c .cc .cpp .cxx") ||
         (!path.has_extension() && !is_hidden(path));
}

fs::path real_path(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

std::string read_source_text(const fs::path& path) {
  return with_usual_line_ends(read_text_file(path, largest_source));
}

class HeaderCollector {
 public:
  HeaderCollector(const fs::path& path, const Language& language, const SourceAccess& access,
                  Source& source)
      : access_(access),
        own_folder_(real_path(fs::absolute(path).parent_path())),
        problem_folder_(real_path(access.problem_folder)),
        source_(source) {
    for (const fs::path& folder : access.include_folders) {
      if (!fs::is_directory(folder)) {
        throw InputError({folder.string()}, "is not a folder; --include takes a folder of headers");
      }
      libraries_.push_back(real_path(folder));
    }
    for (const std::string& folder : language.include) {
      if (!fs::is_directory(folder)) {
        throw InputError({folder}, "is not a folder; mend `include` in the language file");
      }
      libraries_.push_back(real_path(folder));
    }
  }

  void collect(const Language& language) {
    for (NamedBlob& file : source_.companions) {
      if (!is_source_in(language, file.name) && !is_header(file.name)) continue;
      const fs::path place = fs::path(file.name).parent_path();
      file.content = Blob(with_flat_names(file.content.read_all(), own_folder_, place));
    }
    source_.text = with_flat_names(source_.text, own_folder_);
    Bytes total;
    for (std::size_t i = 0; i < pending_.size(); ++i) {
      const fs::path header = pending_[i];
      const std::string text = read_source_text(header);
      total.count += text.size();
      if (i == most_headers || total > largest_with_headers) {
        throw InputError({header.string()},
                         fmt::format("a source may include at most {} local headers, of {} in all",
                                     most_headers, format_bytes(largest_with_headers)));
      }
      source_.companions.push_back(
          {flat_names_.at(header), Blob(with_flat_names(text, header.parent_path()))});
    }
  }

  const std::vector<fs::path>& headers() const { return pending_; }

 private:
  bool may_read(const fs::path& file) const {
    if (file.empty() || !fs::is_regular_file(file)) return false;
    const bool is_own_header =
        access_.has_own_folder && is_header(file) && is_within(file, own_folder_);
    if (!problem_folder_.empty() && is_within(file, problem_folder_)) {
      if (access_.is_the_problems_own) return is_library_file(file) && file.has_extension();
      return is_own_header && file.parent_path() == own_folder_;
    }
    const auto holds_it = [&](const fs::path& library) { return is_within(file, library); };
    return is_own_header || (is_library_file(file) && std::ranges::any_of(libraries_, holds_it));
  }

  fs::path locate(const Include& include, const fs::path& folder) const {
    std::vector<fs::path> folders = libraries_;
    if (include.is_quoted) folders.insert(folders.begin(), folder);
    if (access_.is_the_problems_own) folders.insert(folders.end(), {own_folder_, problem_folder_});
    for (const fs::path& candidate : folders) {
      fs::path file = real_path(candidate / include.name);
      if (may_read(file)) return file;
    }
    fs::path above = real_path(folder / include.name);
    const bool has_climbed = include.name.starts_with("../") || !is_within(folder, own_folder_);
    if (!include.is_quoted || !has_climbed || include.name.starts_with('/') ||
        !access_.has_own_folder || !is_header(above) || !fs::is_regular_file(above)) {
      return {};
    }
    if (access_.problem_folder.empty()) return above;
    if (problem_folder_.empty() || !is_within(above, problem_folder_)) {
      source_.hints.emplace_back(
          include.name,
          fmt::format("{} lies outside the solution's folder; add --include {}", include.name,
                      shell_quote(fs::proximate(above.parent_path()).native())));
    }
    return {};
  }

  std::string flat_name(const fs::path& header, const std::string& as_written) {
    const auto [entry, is_new] =
        flat_names_.try_emplace(header, fmt::format("judge_header_{}.h", flat_names_.size() + 1));
    if (is_new) {
      pending_.push_back(header);
      source_.names.emplace_back(entry->second, as_written);
    }
    return entry->second;
  }

  bool is_given(const Include& include, const fs::path& place) const {
    const std::string name = (place / include.name).lexically_normal();
    return include.is_quoted && std::ranges::count(source_.companions, name, &NamedBlob::name) > 0;
  }

  // An include that is not found stays as it is: it is the system's, or the compiler will object.
  // `place` is the folder that the text has in the box.
  std::string with_flat_names(std::string_view text, const fs::path& folder,
                              const fs::path& place = {}) {
    std::string rewritten;
    std::size_t copied = 0;
    for (const Include& include : includes_in(text)) {
      const std::size_t at = include.spelling.data() - text.data();
      if (folder == own_folder_ && is_given(include, place)) continue;
      const fs::path header = locate(include, folder);
      if (header.empty() || at < copied) continue;
      rewritten += text.substr(copied, at - copied);
      const fs::path flat = "/" + flat_name(header, include.name);
      rewritten += fmt::format("\"{}\"", flat.lexically_relative("/" / place).native());
      copied = at + include.spelling.size();
    }
    return rewritten.append(text.substr(copied));
  }

  const SourceAccess& access_;
  fs::path own_folder_;
  fs::path problem_folder_;
  std::vector<fs::path> libraries_;
  Source& source_;
  std::map<fs::path, std::string> flat_names_;
  std::vector<fs::path> pending_;
};

}  // namespace

Source read_source(const fs::path& path, const Language& language, const SourceAccess& access) {
  Source source;
  const bool is_lone = access.overlay.empty() && !fs::is_directory(path);
  if (is_lone) source.text = read_source_text(path);
  const fs::path origin = is_lone ? path : assemble(path, language, access, source);
  source.names = {{language.source, origin.string()}};
  source.origins = {origin};
  if (language.includes) HeaderCollector(origin, language, access, source).collect(language);
  if (access.is_the_problems_own && !access.constants.empty()) {
    source.text = substitute(source.text, access.constants);
    for (NamedBlob& file : source.companions) {
      file.content = Blob(substitute(file.content.read_all(), access.constants));
    }
  }
  if (!is_lone) source.data_files = data_files_among(source.companions, language);
  return source;
}

std::vector<fs::path> local_headers_of(const fs::path& path, const Language& language,
                                       const SourceAccess& access) {
  Source source{.text = read_source_text(path)};
  HeaderCollector collector(path, language, access, source);
  collector.collect(language);
  return collector.headers();
}

}  // namespace judge
