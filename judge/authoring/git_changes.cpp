#include "authoring/git_changes.h"

#include <fmt/format.h>

#include <map>
#include <optional>
#include <vector>

#include "base/blob.h"
#include "base/error.h"
#include "base/text.h"
#include "sandbox/host_process.h"

namespace judge {
namespace {

// Returns what git printed, or nothing if it failed.
std::optional<std::string> ask_git(const fs::path& folder, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"/usr/bin/env", "git", "-C", folder.string()});
  Fd output = make_memory_file();
  if (!HostProcess(arguments, {.output = output.get()}).wait()) return std::nullopt;
  return Blob::open_file(std::move(output)).read_all();
}

// Returns git's one line of output. It is empty if git failed.
std::string line_from_git(const fs::path& folder, const std::vector<std::string>& arguments) {
  std::string line = ask_git(folder, arguments).value_or("");
  if (line.ends_with('\n')) line.pop_back();
  return line;
}

// Under -z, git ends each record with a NUL and quotes no name.
std::vector<std::string_view> records_in(std::string_view listing) {
  std::vector<std::string_view> records;
  for (std::size_t end = 0; (end = listing.find('\0')) != std::string_view::npos;) {
    records.push_back(listing.substr(0, end));
    listing.remove_prefix(end + 1);
  }
  return records;
}

}  // namespace

fs::path work_tree_for(const fs::path& folder) {
  fs::path here = line_from_git(".", {"rev-parse", "--show-toplevel"});
  fs::path top = line_from_git(folder, {"rev-parse", "--show-toplevel"});
  while (!top.empty() && top != here) {
    fs::path outer = line_from_git(top, {"rev-parse", "--show-superproject-working-tree"});
    if (outer.empty()) break;
    top = std::move(outer);
  }
  // A link in this work tree may lead out of it.
  if (!here.empty() && is_within(fs::absolute(folder).lexically_normal(), here) &&
      (top.empty() || !is_within(top, here))) {
    return here;
  }
  if (!top.empty()) return top;
  if (!ask_git(".", {"--version"})) throw JudgeError("--changed needs git; install it");
  throw InputError({folder.string()},
                   "is in no git repository that git trusts, which --changed "
                   "needs; see what `git status` says there");
}

GitChanges::GitChanges(const fs::path& top, const std::string& revision) : top_(top) {
  if (revision.empty() || !add_repository(top, revision)) {
    throw InputError(fmt::format(
        "--changed: git knows no revision '{}'; in a shallow clone, fetch it first", revision));
  }
}

bool GitChanges::add_repository(const fs::path& top, const std::string& revision) {
  const auto differing =
      ask_git(top, {"diff", "--raw", "-z", "--no-renames", "--no-abbrev",
                    "--ignore-submodules=dirty", "--end-of-options", revision, "--"});
  const auto listed = ask_git(top, {"ls-files", "-z", "--stage"});
  const auto added = ask_git(top, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!differing || !listed || !added) return false;
  for (const std::string_view name : records_in(*added)) changed_.insert(top / name);

  constexpr std::string_view submodule_mode = "160000";
  // Each submodule is mapped to the commit that it was at in the revision.
  std::map<fs::path, std::string> submodules;
  // Each record is "MODE OBJECT STAGE", a tab and the name.
  for (const std::string_view record : records_in(*listed)) {
    const std::size_t tab = record.find('\t');
    const std::vector<std::string> fields = split_words(record.substr(0, tab));
    const fs::path& path = *tracked_.insert(top / record.substr(tab + 1)).first;
    if (fields.at(0) == submodule_mode) submodules[path] = fields.at(1);
  }
  // Each name follows ":OLD_MODE NEW_MODE OLD_OBJECT NEW_OBJECT STATUS".
  const std::vector<std::string_view> records = records_in(*differing);
  for (std::size_t i = 0; i + 1 < records.size(); i += 2) {
    const std::vector<std::string> fields = split_words(records[i].substr(1));
    const fs::path path = top / records[i + 1];
    if (submodules.contains(path)) {
      submodules[path] = fields.at(2);
    } else {
      changed_.insert(path);
      if (fields.at(4) == "D") deleted_.insert(path);
    }
  }
  // If git cannot compare a submodule, none of its files is tracked, so all count as changed.
  for (const auto& [path, commit] : submodules) {
    if (fs::exists(path / ".git") && !add_repository(path, commit)) changed_.insert(path);
  }
  return true;
}

bool GitChanges::is_unchanged(const fs::path& file) const {
  return tracked_.contains(file) && !changed_.contains(file);
}

bool GitChanges::has_change_within(const fs::path& path) const {
  const auto first = changed_.lower_bound(path);
  return first != changed_.end() && is_within(*first, path);
}

}  // namespace judge
