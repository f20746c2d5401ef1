// Recipes, and the commands that change stored cases.

#include "e2e/doubler.h"

namespace judge::e2e {
namespace {

class Upkeep : public DoublerTest {
 protected:
  void write_recipe(const std::string& generator) const {
    write("p/generators/g.py", "import os, sys, time\n" + generator);
    write("p/tests/big.yaml",
          "generate:\n  - {name: n, generator: generators/g.py, arguments: [7, '{seed}'], count: "
          "2}\n");
  }
};

TEST_F(Upkeep, RefreshListsAndThenStoresAnswersButSparesSamples) {
  write("p/tests/more.yaml", "# mine\n- {input: 0, output: 0}\n- {input: 2, output: 4}  # even\n");
  EXPECT_TRUE(ends(0, {"refresh", "p"}));
  write("p/reference.py", "print(3 * int(input()))");
  const Outcome listed = judge({"refresh", "p", "--json"});
  EXPECT_EQ(listed.status, 1);
  EXPECT_EQ(listed.json()["changed"][1], (Json{{"id", "more/2"}, {"old", "4\n"}, {"new", "6\n"}}));
  EXPECT_TRUE(ends(0, {"refresh", "p", "--write"}, {"--group examples"}));
  EXPECT_EQ(read("p/tests/more.yaml"),
            "# mine\n- {input: 0, output: 0}\n- {input: 2, output: 6}  # even\n");
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"examples/1"}));
  EXPECT_TRUE(ends(0, {"refresh", "p", "--write", "--group", "examples"}));
  EXPECT_TRUE(ends(0, {"verify", "p", "--strict"}));

  write("p/reference.py", "print(6 // int(input()))");
  EXPECT_TRUE(ends(1, {"refresh", "p", "--write"}, {"more/1", "nothing was written"}));
  EXPECT_TRUE(contains(read("p/tests/more.yaml"), "output: 6"));
}

TEST_F(Upkeep, AddForceReplacesAnAnswerAndRemoveSaysWhatShifts) {
  write("p/tests/more.yaml", "- {input: 2, output: 4}\n- {input: 3, output: 6}\n");
  EXPECT_TRUE(ends(1, {"add", "p", "--input", "3", "--output", "7"}, {"--force"}));
  EXPECT_TRUE(ends(0, {"add", "p", "--input", "3", "--output", "7", "--force"}, {"Replaced"}));
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"more/2"}));
  EXPECT_TRUE(ends(0, {"add", "p", "--input", "3", "--force"}, {"Replaced"}));
  EXPECT_TRUE(ends(2, {"remove", "p", "more/1", "more/9"}));
  EXPECT_TRUE(ends(0, {"remove", "p", "more/1"}, {"more/2 is now more/1"}));
  EXPECT_TRUE(ends(0, {"verify", "p", "--strict"}, {"2 cases"}));
}

TEST_F(Upkeep, ShowAndRemoveNeedNoNameInsideTheProblem) {
  write("p/tests/more.yaml", "- {input: 2, output: 4}\n- {input: 31, output: 62}\n");
  EXPECT_TRUE(shell(R"(cd p && "$JUDGE" show more/2)").says("62"));
  EXPECT_TRUE(shell(R"(cd p && "$JUDGE" remove more/1)").says("more/2 is now more/1"));
  EXPECT_TRUE(shell(R"(cd p && "$JUDGE" remove --group more)").says("Removed more/1"));
}

TEST_F(Upkeep, AddForceAnswersEachCopyWithItsOwnArguments) {
  write("k/problem.yaml", "problem_format_version: 2025-09\nname: k\nlimits: {time_limit: 5}\n");
  write("k/submissions/accepted/a.py", "import sys\nprint(int(input()) * int(sys.argv[1]))\n");
  for (const auto& [group, factor] : Substitutions{{"a", "2"}, {"b", "3"}, {"c", "3"}}) {
    const fs::path place = fs::path("k/data/secret") / group;
    write(place / "test_group.yaml", "args: ['" + std::string(factor) + "']\n");
    write(place / "1.in", "5\n");
    write(place / "1.ans", "0\n");
  }
  const auto answers = [&] {
    return read("k/data/secret/a/1.ans") + read("k/data/secret/b/1.ans") +
           read("k/data/secret/c/1.ans");
  };
  EXPECT_TRUE(ends(0, {"add", "k", "--input", "5", "--group", "b", "--force", "--note", "n"},
                   {"did not get --note"}));
  EXPECT_EQ(answers(), "10\n15\n15\n");
  const Outcome forced =
      judge({"add", "k", "--input", "5", "--group", "c", "--force", "--output", "7", "--json"});
  EXPECT_EQ(forced.json()["changed"], Json::array({"secret/c/1", "secret/b/1"}));
  EXPECT_EQ(answers(), "10\n7\n7\n");
}

