#include "grade/schedule.h"

#include <gtest/gtest.h>

#include "base/temp_dir.h"
#include "grade/grade.h"

namespace judge {
namespace {

// The solution earns the verdict that its input names.
class Scheduling : public testing::Test {
 protected:
  void add_group(const std::string& verdicts, Scoring scoring = Scoring::all) {
    for (const std::string& verdict : split_words(verdicts)) {
      problem.cases.push_back({.id = std::to_string(problem.cases.size()),
                               .group = problem.groups.size(),
                               .input = {Blob(verdict + "\n")},
                               .output = {Blob("AC\n")}});
    }
    problem.groups.push_back(
        {.name = std::to_string(problem.groups.size()), .points = 10, .scoring = scoring});
    problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
  }

  std::vector<CaseResult> results(Schedule schedule) {
    write_file(top.path() / "obeys.c", R"(#include <stdio.h>
int main(void) {
  int first = getchar();
  for (volatile int spins = first == 'T'; spins;) {}
  puts(first == 'A' ? "AC" : "no");
})");
    const Jury jury(problem, builder);
    const Candidate candidate = build_candidate(problem, {top.path() / "obeys.c"}, builder);
    schedule.cases = all_cases(problem);
    return run_cases(problem, Examiner(jury, candidate.program, problem.limits), schedule);
  }

  std::string verdicts(const Schedule& schedule) {
    Words codes;
    for (const CaseResult& result : results(schedule)) {
      codes.emplace_back(verdict_code(result.verdict));
    }
    return join(codes, " ");
  }

  TempDir top;
  Problem problem{.limits = {.time = std::chrono::milliseconds(100)}};
  Builder builder{choose_isolation(parse_isolation("auto")), top.path() / "cache"};
};

TEST_F(Scheduling, GivesTheResultsOfASerialRunWhateverTheJobs) {
  add_group("AC WA AC");
  add_group("TLE AC");
  add_group("AC");
  for (const int jobs : {1, 2, 8}) {
    EXPECT_EQ(verdicts({.jobs = jobs}), "AC WA AC TLE SKIP AC");
    EXPECT_EQ(verdicts({.jobs = jobs, .run_all = true}), "AC WA AC TLE AC AC");
    EXPECT_EQ(verdicts({.jobs = jobs, .fail_fast = true}), "AC WA SKIP SKIP SKIP SKIP");
    EXPECT_EQ(verdicts({.jobs = jobs, .ends_at_timeout = true}), "AC WA AC TLE SKIP SKIP");
  }
}

TEST_F(Scheduling, GoesOnAfterATimeoutWhereLaterCasesStillScore) {
  add_group("TLE AC", Scoring::sum);
  add_group("TLE AC", Scoring::min);
  EXPECT_EQ(verdicts({}), "TLE AC TLE SKIP");
}

TEST_F(Scheduling, RunsNothingElseIfTheSuspectFails) {
  add_group("AC AC WA");
  EXPECT_EQ(verdicts({.suspect = &problem.cases[2]}), "SKIP SKIP WA");
  EXPECT_EQ(verdicts({.suspect = &problem.cases[1]}), "AC AC WA");
}

TEST_F(Scheduling, KeepsEvidenceOfTheFirstTwentyFailuresOnly) {
  add_group(join(Words(30, "WA"), " "));
  const std::vector<CaseResult> all = results({.jobs = 4});
  for (std::size_t i = 0; i < all.size(); ++i) EXPECT_EQ(all[i].evidence != nullptr, i < 20) << i;
  EXPECT_EQ(results({.keep_evidence = false}).front().evidence, nullptr);
}

}  // namespace
}  // namespace judge
