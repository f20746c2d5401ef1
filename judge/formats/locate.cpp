#include "formats/locate.h"

#include <fmt/format.h>
#include <re2/re2.h>
#include <unistd.h>

#include <algorithm>
#include <iterator>

#include "base/error.h"
#include "base/text.h"
#include "base/yaml/document.h"
#include "formats/file_limits.h"
#include "formats/folder_boundary.h"
#include "formats/native/lock_file.h"
#include "formats/native/settings.h"
#include "formats/native/tests_folder.h"

namespace judge {
namespace {

// Returns ".", "..", "../.." and so on up to the root.
std::vector<fs::path> folders_upward() {
  std::vector<fs::path> folders{"."};
  std::error_code gone;
  fs::path up;
  for (fs::path at = fs::current_path(gone); at.has_relative_path(); at = at.parent_path()) {
    folders.push_back(up /= "..");
  }
  return folders;
}

// Returns the nearest problems/ folder, and then the installed one.
std::vector<fs::path> problem_banks() {
  std::vector<fs::path> banks;
  if (const auto nearest = nearest_problems_folder()) banks.push_back(*nearest);
  const fs::path installed = installation_prefix() / "share/judge/problems";
  if (is_folder(installed)) banks.push_back(installed);
  return banks;
}

bool is_file_of_cases(const fs::path& path) {
  if (!is_case_file(path) || !is_file(path) || ::access(path.c_str(), R_OK) != 0) return false;
  static const RE2 keys(R"((?ms)\binput(_file)?"?:.*\boutput(_file)?"?:|^\{?generate:)");
  return RE2::PartialMatch(Blob::text_file(path).head(kibibytes(64).count), keys);
}

// Whether the folder is a problem that has lost its problem.yaml. Samples in a tests/ folder may be
// a contestant's, so they count only beside other problems, or with a problem's other parts.
bool lacks_only_its_settings(const fs::path& folder, bool is_among_problems) {
  if (is_file(folder / lock_file_name) || is_folder(folder / "submissions/accepted")) return true;
  const std::vector<fs::path> tests = list_folder(folder / "tests");
  if (std::ranges::any_of(tests, is_file_of_cases)) return true;
  const auto is_reference = [](const fs::path& path) { return path.stem() == "reference"; };
  const int parts = static_cast<int>(is_among_problems) +
                    static_cast<int>(is_file(folder / "statement.md")) +
                    static_cast<int>(std::ranges::any_of(list_folder(folder), is_reference)) +
                    static_cast<int>(std::ranges::count(tests, ".in", extension_of) > 0);
  return parts >= 2;
}

void collect_problems(const fs::path& folder, std::vector<fs::path>& found) {
  std::vector<fs::path> folders = list_folder(folder);
  std::erase_if(folders, [](const fs::path& path) { return is_hidden(path) || !is_folder(path); });
  const bool has_problems = std::ranges::any_of(folders, is_problem_folder);
  for (const fs::path& path : folders) {
    if (is_problem_folder(path)) {
      found.push_back(path);
      continue;
    }
    const std::size_t count = found.size();
    if (!fs::is_symlink(path)) collect_problems(path, found);
    // The folder is listed so that loading it reports the missing problem.yaml.
    if (found.size() == count && lacks_only_its_settings(path, has_problems)) found.push_back(path);
  }
}

[[noreturn]] void throw_no_such_problem(const std::string& name,
                                        const std::vector<fs::path>& known) {
  if (is_folder(name)) {
    throw InputError({name}, "has no problem.yaml, so it is not a problem; 'judge new' makes one");
  }
  const fs::path parent = fs::path(name).parent_path();
  std::vector<std::string> names;
  for (const fs::path& path : parent.empty() ? known : list_folder(parent)) {
    if (is_problem_folder(path)) names.push_back(parent / path.filename());
  }
  throw InputError(fmt::format(
      "there is no problem '{}'; {}", name,
      names.empty() ? "give the path of a folder that has a problem.yaml" : suggest(name, names)));
}

}  // namespace

std::optional<fs::path> enclosing_problem() {
  for (const fs::path& folder : folders_upward()) {
    if (is_problem_folder(folder)) return folder;
  }
  return std::nullopt;
}

fs::path locate_problem(const std::string& name) {
  if (name.empty()) {
    if (const std::optional<fs::path> folder = enclosing_problem()) return *folder;
    throw InputError(
        "this folder is not in a problem; name one ('judge list' shows them), or use 'judge test' "
        "on samples that lie with your file");
  }
  fs::path path = name;
  if (!path.has_filename()) path = path.parent_path();
  if (is_problem_folder(path)) return path;
  if (fs::path parent = path.has_parent_path() ? path.parent_path() : ".";
      settings_file_in(parent) == parent / path.filename()) {
    return parent;
  }
  for (const fs::path& bank : problem_banks()) {
    if (is_problem_folder(bank / path)) return bank / path;
  }
  const std::vector<fs::path> known = known_problems();
  for (const fs::path& folder : known) {
    if (folder.filename() == path) return folder;
  }
  throw_no_such_problem(path, known);
}

std::optional<fs::path> nearest_problems_folder() {
  for (const fs::path& folder : folders_upward()) {
    if (is_folder(folder / "problems")) return (folder / "problems").lexically_normal();
  }
  return std::nullopt;
}

std::vector<fs::path> problems_under(const fs::path& path) {
  if (is_problem_folder(path)) return {path};
  std::vector<fs::path> found;
  collect_problems(path, found);
  return found;
}

std::vector<Diagnostic> problems_missing_from(const fs::path& contest) {
  std::vector<Diagnostic> warnings;
  for (const fs::path& path : list_folder(contest)) {
    if (std::error_code looping;
        is_hidden(path) || path.has_extension() || fs::exists(path, looping))
      continue;
    warnings.push_back({{path.string()}, "skipped: this link leads nowhere; mend it or remove it"});
  }
  const fs::path file = (contest / "problems.yaml").lexically_normal();
  if (!is_file(file)) return warnings;
  try {
    FolderBoundary(contest).check(file);
    const YamlDocument document(file, most_settings_file_size);
    for (const YamlNode& entry : document.root().one_or_many()) {
      const auto id = entry.is_map() ? entry.find("id") : std::nullopt;
      if (!id || is_problem_folder(contest / id->text())) continue;
      warnings.push_back(id->diagnostic("skipped: no folder of this name holds a problem"));
    }
  } catch (const InputError& error) {
    warnings.push_back(error.diagnostics().front());
  }
  return warnings;
}

std::vector<fs::path> known_problems() {
  std::vector<fs::path> known;
  for (const fs::path& bank : problem_banks()) {
    const std::vector<fs::path> nearer = known;
    std::ranges::copy_if(
        problems_under(bank), std::back_inserter(known), [&](const fs::path& path) {
          return std::ranges::count(nearer, path.filename(), &fs::path::filename) == 0;
        });
  }
  return known;
}

}  // namespace judge
