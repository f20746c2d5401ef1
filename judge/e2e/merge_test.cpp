#include "e2e/class_fixture.h"

namespace judge::e2e {
namespace {

class ReportCommand : public ClassTest {
 protected:
  Outcome report(Words words) const {
    words.insert(words.begin(), {"report", "--json"});
    return judge(words);
  }

  void expect_gap(const Words& folders, const std::string& words) const {
    const Outcome outcome = report(folders);
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_EQ(outcome.json()["ok"], false);
    EXPECT_PRED2(contains, outcome.json()["gaps"].dump(), words);
  }
};

TEST_F(ReportCommand, ShardsAddUpToTheWhole) {
  for (int i = 0; i < 8; ++i) write("class/" + std::to_string(i) + ".py", i % 2 ? right : wrong);
  const Table whole = verdicts(grade());
  int graded = 0;
  for (const std::string shard : {"0", "1", "2"}) {
    if (shard == "2") expect_gap({"parts"}, "shard 2/3 is missing");
    graded += grade({"--shard", shard + "/3"}, "parts/" + shard).json()["graded"].get<int>();
  }
  EXPECT_EQ(graded, 8);
  for (const Words& folders : {Words{"parts"}, {"parts/2", "parts/0", "parts/1", "out", "out"}}) {
    const Outcome merged = report(folders);
    EXPECT_EQ(merged.status, 0) << merged;
    EXPECT_EQ(verdicts(merged), whole);
  }
  expect_gap({"parts", "typo"}, "typo: holds no results");

  write("class/late.py", right);
  grade({"--shard", "0/3"}, "parts/0");
  expect_gap({"parts"}, "another list of submissions");
}

TEST_F(ReportCommand, FindsResultsAtAnyDepth) {
  write("class/ann.py", right);
  grade();
  fs::remove(folder() / "class/ann.py");
  write("class/bob.py", wrong);
  grade({}, "out/late/week-2");
  fs::create_directory_symlink("..", folder() / "out/late/loop");
  EXPECT_EQ(verdicts(report({"out"})), (Table{{"class/ann.py", "AC"}, {"class/bob.py", "WA"}}));
}

TEST_F(ReportCommand, TellsOfOtherLimitsAndVersions) {
  write("class/a.py", right);
  grade({"--shard", "0/2"});
  grade({"--shard", "1/2", "--time-limit", "1s"});
  expect_gap({"out"}, "different limits");
  write("double/tests/more.yaml", "- {input: '5', output: '10'}\n");
  grade({"--shard", "1/2"});
  expect_gap({"out"}, "different versions of the problem");
  grade();
  EXPECT_EQ(report({"out"}).status, 0);
}

TEST_F(ReportCommand, GivesWhatSubmitWould) {
  write("double/tests/more.yaml", "points: 2.5\ncases: [{input: '2', output: '4'}]\n");
  write("class/a.py", wrong);
  grade();
  Json merged = report({"out"}).json()["submissions"][0];
  Json direct = judge({"submit", "double", "class/a.py", "--json"}).json();
  for (Json* object : {&merged, &direct}) {
    object->erase("compile");
    for (Json& result : (*object)["cases"]) {
      for (const char* measured : {"cpu_ms", "wall_ms", "memory_kib"}) result.at(measured) = 0;
    }
  }
  EXPECT_EQ(merged, direct);
  EXPECT_EQ(merged["score"], 2.5);
}

TEST_F(ReportCommand, WritesEveryFormWithNamesAsText) {
  write("class/=1+1.py", right);
  write("class/@a,\"b\"<i>.py", wrong);
  write("class/+é.docx", "");
  grade();
  environment.insert(environment.end(),
                     {"GITHUB_ACTIONS=true", "GITHUB_WORKSPACE", "GITHUB_STEP_SUMMARY=summary.md"});
  const Outcome outcome =
      judge({"report", "out", "--csv", "c.csv", "--html", "c.html", "--junit", "c.xml"});
  EXPECT_PRED2(contains, outcome.out, "2 graded, 1 not graded   AC 1   WA 1");
  EXPECT_PRED2(contains, outcome.err, "::error file=double/tests/all.yaml,line=2,");
  EXPECT_PRED2(contains, read("summary.md"), "| =1+1.py | AC | 100/100 |");
  for (const char* row : {"\r\n'=1+1.py,AC,100,100,2,2,python,",
                          "\r\n\"'@a,\"\"b\"\"<i>.py\",WA,0,100,1,2,", "\r\n'+é.docx,,,"}) {
    EXPECT_PRED2(contains, read("c.csv"), row);
  }
  EXPECT_PRED2(contains, read("c.html"), "&lt;i&gt;.py");
  EXPECT_PRED2(contains, read("c.html"), "<mark>9</mark>");
  EXPECT_PRED2(contains, read("c.xml"), R"(name="judge" tests="5" failures="1" errors="1")");
  EXPECT_EQ(shell("python3 -c 'import xml.dom.minidom as x; x.parse(\"c.xml\")'").status, 0);
}

TEST_F(ReportCommand, RefusesWhatItCannotRead) {
  EXPECT_EQ(report({"double"}).status, 2);
  write("out/shard-0-of-1.json", R"({"format": 2})");
  EXPECT_PRED2(contains, report({"out"}).err, "too new");
  write("out/shard-0-of-1.json", R"({"format": 1, "shard": "x"})");
  EXPECT_PRED2(contains, report({"out"}).err, "shard-0-of-1.json: is damaged");
}

// Format 1 is released: these files must stay readable.
TEST_F(ReportCommand, ReadsFormatOne) {
  const Outcome outcome = report({in_source("testdata/results/format-1")});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(verdicts(outcome), (Table{{"class/bob.py", "WA"}}));
  EXPECT_EQ(ungraded(outcome), (Table{{"class/cy.docx", "refused"}}));
}

}  // namespace
}  // namespace judge::e2e
