#include "e2e/icpc_fixture.h"

namespace judge::e2e {
namespace {

TEST_F(Icpc, ALegacyTimeoutSettlesItsSubmissionOnlyAsItsFirstFailure) {
  put(".timelimit", "0.2\n");
  const std::string slow = "while (n == 2); return n == 4 ? 1 : !printf(\"%d\", 2 * n";
  const std::string head = "#include <stdio.h>\nint main() { volatile int n = getchar() - '0'; ";
  put("submissions/accepted/twice.c", head + "printf(\"%d\", 2 * n); }");
  drop("submissions/accepted/twice.py");
  put("submissions/time_limit_exceeded/first.c", head + slow + "); }");
  EXPECT_EQ(judge({"verify", "twice"}).status, 0);
  const Outcome strict = judge({"verify", "twice", "--strict"});
  EXPECT_TRUE(strict.status == 1 && strict.says("also gets RE on secret/b/4")) << strict;
  const Outcome all = judge({"verify", "twice", "--all"});
  EXPECT_EQ(all.status, 0);
  EXPECT_TRUE(all.says("also gets RE on secret/b/4")) << all;
  put("submissions/time_limit_exceeded/second.c", head + slow + " + 1); }");
  EXPECT_EQ(submission(verify(), "time_limit_exceeded/second.c")["ok"], false);
}

TEST_F(Icpc, ALegacyWrongAnswerMayTakeTheSafetyMargin) {
  put(".timelimit", "0.2\n");
  put("problem.yaml", "limits: {time_safety_margin: 10}\n");
  put("submissions/wrong_answer/slow.c",
      "#include <stdio.h>\n#include <time.h>\n"
      "int main() { while (clock() < 250000 && getchar() == '1') ungetc('1', stdin); }");
  const Outcome outcome = verify();
  EXPECT_EQ(submission(outcome, "wrong_answer/slow.c")["ok"], true) << outcome;
  EXPECT_TRUE(outcome.says("is as expected only with")) << outcome;
}

TEST_F(Icpc, ALegacyCrashMayRelyOnTheMemoryThatKattisGives) {
  put(".timelimit", "20\n");
  put("submissions/run_time_error/greedy.c", R"(#include <stdio.h>
#include <stdlib.h>
int main() {
  long n, size = 1100L << 20;
  volatile char* all = malloc(size);
  if (scanf("%ld", &n) != 1) return 0;
  for (long i = 0; n == 1 && i < size; i += 4096) all[i] = 1;
  printf("%ld\n", 2 * n);
})");
  const Outcome outcome = verify();
  EXPECT_EQ(submission(outcome, "run_time_error/greedy.c")["verdict"], "MLE") << outcome;
  EXPECT_TRUE(outcome.says("is as expected only with 1 GiB")) << outcome;
}

TEST_F(Icpc, AProblemInWhichNothingWasJudgedIsNotCalledOk) {
  put("problem.yaml", "problem_format_version: 2025-09\ntype: submit-answer\n");
  const Outcome outcome = judge({"verify", "twice"});
  EXPECT_TRUE(outcome.says("NOT JUDGED") && !outcome.says("VERIFIED")) << outcome;
  EXPECT_EQ(verify().json()["problems"][0]["judged"], 0);
}

TEST_F(Icpc, ARuleThatOnlyPermitsAcceptedProvesTheCases) {
  put("problem.yaml", "problem_format_version: 2025-09\n");
  drop("submissions");
  put("submissions/good/twice.py", right);
  put("submissions/submissions.yaml", "good: {permitted: [AC]}\n");
  EXPECT_EQ(verify().status, 0) << verify();
}

TEST_F(Icpc, LanguagesAndTheCodeLimitAreObeyed) {
  put("problem.yaml", "languages: [python3]\nlimits: {code: 1}\n");
  EXPECT_EQ(verdict_on("twice", right), "AC");
  EXPECT_EQ(verdict_on("twice", right + std::string(1024, '#')), "CE");
  put("problem.yaml", "languages: c cpp\n");
  write("mine.py", right);
  const Outcome outcome = judge({"submit", "twice", "mine.py"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("its languages are c, cpp")) << outcome;
}

TEST_F(Icpc, TheValidatorIsHeldToItsLimits) {
  put("output_validators/greedy.py", "held = b'x' * 100_000_000\nexit(42)\n");
  put("problem.yaml", "validation: custom\n");
  EXPECT_EQ(verdict_on("twice", right), "AC");
  put("problem.yaml", "validation: custom\nlimits: {validation_memory: 50}\n");
  EXPECT_EQ(verdict_on("twice", right), "JE");
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {validation_output: 1}\n");
  for (const std::string file : {"None", "open('feedback/judgemessage.txt', 'w')"}) {
    put("output_validators/greedy.py", "print('x' * 2**21, file=" + file + ")\nexit(42)\n");
    EXPECT_EQ(verdict_on("twice", right), "JE") << file;
  }
}

TEST_F(Icpc, ASlowSubmissionMayNotBeWrongAfterItsTimeouts) {
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.3}\n");
  add_pair("secret/b/5", 5);
  const std::string slow = "#include <stdio.h>\nint main(void) { int n = getchar() - '0'; ";
  put("submissions/time_limit_exceeded/late.c", slow + "while (n < 4); puts(\"0\"); }");
  put("submissions/time_limit_exceeded/early.c", slow + "while (n < 3); puts(\"0\"); }");
  const Outcome outcome = verify();
  EXPECT_EQ(submission(outcome, "time_limit_exceeded/late.c")["ok"], false) << outcome;
  EXPECT_EQ(submission(outcome, "time_limit_exceeded/early.c")["ok"], false) << outcome;
}

TEST_F(Icpc, DataFilesAreInTheWorkingFolder) {
  put("include/default/table/factor.txt", "2");
  put("submissions/accepted/twice.py",
      "print(int(open('table/factor.txt').read()) * int(input()))");
  put("input_validators/most/main.py", "exit(42 if input() < open('most.txt').read() else 43)");
  put("input_validators/most/most.txt", "5");
  EXPECT_EQ(judge({"verify", "twice", "--strict"}).status, 0) << verify();
}

TEST_F(Icpc, TheValidatorsAreTriedOnTheirOwnCases) {
  put("input_validators/line.py",
      "import sys\nexit(42 if sys.stdin.read().endswith('\\n') else 43)");
  put("data/invalid_input/open.in", "1");
  for (const std::string name : {"data/invalid_output/a", "data/valid_output/a"}) {
    put(name + ".in", "1\n");
    put(name + ".ans", "2\n");
    put(name + ".out", contains(name, "invalid") ? "3\n" : " 2");
  }
  EXPECT_EQ(judge({"verify", "twice", "--strict"}).status, 0) << verify();
  put("data/invalid_input/open.in", "1\n");
  put("data/invalid_output/a.out", "2\n");
  put("data/valid_output/a.out", "3\n");
  put("data/sample/1.out", "3\n");
  const Outcome outcome = verify();
  EXPECT_EQ(outcome.status, 1);
  for (const char* fault :
       {"no validator refuses invalid_input/open", "invalid_output/a is accepted",
        " valid_output/a is refused", "sample/1 is refused"}) {
    EXPECT_TRUE(outcome.says(fault)) << fault << outcome;
  }
}

TEST_F(Icpc, ToolchainsAreThoseOfTheContestSystems) {
  EXPECT_EQ(graded("twice", right)["language"], "pypy");
  EXPECT_EQ(graded("twice", std::string("if 0: import numpy\n") + right)["language"], "python");
  EXPECT_EQ(judge({"submit", "twice", "mine.py", "--json", "--language", "python"}).status, 0);
  write("mine.C",
        "#include <cstdio>\nint main() { printf(\"%zu\", 2uz * (getchar() - '0')); }\n"
        "static_assert(__cplusplus > 202002L);");
  const Outcome outcome = judge({"submit", "twice", "mine.C"});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

TEST_F(Icpc, ALegacyScoreMayBeNegativeWithinItsRange) {
  put("problem.yaml", "type: scoring\nvalidation: custom score\n");
  put("output_validators/fine.py", "open('feedback/score.txt', 'w').write('-2')\nexit(42)\n");
  put("data/testdata.yaml", "range: -10 10\n");
  EXPECT_EQ(graded("twice", right)["score"], -8);
  put("data/testdata.yaml", "range: 0 10\n");
  EXPECT_EQ(verdict_on("twice", right), "JE");
}

TEST_F(Icpc, APackageWithNoDataYetSaysHowToMakeIt) {
  drop("data");
  put("problem.yaml", "problem_format_version: 2025-09\n");
  EXPECT_TRUE(verify().says("has no cases")) << verify();
  put("generators/generators.yaml", "");
  EXPECT_TRUE(verify().says("under `secret` in generators/generators.yaml")) << verify();
}

TEST_F(Icpc, AGroupThatMayNotTimeOutBoundsTheDerivedLimit) {
  drop(".timelimit");
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_resolution: 0.1}\n");
  put("submissions/rejected/slow.py",
      "import time\nn = input()\nwhile n == '3' and time.process_time() < 0.5: pass\n"
      "while n == '4': pass\n");
  put("submissions/submissions.yaml", "rejected/slow.py:\n  secret/a: {permitted: [AC, WA]}\n");
  EXPECT_GE(graded("twice", right)["limits"]["time_ms"].get<double>(), 900);
}

TEST_F(Icpc, ALinkedCaseIsRunAgainWhereItsGroupChecksItOtherwise) {
  put("data/secret/a/2.ans", "4.0\n");
  put("data/secret/a/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n");
  for (const std::string name : {"2.in", "2.ans"}) {
    fs::create_symlink("../a/" + name, folder() / "twice/data/secret/b" / name);
  }
  EXPECT_TRUE(verify().says("got WA on secret/b/2")) << verify();
  put("data/secret/b/testdata.yaml", "output_validator_flags: float_tolerance 0.1\n");
  EXPECT_EQ(verify().status, 0);
}

}  // namespace
}  // namespace judge::e2e
