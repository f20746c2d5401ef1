#include "formats/icpc/python_version.h"
#include "formats/scratch_testing.h"
#include "problem/path_pattern.h"

namespace judge {
namespace {

class IcpcPackage : public testing::Test, protected ScratchProblem {
 protected:
  void add_pair(const std::string& id) const {
    write("data/" + id + ".in", "1\n");
    write("data/" + id + ".ans", "2\n");
  }

  std::string ids() const {
    std::vector<std::string> all;
    for (const Case& test : load().cases) all.push_back(test.id);
    return join(all, " ");
  }

  std::string warnings() const { return described(load().warnings()); }

  CaseSettings settings_of(const std::string& id) const {
    const Problem problem = load();
    return problem.settings_of(problem.find_case(id));
  }
};

TEST_F(IcpcPackage, NamesAPairWhoseExtensionsAreInCapitals) {
  add_pair("secret/1");
  for (const char* name : {"data/secret/1.IN", "data/secret/1.ANS"}) write(name, "5\n");
  EXPECT_EQ(ids(), "secret/1");
  EXPECT_EQ(load().cases.front().output.bytes.read_all(), "2\n");
  EXPECT_TRUE(says(warnings(), "1.IN: is not read"));
  EXPECT_TRUE(says(warnings(), "1.ANS: is not read"));
}

TEST_F(IcpcPackage, NamesGroupSettingsUnderAnotherSpelling) {
  add_pair("secret/1");
  write("data/secret/testdata.yaml", "");
  EXPECT_EQ(warnings(), "");
  write("data/testdata.yml", "accept_score: 30\n");
  EXPECT_TRUE(says(warnings(), "testdata.yml: is not read"));
}

TEST_F(IcpcPackage, OrdersCasesAndGroupsAsText) {
  for (const char* id : {"secret/2", "secret/10", "secret/1a/x", "sample/1", "secret/.x",
                         "secret/-x", "secret/3/deep/y"}) {
    add_pair(id);
  }
  EXPECT_EQ(ids(), "sample/1 secret/10 secret/1a/x secret/2 secret/3/deep/y");
  EXPECT_TRUE(load().cases.front().sample);
  EXPECT_FALSE(load().cases.back().sample);
}

TEST_F(IcpcPackage, NamesASubmissionThatLiesInNoFolder) {
  add_pair("secret/1");
  write("submissions/README.md", "");
  EXPECT_EQ(described(load().found(Severity::skipped)), "");
  write("submissions/w.c", "");
  EXPECT_TRUE(says(described(load().found(Severity::skipped)), "w.c: it lies in no verdict's"));
}

TEST_F(IcpcPackage, NamesCasesThatLieInNoGroup) {
  for (const char* id : {"secret/1", "2", "secrets/a/3"}) add_pair(id);
  write("data/tools/gen.py", "");
  const std::vector<Diagnostic> skipped = load().found(Severity::skipped);
  ASSERT_EQ(skipped.size(), 2U);
  EXPECT_TRUE(says(described(skipped), "data/2.in: this judge does not try"));
  EXPECT_TRUE(says(described(skipped), "data/secrets: this judge does not try"));
}

TEST_F(IcpcPackage, ReadsTheValidatorsTestsThroughALinkedFolder) {
  add_pair("secret/1");
  add_pair("invalid_output/a/1");
  write("data/invalid_output/a/1.out", "3\n");
  fs::create_directory_symlink("a", folder() / "data/invalid_output/b");
  const std::vector<ValidatorTestCase> tests = load().terms.validator_tests;
  ASSERT_EQ(tests.size(), 2U);
  EXPECT_EQ(tests[1].test.id, "invalid_output/b/1");
  EXPECT_EQ(tests[1].output.value().bytes.read_all(), "3\n");
  EXPECT_FALSE(tests[1].must_pass);
}

TEST_F(IcpcPackage, NamesASettingThatAppliesToNothing) {
  add_pair("secret/1");
  write("input_validators/check.py", "");
  write("submissions/accepted/a.py", "");
  const auto name_in_settings = [&](const std::string& validator, const std::string& solution) {
    write("data/secret/test_group.yaml", "input_validator_args: {" + validator + ": [x]}");
    write("submissions/submissions.yaml", "{rejected: {}, accepted/" + solution + ": {}}");
  };
  name_in_settings("check", "a.py");
  EXPECT_EQ(warnings(), "");
  name_in_settings("chek", "b.py");
  EXPECT_TRUE(says(warnings(), "input validator 'chek'"));
  EXPECT_TRUE(says(warnings(), "submissions.yaml:1:16: this rule matches no submission"));
  write("submissions/submissions.yaml", "accepted: {secret: {requird: [WA]}}");
  EXPECT_TRUE(says(error(), "did you mean 'required'"));
}

TEST_F(IcpcPackage, FollowsLinksOnlyWithinThePackage) {
  add_pair("secret/a/1");
  write_file(outside() / "private", "secret");
  const fs::path data = folder() / "data/secret";
  fs::create_directory(data / "b");
  fs::create_symlink("../a/1.in", data / "b/1.in");
  fs::create_symlink("../a/1.ans", data / "b/1.ans");
  fs::create_symlink(outside() / "private", data / "b/2.in");
  fs::create_symlink("nowhere", data / "b/3.in");
  fs::create_directory_symlink("..", data / "b/loop");
  for (const char* name : {"2.ans", "3.ans"}) write_file(data / "b" / name, "2\n");
  EXPECT_EQ(ids(), "secret/a/1 secret/b/1");
  for (const char* name : {"b/2.in", "b/3.in", "b/loop"}) EXPECT_TRUE(says(warnings(), name));
}

TEST_F(IcpcPackage, InheritsGroupSettingsKeyByKey) {
  for (const char* id : {"sample/1", "secret/a/1", "secret/b/1"}) add_pair(id);
  write("problem.yaml", "validator_flags: float_absolute_tolerance 0.5\n");
  write("data/secret/testdata.yaml",
        "output_validator_flags: case_sensitive\n"
        "input_validator_flags: n=10 small\n");
  write("data/secret/b/testdata.yaml", "input_validator_flags: n=99\n");
  EXPECT_EQ(settings_of("sample/1").comparison,
            (Comparison{.absolute_tolerance = 0.5, .ignore_case = true}));
  EXPECT_EQ(settings_of("secret/b/1").comparison, (Comparison{.absolute_tolerance = 0.5}));
  EXPECT_EQ(join(settings_of("secret/a/1").validator_arguments, ","), "n=10,small");
  EXPECT_EQ(join(settings_of("secret/b/1").validator_arguments, ","), "n=99");
}

TEST_F(IcpcPackage, GivesFlagsToACustomValidatorUnread) {
  add_pair("secret/1");
  write("problem.yaml", "problem_format_version: 2025-09\n");
  write("output_validator/check.py", "");
  write("data/secret/test_group.yaml", "output_validator_args: [a b, c]\n");
  EXPECT_EQ(join(settings_of("secret/1").checker_arguments, ","), "a b,c");
  // An input that `stress` makes up is checked in the same way.
  const Problem problem = load();
  EXPECT_EQ(join(problem.settings_of(Case()).checker_arguments, ","), "a b,c");
}

TEST_F(IcpcPackage, RefusesSettingsThatWouldGiveWrongVerdicts) {
  add_pair("secret/1");
  for (const auto& [settings, complaint] : std::vector<std::pair<const char*, const char*>>{
           {"validator_flags: case_sensitiv", "did you mean 'case_sensitive'"},
           {"validator_flags: float_tolerance", "needs a number"},
           {"validation: custom", "asks for an output validator"},
           {"type: scorring", "did you mean 'scoring'"},
           {"limits: {memory: -1}", "problem.yaml:1:18"}}) {
    write("problem.yaml", settings);
    EXPECT_TRUE(says(error(), complaint));
  }
}

TEST_F(IcpcPackage, FindsTheTimeLimitOrItsRule) {
  using std::chrono::milliseconds;
  add_pair("secret/1");
  EXPECT_EQ(load().terms.time_limit_rule.value().multiplier, 5);
  EXPECT_EQ(load().limits.memory, mebibytes(2048));
  write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.5}\n");
  EXPECT_EQ(load().terms.time_limit_rule.value().multiplier, 2);
  EXPECT_EQ(load().terms.time_limit_rule.value().step, milliseconds(500));
  write("domjudge-problem.ini", "name = x\r\nTimeLimit = '3' ; s\r\n");
  EXPECT_EQ(load().limits.time, milliseconds(3000));
  write(".timelimit", "1.5\n");
  EXPECT_EQ(load().limits.time, milliseconds(1500));
  write("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.25}\n");
  EXPECT_EQ(load().limits.time, milliseconds(250));
  EXPECT_FALSE(load().terms.time_limit_rule);
}

TEST_F(IcpcPackage, OnlyTheLaterVersionHasMarginsAndRulesOnOutput) {
  add_pair("secret/1");
  PackageTerms terms = load().terms;
  EXPECT_TRUE(terms.allows_file_writing && !terms.limits_all_output && !terms.time_margins);
  const std::string version = "problem_format_version: 2025-09\n";
  write("problem.yaml", version + "limits: {time_multipliers: {time_limit_to_tle: 3}}\n");
  terms = load().terms;
  EXPECT_TRUE(!terms.allows_file_writing && terms.limits_all_output);
  EXPECT_EQ(terms.time_margins.value().below, 2);
  EXPECT_EQ(terms.time_margins.value().above, 3);
  write("problem.yaml", version + "allow_file_writing: true\n");
  EXPECT_TRUE(load().terms.allows_file_writing);
}

TEST_F(IcpcPackage, ARuleThatRequiresATimeoutBoundsTheTimeLimitFromAbove) {
  add_pair("secret/1");
  write("problem.yaml", "problem_format_version: 2025-09\n");
  write("submissions/time_limit_exceeded/a.py", "");
  const auto slow_parts = [&](const std::string& rules) {
    write("submissions/submissions.yaml", "'*/a.py': " + rules);
    return join(load().solutions.at(0).slow_parts, " ");
  };
  EXPECT_EQ(slow_parts("{authors: Ann}"), "*");
  EXPECT_EQ(slow_parts("{use_for_time_limit: false}"), "");
  EXPECT_EQ(slow_parts("{use_for_time_limit: False}"), "");
  EXPECT_THROW(slow_parts("{use_for_time_limit: uper}"), InputError);
  EXPECT_EQ(slow_parts("{secret: {required: [TLE]}, sample: {required: [TLE, RTE]}}"), "secret *");
}

TEST_F(IcpcPackage, AFileForDisplayThatCannotBeUsedStillHidesTheAnswer) {
  add_pair("sample/1");
  write_file(outside() / "other", "private");
  fs::create_symlink(outside() / "other", folder() / "data/sample/1.out");
  EXPECT_EQ(load().cases.at(0).as_shown().output.bytes.read_all(), "");
  EXPECT_TRUE(says(warnings(), "1.out"));
}

TEST_F(IcpcPackage, WarnsAndGoesOnWhereARealPackageBendsTheRules) {
  add_pair("secret/1");
  write("problem.yaml", "nam: x\n");
  write("data/secret/lone.ans", "");
  write("submissions/accepted/a.out", "");
  write("submissions/acepted/a.py", "");
  write("output_validators/unused.py", "");
  for (const char* part : {"did you mean 'name'", "lone.ans", "a.out", "unused.py"}) {
    EXPECT_TRUE(says(warnings(), part));
  }
  EXPECT_TRUE(says(load().solutions.at(0).obstacle, "did you mean 'accepted'"));
}

TEST(IcpcPython, TellsVersionTwoFromThree) {
  for (const char* old : {"print 'x'", "#!/usr/bin/python2\n", "n = int(raw_input())",
                          "inp = raw_input\nprint(inp())", "inp, r = raw_input, xrange\nn = 1"}) {
    EXPECT_TRUE(icpc::is_python_2(old)) << old;
  }
  for (const char* current :
       {"print ('x')", "s = 'print x'  # print y", "raw_input = input; raw_input()",
        "f = print if x else g", "raw_input, xrange = input, range\nraw_input()",
        "try: input = raw_input\nexcept: pass",
        "try: s = raw_input()\nexcept NameError: s = input()",
        "if sys.version_info[0] < 3: range = xrange", "from builtins import range as xrange"}) {
    EXPECT_FALSE(icpc::is_python_2(current)) << current;
  }
}

TEST(IcpcGlob, PassesOverBlanksAroundAChoice) {
  EXPECT_TRUE(matches_path("secret/*{ 2 , { 3, 4 } }", "secret/case4"));
  EXPECT_TRUE(matches_path("{ a b, c } d", "a b d"));
  EXPECT_FALSE(matches_path("{ a b, c }", "ab"));
}

}  // namespace
}  // namespace judge