TEST_F(Upkeep, ASampleIsHeldToTheRulesOfItsGroup) {
  write("p/problem.yaml", "input: n\n");
  write("p/tests/small.yaml", "constraints: n <= 5\ncases: [{input: 2, output: 4}]\n");
  EXPECT_TRUE(ends(1, {"add", "p", "--input", "9", "--group", "small", "--sample"}));
}

TEST_F(Upkeep, RemoveTakesAPackagesCaseWithItsFiles) {
  for (const char* name : {"1.in", "1.ans", "1.desc", "2.in", "2.ans"}) {
    write(fs::path("k/data/secret") / name, "1\n");
  }
  EXPECT_EQ(judge({"remove", "k", "secret/1", "--json"}).json()["removed"], Json{"secret/1"});
  EXPECT_EQ(list_folder(folder() / "k/data/secret").size(), 2);
}

TEST_F(Upkeep, RecipesAreMadeOnDemandAndHeldToTheLock) {
  environment.push_back("JUDGE_CACHE=" + (folder() / "cache").string());
  write_recipe("print(sys.argv[1] + sys.argv[2])");
  EXPECT_TRUE(ends(0, {"submit", "p", "p/reference.py"}, {"3/3", "no digest"}));
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"no digest of big/n-1"}));
  EXPECT_FALSE(fs::exists(folder() / "p/tests.lock"));
  EXPECT_TRUE(ends(0, {"refresh", "p", "--write"}));
  fs::remove_all(folder() / "cache");
  EXPECT_TRUE(ends(0, {"verify", "p", "--strict"}));
  EXPECT_EQ(judge({"show", "p", "big/n-2", "--json"}).json()["output"], "144\n");
  EXPECT_TRUE(ends(0, {"add", "p", "--input", "71"}, {"already has this input, as big/n-1"}));
  EXPECT_TRUE(ends(0, {"add", "p", "--input", "5", "--group", "big"}, {"big/1"}));
  EXPECT_TRUE(ends(2, {"remove", "p", "big/n-1"}, {"recipe"}));
  EXPECT_TRUE(ends(0, {"export", "p", "--to", "e"}, {"4 cases"}));

  write("p/reference.py", "n = int(input())\nprint(2 * n if n < 10 else 0)");
  EXPECT_TRUE(ends(2, {"submit", "p", "p/reference.py"}, {"the answer of big/n-1"}));
  write_recipe("print(sys.argv[2])");
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"the input of big/n-1"}));
  write_recipe("print('x')");
  EXPECT_TRUE(ends(1, {"verify", "p"}, {"big/n-1: the reference gets RE"}));
  write_recipe("sys.exit(1)");
  EXPECT_TRUE(ends(3, {"verify", "p"}, {"'7 1'"}));
  fs::remove(folder() / "p/tests/big.yaml");
  EXPECT_TRUE(ends(0, {"refresh", "p", "--write"}, {"no recipe makes it"}));
  EXPECT_FALSE(fs::exists(folder() / "p/tests.lock"));
}

TEST_F(Upkeep, RefreshReportsTheAnswerThatAFileHeld) {
  write("p/tests/x.in", "7\n");
  write("p/tests/x.out", "12345\n");
  EXPECT_EQ(judge({"refresh", "p", "--write", "--json"}).json()["changed"][0],
            (Json{{"id", "files/x"}, {"old", "12345\n"}, {"new", "14\n"}}));
}

TEST_F(Upkeep, IllegalCasesFailRefreshAndRemoveTakesThemOut) {
  write("p/problem.yaml", "{input: n, constraints: 1 <= n <= 71}");
  write("p/validator.py", "exit(43 if input() == '7' else 42)");
  const std::string cases =
      "- {input: 99, output: 198}\n- {input: 7, output: 14}\n- {input: 2, output: 4}\n";
  write("p/tests/more.yaml", cases);
  write_recipe("print(sys.argv[1] + sys.argv[2])");
  EXPECT_TRUE(ends(1, {"refresh", "p", "--write"}, {"3 illegal cases", "refuses more/2"}));
  EXPECT_FALSE(fs::exists(folder() / "p/tests.lock"));
  EXPECT_TRUE(ends(1, {"remove", "p", "--illegal"}, {"Removed more/1, more/2 ", "big/n-2"}));
  EXPECT_TRUE(ends(0, {"remove", "p", "--group", "big"}, {"big/n-1, big/n-2"}));
  EXPECT_TRUE(ends(0, {"refresh", "p"}, {"UP TO DATE   2 cases"}));

  write("p/validator.py", "exit(mistyped)");
  EXPECT_TRUE(ends(2, {"remove", "p", "--illegal"}, {"nothing was removed"}));
  EXPECT_EQ(read("p/tests/more.yaml"), "- {input: 2, output: 4}\n");
}

