// Pasted pages, folders of pairs and Competitive Companion's files, and what holds for any source.

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class Import : public JudgeTest {
 protected:
  static std::string sample(const char* name) { return in_source("testdata/import") / name; }

  Words entries_of(const fs::path& name) const {
    Words names;
    for (const fs::path& path : list_folder(folder() / name)) names.push_back(path.filename());
    return names;
  }

  // `adding` is Python, in which the archive is `z`.
  void zip(const std::string& name, const std::string& adding) const {
    const std::string script = "import zipfile\nwith zipfile.ZipFile('" + name +
                               "', 'w', zipfile.ZIP_BZIP2) as z: " + adding;
    const Outcome outcome = start({"python3", "-c", script}).finish();
    ASSERT_EQ(outcome.status, 0) << outcome;
  }
};

TEST_F(Import, AWholeTopCoderPage) {
  const Outcome outcome = judge({"import", sample("topcoder.txt"), "--to", "p"});
  EXPECT_TRUE(outcome.status == 0 && outcome.says("No rule for: bonus will not")) << outcome;
  EXPECT_EQ(read("p/problem.yaml"), R"(format: 1
title: LampRow
source: "TopCoder, LampRow"
limits: {time: 1.5s, memory: 64MiB}
function:
  class: LampRow
  signature: long countLit(string[] rows, char mark, long bonus)
unchecked:
  - rows will have from 0 to 9 elements
  - bonus will not be negative
)");
  EXPECT_EQ(read("p/tests/examples.yaml"), R"(sample: true
cases:
  - input: {rows: ["*, *", "{.}"], mark: "*", bonus: 0}
    output: 2
    note: |
      Both are in the first row.
      2 is also the number of rows.
  - input: {rows: [], mark: ".", bonus: 5000000000}
    output: 5000000000
  - input: {rows: ["", "a\"b"], mark: "b", bonus: 1}
    output: 2
)");
  const std::string statement = read("p/statement.md");
  EXPECT_TRUE(statement.starts_with("A corridor") &&
              statement.ends_with("- bonus will not be negative.\n"))
      << statement;
  write("mine.py",
        "def countLit(rows, mark, bonus):\n  return ''.join(rows).count(mark) + bonus\n");
  EXPECT_EQ(judge({"submit", "p", "mine.py"}).status, 0);
}

TEST_F(Import, AWholeLeetCodePage) {
  const Json made =
      judge({"import", sample("leetcode.txt"), "--to", "p", "--json"}).json()["problems"][0];
  EXPECT_EQ(made["from"], "leetcode");
  EXPECT_EQ(made["title"], "Tall Fence Posts");
  EXPECT_EQ(made["signature"], "int[] tallPosts(int[] heights, int bound)");
  for (const char* words : {"below the end", "any order"}) {
    EXPECT_TRUE(contains(made["omitted"].dump(), words)) << made;
  }
  EXPECT_TRUE(contains(read("p/problem.yaml"), "<= 10^5  # reads the pasted 105 as 10^5\n"));
  EXPECT_EQ(read("p/tests/examples.yaml"), R"(sample: true
cases:
  - input: {heights: [4, 9, 7], bound: 5}
    output: [9, 7]
    note: Only 4 is too low.
  - input: {heights: [], bound: -1}
    output: []
)");
  const std::string statement = read("p/statement.md");
  EXPECT_TRUE(statement.starts_with("You are given") && statement.ends_with("bound <= 9\n"))
      << statement;
}

TEST_F(Import, CommandsThatDrawInputsQuoteAnUncheckedLine) {
  write("page.txt", "Input: n = 1\nOutput: 1\nConstraints:\n1 <= n <= 3\nn is lucky: not 2.\n");
  const Json made =
      judge({"import", "page.txt", "--to", "p", "--signature", "int f(int n)", "--json"}).json();
  const Json lines = Json::array({"n is lucky: not 2"});
  EXPECT_EQ(made["problems"][0]["unchecked"], lines);
  write("p/reference.cpp", "int f(int n) { return n > 0; }\n");
  write("mine.py", "def f(n): return 1\n");
  for (Words command : {Words{"stress", "p", "mine.py"}, Words{"generate", "p", "--exhaustive"},
                        Words{"audit", "p"}}) {
    const Outcome outcome = judge(command);
    EXPECT_TRUE(outcome.says("- n is lucky: not 2") && !outcome.says("legal")) << outcome;
    command.push_back("--json");
    EXPECT_EQ(judge(command).json()["unchecked"], lines) << command[0];
  }
  fs::remove(folder() / "p/reference.cpp");
  write("p/reference.py", "def f(n): return 1 // (n - 2) ** 2\n");
  const Outcome fault = judge({"stress", "p", "mine.py"});
  EXPECT_TRUE(fault.status == 3 && fault.says("n is lucky") && !fault.says("is legal")) << fault;
}

