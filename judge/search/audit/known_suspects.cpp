#include "search/audit/known_suspects.h"

#include <algorithm>

#include "base/parallel.h"

namespace judge {
namespace {

bool demands_failure(const Expectation& expected) {
  const auto is_of_a_run = [](Verdict verdict) {
    return verdict != Verdict::accepted && verdict != Verdict::compile_error;
  };
  return expected.is_partial ||
         (!expected.required.empty() && std::ranges::all_of(expected.required, is_of_a_run));
}

bool must_be_accepted(const KnownSolution& solution) {
  return solution.expectations.front().required == std::vector{Verdict::accepted} &&
         std::ranges::none_of(solution.expectations, demands_failure);
}

void add_sources(const fs::path& path, const Catalog& languages,
                 std::vector<KnownSolution>& found) {
  if (!fs::is_directory(path)) {
    if (languages.of_file(path) != nullptr) found.push_back({path, {Expectation{}}});
    return;
  }
  for (const fs::path& entry : list_folder(path)) {
    if (!is_hidden(entry) && !(fs::is_symlink(entry) && fs::is_directory(entry)))
      add_sources(entry, languages, found);
  }
}

}  // namespace

std::vector<KnownSolution> solutions_to_defeat(const Problem& problem,
                                               const std::vector<fs::path>& against,
                                               const Catalog& languages) {
  std::vector<KnownSolution> found;
  std::ranges::copy_if(problem.solutions, std::back_inserter(found), [](const KnownSolution& each) {
    return std::ranges::any_of(each.expectations, demands_failure);
  });
  for (const fs::path& path : against) {
    if (!fs::exists(path)) throw InputError({path.string()}, "no such file or folder");
    const std::size_t before = found.size();
    add_sources(path, languages, found);
    if (found.size() == before)
      throw InputError({path.string()},
                       "holds no source in a known language; --against takes solutions");
  }
  return found;
}

std::vector<KnownSolution> solutions_to_agree_with(const Problem& problem) {
  std::vector<KnownSolution> found;
  std::ranges::copy_if(problem.solutions, std::back_inserter(found),
                       [&](const KnownSolution& each) {
                         return each.path != problem.reference && must_be_accepted(each);
                       });
  return found;
}

std::vector<Suspect> build_suspects(const Problem& problem,
                                    const std::vector<KnownSolution>& solutions, Builder& builder,
                                    const Settings& settings, std::vector<Diagnostic>& warnings) {
  std::vector<Suspect> built(solutions.size());
  std::vector<std::string> faults(solutions.size(), "it does not compile");
  for_each_index(solutions.size(), settings.jobs, [&](std::size_t i) {
    settings.progress("compiling solutions", i, solutions.size());
    try {
      built[i] = {.file = solutions[i].path,
                  .program = build_known(problem, solutions[i], builder).program,
                  .is_only_slow = solutions[i].expectations.front().required ==
                                  std::vector{Verdict::time_limit}};
      built[i].is_accepted = must_be_accepted(solutions[i]);
      if (!built[i].is_accepted) built[i].wrong = solutions[i];
    } catch (const MissingToolchain& missing) {
      faults[i] = missing.what();
    } catch (const InputError& unreadable) {
      faults[i] = unreadable.diagnostics().front().message;
    }
  });
  for (std::size_t i = 0; i < built.size(); ++i) {
    if (!built[i].program) warnings.push_back({{solutions[i].path}, "is left out: " + faults[i]});
  }
  std::erase_if(built, [](const Suspect& each) { return !each.program; });
  return built;
}

}  // namespace judge
