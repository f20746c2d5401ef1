#include "e2e/icpc_fixture.h"

namespace judge::e2e {
namespace {

TEST_F(Icpc, TheDefaultValidatorFollowsItsFlags) {
  drop("data");
  put("data/secret/1.in", "");
  put("data/secret/1.ans", "Yes 100\n");
  for (const auto& [flags, output, verdict] : std::vector<std::array<std::string, 3>>{
           {"", " yES\\n100", "AC"},
           {"", "Yes 100.0", "WA"},
           {"case_sensitive", "yes 100", "WA"},
           {"space_change_sensitive", "yes 100", "AC"},
           {"space_change_sensitive", "Yes  100", "WA"},
           {"float_relative_tolerance 0.01", "Yes 1.009e2", "AC"},
           {"float_absolute_tolerance 0.01", "Yes 100.9", "WA"}}) {
    put("problem.yaml", "validator_flags: " + flags + "\n");
    EXPECT_EQ(verdict_on("twice", "print('" + output + "')"), verdict) << flags << ": " << output;
  }
}

TEST_F(Icpc, AnOutputValidatorOfSeveralFilesGetsItsFlags) {
  put("problem.yaml", "validation: custom\nvalidator_flags: 1\n");
  put("output_validators/near/near.h", "int is_near(int, int, int);\n");
  put("output_validators/near/near.c", "int is_near(int a, int b, int by) { return a - b <= by; }");
  put("output_validators/near/main.c", R"(#include <stdio.h>
#include "near.h"
int main(int argc, char** argv) {
  int expected, got;
  if (argc != 5 || fscanf(fopen(argv[2], "r"), "%d", &expected) != 1) return 1;
  return scanf("%d", &got) != 1 ? 0 : is_near(got, expected, argv[4][0] - '0') ? 42 : 43;
})");
  EXPECT_EQ(verdict_on("twice", "print(2 * int(input()) + 1)"), "AC");
  EXPECT_EQ(verdict_on("twice", "print(2 * int(input()) + 2)"), "WA");
  EXPECT_EQ(verdict_on("twice", "print('x')"), "JE");
}

TEST_F(Icpc, InputValidatorsRunByTheirScriptsWithTheGroupsFlags) {
  put("input_validators/most/build", "#!/bin/sh\ncp template run\n");
  put("input_validators/most/template", "#!/bin/sh\nread n\n[ $n -le ${1:-9} ] && exit 42\n");
  EXPECT_EQ(verify().status, 0) << verify();
  put("data/secret/a/testdata.yaml", "input_validator_flags: 2\n");
  const Json errors = verify().json()["problems"][0]["errors"];
  ASSERT_EQ(errors.size(), 1U) << errors;
  EXPECT_TRUE(contains(errors[0].get<std::string>(), "refuses secret/a/3")) << errors;
}

TEST_F(Icpc, AnInteractiveProblemIsJudgedByItsValidator) {
  put("problem.yaml", "problem_format_version: 2025-09\ntype: interactive\n");
  put("output_validator/ask.py", R"(import sys
n = int(open(sys.argv[1]).read())
print(n, flush=True)
if sys.stdin.readline().strip() == str(2 * n): sys.exit(42)
open(sys.argv[3] + "judgemessage.txt", "w").write("not twice")
sys.exit(43)
)");
  EXPECT_EQ(verdict_on("twice", right), "AC");
  EXPECT_EQ(graded("twice", failing_on(3))["cases"][2]["message"], "not twice");
  EXPECT_EQ(verdict_on("twice", "print(0, flush=True)\nwhile True: pass"), "WA");
}

TEST_F(Icpc, LegacyScoresFollowTheDefaultGrader) {
  put("problem.yaml", "type: scoring\n");
  put("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n");
  put("data/secret/testdata.yaml", "grader_flags: always_accept\n");
  put("data/secret/a/testdata.yaml", "grader_flags: min\naccept_score: 30\n");
  put("data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 70\n");
  EXPECT_EQ(graded("twice", failing_on(1))["score"], 100);
  EXPECT_EQ(graded("twice", failing_on(3))["score"], 70);
  put("submissions/partially_accepted/some.py", failing_on(4));
  put("submissions/partially_accepted/none.py", "print(0)");
  put("submissions/partially_accepted/all.py", right);
  const Outcome outcome = verify();
  EXPECT_EQ(submission(outcome, "partially_accepted/some.py")["score"], 30);
  EXPECT_EQ(submission(outcome, "partially_accepted/some.py")["ok"], true);
  EXPECT_EQ(submission(outcome, "partially_accepted/none.py")["ok"], true);
  EXPECT_EQ(submission(outcome, "partially_accepted/all.py")["ok"], false);
  put("data/secret/testdata.yaml", "grader_flags: always_accept\non_reject: break\n");
  EXPECT_EQ(graded("twice", failing_on(3))["score"], 0);
}

TEST_F(Icpc, CurrentScoresFollowAggregationAndDependencies) {
  put("problem.yaml", "problem_format_version: 2025-09\ntype: scoring\n");
  put("data/secret/a/test_group.yaml", "max_score: 40\nscore_aggregation: sum\n");
  put("data/secret/b/test_group.yaml", "max_score: 60\nrequire_pass: sample\n");
  EXPECT_EQ(graded("twice", failing_on(3))["score"], 80);
  EXPECT_EQ(graded("twice", failing_on(1))["score"], 40);
  put("output_validator/half.py", R"(import sys
open(sys.argv[3] + "score_multiplier.txt", "w").write("0.5")
sys.exit(42)
)");
  EXPECT_EQ(graded("twice", right)["groups"][1]["score"], 20);
}

TEST_F(Icpc, EachVersionHasItsOwnRulesForTheFolders) {
  const std::string wrong_then = "n = int(input())\nwhile n == 4: ";
  put("submissions/time_limit_exceeded/both.py", wrong_then + "pass\nprint(0)\n");
  put("submissions/run_time_error/both.py", wrong_then + "1 / 0\nprint(0)\n");
  put("submissions/wrong_answer/both.py", wrong_then + "1 / 0\nprint(0)\n");
  put("submissions/other/marked.py", "# @EXPECTED_RESULTS@: WRONG-ANSWER\nprint(0)\n");
  put("submissions/wrong_answer/late.py", "assert int(input()) > 1\nprint(0)\n");
  const Outcome legacy = verify();
  EXPECT_EQ(legacy.status, 1);
  EXPECT_EQ(submission(legacy, "time_limit_exceeded/both.py")["ok"], true);
  EXPECT_EQ(submission(legacy, "run_time_error/both.py")["ok"], true);
  EXPECT_EQ(submission(legacy, "wrong_answer/both.py")["ok"], true);
  EXPECT_TRUE(legacy.says("is WA overall, as expected, but also gets RE on secret/b/4")) << legacy;
  EXPECT_EQ(submission(legacy, "wrong_answer/late.py")["ok"], false);
  EXPECT_EQ(submission(legacy, "other/marked.py")["expected"], "WA");

  put("problem.yaml", "problem_format_version: 2025-09\n");
  put("submissions/rejected/a.py", failing_on(4));
  put("submissions/rejected/b.py", failing_on(2));
  put("submissions/submissions.yaml", "rejected/{a,b}.py:\n  secret/a: {permitted: [AC]}\n");
  const Outcome current = verify();
  EXPECT_EQ(submission(current, "time_limit_exceeded/both.py")["ok"], false);
  EXPECT_EQ(submission(current, "run_time_error/both.py")["ok"], false);
  EXPECT_EQ(submission(current, "wrong_answer/both.py")["ok"], false);
  EXPECT_EQ(submission(current, "rejected/a.py")["ok"], true);
  EXPECT_EQ(submission(current, "rejected/b.py")["ok"], false);
}

TEST_F(Icpc, IncludedFilesConstantsAndACasesOwnFilesReachThePrograms) {
  put("problem.yaml", "problem_format_version: 2025-09\nconstants: {factor: 2}\n");
  put("include/python3/given.py", "FACTOR = {{factor}}\n");
  put("submissions/accepted/parts/__main__.py", "import given, own\nprint(given.FACTOR * own.n)\n");
  put("submissions/accepted/parts/own.py",
      "import os\nn = int(open('n').read() if os.path.exists('n') else input())\n");
  drop("submissions/accepted/twice.py");
  put("data/secret/b/4.in", "nothing\n");
  put("data/secret/b/4.files/n", "4\n");
  EXPECT_EQ(judge({"verify", "twice", "--strict"}).status, 0) << verify();
}

TEST_F(Icpc, TheTimeLimitIsDerivedOnceFromTheAcceptedSubmissions) {
  drop(".timelimit");
  drop("data/secret/a");
  put("problem.yaml", "limits: {time_multiplier: 1000, time_resolution: 0.001}\n");
  const auto limit = [&] { return graded("twice", right)["limits"]["time_ms"].get<double>(); };
  const double first = limit();
  // The limit shows each microsecond of the run, so a second timing would give another.
  EXPECT_EQ(limit(), first);
  put("submissions/accepted/slow.py",
      std::string("import time\nwhile time.process_time() < 0.2: pass\n") + right);
  EXPECT_GE(limit(), 150'000);
  EXPECT_TRUE(judge({"show", "twice"}).says("1000 times the slowest"));
}

TEST_F(Icpc, WhatCannotRunIsNamedAsSkipped) {
  put("submissions/accepted/old.py", "print 2 * input()\n");
  put("submissions/accepted/lazy.hs", "main = readLn >>= print . (* 2)\n");
  put("input_validators/format.ctd", "INT(1, 9) NEWLINE\n");
  const Outcome outcome = verify();
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(submission(outcome, "accepted/old.py")["verdict"], "SKIP");
  EXPECT_EQ(submission(outcome, "accepted/lazy.hs")["verdict"], "SKIP");
  EXPECT_TRUE(outcome.says("format.ctd")) << outcome;
  EXPECT_EQ(judge({"verify", "twice", "--strict"}).status, 1);

  put("problem.yaml", "problem_format_version: 2025-09\ntype: multi-pass\n");
  EXPECT_EQ(submission(verify(), "accepted/twice.py")["verdict"], "SKIP");
  const Outcome submitted = judge({"submit", "twice", "twice/submissions/accepted/twice.py"});
  EXPECT_EQ(submitted.status, 3);
  EXPECT_TRUE(submitted.says("multi-pass")) << submitted;
}

TEST_F(Icpc, AContestsFolderIsListedShownAndVerified) {
  write("other/data/secret/1.in", "");
  write("other/data/secret/1.ans", "hello\n");
  write("other/problem_statement/problem.en.tex", "\\problemname{Greeting}\nSay hello.\n");
  write("other/submissions/accepted/hello.py", "print('Hello')\n");
  EXPECT_EQ(judge({"list", ".", "--json"}).json()["problems"][0]["title"], "Greeting");
  EXPECT_TRUE(judge({"show", "other"}).says("Say hello."));
  EXPECT_EQ(judge({"show", "twice", "secret/b/4", "--json"}).json()["output"], "8\n");
  const Outcome outcome = judge({"verify", ".", "--strict", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(outcome.json()["problems"].size(), 2U);
}

TEST_F(Icpc, AddAndStressWritePairsThatTheValidatorAllows) {
  put("input_validators/small.py", "exit(42 if 0 < int(input()) < 50 else 43)\n");
  EXPECT_EQ(judge({"add", "twice", "--input", "50"}).status, 1);
  EXPECT_EQ(judge({"add", "twice", "--input", "7", "--json"}).json()["id"], "secret/added/001");
  EXPECT_EQ(read("twice/data/secret/added/001.ans"), "14\n");

  put("generator.py", "import sys\nprint(int(sys.argv[1]) % 20 + 1)\n");
  write("mine.py", "n = int(input())\nprint(2 * n if n < 10 else 0)\n");
  const Outcome outcome = judge({"stress", "twice", "mine.py", "--seed", "1", "--save"});
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(judge({"submit", "twice", "mine.py"}).status, 1);
  EXPECT_EQ(judge({"verify", "twice", "--strict"}).status, 0);
}

TEST_F(Icpc, NewCasesAreCheckedAndStoredByTheirOwnGroupsSettings) {
  put("data/secret/a/testdata.yaml", "output_validator_flags: space_change_sensitive\n");
  put("data/secret/b/testdata.yaml", "input_validator_flags: closed\n");
  put("input_validators/v.py", "import sys\nsys.exit(43 if 'closed' in sys.argv else 42)\n");
  put("submissions/accepted/twice.py", "print(2 * int(input()), end='')\n");
  put("generator.py", "print(8)\n");
  ASSERT_EQ(judge({"add", "twice", "--input", "7", "--group", "a"}).status, 0);
  EXPECT_EQ(read("twice/data/secret/a/001.ans"), "14");
  const Outcome generated = judge({"generate", "twice", "--count", "1", "--group", "a"});
  ASSERT_EQ(generated.status, 0) << generated;
  EXPECT_EQ(read("twice/data/secret/a/002.ans"), "16");
}

TEST_F(Icpc, ASampleIsShownByItsFilesForDisplay) {
  put("data/sample/1.in", "617\n");
  put("data/sample/1.ans", "jury-only\n");
  put("data/sample/1.in.statement", "shown-input\n");
  put("data/sample/1.out", "shown-output\n");
  write("class/ben.py", "print(0)\n");
  judge({"grade", "twice", "class", "--by-student", "--out", "results"});
  judge({"report", "results", "--by-student", "--feedback", "pages"});
  const std::string text = judge({"show", "twice", "--html", "page.html"}).out;
  for (const std::string& shown : {text, judge({"show", "twice", "--json"}).json().dump(),
                                   read("page.html"), read("pages/ben.html")}) {
    EXPECT_TRUE(contains(shown, "shown-input") && contains(shown, "shown-output")) << shown;
    EXPECT_FALSE(contains(shown, "jury-only")) << shown;
  }
  ASSERT_EQ(judge({"import", "twice", "--to", "native"}).status, 0);
  EXPECT_FALSE(judge({"show", "native"}).says("jury-only"));
}

TEST_F(Icpc, AStatementGetsItsConstantsAndItsSamplesInPlace) {
  put("problem.yaml", "problem_format_version: 2025-09\nconstants: {most: 4321}\n");
  put("statement/problem.en.md", "Up to {{most}}.\n\n{{nextsample}}\n\nThen {{most.value}}.\n");
  add_pair("sample/2", 5);
  const std::string text = judge({"show", "twice"}).out;
  EXPECT_LT(text.find("Up to 4321"), text.find("sample/1")) << text;
  EXPECT_LT(text.rfind("sample/1"), text.find("Then 4321")) << text;
  EXPECT_LT(text.find("Then 4321"), text.find("sample/2")) << text;
  EXPECT_TRUE(contains(text, "sample/2") && !contains(text, "{{")) << text;
  drop("statement");
  put("statement/problem.en.tex", "Up to \\constant{most}.\n");
  EXPECT_TRUE(judge({"show", "twice"}).says("Up to 4321."));
}

}  // namespace
}  // namespace judge::e2e
