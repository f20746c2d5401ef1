#include "authoring/verify_folders.h"

#include <algorithm>
#include <mutex>
#include <set>

#include "authoring/changed_problems.h"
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

std::vector<fs::path> folders_to_verify(std::vector<std::string> names) {
  if (names.empty()) {
    if (!fs::is_directory("problems")) return {locate_problem("")};
    names = {"problems"};
  }
  std::vector<fs::path> folders;
  for (const std::string& name : names) {
    const std::vector<fs::path> found =
        fs::is_directory(name) ? problems_under(name) : std::vector{locate_problem(name)};
    if (found.empty()) {
      throw InputError({name}, "holds no problem; a problem is a folder with a problem.yaml");
    }
    folders.insert(folders.end(), found.begin(), found.end());
  }
  return folders;
}

std::vector<VerifyOutcome> verify_folders(const std::vector<fs::path>& folders,
                                          const VerifyOptions& options, Builder& builder,
                                          Settings settings,
                                          const std::function<void(const Verification&)>& show) {
  std::vector<VerifyOutcome> outcomes(folders.size());
  std::set<std::size_t> done;
  std::size_t shown = 0;
  std::mutex terminal;
  settings.progress = [&terminal, progress = settings.progress](
                          std::string_view activity, std::size_t count, std::size_t total) {
    const std::lock_guard lock(terminal);
    progress(activity, count, total);
  };
  const SharedCores cores(settings.jobs);
  run_workers(folders.size(), settings.jobs, [&](WorkQueue& queue) {
    while (const std::optional<std::size_t> index = queue.take()) {
      if (folders.size() - *index >= least_problems_to_build_ahead) builder.build_ahead(3);
      outcomes[*index] = verify_folder(folders[*index], options, builder, settings);
      const std::lock_guard lock(terminal);
      for (done.insert(*index); done.contains(shown); ++shown) show(outcomes[shown].verification);
    }
  });
  return outcomes;
}

}  // namespace

bool VerifyRun::is_ok() const { return std::ranges::all_of(verifications, &Verification::ok); }

VerifyRun verify_paths(const VerifyRequest& request, Builder& builder, const Settings& settings,
                       const std::function<void(const Verification&)>& show) {
  std::vector<fs::path> folders = folders_to_verify(request.paths);
  if (request.changed_since) {
    folders = changed_problems(folders, *request.changed_since, builder.languages(),
                               request.options.include_folders);
  }
  VerifyRun run;
  for (VerifyOutcome& outcome : verify_folders(folders, request.options, builder, settings, show)) {
    if (outcome.obstacle > run.obstacle) {
      run.obstacle = outcome.obstacle;
      run.cause = outcome.cause;
    }
    run.verifications.push_back(std::move(outcome.verification));
  }
  return run;
}

}  // namespace judge
