#include <csignal>

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class LooseFile : public JudgeTest {
 protected:
  void SetUp() override {
    write("b.py", "print(2 * int(input()))\n");
    write("test/sample-1.in", "21\r\n");
    write("test/sample-1.out", "42\r\n");
  }

  void expect(const Outcome& outcome, int status, const Words& phrases) const {
    EXPECT_EQ(outcome.status, status) << outcome;
    for (const std::string& phrase : phrases)
      EXPECT_TRUE(outcome.says(phrase)) << phrase << outcome;
  }

  void write_c(const std::string& name, const std::string& body) const {
    write(name, "#include <stdio.h>\nint main(void) {\n" + body + "\n}\n");
  }
};

TEST_F(LooseFile, TestSaysWhereItsSamplesAreAndHowToRepeatAFailure) {
  expect(judge({"test", "b.py"}), 0, {"1 sample: test/sample-1.in", "ACCEPTED"});
  write("test/sample-2.in", "1\n");
  write("test/sample-2.out", "2.001\n");
  expect(judge({"test", "b.py", "--ignore-case"}), 1,
         {"judge test b.py --ignore-case --case test/sample-2"});
  EXPECT_EQ(judge({"test", "b.py", "--tolerance", "1e-2", "--json"}).json()["passed"], 2);
  expect(judge({"test", "b.py", "--case", "1", "--language", "py"}), 0, {"1/1"});
  expect(judge({"test", "b.py", "--tolerance", "-1"}), 2, {"--tolerance takes"});
  fs::remove_all(folder() / "test");
  expect(judge({"test", "b.py"}), 2, {"has no samples", "--tests"});
}

TEST_F(LooseFile, AnInputWithNoAnswerIsShownAndFailsOnlyByCrashing) {
  write("b1.in", "617\n");
  expect(judge({"test", "b.py"}), 0, {"has no answer", "1234", "1/1"});
  expect(judge({"test", "b.py", "--case", "b1", "--html", "r.html", "--junit", "r.xml"}), 0,
         {"NOT JUDGED"});
  EXPECT_EQ(judge({"test", "b.py", "--json"}).json()["unanswered"][0]["output"], "1234");
  write("b1.in", "many\n");
  expect(judge({"test", "b.py"}), 1, {"RE on b1"});
}

TEST_F(LooseFile, ACheckerJudgesAnInputWithNoAnswerOnlyIfItNeedsNone) {
  write("test/sample-2.in", "5\n");
  write("same.py", "import sys\nsys.exit(43 - (sys.stdin.read() == open(sys.argv[2]).read()))\n");
  const Json report = judge({"test", "b.py", "--checker", "same.py", "--json"}).json();
  EXPECT_EQ(report["verdict"], "AC") << report;
  EXPECT_EQ(report["unanswered"].size(), 1U);
  write("mute.py", "");
  expect(judge({"test", "mute.py", "--checker", "same.py", "--case", "2"}), 0, {"NOT JUDGED"});
  write("large.py", "import sys\nsys.exit(42 if int(input()) > 20 else 43)\n");
  expect(judge({"test", "b.py", "--checker", "large.py"}), 1, {"WA on test/sample-2"});
}

TEST_F(LooseFile, CphsProblemIsThatOfThisPathAndItsCheckerDecides) {
  write("check.py",
        "import sys\n_, given, printed = sys.argv\nassert int(open(printed).read()) > 5\n");
  write("saved", R"({"customCheckerPath": "check.py", "tests": [{"input": "4", "output": "6"}]})");
  shell(R"sh(mkdir .cph; hash=$(printf %s "$(pwd -P)/b.py" | md5sum | cut -c 1-32)
      mv saved ".cph/.b.py_$hash.prob")sh");
  write(".cph/.b.py_0123.prob", R"({"tests": [{"input": "1", "output": "1"}]})");
  expect(judge({"test", "b.py"}), 0, {"the checker is check.py", "left out .cph/.b.py_0123.prob"});
  write("b.py", "print(1)\n");
  expect(judge({"test", "b.py"}), 1, {"WRONG ANSWER", "AssertionError"});
}

