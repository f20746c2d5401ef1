#include "e2e/class_fixture.h"

namespace judge::e2e {
namespace {

class ByStudent : public ClassTest {
 protected:
  static Table by_name(const Outcome& outcome, const char* field = "verdict") {
    return table_of(outcome.json().at("submissions"), "student", field);
  }

  static Json totals_in(const Outcome& report) {
    const Json students = report.json().at("students");
    Json totals;
    for (const Json& student : students) totals.push_back(student.at("total"));
    return totals;
  }

  void zip(const std::string& archive, const Substitutions& files) const {
    fs::remove_all(folder() / "packing");
    for (const auto& [name, text] : files) write("packing/" + name, text);
    fs::create_directories((folder() / archive).parent_path());
    ASSERT_EQ(
        shell("cd packing && python3 -m zipfile -c " + shell_quote("../" + archive) + " *").status,
        0);
  }

  // `double` and `square`, graded into d/ and s/.
  void grade_two_problems() const {
    write("square/problem.yaml", "title: Square\n");
    write("square/tests/a.yaml",
          "points: 10\nscoring: sum\ncases: [{input: 2, output: 4}, {input: 3, output: 9}]");
    write("class/one/double.py", right);
    write("class/one/Square.py", right);
    write("class/=two/hw/square.py", wrong);
    EXPECT_EQ(grade({"--by-student", "--files", "double*"}, "d").status, 0);
    EXPECT_EQ(
        judge({"grade", "square", "class", "--by-student", "--files", "square.py", "--out", "s"})
            .status,
        0);
  }

