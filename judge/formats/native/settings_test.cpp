#include "formats/native/settings.h"

#include "formats/scratch_testing.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

TEST(Settings, AnEmptyFileGivesTheDefaults) {
  const Problem problem = ScratchProblem().load();
  EXPECT_EQ(problem.title, "scratch");
  EXPECT_EQ(problem.limits, Limits());
  EXPECT_EQ(problem.comparison, Comparison());
  EXPECT_FALSE(problem.function);
}

TEST(Settings, ReadsUnitsAsPeopleWriteThem) {
  const Limits wanted{std::chrono::seconds(3), mebibytes(128)};
  for (const char* limits : {"{time: 3 s, memory: 128 MB}", "{time: 3000ms, memory: 128M}"}) {
    EXPECT_EQ(ScratchProblem("", std::string("limits: ") + limits).load().limits, wanted);
  }
}

TEST(Settings, ToleranceIsAbsoluteAndRelative) {
  const Comparison wanted{Comparison::Mode::lines, 1e-6, 1e-6, true};
  const ScratchProblem scratch("", "compare: {mode: lines, tolerance: 1e-6, ignore_case: True}");
  EXPECT_EQ(scratch.load().comparison, wanted);
}

TEST(Settings, ABoundMayHaveAnExponent) {
  const Problem problem =
      ScratchProblem("int f(long n)", "constraints: {n: {range: [-2e5, 1e18]}}").load();
  EXPECT_EQ(rule_lines(problem.input->rules).at(0), "-200000 <= n <= 1000000000000000000");
}

TEST(Settings, NamesThePlaceAndRemedyOfEachFault) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"limts: {}", "3:1: unknown key 'limts'; did you mean 'limits'?"},
      {"future: 1\nformat: 2", "4:9: format 2 is too new"},
      {"limits: {time: 2}", "3:16: expected a time with its unit"},
      {"limits: {memory: 256}", "3:18: expected a size with its unit"},
      {"compare: {mode: token}", "3:17: unknown mode 'token'; did you mean 'tokens'?"},
      {"compare: {tolerance: -1}", "3:22: expected a tolerance of 0 or more"},
      {"constraints: {b: {}}", "3:15: unknown key 'b'"},
      {"constraints: {a: {range: [1, 2]}}", "3:19: 'range' does not apply to int[]; put it under"},
      {"constraints: {a: {length: [2, 1]}}", "3:27: the greater bound comes first"},
      {"constraints: {a: {items: {range: [0, 1e10]}}}", "3:38: expected int"},
      {"constraints: {s: {pattern: '('}}", "3:28: the pattern is not valid RE2"},
      {"unchecked: a has a peak", "3:12: expected a list of constraints in words"},
      {"unchecked: [{note: a peak}]", "3:13: expected a constraint in words, in quotes if"},
      {"checker: {file: gone.py}", "3:17: gone.py: no such file"},
  };
  for (const auto& [settings, message] : faults) {
    EXPECT_TRUE(says(ScratchProblem("int f(int[] a, string s)", settings).error(),
                     "problem.yaml:" + message));
  }
  EXPECT_TRUE(says(ScratchProblem("int f(").error(), "problem.yaml:2:14: "));
  EXPECT_TRUE(says(ScratchProblem("", "constraints: {a: {}}").error(), "add 'function'"));
}

TEST(Programs, PrefersCppAndPassesOverByProducts) {
  const ScratchProblem scratch;
  for (const char* name : {"reference.c", "reference.cpp", "reference.cpp~", "checker", "checker.h",
                           "checker.o", "checker.py", "Generator.java", "validator.bak"}) {
    scratch.write(name, "");
  }
  const Problem problem = scratch.load();
  EXPECT_EQ(problem.reference.value().filename(), "reference.cpp");
  EXPECT_EQ(problem.checkers.at(0).path.filename(), "checker.py");
  EXPECT_EQ(problem.generator.value().path.filename(), "Generator.java");
  EXPECT_TRUE(problem.validators.empty());
  ASSERT_EQ(problem.warnings().size(), 1);
  EXPECT_TRUE(says(scratch.described(problem.warnings()), "reference.c: is not used"));
}

Protocol checker_protocol(const std::string& signature, const std::string& file,
                          const std::string& source) {
  const ScratchProblem scratch(signature);
  scratch.write(file, source);
  return scratch.load().checkers.at(0).protocol;
}

TEST(Programs, NamesACheckerThatTheInteractorLeavesUnused) {
  const auto warns = [](const std::string& settings) {
    const ScratchProblem scratch("", settings);
    scratch.write("checker.py", "");
    scratch.write("interactor.py", "");
    return contains(scratch.described(scratch.load().warnings()), "checker.py: is not used");
  };
  EXPECT_TRUE(warns("title: A"));
  EXPECT_FALSE(warns("interactor: {protocol: testlib}"));
  EXPECT_FALSE(warns("passes: 2\ninteractive_passes: 1"));
}

TEST(Programs, TheSourceDecidesTheProtocol) {
  EXPECT_EQ(checker_protocol("int f()", "checker.cpp", "// no testlib.h"), Protocol::typed);
  EXPECT_EQ(checker_protocol("int f()", "checker.cpp", " # include \"testlib.h\""),
            Protocol::testlib);
  EXPECT_EQ(checker_protocol("int f()", "checker.py", ""), Protocol::feedback);
  EXPECT_EQ(checker_protocol("", "checker.cpp", ""), Protocol::feedback);
}

TEST(Programs, ASolutionMustEarnWhatItsFolderNames) {
  const ScratchProblem scratch;
  for (const char* name : {"accepted/.keep", "accepted/shared.h", "partially_accepted/a.py",
                           "wrong_answer/b.cpp", "wrong_anwser/c.cpp"}) {
    scratch.write(std::string("submissions/") + name, "");
  }
  const Problem problem = scratch.load();
  ASSERT_EQ(problem.solutions.size(), 2);
  EXPECT_TRUE(problem.solutions[0].expectations.at(0).is_partial);
  EXPECT_EQ(problem.solutions[1].expectations.at(0).required, std::vector{Verdict::wrong_answer});
  EXPECT_TRUE(says(scratch.described(problem.warnings()), "did you mean 'wrong_answer'?"));
}

}  // namespace
}  // namespace judge