TEST_F(LooseFile, ANearMissNamesTheOptionThatWouldAcceptIt) {
  write("echo.py", "print(input())\n");
  const auto tested = [&](const std::string& printed, const std::string& expected) {
    write("echo1.in", printed);
    write("echo1.out", expected);
    return judge({"test", "echo.py"});
  };
  expect(tested("YES\n", "Yes\n"), 1, {"--ignore-case"});
  expect(tested("0.33333333\n", "0.333333\n"), 1, {"--tolerance 1e-6"});
  EXPECT_FALSE(tested("1000000006\n", "1000000007\n").says("hint"));
}

TEST_F(LooseFile, AReportReplacesNoFileThatTheCommandReads) {
  write("b2.in", "1\n");
  write("b3.in", "1\n");
  write("c.c", "#include \"table.xml\"\nint main(void) {}\n");
  for (const char* name : {"b2.out", "table.xml", "more/notes", "free"}) write(name, "");
  for (const char* name : {"b2.out", "b3.out"})
    expect(judge({"test", "b.py", "--html", name}), 2, {"a file that this command reads"});
  expect(judge({"test", "c.c", "--junit", "table.xml"}), 2, {"a file that this command reads"});
  expect(judge({"test", "b.py", "--include", "more", "--html", "more/notes"}), 2, {"lies in a"});
  EXPECT_EQ(read("b2.out") + read("table.xml") + read("more/notes"), "");
  expect(judge({"test", "b.py", "--tests", "test", "--html", "free"}), 0, {});
}

TEST_F(LooseFile, VerboseShowsTheStderrOfAPassingSample) {
  write("b.py", "import sys\nprint('got', 6 * 7, file=sys.stderr)\nprint(42)\n");
  EXPECT_FALSE(judge({"test", "b.py"}).says("got 42"));
  expect(judge({"test", "b.py", "-v"}), 0, {"got 42"});
}

TEST_F(LooseFile, TestAndRunTakeAFolder) {
  write("mine/main.py", "from twice import twice\nprint(twice(int(input())))\n");
  write("mine/twice.py", "def twice(n):\n    return 2 * n\n");
  expect(judge({"test", "mine/"}), 0, {"ACCEPTED"});
  EXPECT_EQ(judge({"run", "mine", "--input", "4"}).out, "8\n");
}

TEST_F(LooseFile, TestInAProblemIsSubmitWhichTakesAChecker) {
  write("p/problem.yaml", "");
  write("p/tests/a.yaml", "- {input: 1, output: 4}\n");
  fs::copy(folder() / "b.py", folder() / "p");
  write("p/b1.in", "1\n");
  write("p/b1.out", "2\n");
  expect(shell(R"(cd p; "$JUDGE" test b.py)"), 1, {"WA on a/1", "left out b1.in"});
  expect(judge({"test", "p/b.py"}), 1, {"judge submit p p/b.py"});
  write("even.py", "import sys\nsys.exit(42 + int(input()) % 2)\n");
  expect(judge({"submit", "p", "b.py", "--checker", "even.py"}), 0, {});
}

TEST_F(LooseFile, RunShowsTheDialogueWithAGivenInteractor) {
  write("asks.py",
        "import sys\nprint(open(sys.argv[1]).read().strip(), flush=True)\n"
        "sys.exit(42 if input() == '14' else 43)\n");
  expect(shell(R"(echo 7 | "$JUDGE" run b.py --interactor asks.py)"), 0, {"14"});
  expect(judge({"run", "b.py", "--interactor", "asks.py", "--input", "8"}), 1, {"WRONG ANSWER"});
}

TEST_F(LooseFile, ASaveEndsARunThatWaitsForTypedInput) {
  write("terminal.py", R"(import os, pty, sys
def save(name):
    with open("saving", "w") as source:
        source.write(f"print('{name} waits', flush=True); print('{name} got', input())\n")
    os.rename("saving", "w.py")
def wait_for(text):
    seen = b""
    while text not in seen:
        seen += os.read(terminal, 1000)
    return seen.decode()
save("old")
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
wait_for(b"old waits")
save("new")
os.write(terminal, b"5\n")
print(wait_for(b"got 5"))
os.write(terminal, b"\x03")
os.waitpid(pid, 0)
)");
  expect(shell(R"(timeout 60 python3 terminal.py "$JUDGE" run w.py --watch)"), 0, {"new got 5"});
}

