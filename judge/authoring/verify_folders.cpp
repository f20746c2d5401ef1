#include "authoring/verify_folders.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <mutex>
#include <set>

#include "authoring/changed_problems.h"
#include "authoring/library_tests.h"
#include "authoring/recipes.h"
#include "base/parallel.h"
#include "base/unicode.h"
#include "formats/load.h"
#include "formats/locate.h"

namespace judge {
namespace {

// Precompiling a header costs as much as a few builds, so it pays only if this many problems are
// left.
constexpr std::size_t least_problems_to_build_ahead = 4;

VerifyOutcome verify_folder(const fs::path& folder, VerifyOptions options, Builder& builder,
                            const Settings& settings) {
  const Stopwatch clock;
  VerifyOutcome outcome;
  Verification& report = outcome.verification;
  report.name = printable_line(fs::weakly_canonical(folder).filename().string());
  report.folder = printable_line(folder.string());
  try {
    Problem problem = load_problem(folder);
    problem.building.include_folders = options.include_folders;
    make_recipe_cases(problem, builder, settings);
    settle_limits(problem, builder, settings, &options.accepted);
    verify(problem, builder, settings, outcome, options);
  } catch (const UnansweredCase& error) {
    report.errors = error.diagnostics();
  } catch (const JudgeError& error) {
    outcome.note_judge_error({.message = error.what()});
  } catch (const InputError& error) {
    report.errors.insert(report.errors.end(), error.diagnostics().begin(),
                         error.diagnostics().end());
    outcome.obstacle = VerifyOutcome::Obstacle::unreadable;
    outcome.cause = error.diagnostics().front();
  }
  report.ok = report.errors.empty() && (!options.is_strict || report.warnings.empty());
  report.time = clock.elapsed();
  return outcome;
}

// A task is one problem and what is to be checked in it.
struct VerifyTask {
  fs::path folder;
  VerifyOptions options;
};

// Returns the problem that a bare name stands for in other commands, unless it lies in ./NAME.
std::optional<fs::path> problem_known_as(const std::string& name) {
  if (contains(name, "/") || is_among(name, ". ..") || is_problem_folder(name)) return std::nullopt;
  const std::vector<fs::path> known = known_problems();
  if (std::ranges::count(known, fs::path(name), &fs::path::filename) == 0) return std::nullopt;
  fs::path folder = locate_problem(name);
  if (is_within(fs::canonical(folder), fs::canonical(name))) return std::nullopt;
  return folder;
}

// Returns the problems that an operand means. Its test files go to `library`, which may be null.
std::vector<fs::path> problems_meant_by(const std::string& name, LibraryTests* library) {
  const bool has_tests = library != nullptr && library->add(name);
  if (!is_folder(name)) {
    if (has_tests) return {};
    if (library != nullptr && is_file(name) && !has_extension_among(name, ".yaml .yml .toml")) {
      throw InputError({name}, "names no problem; mark it with `verification-helper: PROBLEM URL`");
    }
    return {locate_problem(name)};
  }
  std::vector<fs::path> found = problems_under(name);
  std::erase_if(found, [&](const fs::path& folder) {
    return library != nullptr && library->is_only_in_bank(folder, name);
  });
  const std::optional<fs::path> namesake = problem_known_as(name);
  if (found.empty() && !has_tests) {
    if (namesake) return {*namesake};
    throw InputError({name}, library != nullptr
                                 ? "holds no problem, and no source that names one"
                                 : "holds no problem; a problem is a folder with a problem.yaml, "
                                   "and a library's tests need --bank");
  }
  if (!namesake) return found;
  throw InputError(
      fmt::format("'{0}' could be the folder ./{0} or the problem {1}; give one of those paths",
                  name, namesake->string()));
}

std::vector<VerifyTask> tasks_for(const VerifyRequest& request, Builder& builder,
                                  LibraryNotes& notes) {
  std::vector<std::string> names = request.paths;
  if (names.empty()) names = {request.bank ? "." : is_folder("problems") ? "problems/" : ""};
  std::optional<LibraryTests> library;
  if (request.bank) {
    library.emplace(*request.bank,
                    Submission{.compiler = request.compiler,
                               .access = {.include_folders = request.options.include_folders}},
                    builder);
  }
  std::vector<VerifyTask> tasks;
  std::set<fs::path> contests;  // These folders are verified whole.
  for (const std::string& name : names) {
    for (const fs::path& folder : problems_meant_by(name, library ? &*library : nullptr)) {
      tasks.push_back({folder, request.options});
      if (is_folder(name) && !is_problem_folder(name)) contests.insert(folder.parent_path());
    }
  }
  if (library) notes = std::move(library->notes);
  for (const fs::path& contest : contests) {
    std::ranges::move(problems_missing_from(contest), std::back_inserter(notes.warnings));
  }
  if (!library) return tasks;
  for (const auto& [folder, tests] : library->by_problem) {
    auto task = std::ranges::find_if(tasks, [&folder = folder](const VerifyTask& other) {
      return is_same_file(other.folder, folder);
    });
    if (task == tasks.end()) {
      task = tasks.insert(task, {folder, request.options});
      task->options.trusts_problem = true;
    }
    std::ranges::copy(tests, std::back_inserter(task->options.library_tests));
  }
  return tasks;
}

// A changed problem keeps all its checks. An unchanged one keeps only the tests that have changed.
std::vector<VerifyTask> changed_tasks(std::vector<VerifyTask> tasks, const std::string& revision,
                                      Builder& builder) {
  ChangesSince changes(revision, builder);
  std::vector<VerifyTask> changed;
  for (auto& [folder, options] : tasks) {
    std::vector<LibraryTest>& tests = options.library_tests;
    // The revision is one of the library's, wherever the bank lies.
    const fs::path owner =
        options.trusts_problem ? fs::absolute(tests.front().submission.path).parent_path() : folder;
    if (!changes.reach_problem(folder, owner, options.include_folders)) {
      std::erase_if(tests,
                    [&](const LibraryTest& test) { return !changes.reach(test.submission); });
      options.trusts_problem = true;
      if (tests.empty()) continue;
    }
    changed.push_back({std::move(folder), std::move(options)});
  }
  return changed;
}

std::vector<VerifyOutcome> verify_tasks(const std::vector<VerifyTask>& tasks, Builder& builder,
                                        Settings settings,
                                        const std::function<void(const Verification&)>& show) {
  std::vector<VerifyOutcome> outcomes(tasks.size());
  std::set<std::size_t> done;
  std::size_t shown = 0;
  std::mutex terminal;
  settings.progress = [&terminal, progress = settings.progress](
                          std::string_view activity, std::size_t count, std::size_t total) {
    const std::lock_guard lock(terminal);
    progress(activity, count, total);
  };
  const SharedCores cores(settings.jobs);
  run_workers(tasks.size(), settings.jobs, [&](WorkQueue& queue) {
    while (const std::optional<std::size_t> index = queue.take()) {
      if (tasks.size() - *index >= least_problems_to_build_ahead) builder.build_ahead(3);
      outcomes[*index] =
          verify_folder(tasks[*index].folder, tasks[*index].options, builder, settings);
      const std::lock_guard lock(terminal);
      for (done.insert(*index); done.contains(shown); ++shown) show(outcomes[shown].verification);
    }
  });
  return outcomes;
}

}  // namespace

bool VerifyRun::is_ok() const {
  return library.ok && std::ranges::all_of(verifications, &Verification::ok);
}

VerifyRun verify_paths(const VerifyRequest& request, Builder& builder, const Settings& settings,
                       const std::function<void(const Verification&)>& show) {
  VerifyRun run;
  LibraryNotes& notes = run.library;
  std::vector<VerifyTask> tasks = tasks_for(request, builder, notes);
  if (request.changed_since)
    tasks = changed_tasks(std::move(tasks), *request.changed_since, builder);
  notes.ok = notes.errors.empty() && (!request.options.is_strict || notes.warnings.empty());
  if (!notes.errors.empty()) {
    run.obstacle = VerifyOutcome::Obstacle::unreadable;
    run.cause = notes.errors.front();
  }
  for (VerifyOutcome& outcome : verify_tasks(tasks, builder, settings, show)) {
    if (outcome.obstacle > run.obstacle) {
      run.obstacle = outcome.obstacle;
      run.cause = outcome.cause;
    }
    run.verifications.push_back(std::move(outcome.verification));
  }
  return run;
}

}  // namespace judge
