#include "report/github.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "report/samples_testing.h"

namespace judge {
namespace {

TEST(Github, AnnotatesTheLineOfTheFailingCase) {
  const GithubReport report = github_report(samples::wrong(), fs::current_path());
  EXPECT_EQ(report.annotations,
            "::error file=grid-game/tests/examples.yaml,line=20,title=mine.cpp%3A WA on examples/2"
            "::WRONG ANSWER%0A  grid      ..%0A            .X%0A  expected  11%0A  got       10\n");
  EXPECT_PRED2(contains, report.summary, "| examples | WA | 2/3 |");
  EXPECT_EQ(github_report(samples::accepted(), ".").annotations, "");
}

TEST(Github, NamesFilesFromTheRootOfTheCheckout) {
  const std::vector<Diagnostic> errors{{{"/checkout/a,b/c.yaml", 3, 4}, "100% wrong"}};
  EXPECT_EQ(github_report(errors, "/checkout").annotations,
            "::error file=a%2Cb/c.yaml,line=3,col=4,title=judge::100%25 wrong\n");
}

TEST(Github, ShortensAMessageBeforeGithubWouldCutIt) {
  // A control character takes more room once it is made printable.
  const std::vector<Diagnostic> one{{{}, std::string(3000, '\x01')}};
  const std::string alone = github_report(one, ".").annotations;
  EXPECT_LE(alone.size(), 4096);
  EXPECT_TRUE(alone.ends_with("...\n"));

  const std::vector<Diagnostic> many(30, {{}, std::string(1500, 'x')});
  const std::string shown = annotations_within_limit(github_report(many, ".").annotations);
  EXPECT_LE(split_lines(shown).back().size(), 4096);
}

TEST(Github, BlamesALibrarysTestAndNotTheCase) {
  Verification problem = samples::verification(samples::wrong());
  SolutionCheck& test = problem.solutions.front();
  test.path = test.grade.submission = "lib/a.test.cpp";
  EXPECT_TRUE(
      github_report({problem}, ".").annotations.starts_with("::error file=lib/a.test.cpp,"));
}

TEST(Github, BlamesTheSolutionWhereNoCaseHasALine) {
  EXPECT_TRUE(github_report(samples::not_compiled(), ".")
                  .annotations.starts_with("::error file=mine.cpp,title=COMPILE ERROR::"));
  EXPECT_TRUE(github_report({samples::verification(samples::not_compiled())}, ".")
                  .annotations.starts_with("::error file=grid-game/reference.cpp,"));
}

TEST(Github, PassesOverAFailureThatWasExpected) {
  const GithubReport report = github_report({samples::verification(samples::accepted())}, ".");
  EXPECT_EQ(report.annotations, "");
  EXPECT_PRED2(contains, report.summary, "| grid-game | ok | 3 | 2 | 0 |");
}

TEST(Github, HostileTextStartsNoCommandAndNoMarkup) {
  const Grade grade = samples::hostile_grade();
  for (const GithubReport& report :
       {github_report(grade, "."), github_report({samples::verification(grade)}, ".")}) {
    EXPECT_EQ(split_lines(report.annotations).size(), 2);
    EXPECT_FALSE(contains(report.annotations, "\r") || contains(report.annotations, "##["));
    EXPECT_FALSE(contains(report.summary, "<img") || contains(report.summary, "</script"));
  }
}

}  // namespace
}  // namespace judge
