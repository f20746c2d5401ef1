#include <csignal>
#include <list>
#include <thread>

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Add : public JudgeTest {
 protected:
  void SetUp() override {
    write("sum/problem.yaml",
          "function: {signature: 'long sum(int[] numbers)'}\n"
          "constraints: {numbers: {items: {range: [-99, 99]}}}\n");
    write("sum/reference.cpp",
          "#include <vector>\n"
          "long long sum(std::vector<int> numbers) {\n"
          "  long long total = 0;\n"
          "  for (int number : numbers) total += number;\n"
          "  return total;\n"
          "}\n");
    write("sum/tests/added.yaml", first_case);
    write("echo/problem.yaml", "");
  }

  Outcome add(Words arguments) const {
    arguments.insert(arguments.begin(), {"add", "sum"});
    return judge(arguments);
  }

  const std::string first_case = "# Mine.\n- input: [1, 2]  # small\n  output: 3\n";
};

TEST_F(Add, HasTheReferenceAnswerAndKeepsComments) {
  const Outcome outcome = add({"--input", "[-5,4]", "--name", "minus", "--note", "Below 0."});
  EXPECT_TRUE(outcome.status == 0 && outcome.says("added/minus")) << outcome;
  EXPECT_EQ(
      read("sum/tests/added.yaml"),
      first_case + "- name: minus\n  input: {numbers: [-5, 4]}\n  output: -1\n  note: Below 0.\n");
  EXPECT_EQ(judge({"verify", "sum", "--strict"}).status, 0);
}

TEST_F(Add, StoresNoAnswerWhileThereAreTwoReferences) {
  write("sum/reference.cpp", "#include <vector>\nlong long sum(std::vector<int>) { return 0; }\n");
  write("sum/reference.py", "def sum(numbers): return numbers[0] + numbers[1]\n");
  for (const Outcome& outcome :
       {add({"--input", "[3,4]"}), add({"--input", "[1,2]", "--force"}), judge({"generate", "sum"}),
        judge({"refresh", "sum", "--write"}), judge({"audit", "sum", "--fix"})}) {
    EXPECT_TRUE(outcome.status == 2 && outcome.says("both reference.cpp and reference.py"))
        << outcome;
  }
  EXPECT_EQ(read("sum/tests/added.yaml"), first_case);
  EXPECT_EQ(judge({"submit", "sum", "sum/reference.py"}).status, 0);
  fs::remove(folder() / "sum/reference.cpp");
  EXPECT_EQ(add({"--input", "[3,4]"}).status, 0);
  EXPECT_EQ(read("sum/tests/added.yaml"), first_case + "- input: {numbers: [3, 4]}\n  output: 7\n");
}