TEST_F(Import, BareExamplesFromStdinNeedASignature) {
  write("e.txt", "1. {\"a\"}\nReturns: 1\n2. {\"a\"}\nReturns: 1\n");
  const Outcome refusal = shell("\"$JUDGE\" import - --to p < e.txt");
  EXPECT_TRUE(refusal.status == 2 && refusal.says("stdin:1:1") && refusal.says("--signature"))
      << refusal;
  const Outcome outcome =
      shell("cat e.txt | \"$JUDGE\" import - --to p --signature 'int f(String[] g)'");
  EXPECT_TRUE(outcome.status == 0 && outcome.says("2 in examples")) << outcome;
}

TEST_F(Import, AFolderOfPairs) {
  const std::string large(5000, '7');
  for (const auto& [name, content] : Substitutions{{"sample-1.in", "1 2\r\n"},
                                                   {"sample-1.out", "3"},
                                                   {"input10.txt", large},
                                                   {"output10.txt", "a\nb\n"},
                                                   {"02", "4\n"},
                                                   {"02.a", "no\n"},
                                                   {"lone.in", ""}}) {
    write("data/test/" + name, content);
  }
  const Outcome outcome = judge({"import", "data", "--to", "deep/p/"});
  EXPECT_TRUE(outcome.status == 0 && outcome.says("half of a pair: test/lone.in")) << outcome;
  EXPECT_TRUE(outcome.says("compared by tokens")) << outcome;
  fs::remove_all(folder() / "data");
  const auto shown = [&](const char* id) { return judge({"show", "deep/p", id, "--json"}).json(); };
  EXPECT_EQ(shown("examples/sample-1")["input"], "1 2\n");
  EXPECT_EQ(shown("tests/02")["output"], "no\n");
  EXPECT_EQ(shown("tests/10")["input"], large);
}

TEST_F(Import, CompanionJson) {
  EXPECT_EQ(judge({"import", sample("companion.json"), "--to", "p"}).status, 0);
  write("mine.py", "print(2 * int(input()))\n");
  const Json grade = judge({"submit", "p", "mine.py", "--json"}).json();
  EXPECT_EQ(grade["passed"], 2);
  EXPECT_EQ(grade["limits"]["time_ms"], 1500);
  EXPECT_EQ(grade["limits"]["memory_kib"], 128 * 1024);

  write("bad.json", "{\"name\": \"A\",\n \"tests\": [}");
  const Outcome outcome = judge({"import", "bad.json", "--to", "q"});
  EXPECT_TRUE(outcome.status == 2 && outcome.says("bad.json:2:12")) << outcome;
}

TEST_F(Import, ATitleIsNeverAPath) {
  Json tasks;
  for (const char* title : {"../up", "UP", "..", "a/b\n\x1b[2J: {"}) {
    tasks.push_back({{"name", title}, {"tests", {{{"input", "1"}, {"output", "1"}}}}});
  }
  write("contest.json", tasks.dump());
  const Outcome outcome = judge({"import", "contest.json", "--to", "in/side"});
  EXPECT_TRUE(outcome.status == 0 && !outcome.says("\x1b")) << outcome;
  EXPECT_EQ(entries_of("in"), Words{"side"});
  EXPECT_EQ(entries_of("in/side"), (Words{"a-b-x1b-2j", "problem", "up", "up-2"}));
  EXPECT_EQ(judge({"show", "in/side/up", "--json"}).json()["title"], "../up");
}

