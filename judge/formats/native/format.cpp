// The native format is a problem.yaml and a tests/ folder with a YAML file for each group.
//
// Reading goes through settings.h (problem.yaml), programs.h (the sources beside it) and
// tests_folder.h, which reads each group with case_file.h.
//
// People edit these files too, so the judge never writes one afresh. It formats the new cases
// (case_text.h), splices them into the old text (case_adder.h, group_editor.h), and parses the
// result before it replaces the file. Only `import` writes a whole problem (problem_writer.h).

#include "formats/format.h"

#include "base/text.h"
#include "formats/file_limits.h"
#include "formats/folder_boundary.h"
#include "formats/native/case_adder.h"
#include "formats/native/expect.h"
#include "formats/native/programs.h"
#include "formats/native/settings.h"
#include "formats/native/tests_folder.h"

namespace judge {
namespace {

// A folder in capitals is read on macOS and Windows, and a link may break in a fresh checkout.
void warn_of_unread_folders(Problem& problem) {
  for (const fs::path& path : list_folder(problem.folder)) {
    const std::string name = to_lower(path.filename().native());
    if (!is_hidden(path) && is_folder(path / "tests") && settings_file_in(path)) {
      problem.warn(
          {{path.string()},
           "is a problem inside another, so a bank leaves it out; move it beside this one"});
    }
    if (!is_among(name, "tests submissions")) continue;
    if (std::error_code looping; !fs::exists(path, looping)) {
      problem.warn({{path.string()}, "is a link that leads nowhere; mend it or remove it"});
    } else if (!is_same_file(path, problem.folder / name)) {
      problem.warn({{path.string()}, "is not read; move what it holds to " + name + "/"});
    }
  }
}

void read_native_problem(Problem& problem, bool with_cases) {
  const auto file = settings_file_in(problem.folder);
  if (!file) {
    throw InputError({(problem.folder / "problem.yaml").string()},
                     "no such file; every problem has one, and 'judge new' makes it");
  }
  FolderBoundary(problem.folder).check(*file);
  const YamlDocument settings(*file, most_settings_file_size);
  problem.cases_folder = "tests";
  read_settings(settings.root(), problem);
  find_programs(settings.root(), problem);
  if (const auto expect = settings.root().find("expect")) read_expectations(*expect, problem);
  warn_of_unread_folders(problem);
  if (with_cases) read_tests_folder(problem);
}

}  // namespace

const Format native_format{
    .marks = [](const fs::path& folder) { return settings_file_in(folder).has_value(); },
    .owns = [](const fs::path&) { return true; },
    .read = read_native_problem,
    .blank_case =
        [](const Problem& problem, const std::string& group) {
          return Case{.group = problem.index_of_group(group),
                      .settings = std::make_shared<CaseSettings>(CaseSettings{.group = group})};
        },
    .check_storable = check_group_takes,
    .add_cases = append_to_group,
    .keeps_answer_bytes = [](const CaseSettings&) { return false; }};

}  // namespace judge
