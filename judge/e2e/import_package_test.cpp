// Polygon and ICPC packages. The programs speak their protocols in Python, which needs no build.

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class ImportPackage : public JudgeTest {
 protected:
  void SetUp() override { copy("testdata/import/polygon"); }

  void edit_xml(const Substitutions& changes) const {
    write("polygon/problem.xml", substitute(read("polygon/problem.xml"), changes));
  }

  Outcome import(const std::string& source = "polygon") const {
    return judge({"import", source, "--to", "p"});
  }

  void export_in_place() const {
    const Outcome outcome = shell("\"$JUDGE\" export p --to e && rm -r p && mv e p");
    ASSERT_EQ(outcome.status, 0) << outcome;
  }

  Json grade(const std::string& solution) const {
    write("mine.py", solution);
    return judge({"submit", "p", "mine.py", "--json"}).json();
  }

  // "path verdict" for each solution, if the problem verifies.
  Words verified() const {
    const Outcome outcome = judge({"verify", "p", "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome;
    const Json report = outcome.json();
    Words lines;
    for (const Json& solution : report["problems"][0]["submissions"]) {
      lines.push_back(solution.value("path", "") + ' ' + solution.value("verdict", ""));
    }
    return lines;
  }
};

TEST_F(ImportPackage, PolygonFromAZipKeepsProgramsGroupsAndTags) {
  ASSERT_EQ(shell("python3 -m zipfile -c 'two$linux.zip' polygon && rm -r polygon").status, 0);
  const Outcome outcome = import("two$linux.zip");
  for (const char* words : {"unjudged/search.py", "unjudged/gen.py", "languages: french"}) {
    EXPECT_TRUE(outcome.says(words)) << outcome;
  }
  EXPECT_EQ(read("p/problem.yaml"), R"(format: 1
title: Two Parts
source: "Polygon, two-parts"
limits: {time: 2.5s, memory: 128MiB}
validator: {file: validator.py, protocol: testlib}
checker: {file: checker.py, protocol: testlib}
)");
  EXPECT_EQ(read("p/statement.md"),
            "Split $n$ into **two** positive parts.\n\n## Input\n\n"
            "One integer $n$ ($2 \\le n \\le 101$).\n");
  EXPECT_EQ(verified(), (Words{"reference.py AC", "submissions/rejected/crash.py RE",
                               "submissions/wrong_answer/halves.py WA"}));
  EXPECT_EQ(grade(read("p/submissions/wrong_answer/halves.py"))["score"], 70);
  EXPECT_EQ(grade("n = int(input())\nprint(int(n != 8), n - 1)")["score"], 0);
  EXPECT_EQ(judge({"add", "p", "--input", "102"}).status, 1);
}

TEST_F(ImportPackage, APolygonCheckersPointsAreOutOfTheTests) {
  edit_xml({{"\"40.0\"", "\"30.0\""}});
  write("polygon/files/check.py",
        "import sys  # as quitp(1) ends\nprint('points 1 poor', file=sys.stderr)\nsys.exit(7)\n");
  import();
  const Json result = grade("");
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_NEAR(result["groups"][1]["score"].get<double>(), 1, 1e-9);
}

TEST_F(ImportPackage, APolygonCheckerMayGivePercentages) {
  edit_xml({{"run-count", "treat-points-from-checker-as-percent=\"true\" run-count"}});
  write("polygon/files/check.py",
        "import sys\nstatus, words = open(sys.argv[2]).read().split(' ', 1)\n"
        "print(words, file=sys.stderr)\nsys.exit(int(status))\n");
  import();
  const auto ending = [&](const std::string& how) {
    const Json result = grade("print('" + how + "')");
    return result.value("verdict", "") + ' ' +
           std::to_string(result["groups"][1].value("score", -1));
  };
  EXPECT_EQ(ending("7 points 50"), "WA 20");
  EXPECT_EQ(ending("7 points 100"), "AC 40");
  EXPECT_EQ(ending("7 points 101"), "JE 0");
  EXPECT_EQ(ending("25 partially correct (25)"), "WA 10");
  EXPECT_EQ(ending("0 partially correct (0)"), "WA 0");
  EXPECT_EQ(ending("2 wrong output format"), "WA 0");
  EXPECT_EQ(ending("3 FAIL"), "JE 0");

  fs::remove_all(folder() / "p/submissions");
  write("p/reference.py", "print('7 points 100')");
  export_in_place();
  EXPECT_EQ(grade("print('7 points 100')")["score"], 100);
  EXPECT_LE(grade("print('7 points 1')")["score"], 1);
  EXPECT_EQ(grade("print('0 partially correct (0)')")["score"], 0);
}

TEST_F(ImportPackage, FullPointsAreACheckersAndAboveZero) {
  import();
  for (const auto& [setting, cause] :
       Substitutions{{"checker: {full_points: 0}", "a number above 0"},
                     {"validator: {full_points: 1}", "checker or interactor gives points"}}) {
    write("p/problem.yaml", setting);
    const Outcome outcome = judge({"show", "p"});
    EXPECT_TRUE(outcome.status == 2 && outcome.says(cause)) << outcome;
  }
}

TEST_F(ImportPackage, APolygonCheckerReadsWhatTheInteractorWrote) {
  edit_xml(
      {{"<validators>", "<interactor><source path='files/talk.py'/></interactor><validators>"}});
  write("polygon/files/talk.py",
        "import sys\nprint(open(sys.argv[1]).read(), flush=True)\n"
        "open(sys.argv[2], 'w').write(input())\n");
  write("polygon/statement-sections/english/example.01", "17\n");
  import();
  EXPECT_TRUE(contains(read("p/statement.md"), "```\n17\n```"));
  EXPECT_EQ(grade(read("p/reference.py"))["verdict"], "AC");
  EXPECT_EQ(grade("print(1, 1)")["passed"], 1);
}

TEST_F(ImportPackage, ListsWhatAPolygonPackageLacks) {
  fs::remove(folder() / "polygon/tests/03");
  edit_xml({{"input-file=\"\"", "input-file=\"parts.in\""},
            {"crash.py", "crash.pas"},
            {"</checker>", "<testset><tests><test verdict='ok'/></tests></testset></checker>"}});
  write("polygon/solutions/crash.pas", "begin halt(1) end.");
  const Outcome outcome = import();
  for (const char* words :
       {"full package has: 3", "parts.in", "judge knows: crash.pas", "The checker's own tests"}) {
    EXPECT_TRUE(outcome.status == 0 && outcome.says(words)) << outcome;
  }
}

TEST_F(ImportPackage, AStandardPolygonPackageGetsRecipesAndAnswers) {
  ASSERT_EQ(shell("rm polygon/tests/*.a polygon/tests/0[34]").status, 0);
  edit_xml({{"\"2\"", "\"a/b\""}});
  write("polygon/files/val.py",
        "import sys\nsys.exit((int(input()) > 99) != (sys.argv[1:] == ['--group', 'a/b']))");
  const Outcome outcome = import();
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_FALSE(outcome.says("full package") || outcome.says("gen.py")) << outcome;
  EXPECT_EQ(verified().size(), 3);
  EXPECT_EQ(grade(read("p/submissions/wrong_answer/halves.py"))["score"], 70);
  EXPECT_TRUE(contains(read("p/tests.lock"), "/4-1"));
  EXPECT_EQ(judge({"refresh", "p"}).status, 0);
}

TEST_F(ImportPackage, RefusesAFaultyOrHostileProblemXml) {
  write("private.py", "secret");
  const std::string sound = read("polygon/problem.xml");
  for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
           {"</names>", "", "not valid XML"},
           {">2500<", ">soon<", "problem.xml:9:"},
           {"tests/%02d<", "tests/%n%s<", "must read like"},
           {"%02d.a", "%02d.b", "full package"},
           {"run-count=\"1\"", "run-count=\"3\"", "run twice"},
           {"files/check.py", "files/gone.py", "not in the package"},
           {"solutions/one.py", "../private.py", "leads out"}}) {
    write("polygon/problem.xml", substitute(sound, {{from, to}}));
    const Outcome outcome = import();
    EXPECT_TRUE(outcome.status == 2 && outcome.says(cause)) << outcome;
    EXPECT_FALSE(fs::exists(folder() / "p"));
  }
  write("polygon/problem.xml", substitute(sound, {{"group=\"0\"", "group=\"../../up\""}}));
  EXPECT_EQ(import().status, 0);
  EXPECT_EQ(list_folder(folder() / "p/tests").size(), 3);
}