TEST_F(Import, ATitleIsNeverACommandToACiServer) {
  Json task = Json::parse(read(sample("companion.json")));
  task["name"] = "::error::a ##[error]b";
  write("task.json", task.dump());
  for (const Outcome& outcome :
       {judge({"import", "task.json", "--to", "p"}), judge({"show", "p"})}) {
    EXPECT_TRUE(outcome.says("#\\#[error]b")) << outcome;
    EXPECT_FALSE(outcome.says("##[") || outcome.out.starts_with("::") || outcome.says("\n::"))
        << outcome;
  }
}

TEST_F(Import, NeverOverwrites) {
  write("used/notes.txt", "mine");
  write("file", "mine");
  fs::create_symlink("nowhere", folder() / "link");
  for (const char* to : {"used", "file", "file/below", "link", "."}) {
    EXPECT_EQ(judge({"import", sample("companion.json"), "--to", to}).status, 2) << to;
  }
  EXPECT_EQ(entries_of(""), (Words{"file", "link", "used"}));
  EXPECT_EQ(entries_of("used"), Words{"notes.txt"});
  EXPECT_EQ(read("file"), "mine");

  fs::create_directory(folder() / "empty");
  EXPECT_EQ(judge({"import", sample("companion.json"), "--to", "empty"}).status, 0);
  EXPECT_EQ(entries_of("empty"), (Words{"problem.yaml", "statement.md", "tests"}));
}

TEST_F(Import, LeavesNothingHalfMade) {
  write("contest.json", R"([{"name": "A", "tests": []}, {"name": "B", "tests": []}])");
  write("contest/b/notes.txt", "mine");
  EXPECT_EQ(judge({"import", "contest.json", "--to", "contest"}).status, 2);
  EXPECT_EQ(entries_of("contest"), Words{"b"});

  // The fault is found only once the first case has been read.
  for (const char* name : {"1.in", "1.out", "2.in"}) write(fs::path("pairs") / name, "1\n");
  write("pairs/2.out", "one\n");
  const Outcome outcome =
      judge({"import", "pairs", "--to", "new/p", "--signature", "int f(int n)"});
  EXPECT_TRUE(outcome.status == 2 && outcome.says("pairs/2.out:1")) << outcome;
  EXPECT_EQ(entries_of(""), (Words{"contest", "contest.json", "pairs"}));
}

TEST_F(Import, AZipOfPairsOrOfOneFile) {
  zip("t.zip", "z.writestr('t/1.in', '1\\n'); z.writestr('t/1.ans', '2')");
  EXPECT_EQ(judge({"import", "t.zip", "--to", "p"}).status, 0);
  EXPECT_EQ(read("p/tests/tests.yaml"), "cases:\n  - input: 1\n    output: 2\n");
  zip("page.zip", "z.write('" + sample("companion.json") + "', 'b.json')");
  EXPECT_TRUE(judge({"import", "page.zip", "--to", "q"}).says("Twice Over"));
}

TEST_F(Import, AHostileArchiveWritesNothing) {
  write("private.txt", "secret");
  fs::create_directory(folder() / "tmp");
  environment.push_back("TMPDIR=" + (folder() / "tmp").string());
  const std::string private_file = folder() / "private.txt";
  for (const auto& [adding, cause] : Substitutions{
           {"z.writestr('../../1.in', '')", "leads out"},
           {"z.writestr('" + private_file + "', '')", "leads out"},
           {"i = zipfile.ZipInfo('1.in'); i.external_attr = 0o120777 << 16; z.writestr(i, '" +
                private_file + "')",
            "is a link"},
           {"z.writestr('1.in', bytes(4 << 20))", "unpacks to more than"}}) {
    zip("bad.zip", "z.writestr('1.out', '1'); " + adding);
    const Outcome outcome = judge({"import", "bad.zip", "--to", "p"});
    EXPECT_TRUE(outcome.status == 2 && outcome.says(cause)) << outcome;
    EXPECT_EQ(entries_of(""), (Words{"bad.zip", "private.txt", "tmp"}));
    EXPECT_EQ(entries_of("tmp"), Words{});
  }
  EXPECT_EQ(read("private.txt"), "secret");
}

TEST_F(Import, ALinkOutOfAFolderIsNotFollowed) {
  write("private.txt", "secret");
  write("pairs/1.out", "1");
  fs::create_symlink("../private.txt", folder() / "pairs/1.in");
  const Outcome outcome = judge({"import", "pairs", "--to", "p"});
  EXPECT_TRUE(outcome.status == 2 && outcome.says("leads out")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
