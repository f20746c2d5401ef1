#include "formats/import/staging.h"

#include "base/interrupt.h"
#include "base/text.h"
#include "formats/folder_boundary.h"
#include "formats/import/names.h"
#include "formats/load.h"
#include "formats/locate.h"
#include "formats/native/problem_writer.h"

namespace judge {
namespace {

constexpr const char* never_overwrites =
    "is already there, and an import never overwrites; give --to a new folder";

std::vector<fs::path> programs_of(const Problem& problem) {
  std::vector<fs::path> paths;
  if (problem.reference) paths.push_back(*problem.reference);
  for (const ProblemProgram& checker : problem.checkers) paths.push_back(checker.path);
  if (problem.interactor) paths.push_back(problem.interactor->path);
  for (const ProblemProgram& validator : problem.validators) paths.push_back(validator.path);
  for (const KnownSolution& solution : problem.solutions) paths.push_back(solution.path);
  for (fs::path& path : paths) path = path.lexically_relative(problem.folder);
  return paths;
}

}  // namespace

void require_room_for_problems(const fs::path& folder) {
  // A killed import may have left temporary folders beside its destination, in it, and where it
  // unpacked an archive.
  for (const fs::path& place : {(folder / "..").lexically_normal(), folder, system_temp_folder()}) {
    TempDir::sweep(place);
  }
  if (!is_vacant(folder) && (!is_folder(folder) || is_problem_folder(folder))) {
    throw InputError({folder.string()}, never_overwrites);
  }
}

StagedProblem::StagedProblem(Draft draft, const fs::path& folder, const CaseAnswerer& answer_cases)
    : imported_{.folder = folder,
                .format = draft.format,
                .title = draft.problem.title,
                .io = draft.problem.io,
                .omissions = draft.omissions,
                .unchecked_constraints = draft.problem.unchecked_constraints},
      stage_(folder, never_overwrites) {
  write(draft);
  check_loads();
  if (draft.lacks_answers) answer_cases(staged_);
}

void StagedProblem::write(Draft& draft) const {
  for (const auto& [name, content] : draft.files) {
    throw_if_interrupted();
    content.write_to(create_file(staged_ / name).get(), name);
    // A program may be a folder with scripts that build and run it.
    const bool is_script = fs::path(name).extension().empty() && content.head(2) == "#!";
    if (is_script) fs::permissions(staged_ / name, fs::perms::owner_exec, fs::perm_options::add);
  }
  Problem& problem = draft.problem;
  problem.folder = staged_;
  for (ProblemProgram& validator : problem.validators) validator.path = staged_ / validator.path;
  for (ProblemProgram& checker : problem.checkers) checker.path = staged_ / checker.path;
  if (problem.interactor) problem.interactor->path = staged_ / problem.interactor->path;
  settle_names(problem);
  write_problem(problem);
}

void StagedProblem::check_loads() {
  try {
    const Problem problem = load_problem(staged_);
    imported_.programs = programs_of(problem);
    imported_.case_count = problem.cases.size();
    imported_.solution_count = problem.solutions.size() + (problem.reference ? 1 : 0);
    if (problem.function) imported_.signature = signature_of(*problem.function);
    for (const Group& group : problem.groups) imported_.groups.push_back(group.name);
  } catch (const InputError& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.place = {};
    fault.message = "the source does not make a valid problem: " + fault.message;
    throw InputError(std::vector{fault});
  }
}

Imported StagedProblem::publish() {
  stage_.publish("problem.yaml");
  return imported_;
}

}  // namespace judge
