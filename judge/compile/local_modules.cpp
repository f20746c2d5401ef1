#include "compile/local_modules.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <unordered_set>

#include "base/error.h"
#include "compile/import_folders.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"
#include "languages/captures.h"

namespace judge {
namespace {

// This bounds the search below a huge folder, and through links that form a loop.
constexpr std::size_t most_entries_in_subfolders = 20'000;

// In the sandbox, a file from outside the entry's folder lies below this, under its whole path.
fs::path outside_place(const fs::path& path) { return "judge_outside" / path.relative_path(); }

class ModuleCollector {
 public:
  ModuleCollector(Source& source, const fs::path& entry, const Language& language, Reach& reach)
      : source_(source), entry_(entry), language_(language), reach_(reach) {}

  void collect() {
    const fs::path top = entry_.parent_path();
    const bool is_program = reach_.access().function.empty();
    for (const NamedBlob& file : source_.companions) placed_.insert(file.name);
    list(top, "");
    for (const fs::path& folder : reach_.search_path()) list(folder, "");
    for (const std::string_view package : captures_of(language_.package_line, source_.text)) {
      fs::path root = top.parent_path();
      for (const char c : package) root = c == '.' ? root.parent_path() : root;
      list(root, "");
    }
    // A program gets a local module that has a standard one's name, as it would outside the judge.
    // A function does not: its driver imports these too, and must not meet another solution of that
    // name.
    if (is_program)
      words_.insert(language_.standard_modules.begin(), language_.standard_modules.end());
    const std::size_t given = source_.companions.size();
    source_.text = scanned(source_.text, top, "");
    // Python would import the entry again if it named itself, and that is never meant.
    const std::string stem = entry_.stem();
    const bool names_itself = words_.erase(stem) > 0;
    for (std::size_t i = 0; i < given; ++i) {
      const fs::path name = source_.companions[i].name;
      if (is_module(name)) unscanned_.push_back({{top / name, name}, i});
    }
    if (names_itself) take_entries([&](const Located& one) { return is_namesake(one, stem); });
    do {
      while (scan_next() || take_entries([&](const Located& one) { return is_named(one); })) {
      }
    } while (takes_all_ && take_entries(is_not_a_guess));
    if (mirrors_) mirror_own_folder(top);
  }

 private:
  struct Located {
    fs::path path;   // on the host
    fs::path place;  // in the sandbox
  };

  static bool is_not_a_guess(const Located& one) {
    return !is_within(one.place, "judge_outside") || !is_folder(one.path);
  }

  // Moves the entry's files to their whole paths among the other folders, so that relative paths
  // from the entry lead to those.
  void mirror_own_folder(const fs::path& top) {
    for (NamedBlob& file : source_.companions) {
      if (is_file(top / file.name)) file.name = outside_place(top / file.name);
    }
    source_.companions.push_back(
        {"judge_folders", Blob(top.string() + "\n" + fs::current_path().string() + "\n")});
  }

  // Any code but the user's own has one search path, so its folders are merged at the top.
  void list_import_folders(const std::string& text, const fs::path& folder) {
    mirrors_ = reach_.access().is_users_own();
    for (const fs::path& path : possible_import_folders(text, folder)) {
      const fs::path below = path.lexically_relative(entry_.parent_path());
      if (is_within(path, entry_.parent_path())) list(path, below == "." ? "" : below);
      list(path, mirrors_ ? outside_place(path) : "");
    }
  }

  bool is_entry(const fs::path& path) const {
    return path == entry_ || path == fs::path(entry_).replace_extension();
  }

  bool is_module(const fs::path& file) const {
    return std::ranges::count(language_.module_extensions, extension_of(file)) > 0;
  }

  bool is_namesake(const Located& one, const std::string& stem) const {
    return one.place.stem() == stem && one.path != entry_;
  }

  bool is_named(const Located& one) const {
    return words_.contains(one.place.stem()) ||
           (one.place.has_parent_path() &&
            std::ranges::count(language_.package_files, one.place.filename().native()) > 0);
  }

  void list(const fs::path& folder, const fs::path& place) {
    if (!listed_.emplace(folder, place).second) return;
    std::vector<fs::path> paths;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end;
         entry.increment(unreadable)) {
      if (!is_hidden(*entry) && (is_module(*entry) || entry->is_directory(unreadable)))
        paths.push_back(*entry);
    }
    std::ranges::sort(paths);
    for (const fs::path& path : paths) untaken_.push_back({path, place / path.filename()});
  }

