#include "importer/staging.h"

#include <cerrno>
#include <cstdio>

#include "base/interrupt.h"
#include "base/text.h"
#include "importer/names.h"
#include "package/folder_boundary.h"
#include "package/load.h"
#include "package/locate.h"
#include "package/problem_writer.h"

namespace judge {
namespace {

[[noreturn]] void refuse_to_overwrite(const fs::path& folder) {
  throw InputError({folder.string()},
                   "is already there, and an import never overwrites; give --to a new folder");
}

// It is on the destination's file system, which a rename needs.
fs::path nearest_existing_folder(const fs::path& destination) {
  if (!is_vacant(destination)) refuse_to_overwrite(destination);
  fs::path folder = fs::absolute(destination);
  while (!fs::exists(folder)) folder = folder.parent_path();
  if (!fs::is_directory(folder)) {
    throw InputError({folder.string()}, "is not a folder; give --to another path");
  }
  TempDir::sweep(folder);
  return folder;
}

void move_to(const fs::path& from, const fs::path& to) {
  if (std::rename(from.c_str(), to.c_str()) == 0) return;
  if (errno == ENOTEMPTY || errno == EEXIST || errno == ENOTDIR) refuse_to_overwrite(to);
  throw_errno("make " + to.string());
}

std::vector<fs::path> programs_of(const Problem& problem) {
  std::vector<fs::path> paths;
  if (problem.reference) paths.push_back(*problem.reference);
  for (const auto& program : {problem.checker, problem.interactor}) {
    if (program) paths.push_back(program->path);
  }
  for (const ProblemProgram& validator : problem.validators) paths.push_back(validator.path);
  for (const KnownSolution& solution : problem.solutions) paths.push_back(solution.path);
  for (fs::path& path : paths) path = path.lexically_relative(problem.folder);
  return paths;
}

}  // namespace

bool is_vacant(const fs::path& folder) {
  std::error_code absent;
  return !fs::exists(fs::symlink_status(folder, absent)) ||
         (fs::is_directory(folder) && fs::is_empty(folder));
}

void require_room_for_problems(const fs::path& folder) {
  if (!is_vacant(folder) && (!is_folder(folder) || is_problem_folder(folder)))
    refuse_to_overwrite(folder);
}

StagedProblem::StagedProblem(Draft draft, const fs::path& folder)
    : imported_{.folder = folder,
                .format = draft.format,
                .title = draft.problem.title,
                .omissions = draft.omissions},
      scratch_(nearest_existing_folder(folder)) {
  write(draft);
  check_loads();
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
  for (auto* program : {&problem.checker, &problem.interactor}) {
    if (*program) (*program)->path = staged_ / (*program)->path;
  }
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
  const fs::path& folder = imported_.folder;
  if (!fs::is_directory(folder)) {
    if (folder.has_parent_path()) fs::create_directories(folder.parent_path());
    move_to(staged_, folder);
    return imported_;
  }
  // An empty folder is filled and not replaced, since a shell may be standing in it.
  if (list_folder(folder).size() > 1) refuse_to_overwrite(folder);
  for (const fs::path& path : list_folder(staged_)) {
    if (path.filename() != "problem.yaml") move_to(path, folder / path.filename());
  }
  move_to(staged_ / "problem.yaml", folder / "problem.yaml");
  return imported_;
}

}  // namespace judge
