#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class LooseStress : public JudgeTest {
 protected:
  void SetUp() override {
    write_solution("b.py", "max([0] + a)");
    write_solution("slow.py", "max(a)");
    write("generator.py", R"(import random, sys
random.seed(sys.argv[1])
n = random.randint(1, 9)
print(n)
print(*(random.randint(-9, 1) for _ in range(n)))
)");
  }

  void write_solution(const std::string& name, const std::string& answer) const {
    write(name, "input()\na = list(map(int, input().split()))\nprint(" + answer + ")\n");
  }

  Outcome stress(Words words, bool has_layout = true) const {
    words.insert(words.begin(), "stress");
    if (has_layout)
      words.insert(words.end(),
                   {"--layout", "n; a[n]", "--with", "1 <= n <= 8", "--with", "-9 <= a[i] <= 9"});
    return judge(words);
  }
};

TEST_F(LooseStress, ShrinksWithinALayoutAndSavesWhereTestLooks) {
  write("test/sample-1.in", "2\n1 2\n");
  write("test/sample-1.out", "2\n");
  ASSERT_EQ(judge({"test", "b.py"}).status, 0);
  const Outcome outcome = stress({"b.py", "--reference", "slow.py", "--save"});
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(read("test/b-stress-1.in") + read("test/b-stress-1.out"), "1\n-1\n-1\n");
  EXPECT_EQ(judge({"test", "b.py", "--json"}).json()["cases"][0]["verdict"], "WA");
  EXPECT_EQ(stress({"slow.py", "--reference", "slow.py", "--seconds", "0.2"}).status, 0);
}

TEST_F(LooseStress, ClearsNoSolutionByAReferenceThatWritesToAFile) {
  write("files.py", "open('cow.out', 'w').write(input())\n");
  const Outcome outcome = stress({"files.py", "--reference", "files.py"});
  EXPECT_TRUE(outcome.status == 2 && outcome.says("writes cow.out")) << outcome;
  write("either.py", "import os, sys\nif os.path.exists('in.txt'): sys.stdin = open('in.txt')\n" +
                         read("slow.py"));
  EXPECT_EQ(stress({"b.py", "--reference", "either.py"}).status, 1);
}

TEST_F(LooseStress, WithAGeneratorAloneShowsTheSmallestThatItDrew) {
  const Json found =
      stress({"b.py", "--reference", "slow.py", "--generator", "generator.py", "--json"}, false)
          .json();
  EXPECT_TRUE(found["counterexample"].value("input", "").starts_with("1\n-")) << found;
}

TEST_F(LooseStress, ACheckerNeedsNoReferenceInAProblemEither) {
  write("p/problem.yaml", "");
  write("p/checker.py", R"(import sys
numbers = open(sys.argv[1]).read().split()[1:]
sys.exit(42 if input() in numbers else 43)
)");
  for (Words call : {Words{"b.py", "--checker", "p/checker.py"}, Words{"p", "b.py"}}) {
    call.insert(call.end(), {"--json", "--save"});
    const Json found = stress(call).json()["counterexample"];
    EXPECT_EQ(found["input"], "1\n-1\n") << found;
    EXPECT_TRUE(found["expected"].is_null());
  }
  EXPECT_FALSE(fs::exists(folder() / "b-stress-1.out"));
  EXPECT_EQ(judge({"test", "b.py", "--checker", "p/checker.py"}).status, 1);
  EXPECT_EQ(judge({"submit", "p", "b.py"}).status, 1);
  EXPECT_EQ(judge({"submit", "p", "slow.py"}).status, 0);
}