  void list_subfolder(const Located& one) {
    if (entries_in_subfolders_ > most_entries_in_subfolders) {
      const std::string name = one.place.filename();
      source_.hints.emplace_back(
          name, fmt::format("{} was not searched, since over {} modules and folders lie around the "
                            "program; give it a folder of its own",
                            name, most_entries_in_subfolders));
      return;
    }
    const std::size_t before = untaken_.size();
    list(one.path, one.place);
    entries_in_subfolders_ += untaken_.size() - before;
  }

  // Takes the listed files that are wanted, and lists the wanted folders. Returns whether there
  // were any.
  bool take_entries(const std::function<bool(const Located&)>& is_wanted) {
    std::vector<Located> wanted;
    std::erase_if(untaken_, [&](const Located& one) {
      if (!is_wanted(one)) return false;
      wanted.push_back(one);
      return true;
    });
    for (const Located& one : wanted) {
      if (!is_folder(one.path)) {
        take(one, one.place.stem());
      } else if (!is_left_by_a_tool(one.path)) {
        list_subfolder(one);
      }
    }
    return !wanted.empty();
  }

  // The first folder on the search path that has a module of this name provides it.
  bool take(const Located& one, const std::string& name) {
    if (placed_.contains(one.place)) return true;
    if (one.place == language_.source || one.place == "package.json") return false;
    if (reach_.permit(one.path, name).empty()) return false;
    try {
      source_.companions.push_back({one.place, Blob(reach_.take(one.path))});
    } catch (const InputError& error) {
      // The program may well not import it, so this is an error only if the import fails.
      source_.hints.emplace_back(name, describe(error.diagnostics().front()));
      takes_all_ = false;
      return false;
    }
    placed_.insert(one.place);
    if (is_module(one.place)) unscanned_.emplace_back(one, source_.companions.size() - 1);
    return true;
  }

  bool scan_next() {
    if (unscanned_.empty()) return false;
    const auto [one, index] = unscanned_.front();
    unscanned_.pop_front();
    std::string text = scanned(source_.companions[index].content.read_all(), one.path.parent_path(),
                               one.place.parent_path());
    source_.companions[index].content = Blob(std::move(text));
    return true;
  }

  // Notes what the text could import. Returns the text with each path that would leave the sandbox
  // rewritten.
  std::string scanned(const std::string& text, const fs::path& folder, const fs::path& place) {
    for (const std::string_view names : captures_of(language_.imported_names, text)) {
      for (std::string& word : identifiers_in(names)) words_.insert(std::move(word));
    }
    if (!captures_of(language_.computed_imports, text).empty()) takes_all_ = true;
    if (!captures_of(language_.path_changes, text).empty()) list_import_folders(text, folder);
    std::string rewritten;
    std::size_t copied = 0;
    for (const std::string_view name : captures_of(language_.imported_paths, text)) {
      const fs::path path = (folder / name).lexically_normal();
      fs::path target = (place / name).lexically_normal();
      const bool leaves = target.is_absolute() || *target.begin() == "..";
      if (leaves) target = outside_place(path);
      // A module that imports the entry must get the one that is running, and not a copy.
      if (is_entry(path) && name.starts_with('.')) {
        target = language_.source;
      } else if (!take_by_path({path, target}, std::string(name)) || !leaves) {
        continue;
      }
      const std::size_t at = name.data() - text.data();
      rewritten += text.substr(copied, at - copied) + "./" +
                   ("/" / target).lexically_relative("/" / place).native();
      copied = at + name.size();
    }
    return rewritten + text.substr(copied);
  }

  // The path may lack its extension, or name a package's folder.
  bool take_by_path(const Located& one, const std::string& name) {
    const auto& [path, place] = one;
    bool is_found = take(one, name);
    for (const std::string& extension : language_.module_extensions) {
      is_found = take({path.native() + extension, place.native() + extension}, name) || is_found;
    }
    for (const std::string& file : language_.package_files) {
      is_found = take({path / file, place / file}, name) || is_found;
    }
    if (is_found) list(path.parent_path(), place.parent_path());
    return is_found;
  }

  Source& source_;
  const fs::path& entry_;
  const Language& language_;
  Reach& reach_;
  std::unordered_set<std::string> words_;
  std::vector<Located> untaken_;
  std::deque<std::pair<Located, std::size_t>> unscanned_;  // each with its index as a companion
  std::set<fs::path> placed_;
  std::set<std::pair<fs::path, fs::path>> listed_;
  std::size_t entries_in_subfolders_ = 0;
  bool takes_all_ = false;
  bool mirrors_ = false;
};

}  // namespace

void add_local_modules(Source& source, const fs::path& entry, const Language& language,
                       Reach& reach) {
  ModuleCollector(source, entry, language, reach).collect();
}

}  // namespace judge