TEST_F(LooseFile, RunPassesStreamsOnAsTheyCome) {
  write("talk.py", "import sys\nprint('ready', flush=True)\nprint(input(), file=sys.stderr)\n");
  // The reply waits for the prompt, and then for longer than a run may be blocked.
  const Outcome outcome = shell(R"(mkfifo said
      { read prompt <said; sleep 1.5; echo "heard $prompt"; } |
          "$JUDGE" run talk.py --time-limit 200ms >said)");
  expect(outcome, 0, {"heard ready\nFINISHED"});
  const Outcome piped = shell(R"(echo 4 | "$JUDGE" run b.py)");
  EXPECT_EQ(piped.out, "8\n") << piped;
  EXPECT_EQ(judge({"run", "b.py", "--case", "sample-1"}).out, "42\n");
  EXPECT_EQ(judge({"run", "b.py", "--input-file", "test/sample-1.in"}).out, "42\n");
  const Outcome crashed = judge({"run", "b.py", "--input", "x"});
  expect(crashed, 1, {"b.py\", line 1", "ValueError", "RUNTIME ERROR"});
  EXPECT_EQ(crashed.err.find("ValueError"), crashed.err.rfind("ValueError")) << crashed;
  write("open.py", "print(4, end='')\n");
  expect(shell(R"("$JUDGE" run open.py --input 1 2>&1)"), 0, {"4\nFINISHED"});
}

TEST_F(LooseFile, RunStopsAtEachLimit) {
  write("sleeps.py", "import time\ntime.sleep(60)\n");
  expect(judge({"run", "sleeps.py", "--time-limit", "100ms"}), 1, {"slept or was blocked"});
  write("floods.py", "for _ in range(100):\n    print('x' * 2**20)\n");
  expect(shell(R"("$JUDGE" run floods.py >/dev/null)"), 1, {"OUTPUT LIMIT"});
}

TEST_F(LooseFile, RunOnATerminalShowsEachLineUnflushed) {
  write_c("asks.c", R"(puts("how many?"); int n; return scanf("%d", &n) != 1;)");
  write("terminal.py", R"(import os, pty, sys
pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])
seen = b""
while b"how many?" not in seen:
    seen += os.read(terminal, 1000)
os.write(terminal, b"3\n")
while b"FINISHED" not in seen:
    seen += os.read(terminal, 1000)
sys.exit(os.waitpid(pid, 0)[1])
)");
  expect(shell(R"(timeout 60 python3 terminal.py "$JUDGE" run asks.c)"), 0, {});
}

TEST_F(LooseFile, RunPrintsAFunctionsResultAsInACase) {
  write("pair/problem.yaml", "function: {signature: 'int[] pair(int[] nums, int k)'}\n");
  write("pair/tests/a.yaml", "- {input: {nums: [7], k: 8}, output: [7, 8]}\n");
  write("pair.py", "def pair(nums, k):\n    return nums + [k]\n");
  EXPECT_EQ(judge({"run", "pair", "pair.py", "--case", "a/1"}).out, "[7, 8]\n");
  EXPECT_EQ(judge({"run", "pair.py", "pair", "--input", "nums = [1,2], k = 3"}).out, "[1, 2, 3]\n");
  EXPECT_EQ(shell(R"(printf '1\n5\n6\n' | "$JUDGE" run pair pair.py)").out, "[5, 6]\n");
  expect(judge({"submit", "pair.py", "pair", "--case", "1"}), 0, {"ACCEPTED"});
}

TEST_F(LooseFile, RunWatchesWithThePipedInputKept) {
  Running watcher = start({"sh", "-c", R"(echo 5 >five; exec "$JUDGE" run b.py --watch <five)"});
  ASSERT_TRUE(eventually([&] { return watcher.out_so_far() == "10\n"; }));
  write("saving", "print(3 * int(input()))\n");
  fs::rename(folder() / "saving", folder() / "b.py");
  ASSERT_TRUE(eventually([&] { return watcher.out_so_far() == "10\n15\n"; }));
  kill(watcher.pid(), SIGINT);
  EXPECT_EQ(watcher.finish().status, 130);
}

