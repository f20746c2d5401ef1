#include "workflow/submit.h"

#include <algorithm>
#include <set>

namespace judge {
namespace {

std::vector<const Case*> chosen_cases(const Problem& problem, const SubmitRequest& request) {
  std::set<const Case*> named;
  for (const std::string& id : request.case_ids) named.insert(&problem.find_case(id));
  std::vector<const Case*> cases = all_cases(problem);
  if (named.empty() && !request.samples_only) return cases;
  std::erase_if(cases, [&](const Case* test) {
    return !named.contains(test) && !(request.samples_only && test->sample);
  });
  if (cases.empty()) {
    throw InputError({problem.folder.string()},
                     "has no sample cases; mark some with `sample: true`, or leave out --samples");
  }
  return cases;
}

}  // namespace

bool ships_with(const Problem& problem, const fs::path& path) {
  const auto is_it = [&](const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(path, other, missing);
  };
  return (problem.reference && is_it(*problem.reference)) ||
         std::ranges::any_of(problem.solutions, is_it, &KnownSolution::path);
}

Grade submit(const Problem& problem, const SubmitRequest& request, Builder& builder,
             const Settings& settings) {
  require_judgeable(problem);
  const Schedule schedule{.cases = chosen_cases(problem, request),
                          .jobs = settings.jobs,
                          .run_all = request.run_all,
                          .fail_fast = request.fail_fast,
                          .progress = settings.progress};
  Submission submission = request.submission;
  submission.access.is_the_problems_own = ships_with(problem, submission.path);
  settings.progress("compiling", 0, 0);
  const Candidate candidate = build_candidate(problem, submission, builder);
  try {
    return grade_candidate(Jury(problem, builder), candidate, schedule);
  } catch (const ProblemFault& fault) {
    return grade_without_running(problem, candidate, schedule, Verdict::judge_error, fault.what());
  }
}

}  // namespace judge
