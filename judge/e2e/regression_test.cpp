// What `verify` proves of subtasks, under --thorough, and in CI.

#include "e2e/doubler.h"

namespace judge::e2e {
namespace {

class Regression : public DoublerTest {
 protected:
  void write_subtasks() const {
    write("p/tests/small.yaml", "points: 30\ncases: [{input: 2, output: 4}]\n");
    write("p/tests/large.yaml", "points: 70\ncases: [{input: 50, output: 100}]\n");
  }

  void commit_all() const {
    ASSERT_EQ(shell("git init -q && git add . && "
                    "git -c user.name=test -c user.email=test@example.com commit -qm all")
                  .status,
              0);
  }
};

TEST_F(Regression, APartialSolutionMustWinTheRightSubtasks) {
  write_subtasks();
  write("p/submissions/partially_accepted/low.py", "print(min(2 * int(input()), 9))");
  write("p/problem.yaml",
        "expect:\n  partially_accepted/*.py: {score: [20, 30], groups: {small: AC, large: [WA, "
        "TLE]}}");
  EXPECT_TRUE(ends(0, {"verify", "p", "--strict", "--html", "v.html"},
                   {"examples  large  small  score", "AC        WA     AC 30  30"}));
  EXPECT_TRUE(contains(read("v.html"), ">AC 30<"));
  for (const auto& [entry, fault] : Substitutions{
           {"partially_accepted/low.py: {score: 70}", "expected a score of 70, got 30"},
           {"partially_accepted: {groups: {large: AC}}", "expected AC in large, got WA"},
           {"partially_accepted: {groups: {tiny: AC}}", "in tiny, got no case"},
           {"partially_accepted/lwo.py: {score: 30}", "problem.yaml:1:10: no solution"}}) {
    write("p/problem.yaml", "expect: {" + entry + "}");
    EXPECT_TRUE(ends(1, {"verify", "p"}, {fault}));
  }
  write("p/problem.yaml", "expect: {partially_accepted: {groups: {small: OK}}}");
  EXPECT_TRUE(ends(2, {"verify", "p"}, {"problem.yaml:1:47"}));
}

TEST_F(Regression, AGroupsArgumentsReachTheValidatorsAndTheGenerator) {
  write("p/problem.yaml", "validator: {file: v.py, protocol: testlib, arguments: [own]}");
  write("p/v.py", "import sys\nsys.exit(' '.join(sys.argv[1:]) if int(input()) > 9 else 0)");
  write("p/generator.py", "import sys\nprint(sys.argv[3])");
  write("p/tests/small.yaml", "validator_arguments: [--max, 9]\ngenerator_arguments: [8]\n");
  EXPECT_TRUE(
      ends(1, {"add", "p", "--group", "small", "--input", "10"}, {"own --group small --max 9"}));
  EXPECT_TRUE(ends(0, {"generate", "p", "--group", "small", "--count", "1"}));
  EXPECT_EQ(judge({"show", "p", "small/1", "--json"}).json()["input"], "8\n");
  write("p/tests/small.yaml",
        "validator_arguments: [--group, 1]\ncases: [{input: 10, output: 20}]");
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"small/1: own --group 1"}));
}

TEST_F(Regression, ThoroughProbesTheCheckerAndTheValidators) {
  const auto checker = [&](const std::string& test) {
    write("p/checker.py",
          "import sys\nwant = open(sys.argv[2]).read().split()\n"
          "got = sys.stdin.read().split()\nsys.exit(42 if " +
              test + " else 43)");
  };
  checker("got == want");
  write("p/validator.py",
        "import re, sys\nsys.exit(42 if re.fullmatch('[0-9]\\n', sys.stdin.read()) else 43)");
  EXPECT_TRUE(ends(0, {"verify", "p", "--thorough", "--strict"}, {"to at least 4"}));
  checker("[int(word) for word in got] == [int(want[0])]");
  EXPECT_TRUE(ends(1, {"verify", "p", "--thorough"},
                   {"breaks down on an answer to examples/1 that is junk"}));
  checker("all(a == b for a, b in zip(got, want))");
  write("p/validator.py", "import sys\nsys.exit(42 if int(input()) < 10 else 43)");
  EXPECT_TRUE(ends(0, {"verify", "p", "--strict"}));
  EXPECT_TRUE(ends(1, {"verify", "p", "--thorough"},
                   {"examples/1 that is empty", "examples/1 that has an item more",
                    "accepts an input that has a hugely negative number"}));
}

TEST_F(Regression, ThoroughFindsWhatOnlySanitizersSee) {
  write(
      "p/submissions/accepted/a.c",
      "#include <stdio.h>\nint main() { volatile int most = 2147483647; most += 1; puts(\"2\"); }");
  EXPECT_TRUE(ends(1, {"verify", "p", "--thorough"}, {"a.c: under sanitizers", "overflow"}));
}

TEST_F(Regression, ThoroughWarnsOfASlowSolutionNearTheLimit) {
  write("p/problem.yaml", "limits: {time: 500ms}");
  write("p/submissions/time_limit_exceeded/near.py",
        "import time\nwhile time.process_time() < 0.62: pass\nprint(2)");
  const Outcome outcome = judge({"verify", "p", "--thorough", "--json"});
  EXPECT_TRUE(outcome.status == 0 && outcome.says("within 1.5 times")) << outcome;
  EXPECT_GT(outcome.json()["problems"][0]["time_limits"]["most_ms"], 500);
}

