#include "formats/case_changer.h"

#include "base/unicode.h"
#include "formats/scratch_testing.h"

namespace judge {
namespace {

CaseChange new_answer(const Problem& problem, const std::string& id, const std::string& text) {
  return {.test = &problem.find_case(id), .output = Data{Blob(text)}};
}

CaseChange removal(const Problem& problem, const std::string& id) {
  return {.test = &problem.find_case(id), .removes = true};
}

std::string with_first_answer(const std::string& file, const std::string& answer) {
  const ScratchProblem scratch;
  const Problem problem = scratch.load(file);
  change_cases(problem, {new_answer(problem, "g/1", answer)});
  return scratch.read("tests/g.yaml");
}

std::string without(const std::string& file, const std::string& id) {
  const ScratchProblem scratch;
  const Problem problem = scratch.load(file);
  change_cases(problem, {removal(problem, id)});
  return scratch.read("tests/g.yaml");
}

TEST(ChangeCases, ReplacesOnlyTheAnswersText) {
  for (const auto& [before, after] : Substitutions{
           {"# top\n- input: a\n  output: x  # why\n  # more\n\n- {input: b, output: y}\n",
            "# top\n- input: a\n  output: |  # why\n    1\n    2\n  # more\n\n- {input: b, output: "
            "y}\n"},
           {"cases:\n  - output: |  # why\n      x\n\n      # y\n    input: a\npoints: 1\n",
            "cases:\n  - output: |  # why\n      1\n      2\n    input: a\npoints: 1\n"},
           {"- {input: a, output: x y , note: n}  # why\n",
            "- {input: a, output: \"1\\n2\\n\" , note: n}  # why\n"},
           {"[{\"input\": \"a\", \"output\": \"x}\"}]\n",
            "[{\"input\": \"a\", \"output\": \"1\\n2\\n\"}]\n"},
           {"- input: a\r\n  output: 'x # y'\r\n",
            "- input: a\r\n  output: |\r\n    1\r\n    2\r\n"}}) {
    EXPECT_EQ(with_first_answer(before, "1\n2\n"), after);
  }
  EXPECT_EQ(with_first_answer(
                "\xFF\xFE" + utf16_of("- {input: é, output: é}\n", std::endian::little), "z"),
            "\xFF\xFE" + utf16_of("- {input: é, output: z}\n", std::endian::little));
}

TEST(ChangeCases, ReplacesTypedAnswersInEveryStyle) {
  const ScratchProblem scratch("int[] f(int n)");
  const Problem problem = scratch.load(
      "- input: 1\n  output:\n  - 1\n  - 2\n  note: n\n"
      "- input: 2\n  output: [\n    1,\n  ]  # end\n"
      "- {output: [1, 2], input: 3}\n");
  std::vector<CaseChange> changes;
  for (const Case& test : problem.cases) {
    changes.push_back({.test = &test, .output = problem.answers().data({Value{Values{}}})});
  }
  change_cases(problem, changes);
  EXPECT_EQ(scratch.read("tests/g.yaml"),
            "- input: 1\n  output: []\n  note: n\n- input: 2\n  output: []  # end\n"
            "- {output: [], input: 3}\n");
}

TEST(ChangeCases, RemovesOnlyTheCasesText) {
  const std::string block =
      "- input: a\n  output: x\n\n# about b\n- input: |\n    b\n  output: y\n";
  EXPECT_EQ(without(block, "g/1"), "\n# about b\n- input: |\n    b\n  output: y\n");
  EXPECT_EQ(without(block, "g/2"), "- input: a\n  output: x\n\n# about b\n");
  EXPECT_EQ(without("cases: [{input: a, output: x}, {input: b, output: y}]\n", "g/1"),
            "cases: [{input: b, output: y}]\n");
  EXPECT_EQ(without("[\n  {input: a, output: x},\n  {input: b, output: y}\n]\n", "g/1"),
            "[\n  {input: b, output: y}\n]\n");
  EXPECT_EQ(without("points: 5\ncases:\n- {input: a, output: x}\n", "g/1"), "points: 5\ncases:\n");
}

TEST(ChangeCases, KeepsAFileThatAnotherCaseNames) {
  const ScratchProblem scratch;
  for (const char* name : {"a.in", "b.in", "both.out"})
    scratch.write(std::string("tests/") + name, name);
  Problem problem = scratch.load(
      "- {input_file: a.in, output_file: both.out}\n- {input_file: b.in, output_file: both.out}\n"
      "- {input: c, output_file: both.out}\n");
  const auto shifts =
      change_cases(problem, {removal(problem, "g/1"), new_answer(problem, "g/3", "z")});
  ASSERT_EQ(shifts.size(), 2);
  EXPECT_EQ(shifts[0].from + " " + shifts[0].to, "g/2 g/1");
  problem = scratch.load();
  EXPECT_EQ(cases_of(problem), "g/1: \"b.in\" -> \"both.out\\n\"\ng/2: \"c\\n\" -> \"z\\n\"\n");
  EXPECT_TRUE(problem.warnings().empty());
  change_cases(problem, {removal(problem, "g/1"), removal(problem, "g/2")});
  EXPECT_TRUE(list_folder(scratch.folder() / "tests").empty());
}

TEST(ChangeCases, ALargeAnswerGoesToAFileAndPairsChangeInPlace) {
  const ScratchProblem scratch;
  for (const char* name : {"1.in", "1.ans", "2.in", "2.out"})
    scratch.write(std::string("tests/") + name, name);
  const Problem problem = scratch.load("- {input: a, output: x}\n");
  const std::string large(5000, '7');
  change_cases(problem, {new_answer(problem, "g/1", large), new_answer(problem, "files/1", "z"),
                         removal(problem, "files/2")});
  EXPECT_EQ(scratch.read("tests/g-1.out"), large + '\n');
  EXPECT_EQ(scratch.read("tests/1.ans"), "z\n");
  EXPECT_EQ(list_folder(scratch.folder() / "tests").size(), 4);
}

TEST(ChangeCases, FollowsACaseThatAnotherWriterMoved) {
  const ScratchProblem scratch;
  const Problem problem =
      scratch.load("- {input: a, output: x}\n- {input: b, output: y}\n- {input: c, output: z}\n");
  change_cases(problem, {removal(problem, "g/1")});
  change_cases(problem, {removal(problem, "g/2")});
  EXPECT_THROW(change_cases(problem, {removal(problem, "g/1")}), InputError);
  EXPECT_EQ(scratch.read("tests/g.yaml"), "- {input: c, output: z}\n");
}

TEST(ChangeCases, ChangesNothingIfOneFileWouldNotReadBack) {
  const ScratchProblem scratch;
  const std::string plain = "- {input: p, output: q}\n";
  scratch.write("tests/a.yaml", plain);
  const Problem problem =
      scratch.load("- {input: a, output: &same x}\n- {input: b, output: *same}\n");
  EXPECT_THROW(change_cases(problem, {new_answer(problem, "a/1", "r"), removal(problem, "g/1")}),
               InputError);
  EXPECT_EQ(scratch.read("tests/a.yaml"), plain);
  EXPECT_EQ(list_folder(scratch.folder()).size(), 2);
}

TEST(ChangeCases, AnAnswerThatOthersLinkToChangesAlone) {
  for (const std::string id : {"x", "y"}) {
    const ScratchProblem scratch;
    for (const std::string name : {"x", "y", "z"}) scratch.write("tests/" + name + ".in", name);
    scratch.write("tests/x.out", "old\n");
    fs::create_symlink("x.out", scratch.folder() / "tests/y.out");
    fs::create_symlink("y.out", scratch.folder() / "tests/z.out");
    const Problem problem = scratch.load();
    change_cases(problem, {new_answer(problem, "files/" + id, "new")});
    for (const std::string name : {"x", "y", "z"}) {
      EXPECT_EQ(scratch.read("tests/" + name + ".out"), name == id ? "new\n" : "old\n") << name;
    }
  }
}

TEST(ChangeCases, AGeneratedNoteLosesTheAnswerThatChanged) {
  for (const auto& [before, after] :
       Substitutions{{"'small, answer: YES; one change makes it: NO'", "small"},
                     {"'small, answer: several of 0, positive. Mine.'", "small. Mine."},
                     {"'tricky, answer: x'", "'tricky, answer: x'"}}) {
    EXPECT_EQ(with_first_answer("- input: a\n  output: x\n  note: " + before + '\n', "y"),
              "- input: a\n  output: y\n  note: " + after + '\n');
  }
}

TEST(RemoveGroup, TakesItsFilesAndDigestsUnlessItIsRequired) {
  const ScratchProblem scratch;
  scratch.write("reference.py", "");
  scratch.write("generator.py", "");
  scratch.write("tests/own.txt", "1");
  scratch.write("tests/shared.txt", "2");
  scratch.write("tests.lock", "g/made-1: {input: a, output: b}\n");
  scratch.write("tests/h.yaml", "{requires: g, cases: [{input_file: shared.txt, output: 0}]}");
  const Problem problem = scratch.load(
      "cases: [{input_file: own.txt, output_file: shared.txt}]\ngenerate: [{name: made}]\n");
  EXPECT_THROW(remove_group(problem, "g"), InputError);
  scratch.write("tests/h.yaml", "- {input_file: shared.txt, output: 0}");
  EXPECT_EQ(remove_group(problem, "g"), (std::vector<std::string>{"g/1", "g/made-1"}));
  EXPECT_EQ(list_folder(scratch.folder() / "tests").size(), 2);
  EXPECT_FALSE(fs::exists(scratch.folder() / "tests.lock"));
}

TEST(RemoveGroup, TakesAPackagesFolderUnlessAnotherGroupLinksIntoIt) {
  const ScratchProblem scratch;
  const fs::path secret = scratch.folder() / "data/secret";
  for (const char* name :
       {"a/1.in", "a/1.ans", "a/deep/1.in", "a/deep/1.ans", "ab/1.in", "ab/1.ans"}) {
    write_file(secret / name, name);
  }
  fs::create_directory_symlink("a", secret / "b");
  EXPECT_THROW(remove_group(scratch.load(), "secret/a"), InputError);
  EXPECT_EQ(remove_group(scratch.load(), "secret/b").size(), 2);
  EXPECT_EQ(remove_group(scratch.load(), "secret/a").size(), 2);
  EXPECT_EQ(list_folder(secret), std::vector{secret / "ab"});
}

}  // namespace
}  // namespace judge