TEST_F(LooseStress, NorDoesAnInteractor) {
  write("interactor.py", R"(import sys
secret = open(sys.argv[1]).read().strip()
print(secret, flush=True)
sys.exit(42 if input() == secret else 43)
)");
  write("echo.py", "print(min(int(input()), 6))\n");
  const Outcome outcome = judge({"stress", "echo.py", "--interactor", "interactor.py", "--layout",
                                 "x", "--with", "1 <= x <= 50", "--json"});
  EXPECT_EQ(outcome.json()["counterexample"]["input"], "7\n") << outcome;

  write("right.py", "print(input())\n");
  judge({"stress", "echo.py", "--interactor", "interactor.py", "--reference", "right.py",
         "--layout", "x", "--with", "x == 7", "--save"});
  EXPECT_EQ(read("echo-stress-1.in"), "7\n");
  EXPECT_FALSE(fs::exists(folder() / "echo-stress-1.out"));
}

TEST_F(LooseStress, SavesNoCaseThatTheProblemCouldNotJudge) {
  write("p/problem.yaml", "");
  write("p/tests/a.yaml", "- {input: \"1\\n2\\n\", output: 2}\n");
  write("same.py", "import sys\nsys.exit(43 - (sys.stdin.read() == open(sys.argv[2]).read()))\n");
  for (const char* option : {"--checker", "--interactor"}) {
    const Outcome outcome = stress({"p", "b.py", option, "same.py", "--save"});
    EXPECT_TRUE(outcome.status == 2 && outcome.says("copy it to p/")) << outcome;
  }
  fs::copy(folder() / "same.py", folder() / "p/checker.py");
  EXPECT_EQ(stress({"p", "b.py", "--save"}).status, 2);
  const Outcome unsaved = stress({"p", "slow.py"});
  EXPECT_TRUE(unsaved.status == 3 && unsaved.says("give --reference")) << unsaved;
}

TEST_F(LooseStress, NamesAStoredAnswerThatTheReferenceFails) {
  write("b-stress-1.in", "1\n-1\n");
  write("b-stress-1.out", "7\n");
  const Outcome outcome = stress({"b.py", "--reference", "slow.py", "--save"});
  EXPECT_TRUE(outcome.says("b-stress-1.out") && outcome.says("has another answer")) << outcome;
  EXPECT_EQ(read("b-stress-1.out"), "7\n");
}

TEST_F(LooseStress, WarnsOfAGeneratorThatIgnoresItsSeed) {
  const auto warns = [&] {
    return stress({"slow.py", "--reference", "slow.py", "--generator", "generator.py", "--seconds",
                   "0.1"},
                  false)
        .says("the same input for different seeds");
  };
  EXPECT_FALSE(warns());
  write("generator.py", "import sys\nprint(1)\nprint(sys.argv[2])\n");
  EXPECT_TRUE(warns());
}

TEST_F(LooseStress, LeavesOutWhatIsTooMuchForTheBruteForce) {
  write("same.py", "print(input())\n");
  write("brute.py", "x = input()\nwhile x == '3':\n    pass\nprint(x)\n");
  const Outcome outcome = judge({"stress", "same.py", "--reference", "brute.py", "--layout", "x",
                                 "--with", "1 <= x <= 4", "--time-limit", "300ms", "--json"});
  EXPECT_TRUE(outcome.status == 0 && outcome.says("too slow or too large for 1 input")) << outcome;
  EXPECT_EQ(outcome.json()["tried"], 3);
  EXPECT_EQ(outcome.json()["exhaustive"], false);
}

TEST_F(LooseStress, SaysWhatIsMissingOrAmiss) {
  const auto refuses = [&](const Words& call, const std::string& words) {
    const Outcome outcome = stress(call, false);
    EXPECT_TRUE(outcome.status == 2 && outcome.says(words)) << outcome;
  };
  refuses({"b.py"}, "--reference");
  refuses({"b.py", "--reference", "slow.py"}, "--generator or --layout");
  refuses({"b.py", "--reference", "gone.py", "--layout", "n"}, "gone.py");
  refuses({"b.py", "--reference", "slow.py", "--layout", "a[m]"}, "--layout:1:3");
  write("b1.in", "2 5\n1 2\n");
  EXPECT_TRUE(
      stress({"b.py", "--reference", "slow.py"}).says("the sample b1 does not fit --layout"));
}

}  // namespace
}  // namespace judge::e2e