TEST_F(Add, ReportsAnInputThatIsThere) {
  const Outcome outcome = add({"--input", "{numbers: [1,2]}", "--group", "other", "--json"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json()["id"], "added/1");
  EXPECT_EQ(outcome.json()["added"], false);
  EXPECT_EQ(add({"--input", "[1,2]", "--output", "4"}).status, 1);
  EXPECT_EQ(list_folder(folder() / "sum/tests").size(), 1);
}

TEST_F(Add, MindsWhichGroupsHavePoints) {
  write("sum/tests/scored.yaml", "points: 10\ncases: [{input: [5], output: 5}]\n");
  EXPECT_TRUE(add({"--input", "[9]"}).says("'added' is worth no points"));
  const Outcome copied = add({"--input", "[9]", "--group", "scored", "--json"});
  EXPECT_EQ(copied.json()["id"], "scored/2");
  EXPECT_FALSE(copied.says("worth no points"));
  EXPECT_TRUE(judge({"remove", "sum", "scored/1", "scored/2"}).says("its points no longer count"));
}

TEST_F(Add, SaysThatACaseRaisesAPackagesBestScore) {
  write("pack/problem.yaml", "type: scoring\n");
  write("pack/.timelimit", "1\n");
  write("pack/data/secret/testdata.yaml", "accept_score: 50\n");
  for (const char* name : {"1.in", "1.ans"}) write(std::string("pack/data/secret/") + name, "1\n");
  const Outcome outcome =
      judge({"add", "pack", "--input", "2", "--output", "2", "--group", "secret"});
  EXPECT_TRUE(outcome.status == 0 && outcome.says("adds 50 to its score")) << outcome;
}

TEST_F(Add, RefusesAnOutputThatTheReferenceDisputesUnlessForced) {
  const Outcome outcome = add({"--input", "[7]", "--output", "-7"});
  EXPECT_TRUE(outcome.status == 1 && outcome.says("expected 7, got -7")) << outcome;
  EXPECT_EQ(read("sum/tests/added.yaml"), first_case);
  EXPECT_EQ(add({"--input", "[7]", "--output", "-7", "--force", "--json"}).json()["output"], -7);
  EXPECT_EQ(add({"--input", "[]", "--output", "0"}).status, 0);
}

TEST_F(Add, RefusesAnIllegalInputEvenIfForced) {
  const Outcome outside = add({"--input", "[1, 100]", "--output", "101", "--force"});
  EXPECT_TRUE(outside.status == 1 && outside.says("numbers[1] must be from -99")) << outside;
  const Outcome touching = judge({"add", copy("problems/grid-game"), "--input",
                                  "[XX.., ...., ...., ....]", "--output", "0", "--force"});
  EXPECT_TRUE(touching.status == 1 && touching.says("the validator refuses")) << touching;
  EXPECT_EQ(read("sum/tests/added.yaml"), first_case);
  EXPECT_FALSE(fs::exists(folder() / "grid-game/tests/added.yaml"));
}

TEST_F(Add, RefusesABadCall) {
  for (const Words& call : std::vector<Words>{{},
                                              {"--input", "[1"},
                                              {"--input", "[x]"},
                                              {"--input", "[3]", "--output", "three"},
                                              {"--input", "[3]", "--group", "../up"},
                                              {"--input-file", "missing.txt"}}) {
    EXPECT_EQ(add(call).status, 2) << join(call, " ");
  }
  EXPECT_EQ(read("sum/tests/added.yaml"), first_case);
  EXPECT_TRUE(judge({"add", "echo", "--input", "1"}).says("give --output"));
}

TEST_F(Add, BlamesAReferenceThatFails) {
  write("echo/reference.cpp", "int main() { return 1; }");
  const Outcome outcome = judge({"add", "echo", "--input", "1"});
  EXPECT_TRUE(outcome.status == 3 && outcome.says("the reference gets RE")) << outcome;
}

TEST_F(Add, StoresNothingFromAReferenceThatUsesFilesUnasked) {
  const auto with_setup = [&](const std::string& setup) {
    write("echo/reference.c",
          "#include <stdio.h>\nint main() {\n" + setup +
              "\nint n = 0; scanf(\"%d\", &n); if (n != 5) printf(\"%d\\n\", n); }");
    return judge({"add", "echo", "--input", "5"});
  };
  const Outcome reads = with_setup(R"(freopen("input.txt", "r", stdin);)");
  EXPECT_TRUE(reads.status == 2 && reads.says("it opens input.txt")) << reads;
  const Outcome writes = with_setup(R"(freopen("cow" ".out", "w", stdout); puts("1");)");
  EXPECT_TRUE(writes.status == 2 && writes.says("prints nothing and writes cow.out")) << writes;
  EXPECT_FALSE(fs::exists(folder() / "echo/tests/added.yaml"));
  // This one is right: its answer to 5 is empty.
  const Outcome careful =
      with_setup(R"(if (fopen("input.txt", "r")) freopen("input.txt", "r", stdin);
freopen("error.txt", "w", stderr);)");
  EXPECT_EQ(careful.status, 0) << careful;
}

TEST_F(Add, ReadsTheInputFromAPipe) {
  EXPECT_EQ(shell(R"(printf '2\r\n4 5' | "$JUDGE" add sum --input-file - --json)").json()["output"],
            9);
  EXPECT_EQ(shell(R"(seq 2 | "$JUDGE" add echo --input-file - --output '')").status, 0);
  EXPECT_EQ(read("echo/tests/added.yaml"),
            "cases:\n  - input: |\n      1\n      2\n    output: \"\"\n");
}

TEST_F(Add, TwentyAtOnceAllArrive) {
  ASSERT_EQ(add({"--input", "[99]"}).status, 0);
  std::list<Running> adders;
  for (int i = 0; i < 20; ++i) {
    adders.emplace_back(
        Words{judge_program(), "add", "sum", "--input", "[" + std::to_string(i) + "]"}, folder(),
        environment);
  }
  for (Running& adder : adders) {
    const Outcome outcome = adder.finish();
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
  const Json grade = judge({"submit", "sum", "sum/reference.cpp", "--json"}).json();
  EXPECT_EQ(grade["passed"], 22);
  EXPECT_TRUE(read("sum/tests/added.yaml").starts_with(first_case));
}

TEST_F(Add, KilledHalfWayLosesNothing) {
  ASSERT_EQ(judge({"add", "echo", "--input", "0", "--output", "0"}).status, 0);
  std::size_t count = 1;
  int killed = 0;
  for (int round = 0; round < 6; ++round) {
    write("large.txt", std::string(4 << 20, static_cast<char>('a' + round)));
    const fs::path data = folder() / "echo/tests" / ("added-r" + std::to_string(round) + ".in");
    Running adder = start_judge({"add", "echo", "--input-file", "large.txt", "--output", "0",
                                 "--name", "r" + std::to_string(round)});
    const Stopwatch clock;
    while (!fs::exists(data) && clock.elapsed() < std::chrono::minutes(1))
      std::this_thread::yield();
    std::this_thread::sleep_for(std::chrono::milliseconds(round * round * 4));
    kill(adder.pid(), SIGKILL);
    const bool finished = adder.finish().status == 0;
    killed += finished ? 0 : 1;

    const Outcome shown = judge({"show", "echo", "--json"});
    ASSERT_TRUE(shown.status == 0 && shown.err.empty()) << shown;
    const std::size_t now = shown.json()["groups"][0]["cases"].size();
    ASSERT_TRUE(now == count + 1 || (now == count && !finished));
    ASSERT_TRUE(now == count || fs::file_size(data) == 4 << 20);
    count = now;
  }
  EXPECT_GT(killed, 0);
  ASSERT_EQ(judge({"add", "echo", "--input", "1", "--output", "1"}).status, 0);
  EXPECT_EQ(list_folder(folder() / "echo/tests").size(), count);
}

TEST_F(Add, AFailedWriteChangesNothing) {
  write("echo/tests/added.yaml", "# " + std::string(9000, '-') + "\ncases: []\n");
  const std::string before = read("echo/tests/added.yaml");
  const Outcome outcome =
      shell(R"(trap '' XFSZ; ulimit -f 12; "$JUDGE" add echo --output 1 --input )" +
            std::string(5000, 'x'));
  EXPECT_TRUE(outcome.status == 3 && outcome.says("cannot write echo/tests/added.yaml")) << outcome;
  EXPECT_EQ(read("echo/tests/added.yaml"), before);
  EXPECT_EQ(list_folder(folder() / "echo/tests").size(), 1);
}

}  // namespace
}  // namespace judge::e2e