TEST_F(ImportPackage, IcpcKeepsItsCheckersFlagsAndItsVerdicts) {
  for (const auto& [name, content] : Substitutions{
           {"problem.yaml", "name: Near\nvalidation: custom\nvalidator_flags: within 2\n"},
           {".timelimit", "3"},
           {"problem_statement/problem.tex", "\\problemname{Near}\\includegraphics{line}"},
           {"problem_statement/line.png", "picture"},
           {"data/sample/1.in", "5\n"},
           {"data/sample/1.ans", "5\n"},
           {"data/secret/big/a.in", "90\n"},
           {"data/secret/big/a.ans", "90\n"},
           {"output_validators/near/near.py",
            "import sys\ngap = abs(int(input()) - int(open(sys.argv[2]).read()))\n"
            "sys.exit(42 if gap <= int(sys.argv[5]) else 43)\n"},
           {"data/testdata.yaml", "input_validator_flags: 99\n"},
           {"input_validators/most.py",
            "import sys\nsys.exit(42 + (int(input()) > int(sys.argv[1])))"},
           {"input_validators/any.ctd", "INT(0, 99) NEWLINE"},
           {"submissions/accepted/two.py", "print(int(input()) + 2)\n"},
           {"submissions/wrong_answer/three.py", "print(int(input()) + 3)\n"}}) {
    write("near/" + name, content);
  }
  const Outcome outcome = import("near");
  EXPECT_TRUE(outcome.says("2 in examples, big") && outcome.says("any.ctd is kept but not run"))
      << outcome;
  fs::remove_all(folder() / "near");
  EXPECT_TRUE(contains(read("p/problem.yaml"), "time: 3s"));
  EXPECT_EQ(read("p/statement.md") + read("p/line.png"), "![](line.png)\npicture");
  EXPECT_EQ(verified(), (Words{"reference.py AC", "submissions/wrong_answer/three.py WA"}));
  export_in_place();
  EXPECT_EQ(verified().size(), 2);
}