  const std::string start = "from helper import twice\nprint(twice(int(input())))\n";
  const std::string helper = "def twice(n): return 2 * n\n";
};

TEST_F(ByStudent, TakesMoodlesExport) {
  const std::string end = "_assignsubmission_file/";
  zip("inner.zip", {{"hw/main.py", start}, {"hw/helper.py", helper}});
  zip("all.zip", {{"Student One_11" + end + "hw.zip", read("inner.zip")},
                  {"Student Two_12" + end + "main.py", wrong},
                  {"Student Two_12" + end + "main (1).py", right},
                  {"Student Two_12_assignsubmission_onlinetext/onlinetext.html", "hello"},
                  {"Namesake_13" + end + "a.py", wrong},
                  {"Namesake_14" + end + "report.pdf", "%PDF"}});
  const Outcome outcome =
      judge({"grade", "double", "all.zip", "--by-student", "--out", "out", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(by_name(outcome), (Table{{"Student One", "AC"},
                                     {"Student Two", "AC"},
                                     {"Namesake (13)", "WA"},
                                     {"Namesake (14)", "SKIP"}}));
  Table notes = by_name(outcome, "note");
  EXPECT_EQ(notes["Student Two"], "the last of 2 uploads counts: main (1).py");
  EXPECT_EQ(notes["Namesake (14)"], "handed in no source, only report.pdf");
}

TEST_F(ByStudent, TakesCanvassExport) {
  write("class/one_1_100_main-1.py", start);
  write("class/one_1_101_helper-2.py", helper);
  write("class/two_2_99_a.py", wrong);
  write("class/two_LATE_2_102_a-1.py", right);
  zip("class/three_3_103_old.zip", {{"a.py", wrong}, {"main.py", wrong}});
  zip("class/three_3_104_new.zip", {{"b.py", right}});
  write("class/four_4_text.html", "sorry");
  const Outcome outcome = grade({"--by-student"});
  EXPECT_EQ(by_name(outcome),
            (Table{{"one", "AC"}, {"two", "AC"}, {"three", "AC"}, {"four", "SKIP"}}));
  EXPECT_EQ(by_name(outcome, "note")["three"], "the last of 2 uploads counts: new.zip");
  EXPECT_EQ(by_name(outcome, "note")["four"], "handed in no source, only four_4_text.html");
  EXPECT_EQ(grade({"--by-student"}).json()["reused"], 4);
  write("class/one_1_101_helper-2.py", "def twice(n): return n\n");
  const Outcome again = grade({"--by-student"});
  EXPECT_EQ(again.json()["graded"], 1);
  EXPECT_EQ(by_name(again)["one"], "WA");
}

TEST_F(ByStudent, TakesGithubClassroomsClonesAndLosesNobody) {
  const std::string top = "class/hw-submissions/hw-";
  write(top + "one/.git/hooks/a.py", wrong);
  write(top + "one/p1/main.py", right);
  write(top + "one/p2/main.py", wrong);
  write(top + "two/p1/a.py", "print(");
  write(top + "three/.git/HEAD", "");
  write(top + "four/p1/a.py", right);
  write(top + "four/p1/b.c", "");
  write(top + "five.zip", "no archive");
  zip("class/hw-submissions/p1-six.zip", {{"p2/main.py", right}});
  write("class/hw-submissions/README.md", "");
  const Outcome outcome = grade({"--by-student", "--files", "p1*/*"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(by_name(outcome),
            (Table{{"one", "AC"}, {"two", "CE"}, {"three", "SKIP"}, {"p1-six", "SKIP"}}));
  EXPECT_FALSE(outcome.says("student-")) << outcome;
  const Json students = judge({"report", "out", "--by-student", "--json"}).json()["students"];
  ASSERT_EQ(students.size(), 6U) << students;
  EXPECT_TRUE(contains(students[1]["notes"].dump(), "several languages")) << students;
  EXPECT_EQ(students[1]["total"], nullptr);
}

TEST_F(ByStudent, AsksForTheSiteWhereItIsInDoubt) {
  write("class/lab_3_20231234_one.py", right);
  write("class/lab_3_20235678_two.py", wrong);
  const Outcome refused = grade({"--by-student"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_TRUE(refused.says("--site plain")) << refused;
  EXPECT_FALSE(fs::exists(folder() / "out"));
  EXPECT_EQ(grade({"--by-student", "--site", "moodel"}).status, 2);
  EXPECT_EQ(by_name(grade({"--by-student", "--site", "plain"})),
            (Table{{"lab_3_20231234_one", "AC"}, {"lab_3_20235678_two", "WA"}}));
}

TEST_F(ByStudent, GradesATarAndGivesAProgramItsDataFiles) {
  write("hw/main.py",
        "import os\nfactor = open(os.path.join(os.path.dirname(__file__), 'factor.txt')).read()\n"
        "print(int(factor) * int(input()))\n");
  write("hw/factor.txt", "2");
  write("class/two.tgz", "no archive");
  ASSERT_EQ(shell("tar czf class/one.tar.gz hw").status, 0);
  const Outcome outcome = grade({"--by-student"});
  EXPECT_EQ(by_name(outcome), (Table{{"one", "AC"}})) << outcome;
  EXPECT_EQ(ungraded(outcome), (Table{{"class/two.tgz", "refused"}}));
}

TEST_F(ByStudent, PassesOverAVirtualEnvironment) {
  zip("class/one.zip", {{"hw/double.py", right},
                        {"hw/venv/pyvenv.cfg", ""},
                        {"hw/venv/Scripts/activate_this.py", ""},
                        {"hw/venv/Lib/site-packages/pip/__main__.py", wrong}});
  write("class/two/double.py", right);
  write("class/two/pyvenv.cfg", "");
  write("class/two/lib/python3.11/site-packages/pip/__main__.py", wrong);
  write("class/three/lib/double.py", right);
  const Outcome outcome = grade({"--by-student"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(by_name(outcome), (Table{{"one", "AC"}, {"two", "AC"}, {"three", "AC"}}));
  const Outcome by_file = grade();
  EXPECT_EQ(by_file.status, 0) << by_file;
  EXPECT_EQ(by_file.json()["submissions"].size(), 3U) << by_file;
}

TEST_F(ByStudent, LinesUpWideAndCombiningCharacters) {
  write("class/王小明/a.py", right);
  write("class/Zoe\u0308/a.py", right);
  const Outcome graded = judge({"grade", "double", "class", "--by-student", "--out", "out"});
  EXPECT_TRUE(graded.says("王小明   AC") && graded.says("Zoe\u0308      AC")) << graded;
  const Outcome marks = judge({"report", "out", "--by-student"});
  EXPECT_TRUE(marks.says("王小明      100") && marks.says("Zoe\u0308         100")) << marks;
}

TEST_F(ByStudent, ThePageSaysOnceWhyThereIsNothingToGrade) {
  write("class/one/a.py", right);
  write("class/two/essay.pdf", "%PDF");
  ASSERT_EQ(grade({"--by-student", "--html", "class.html"}).status, 0);
  const std::string page = read("class.html");
  EXPECT_TRUE(contains(page, "only essay.pdf"));
  EXPECT_FALSE(contains(page, "<summary>skipped"));
}

TEST_F(ByStudent, JoinsProblemsInOneTable) {
  grade_two_problems();
  const Outcome outcome =
      judge({"report", "d", "s", "--by-student", "--json", "--csv", "t.csv", "--html", "t.html"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  const Json one = outcome.json()["students"][1];
  EXPECT_EQ(one["name"], "one");
  EXPECT_EQ(one["scores"], R"({"double": 100, "square": 5})"_json);
  EXPECT_EQ(one["total"], 105);
  EXPECT_EQ(
      read("t.csv"),
      "\xEF\xBB\xBFstudent,double,square,total,notes\r\n"
      "'=two,0,10,10,\"double: handed in no source that matches double*, only hw/square.py\"\r\n"
      "one,100,5,105,\r\n");
  EXPECT_TRUE(contains(read("t.html"), "<b>105</b>"));
  EXPECT_TRUE(judge({"report", "d", "s", "--by-student"}).says("one         100       5    105\n"));
}

TEST_F(ByStudent, IsSuggestedForResultsOfSeveralProblems) {
  grade_two_problems();
  const Outcome outcome = judge({"report", "d", "s"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("double in d; square in s; report each alone")) << outcome;
}

TEST_F(ByStudent, GivesNoZeroForWhatWasNotJudged) {
  grade_two_problems();
  for (const fs::path& file : results("s")) fs::remove(file);
  const Outcome outcome = judge({"report", "d", "s", "--by-student", "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["students"][1]["scores"], R"({"double": 100, "square": null})"_json);
  EXPECT_EQ(outcome.json()["students"][1]["total"], nullptr);
}

TEST_F(ByStudent, GivesNoZeroToAStudentWhomALaterGradeLeftOut) {
  grade_two_problems();
  write("late/three/double.py", right);
  for (int twice = 0; twice < 2; ++twice) {
    ASSERT_EQ(judge({"grade", "double", "late", "--by-student", "--out", "d"}).status, 0);
    const Outcome outcome = judge({"report", "d", "s", "--by-student", "--json"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.json()["students"][1]["scores"], R"({"double": null, "square": 5})"_json);
    EXPECT_EQ(outcome.json()["students"][2]["scores"], R"({"double": 100, "square": 0})"_json);
  }
  fs::rename(folder() / "late/three", folder() / "class/three");
  grade({"--by-student", "--files", "double*"}, "d");
  EXPECT_EQ(judge({"report", "d", "s", "--by-student"}).status, 0);
}

TEST_F(ByStudent, GivesNoZeroWhereOneOfTwoProgramsDoesNotCompile) {
  write("class/ann/first.c", "int main() { return }\n");
  write("class/ann/final.c", "main() {}\n");
  write("class/bob/First.java", "class First { public static void main(String[] a) { x } }\n");
  write("class/bob/Main.java", "class Main { public static void main(String[] a) {} }\n");
  write("class/cy/double.py", right);
  grade({"--by-student"});
  const Json students = judge({"report", "out", "--by-student", "--json"}).json()["students"];
  EXPECT_EQ(students[0]["total"], nullptr);
  EXPECT_EQ(students[1]["total"], nullptr);
  EXPECT_EQ(students[2]["total"], 100);
}

TEST_F(ByStudent, TakesTheHelpersOfAPickedProgramOrLeavesItsScoreOpen) {
  const std::string program = R"(#include <stdio.h>
#include "util.h"
int main() { int n; scanf("%d", &n); printf("%d\n", twice(n)); })";
  for (const std::string helper_file : {"class/ann/util.c", "class/bob/other.c"}) {
    const fs::path home = fs::path(helper_file).parent_path();
    write(home / "double.c", program);
    write(home / "square.c", "int main() { x }");
    write(home / "util.h", "int twice(int);");
    write(helper_file, "int twice(int n) { return 2 * n; }");
  }
  grade({"--by-student", "--files", "double*"});
  const Outcome outcome = judge({"report", "out", "--by-student", "--json"});
  EXPECT_EQ(outcome.json()["students"][0]["total"], 100);
  EXPECT_EQ(outcome.json()["students"][1]["total"], nullptr);
  EXPECT_TRUE(outcome.says("--files leaves out other.c")) << outcome;
}

TEST_F(ByStudent, StartsInThePickedScriptOrLeavesTheScoreOpenIfItsMainFileIsLeftOut) {
  write("class/ann/double.py", helper);
  write("class/ann/main.py", substitute(start, {{"helper", "double"}}));
  write("class/bob/double.c", "int twice(int n) { return 2 * n; }");
  write("class/bob/main.c", "int twice(int); int main() { return twice(0); }");
  write("class/cy/double.py", substitute(start, {{"helper", "main"}}));
  write("class/cy/main.py", helper);
  write("class/dee/double.py", start);
  write("class/dee/helper.py", helper + "if __name__ == '__main__': print(input())\n");
  write("class/ed/double.py", "print(int(input()))\n");
  write("class/ed/square.py", "import double\n");
  grade({"--by-student", "--files", "double*"});
  const Outcome outcome = judge({"report", "out", "--by-student", "--json"});
  EXPECT_EQ(totals_in(outcome), Json::parse("[null, null, 100, 100, 0]")) << outcome;
  EXPECT_TRUE(outcome.says("--files leaves out main.py")) << outcome;
}

TEST_F(ByStudent, LeavesALostScoreOpenIfAnotherProgramOrAPackageWasPassedOver) {
  write("class/ann/main.py", "print('Hi')\n");
  write("class/ann/double.py", right);
  write("class/bob/main.py", right);
  write("class/bob/brute.py", wrong);
  write("class/cy/main.py", "print('Hi')\n");
  write("class/cy/notes.py", "x = 1\n");
  write("class/dee/main.js", "require('dep')\n");
  write("class/dee/node_modules/dep/index.js", "");
  grade({"--by-student"});
  const Outcome outcome = judge({"report", "out", "--by-student", "--json"});
  EXPECT_EQ(totals_in(outcome), Json::parse("[null, 100, 0, null]")) << outcome;
}

TEST_F(ByStudent, NamesAVersionThatFilesDoesNotMatch) {
  for (const std::string name : {"ann/p1", "ann/P1_v2", "bob/p1", "bob/p10", "bob/p1_test"})
    write("class/" + name + ".py", right);
  const Outcome outcome = grade({"--by-student", "--files", "p1.py"});
  EXPECT_EQ(by_name(outcome), (Table{{"ann", "AC"}, {"bob", "AC"}}));
  EXPECT_TRUE(outcome.says("may have another version, not graded: P1_v2.py")) << outcome;
  EXPECT_FALSE(outcome.says("p10.py") || outcome.says("p1_test.py")) << outcome;
}

TEST_F(ByStudent, KeepsAMarkWhenALaterUploadIsForAnotherProblem) {
  write("class/ann_1_100_double.py", right);
  write("late/ann_LATE_1_200_square.py", wrong);
  grade({"--by-student", "--files", "double*"}, "out/first");
  judge({"grade", "double", "late", "--by-student", "--files", "double*", "--out", "out/late"});
  const Json students = judge({"report", "out", "--by-student", "--json"}).json()["students"];
  ASSERT_EQ(students.size(), 1);
  EXPECT_EQ(students[0]["total"], 100);
  EXPECT_PRED2(contains, students.dump(), "later handed in no source that matches double*");
  const Outcome together = judge({"grade", "double", "class", "late", "--by-student", "--site",
                                  "canvas", "--files", "double*", "--out", "both"});
  EXPECT_TRUE(together.says("a later upload does not match --files: square.py")) << together;
}

TEST_F(ByStudent, GivesNoZeroWhereANamesakeMayBeTheSamePerson) {
  grade_two_problems();
  write("late/one/double.py", wrong);
  write("late/three/double.py", right);
  judge({"grade", "double", "late", "--by-student", "--out", "d/late"});
  const Outcome outcome = judge({"report", "d", "s", "--by-student"});
  EXPECT_TRUE(outcome.status == 1 && outcome.says("may be the same person as one (class)"))
      << outcome;
}

TEST_F(ByStudent, NotesFullMarksForAFailingProgram) {
  write("double/tests/scored.yaml", "points: 10\ncases: [{input: 2, output: 4}]\n");
  write("class/ann.py", wrong);
  grade({"--by-student"});
  EXPECT_TRUE(judge({"report", "out", "--by-student"}).says("worth no points"));
}

TEST_F(ByStudent, RefusesAChoiceOfFilesThatPicksNobodys) {
  write("class/ann/double.py", right);
  write("class/bob/double.py", right);
  for (const std::string option : {"--files=duoble*", "--language=c"}) {
    const Outcome outcome = grade({"--by-student", option});
    EXPECT_TRUE(outcome.status == 2 && outcome.says("only double.py")) << outcome;
  }
}

TEST_F(ByStudent, CountsTheLastOfSeveralResultsOnlyIfItIsKnown) {
  write("class/ann/a.py", wrong);
  write("class/ann/a (1).py", right);
  write("class/bob/final.py", right);
  write("class/bob/old.py", wrong);
  ASSERT_EQ(grade().status, 0);
  const Outcome outcome = judge({"report", "out", "--by-student", "--json", "--feedback", "back"});
  EXPECT_EQ(outcome.status, 1) << outcome;
  EXPECT_EQ(outcome.json()["students"][0]["total"], 100);
  EXPECT_EQ(outcome.json()["students"][1]["total"], nullptr);
}

TEST_F(ByStudent, LeavesTheMarkOpenIfItIsUnclearWhichProgramCounts) {
  write("class/ann_11_501_sum.py", wrong);
  write("class/ann_11_901_sum_final.py", right);
  write("class/bob_12_502_sum.py", right);
  grade({"--by-student"});
  const Outcome outcome = judge({"report", "out", "--by-student", "--json"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.json()["students"][0]["total"], nullptr) << outcome;
  EXPECT_TRUE(outcome.says("several programs")) << outcome;
}

TEST_F(ByStudent, NamesARefusedFileBesideAGradedOne) {
  write("class/ann/a.py", wrong);
  write("class/ann/final.zip", "no archive");
  write("class/bob/a.py", right);
  ASSERT_EQ(grade().status, 1);
  const Json ann = judge({"report", "out", "--by-student", "--json"}).json()["students"][0];
  EXPECT_TRUE(contains(ann["notes"].dump(), "ann/final.zip")) << ann;
}

TEST_F(ByStudent, LeavesTheMarkOpenIfTwoExportsDisagree) {
  write("ontime/Ann_1_assignsubmission_file/a.py", wrong);
  write("late/Ann_1_assignsubmission_file/a.py", right);
  for (const std::string name : {"ontime", "late"}) {
    ASSERT_EQ(judge({"grade", "double", name, "--by-student", "--out", "out/" + name}).status, 0);
  }
  const Outcome outcome = judge({"report", "out", "--by-student"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("which is the later")) << outcome;
}

TEST_F(ByStudent, SaysWhatItReplacesAndWhatItLeaves) {
  grade_two_problems();
  ASSERT_EQ(judge({"report", "s", "--feedback", "back"}).status, 0);
  fs::remove_all(folder() / "class/=two");
  EXPECT_TRUE(grade({"--by-student", "--files", "double*"}, "s").says("the results of square"));
  EXPECT_TRUE(judge({"report", "s", "--feedback", "back"}).says("=two.html"));
  EXPECT_TRUE(grade({"--by-student", "--language", "c"}).says("no source in C, only"));
}

TEST_F(ByStudent, RefusesFlagsThatCannotBeObeyed) {
  write("class/a.py", right);
  EXPECT_TRUE(grade({"--csv", "x", "--html", "./x"}).says("both --csv and --html"));
  EXPECT_EQ(judge({"submit", "double", "class/a.py", "--entry", "b.py"}).status, 2);
  EXPECT_EQ(judge({"submit", "double", "class/a.py", "--entry", "a.py"}).status, 0);
}

TEST_F(ByStudent, TellsOfResultsThatWereBuiltDifferently) {
  write("class/ann/a.py", right);
  grade({"--by-student", "-DN=1"}, "one");
  grade({"--by-student"}, "two");
  const Outcome outcome = judge({"report", "one", "two", "--by-student"});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(outcome.says("different compiler options: -DN=1 in one; none in two")) << outcome;
}

TEST_F(ByStudent, FeedbackShowsSamplesAndNothingOfOtherCases) {
  write("double/tests/all.yaml", "- {input: '7654321', output: '15308642'}\n");
  write("double/tests/shown.yaml",
        "sample: true\ncases: [{input: 1111, output: 2222}, {input: 3333, output: 6666}]");
  write("double/checker.py", R"(import sys
got, expected = sys.stdin.read().strip(), open(sys.argv[2]).read().strip()
print("wanted", expected, "not", got, file=sys.stderr)
sys.exit(42 if got == expected else 43))");
  write("class/echo/a.py",
        "import sys\nn = input()\nprint('<i>' + n)\nprint('saw', n, file=sys.stderr)");
  write("class/raises/a.py", "raise ValueError('bad ' + input())");
  write("class/right/a.py", right);
  write("class/broken/a.py", "print(");
  ASSERT_EQ(grade({"--by-student"}).status, 0);
  ASSERT_EQ(judge({"report", "out", "--feedback", "back"}).status, 0);
  ASSERT_EQ(list_folder(folder() / "back").size(), 4U);
  for (const fs::path& file : list_folder(folder() / "back")) {
    const std::string page = read(file);
    EXPECT_FALSE(contains(page, "7654321") || contains(page, "15308642")) << file;
    EXPECT_TRUE(contains(page, "3333") && contains(page, "6666")) << file;
  }
  EXPECT_TRUE(contains(read("back/echo.html"), "saw 3333"));
  EXPECT_TRUE(contains(read("back/echo.html"), "title=\"all/1: WA\""));
  EXPECT_FALSE(contains(read("back/echo.html"), "<i>3333"));
  EXPECT_TRUE(contains(read("back/raises.html"), "bad 1111"));
  EXPECT_TRUE(contains(read("back/broken.html"), "SyntaxError"));

  EXPECT_EQ(judge({"report", "out", "--feedback", "back"}).status, 0);
  write("site/right.html", "mine");
  for (const char* taken : {"site", "class/right/a.py", "double"}) {
    EXPECT_EQ(judge({"report", "out", "--feedback", taken}).status, 2) << taken;
  }
  EXPECT_EQ(read("site/right.html"), "mine");
  EXPECT_EQ(list_folder(folder() / "site").size(), 1U);
}

TEST_F(ByStudent, FeedbackShowsAnInteractiveSamplesDialogueAndNotItsSecret) {
  write("double/tests/all.yaml",
        "- {input: '7654321', sample: true, dialogue: '> my first guess'}\n- {input: '8765432'}\n");
  write("double/interactor.py", R"(import sys
secret = open(sys.argv[1]).read()
print(secret, flush=True)
print("it was", secret, file=sys.stderr)
sys.exit(43))");
  write("class/echo/a.py", "import sys\nprint(input(), file=sys.stderr)");
  ASSERT_EQ(grade({"--by-student"}).status, 0);
  ASSERT_EQ(judge({"report", "out", "--feedback", "back"}).status, 0);
  const std::string page = read("back/echo.html");
  EXPECT_TRUE(contains(page, "my first guess") && contains(page, "all/1: WA"));
  EXPECT_FALSE(contains(page, "7654321") || contains(page, "8765432"));
}

TEST_F(ByStudent, ReportsResultsThatNameNoStudentsAndNoSamples) {
  write("class/one/a.py", right);
  write("class/two.py", "print(7654000 + int(input()))");
  ASSERT_EQ(grade().status, 0);
  Json record = Json::parse(read("out/shard-0-of-1.json"));
  record.erase("samples");
  write("out/shard-0-of-1.json", record.dump());
  const Outcome outcome = judge({"report", "out", "--by-student", "--feedback", "back", "--json"});
  EXPECT_EQ(outcome.json()["students"][0]["name"], "one");
  EXPECT_EQ(outcome.json()["students"][0]["total"], 100);
  EXPECT_TRUE(outcome.says("which cases are samples")) << outcome;
  EXPECT_FALSE(contains(read("back/two.html"), "765400"));
}

TEST_F(ByStudent, HelpGroupsTheCommandsByWhoUsesThem) {
  const std::string help = judge({"--help"}).out;
  EXPECT_TRUE(contains(help, "Solving a problem:\n  submit "));
  EXPECT_TRUE(contains(help, "Teaching a class:\n  grade "));
  EXPECT_TRUE(contains(help, "This machine:\n  doctor "));
}

}  // namespace
}  // namespace judge::e2e
