#include "report/junit.h"

#include <gtest/gtest.h>

#include "base/text.h"
#include "base/unicode.h"
#include "report/samples_testing.h"

namespace judge {
namespace {

TEST(Junit, HasASuiteForEachSubmissionAndATestForEachCase) {
  Grade grade = samples::wrong(4);
  grade.cases[2].verdict = Verdict::judge_error;
  grade.cases[3].verdict = Verdict::skipped;
  const std::string xml = junit_xml(std::vector{grade, samples::accepted()});
  for (
      const char* part : {
          R"(<testsuites name="judge" tests="7" failures="1" errors="1" time="0.014">)",
          R"(name="grid-game/mine.cpp" tests="4" failures="1" errors="1" time="0.008" skipped="1">)",
          R"(<testcase classname="grid-game.mine_cpp" name="examples/1" time="0.002"/>)",
          R"(<failure type="WA" message="WRONG ANSWER: expected 11, got 10">WRONG ANSWER: )",
          "got 10&#10;  grid ",
          R"(<error type="JE")",
          R"(<skipped message=)",
      }) {
    EXPECT_PRED2(contains, xml, part);
  }
}

TEST(Junit, ACompileErrorIsAFailure) {
  const std::string xml = JunitReport().add(samples::not_compiled()).xml();
  EXPECT_PRED2(contains, xml, R"(tests="4" failures="1")");
  EXPECT_PRED2(contains, xml, "COMPILE ERROR: mine.cpp:1:1: error: oops");
}

TEST(Junit, FailsExactlyWhenVerificationDoes) {
  const auto xml_of = [](const Verification& problem) { return JunitReport().add(problem).xml(); };
  Verification problem = samples::verification(samples::accepted());
  problem.warnings = {{{"a.txt"}, "is not used"}};
  EXPECT_PRED2(contains, xml_of(problem), R"(tests="3" failures="0" errors="0")");
  problem.ok = false;
  EXPECT_PRED2(contains, xml_of(problem), R"(message="FAILED: a.txt: is not used")");
  problem.errors = {{{"a.yaml", 3}, "is not legal"}};
  EXPECT_PRED2(contains, xml_of(problem), R"(message="FAILED: a.yaml:3: is not legal")");
  EXPECT_PRED2(contains, xml_of(samples::verification(samples::wrong())),
               R"(message="expected AC, got WA on examples/2">expected AC, got WA on examples/2)");
}

TEST(Junit, HostileTextStaysText) {
  const Grade grade = samples::hostile_grade();
  const std::string xml = JunitReport().add(grade).add(samples::verification(grade)).xml();
  EXPECT_EQ(printable(xml), xml);
  for (const char* part : {"<img", "</script", "]]>", "\"hacked", "##["}) {
    EXPECT_FALSE(contains(xml, part)) << part;
  }
}

}  // namespace
}  // namespace judge