TEST_F(LooseFile, GdbStopsAtTheCrashAndSaysThatItIsOutsideTheSandbox) {
  write_c("crash.c", "int n, cells[2] = {0};\nif (scanf(\"%d\", &n) == 1) return cells[n];");
  expect(judge({"run", "crash.c", "--gdb", "--input", "5"}), 1,
         {"outside the sandbox", "in main () at ", "/crash.c:4"});
  expect(judge({"run", "crash.c", "--gdb", "--input", "1"}), 0, {});
  expect(judge({"run", "b.py", "--gdb", "--input", "1"}), 2, {"compiled languages"});
}

TEST_F(LooseFile, MacrosAndTheStandardReachTheCompiler) {
  write_c("flags.c", "#ifndef ONLINE_JUDGE\nprintf(\"%d %ld\", K, __STDC_VERSION__);\n#endif");
  EXPECT_EQ(judge({"run", "flags.c", "-DK=7", "-U", "ONLINE_JUDGE", "--std", "c11"}).out,
            "7 201112");
  expect(judge({"run", "flags.c", "--std", "c55"}), 2, {"c55"});
  expect(judge({"run", "flags.c", "-D", "-o x"}), 2, {"-D takes"});
}

TEST_F(LooseFile, WarningsComeWithAFailureAndOnRun) {
  write_c("warns.c", "long long n = 42; int unused;\nprintf(\"%d\", n);");
  EXPECT_FALSE(judge({"test", "warns.c"}).says("warning"));
  write("test/sample-1.out", "43\n");
  const Outcome failed = judge({"test", "warns.c"});
  expect(failed, 1, {"warns.c:4:", "format"});
  EXPECT_FALSE(failed.says("unused")) << failed;
  expect(judge({"run", "warns.c"}), 0, {"warns.c:4:"});
}

TEST_F(LooseFile, HeadersAboveAndInALastingFolderAreFound) {
  write("debug.h", "#include \"two.h\"\n");
  write("two.h", "#define TWO 2\n");
  write("library/half.h", "#define HALF 21\n");
  write("languages.yaml", "c: {include: library}\n");
  environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
  write("round/c.c",
        "#include \"../debug.h\"\n#if __has_include(<half.h>)\n#include <half.h>\n#endif\n"
        "#include <stdio.h>\nint main(void) { printf(\"%d\", TWO * HALF); }\n");
  expect(judge({"test", "round/c.c", "--tests", "test"}), 0, {});
  const std::string problem = copy("testdata/problems/double");
  expect(judge({"submit", problem, "round/c.c"}), 1, {"add --include ."});
  expect(judge({"submit", problem, "round/c.c", "--include", "."}), 0, {});
}

TEST_F(LooseFile, AProblemMayHaveItsSolutionsUseFiles) {
  write(
      "cow.py",
      "n = int(open('cow.in').read())\nprint('aside')\nprint(2 * n, file=open('cow.out', 'w'))\n");
  expect(judge({"test", "cow.py"}), 1, {"it opens cow.in", "--io"});
  expect(judge({"test", "cow.py", "--io", "cow"}), 0, {});
  EXPECT_EQ(shell(R"(echo 4 | "$JUDGE" run cow.py --io cow)").out, "aside\n8\n");
  write("task.json", R"({"name": "Cow", "tests": [{"input": "1", "output": "2"}],
      "input": {"type": "file", "fileName": "cow.in"}, "output": {"type": "file", "fileName": "cow.out"}})");
  expect(judge({"import", "task.json", "--to", "cow"}), 0, {});
  expect(judge({"submit", "cow", "cow.py"}), 0, {});
  write("prints.py", "print(2)\n");
  expect(judge({"submit", "cow", "prints.py"}), 1, {"reads cow.in and writes cow.out"});
  write("cow/problem.yaml", "io: {input: ../cow.in}\n");
  expect(judge({"submit", "cow", "cow.py"}), 2, {"problem.yaml:1:13"});
}

TEST_F(LooseFile, AFileThatIsOpenedOnlyAtHomeGetsNoHint) {
  write_c("home.c",
          "#ifndef ONLINE_JUDGE\nif (!freopen(\"input.txt\", \"r\", stdin)) return 0;\n#endif");
  EXPECT_FALSE(judge({"test", "home.c"}).says("input.txt"));
  expect(judge({"test", "home.c", "-U", "ONLINE_JUDGE"}), 1, {"it opens input.txt"});
}

}  // namespace
}  // namespace judge::e2e