TEST_F(ImportPackage, AContestBecomesAFolderOfProblems) {
  write("cup/echo/problem.yaml", "validator_flags: float_tolerance 0.1\n");
  write("cup/echo/.timelimit", "1");
  write("cup/echo/data/secret/1.in", "1\n");
  write("cup/echo/data/secret/1.ans", "Yes 1.0\n");
  fs::rename(folder() / "polygon", folder() / "cup/parts");
  EXPECT_EQ(import("cup").status, 0);
  EXPECT_TRUE(contains(read("p/parts/problem.yaml"), "Two Parts"));
  write("mine.py", "print('YES 1.05')");
  EXPECT_EQ(judge({"submit", "p/echo", "mine.py"}).status, 0);
}

TEST_F(ImportPackage, APolygonCheckerThatAsksIsToldItsGroupAndTestset) {
  write("polygon/files/check.py", R"(import sys  # checker.group(), checker.testset()
told = dict(zip(sys.argv, sys.argv[1:]))
sys.exit(told["--testset"] != "tests" or told.get("--group") == "2")
)");
  import();
  EXPECT_EQ(grade("")["score"], 40);
  EXPECT_TRUE(judge({"export", "p", "--to", "e"}).says("checker_arguments"));
}

TEST_F(ImportPackage, APolygonSolutionsTypeIsFollowedOrListed) {
  edit_xml({{"<solutions>", R"(<solutions>
<solution tag="accepted"><source path="new.cpp" type="cpp.gcc14-64-msys2-g++23"/></solution>
<solution tag="accepted"><source path="quick.py" type="python.pypy3-64"/></solution>)"}});
  for (const char* name : {"polygon/new.cpp", "polygon/quick.py"}) write(name, "\n");
  EXPECT_TRUE(import().says("submissions/accepted/quick.py is for PyPy"));
  EXPECT_TRUE(contains(read("p/problem.yaml"), "-std=gnu++23"));
}

TEST_F(ImportPackage, AKppIsAZippedPackage) {
  write("k/problem.yaml", "name: Echo\nlimits: {time_limit: 1}\n");
  for (const char* name : {"k/data/secret/1.in", "k/data/secret/1.ans"}) write(name, "1\n");
  ASSERT_EQ(shell("python3 -m zipfile -c echo.kpp k").status, 0);
  const Outcome outcome = import("echo.kpp");
  EXPECT_TRUE(outcome.says("(icpc)")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