TEST_F(Regression, ChangedVerifiesOnlyWhatDiffersFromARevision) {
  EXPECT_TRUE(ends(2, {"verify", "p", "--changed", "HEAD"}, {"no git repository"}));
  write("broken/problem.yaml", "titel: x");
  commit_all();
  EXPECT_TRUE(ends(0, {"verify", ".", "--changed", "HEAD"}, {"0 problems"}));
  EXPECT_TRUE(ends(2, {"verify", ".", "--changed", "nowhere"}, {"no revision"}));
  write("p/tests/new.yaml", "- {input: 1, output: 3}");
  EXPECT_TRUE(ends(1, {"verify", ".", "--changed", "HEAD"}, {"1 of 1 problem"}));
  commit_all();
  fs::remove(folder() / "p/tests/new.yaml");
  EXPECT_TRUE(ends(0, {"verify", ".", "--changed", "HEAD"}, {"1 problem"}));
}

TEST_F(Regression, TheTenthAnnotationSumsUpTheRest) {
  write("p/problem.yaml", "input: n\nconstraints: n < 2");
  std::string cases;
  for (int i = 0; i < 12; ++i) cases += "- {input: 2, output: 4}\n";
  write("p/tests/bad.yaml", cases);
  const Outcome outcome = shell("GITHUB_ACTIONS=true \"$JUDGE\" verify p 2>&1 | grep ^::error");
  const auto lines = split_lines(outcome.out);
  ASSERT_EQ(lines.size(), 10) << outcome;
  EXPECT_TRUE(contains(lines.back(), "3 more errors")) << outcome;
}

TEST_F(Regression, TheActionVerifiesWhatChangedInAShallowClone) {
  write("q/problem.yaml", "titel: x");
  commit_all();
  const std::string base(trim(shell("git rev-parse HEAD").out));
  write("p/tests/new.yaml", "- {input: 1, output: 3}");
  commit_all();
  ASSERT_EQ(
      shell("git clone -q --depth 1 \"file://$PWD\" clone && mkdir -p temp/judge/program/bin && "
            "ln -s \"$JUDGE\" temp/judge/program/bin/judge")
          .status,
      0);
  const auto action = [&](const std::string& inputs, const std::string& step) {
    return shell("export RUNNER_TEMP=$PWD/temp GITHUB_PATH=$PWD/path && cd clone && " + inputs +
                 " " + shell_quote(in_source("tools/action").native()) + " " + step);
  };
  EXPECT_TRUE(action("", "keys").out.starts_with("program=judge-program-"));
  const Outcome changed =
      action("PROBLEMS='p q' OPTIONS='--strict -j 1' CHANGED=" + base, "verify");
  EXPECT_TRUE(changed.status == 1 && changed.says("1 of 1 problem")) << changed;
  const Outcome first_push = action("PROBLEMS=. CHANGED=" + std::string(40, '0'), "verify");
  EXPECT_TRUE(first_push.status == 2 && first_push.says("2 of 2 problems")) << first_push;
  EXPECT_FALSE(list_folder(folder() / "temp/judge/cache/builds").empty());
}

TEST_F(Regression, TheActionFindsABranchAndKeepsAFullCloneFull) {
  write("q/problem.yaml", "titel: x");
  commit_all();
  shell("git branch base");
  write("p/tests/new.yaml", "- {input: 1, output: 3}");
  commit_all();
  shell("mkdir -p temp/judge/program/bin && ln -s \"$JUDGE\" temp/judge/program/bin/judge");
  const std::vector<std::pair<std::string, std::string>> calls{
      {"--depth 1", "origin/base"}, {"--single-branch", "base"}, {"", "base"}};
  for (const auto& [clone, revision] : calls) {
    const Outcome outcome =
        shell("export RUNNER_TEMP=$PWD/temp GITHUB_PATH= PROBLEMS='p q' CHANGED=" + revision +
              "; rm -rf clone; git clone -q " + clone + " \"file://$PWD\" clone && cd clone && " +
              shell_quote(in_source("tools/action").native()) + " verify");
    EXPECT_TRUE(outcome.says("1 of 1 problem")) << clone << outcome;
    EXPECT_EQ(fs::exists(folder() / "clone/.git/shallow"), clone == "--depth 1");
  }
}

TEST_F(Regression, TheActionTakesAReleaseOnlyOfItsOwnVersion) {
  const std::string version = split_words(judge({"--version"}).out).back();
  environment.push_back("VERSION=" + version);
  write("top/bin/judge", "released");
  const auto download = [&](const std::string& ref) {
    return shell("RUNNER_TEMP=$PWD/temp RELEASES=file://$PWD/releases REF=" + ref + " " +
                 shell_quote(in_source("tools/action").native()) + " download");
  };
  const Outcome absent = download("v" + version);
  EXPECT_TRUE(absent.status == 0 && absent.out.empty()) << absent;
  shell(R"(for ref in main v$VERSION; do mkdir -p releases/$ref
           tar -czf releases/$ref/judge-$VERSION-linux-$(uname -m).tar.gz top; done)");
  EXPECT_EQ(download("main").out, "");
  EXPECT_EQ(download("v" + version).out, "found=true\n");
  EXPECT_EQ(read("temp/judge/program/bin/judge"), "released");
}

}  // namespace
}  // namespace judge::e2e