TEST_F(Upkeep, ALockHoldsWhetherOrNotAGeneratorEndsItsLastLine) {
  write_recipe("print(sys.argv[2])");
  EXPECT_TRUE(ends(0, {"refresh", "p", "--write"}));
  write_recipe("print(sys.argv[2], end='')");
  EXPECT_TRUE(ends(0, {"verify", "p", "--strict"}));
  EXPECT_EQ(judge({"show", "p", "big/n-2", "--json"}).json()["input"], "2");
}

TEST_F(Upkeep, AnInputGainsNoNewlineWhenAddedExportedOrImported) {
  write("p/problem.yaml", "input: n");
  write("p/reference.py", "import sys\nprint(len(sys.stdin.buffer.read()))");
  write("given.txt", "123");
  EXPECT_TRUE(ends(0, {"add", "p", "--input-file", "given.txt", "--output", "3"}));
  EXPECT_TRUE(ends(0, {"add", "p", "--input", "123", "--output", "4"}, {"Added"}));
  EXPECT_TRUE(ends(0, {"export", "p", "--to", "e"}));
  EXPECT_TRUE(ends(0, {"verify", "e"}));

  write("e/data/secret/crlf.in", "1\r\n");
  write("e/data/secret/crlf.ans", "3\n");
  EXPECT_TRUE(ends(0, {"submit", "e", "p/reference.py"}));
  EXPECT_TRUE(ends(0, {"import", "e", "--to", "back"}, {"secret/crlf"}));
  EXPECT_EQ(shell("cat back/tests/*.in").out, "123");
}

TEST_F(Upkeep, AGeneratorSeededByTheClockIsNeverLocked) {
  write_recipe("print(int(time.time()))");
  EXPECT_TRUE(ends(1, {"refresh", "p", "--write"}, {"generator is not deterministic"}));
  EXPECT_FALSE(fs::exists(folder() / "p/tests.lock"));
}

TEST_F(Upkeep, AFunctionsRecipePrintsThePlainForm) {
  write("p/problem.yaml", "function: {signature: int twice(int n)}");
  write("p/reference.py", "def twice(n):\n    return 2 * n");
  write_recipe("print(sys.argv[2])");
  EXPECT_EQ(judge({"show", "p", "big/n-2", "--json"}).json()["output"], 4);
  EXPECT_TRUE(ends(0, {"add", "p", "--input", "9", "--group", "big"}));
  EXPECT_TRUE(ends(0, {"submit", "p", "p/reference.py"}, {"4/4"}));
}

TEST_F(Upkeep, AnInteractiveSampleShowsItsDialogueAndNotItsInput) {
  write("p/interactor.py",
        "import sys\nprint(len(open(sys.argv[1]).read()), flush=True)\ninput()\n"
        "print('bye', flush=True)\nsys.exit(42)");
  write("p/reference.py", "print(2 * int(input()), flush=True)\ninput()");
  write("p/tests/examples.yaml", "- {input: covert, sample: true}\n");
  EXPECT_TRUE(ends(0, {"add", "p", "--sample", "--input", "covertly"}));
  EXPECT_TRUE(
      contains(read("p/tests/added.yaml"), "dialogue: |\n      < 9\n      > 18\n      < bye\n"));
  EXPECT_TRUE(ends(0, {"refresh", "p", "--group", "examples", "--write"}));
  const std::string text = judge({"show", "p", "--html", "s.html"}).out;
  for (const std::string& shown : {text, read("s.html"), judge({"show", "p", "--json"}).out}) {
    EXPECT_TRUE(contains(shown, " 14") && contains(shown, " 18") && !contains(shown, "covert"))
        << shown;
  }
  EXPECT_TRUE(ends(0, {"export", "p", "--to", "e"}));
  EXPECT_EQ(shell("cat e/data/sample/*").out, "<7\n>14\n<bye\n<9\n>18\n<bye\n");
  write("p/tests/examples.yaml", "- {input: a, dialogue: hello}\n");
  EXPECT_TRUE(ends(2, {"show", "p"}, {"examples.yaml:1:"}));
}

}  // namespace
}  // namespace judge::e2e
