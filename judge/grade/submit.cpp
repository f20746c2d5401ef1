#include "grade/submit.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace judge {

std::vector<const Case*> chosen_cases(const Problem& problem, const SubmitRequest& request) {
  std::set<const Case*> named;
  for (const std::string& id : request.case_ids) named.insert(&problem.case_meant_by(id));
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

std::vector<fs::path> files_behind(const Problem& problem, const Submission& submission,
                                   const Catalog& languages) {
  // Beyond this many, a case file is still noticed when it is added, removed or saved by rename.
  constexpr std::size_t most_case_files = 1000;
  std::vector<fs::path> paths = list_folder(problem.folder / problem.cases_folder);
  paths.resize(std::min(paths.size(), most_case_files));
  for (const char* name : {problem.cases_folder.c_str(), "problem.yaml", "problem.yml"}) {
    if (!problem.folder.empty()) paths.push_back(problem.folder / name);
  }
  for (const ProblemProgram& checker : problem.checkers) paths.push_back(checker.path);
  if (problem.interactor) paths.push_back(problem.interactor->path);

  std::ranges::copy(list_folder(submission.path), std::back_inserter(paths));
  if (is_file(submission.path) || is_folder(submission.path)) {
    const Language language = language_of(problem, submission, languages);
    const SourceAccess access = access_for(problem, submission, language);
    std::ranges::copy(read_source(submission.path, language, access).origins,
                      std::back_inserter(paths));
  }
  std::erase_if(paths, is_hidden);
  return paths;
}

Grade submit(const Problem& problem, const SubmitRequest& request, Builder& builder,
             const Settings& settings) {
  require_judgeable(problem);
  Schedule schedule{.cases = chosen_cases(problem, request),
                    .jobs = settings.jobs,
                    .run_all = request.run_all,
                    .fail_fast = request.fail_fast,
                    .progress = settings.progress};
  const auto suspect = std::ranges::find(schedule.cases, request.suspect_id, &Case::id);
  if (suspect != schedule.cases.end()) schedule.suspect = *suspect;
  settings.progress("compiling", 0, 0);
  const Candidate candidate = build_candidate(problem, request.submission, builder);
  try {
    return grade_candidate(Jury(problem, builder), candidate, schedule);
  } catch (const ProblemFault& fault) {
    return grade_without_running(problem, candidate, schedule, Verdict::judge_error, fault.what());
  }
}

}  // namespace judge
