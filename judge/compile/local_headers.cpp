#include "compile/local_headers.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "compile/program_folder.h"
#include "languages/captures.h"
#include "languages/cpp/c_scan.h"

namespace judge {
namespace {

// A header that a macro names cannot be renamed, so a file of that name below this folder forwards
// to it. The depth leaves room for names that begin with ../.
constexpr const char* forwarding_folder = "judge_macros/_/_/_/_/_/_/_/_/";

std::string quoted_path(const fs::path& file, const fs::path& from_folder) {
  return fmt::format("\"{}\"", ("/" / file).lexically_relative("/" / from_folder).native());
}

bool includes_through_macro(std::string_view text) {
  const std::vector<std::string_view> tokens = c_tokens(text);
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    if (tokens[i - 2] == "#" && tokens[i - 1] == "include" && is_identifier(tokens[i])) return true;
  }
  return false;
}

class HeaderCollector {
 public:
  HeaderCollector(Source& source, Reach& reach) : source_(source), reach_(reach) {}

  void collect(const fs::path& entry_folder, const Language& language) {
    for (const NamedBlob& file : source_.companions) given_.insert(file.name);
    units_.push_back({"", entry_folder, std::move(source_.text)});
    std::erase_if(source_.companions, [&](const NamedBlob& file) {
      if (!is_source_in(language, file.name) && !is_header(file.name)) return false;
      const fs::path folder = (reach_.home() / file.name).parent_path();
      units_.push_back({file.name, folder, file.content.read_all()});
      return true;
    });
    // A macro may be defined in one file and used in another, and either may bring in more.
    for (std::size_t scanned = 0, searched = 0; scanned < units_.size();) {
      for (; scanned < units_.size(); ++scanned) rename_includes(scanned);
      for (; has_macro_include_ && searched < scanned; ++searched) forward_macros(searched);
    }
    if (has_macro_include_) {
      source_.companions.push_back({forwarding_folder, {}});
      source_.flags.push_back(fmt::format("-I{}", forwarding_folder));
    }
    source_.text = std::move(units_.front().text);
    for (std::size_t i = 1; i < units_.size(); ++i) {
      source_.companions.push_back({units_[i].name, Blob(std::move(units_[i].text))});
    }
  }

 private:
  struct Unit {
    fs::path name;    // its name in the sandbox, which is empty for the entry
    fs::path folder;  // its folder on the host, by the path that led to it
    std::string text;
  };

  // Returns the header's flat name, or "" for a system header or a missing one.
  std::string header_named(const std::string& name, bool is_quoted, const fs::path& folder) {
    if (name.starts_with("/usr/include/") || name.starts_with("/usr/lib/")) return "";
    std::vector<fs::path> folders = reach_.search_path();
    if (is_quoted || name.starts_with('/')) folders.insert(folders.begin(), folder);
    for (const fs::path& candidate : folders) {
      const fs::path path = candidate / name;
      const fs::path real = reach_.permit(path, name);
      if (real.empty()) continue;
      const auto [flat, is_new] =
          flat_names_.try_emplace(real, fmt::format("judge_header_{}.h", flat_names_.size() + 1));
      if (is_new) {
        units_.push_back({flat->second, path.parent_path(), reach_.take(path)});
        source_.names.emplace_back(flat->second, name);
      }
      return flat->second;
    }
    return "";
  }

  void rename_includes(std::size_t index) {
    // Finding a header adds a unit, so this one is copied.
    const Unit unit = units_[index];
    const fs::path place = unit.name.parent_path();
    const bool is_given = unit.name.empty() || given_.contains(unit.name);
    std::string text = with_includes_respelled(unit.text, [&](const Include& include) {
      const bool is_in_place = is_given && include.is_quoted &&
                               given_.contains((place / include.name).lexically_normal());
      const std::string header =
          is_in_place ? "" : header_named(include.name, include.is_quoted, unit.folder);
      return header.empty() ? "" : quoted_path(header, place);
    });
    units_[index].text = std::move(text);
    has_macro_include_ = has_macro_include_ || includes_through_macro(unit.text);
  }

  // Any path on a #define or #include line could be what a macro expands to.
  void forward_macros(std::size_t index) {
    const std::string directive(
        R"(#(?:[ \t]|/\*.*?\*/)*(?:define|include(?:[ \t]|/\*.*?\*/)+\w)((?:\\\r?\n|.)+))");
    const std::string path_like(R"(([\w./+-]*[\w+]\.[\w+]+))");
    const auto [name, folder, text] = units_[index];
    for (const std::string_view line : captures_of(directive, text)) {
      for (const std::string_view word : captures_of(path_like, line)) {
        const std::string path(word);
        std::string header = header_named(path, true, folder);
        if (header.empty()) header = header_named(path, true, units_.front().folder);
        if (header.empty()) continue;
        const fs::path forwarder = (fs::path(forwarding_folder) / path).lexically_normal();
        if (forwarder.is_absolute()) {
          const std::string flat = quoted_path(header, name.parent_path());
          units_[index].text =
              substitute(units_[index].text, {{'"' + path + '"', flat}, {'<' + path + '>', flat}});
        } else if (is_within(forwarder, "judge_macros") && given_.insert(forwarder).second) {
          source_.companions.push_back(
              {forwarder, Blob("#include " + quoted_path(header, forwarder.parent_path()) + "\n")});
        }
      }
    }
  }

  Source& source_;
  Reach& reach_;
  std::vector<Unit> units_;
  std::set<fs::path> given_;
  std::map<fs::path, std::string> flat_names_;  // by real path
  bool has_macro_include_ = false;
};

}  // namespace

void add_local_headers(Source& source, const fs::path& folder, const Language& language,
                       Reach& reach) {
  HeaderCollector(source, reach).collect(folder, language);
}

}  // namespace judge
