#include "formats/case_changer.h"

#include <functional>

#include "base/unicode.h"
#include "formats/case_writer.h"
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
           {"- input: a\n  output:\n    # why\n    old # note\n",
            "- input: a\n  output: |\n    1\n    2\n  # why\n  # note\n"},
           {"- {input: a, output: # why\n    x}\n",
            "- {input: a, # why\n             output: \"1\\n2\\n\"}\n"},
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

TEST(ChangeCases, AGroupChangesAloneWhenItsFileIsLinked) {
  const std::string first = "- {input: a, output: x}\n";
  const std::string both = first + "- {input: b, output: y}\n";
  const std::map<std::string, std::function<void(const Problem&, const std::string&)>> actions{
      {first,
       [](auto& problem, auto& name) { change_cases(problem, {removal(problem, name + "/2")}); }},
      {first + "- {input: b, output: z}\n",
       [](auto& problem, auto& name) {
         change_cases(problem, {new_answer(problem, name + "/2", "z")});
       }},
      {both + "- input: c\n  output: z\n",
       [](auto& problem, auto& name) {
         store_cases(problem, name, {{{Blob("c\n")}, {Blob("z")}}});
       }},
      {"gone", [](auto& problem, auto& name) { remove_group(problem, name); }}};
  for (const auto& [result, action] : actions) {
    for (const std::string changed : {"g", "h", "i"}) {
      const ScratchProblem scratch;
      scratch.write("tests/g.yaml", both);
      fs::create_symlink("g.yaml", scratch.folder() / "tests/h.yaml");
      fs::create_symlink("h.yaml", scratch.folder() / "tests/i.yaml");
      action(scratch.load(), changed);
      for (const std::string name : {"g", "h", "i"}) {
        const std::string file = "tests/" + name + ".yaml";
        EXPECT_EQ(is_file(scratch.folder() / file) ? scratch.read(file) : "gone",
                  name == changed ? result : both);
      }
    }
  }
}

class PackageChange : public testing::Test, protected ScratchProblem {
 protected:
  void add_pair(const std::string& id) const {
    write("data/" + id + ".in", "1\n");
    write("data/" + id + ".ans", "2\n");
  }

  void try_removing(const std::string& id) const {
    const Problem problem = load();
    refuse_to_empty_a_subtask(problem, {&problem.find_case(id)});
  }
};

TEST_F(PackageChange, ALinkToARemovedCaseBecomesACopy) {
  add_pair("secret/a");
  write("data/secret/a.desc", "why\n");
  for (const std::string extension : {".in", ".ans", ".desc"}) {
    fs::create_symlink("a" + extension, folder() / ("data/secret/b" + extension));
  }
  const Problem problem = load();
  change_cases(problem, {removal(problem, "secret/a")});
  EXPECT_EQ(cases_of(load()), "secret/b: \"1\\n\" -> \"2\\n\"\n");
  EXPECT_EQ(read("data/secret/b.desc"), "why\n");
}

TEST_F(PackageChange, ASamplesShownOutputFollowsItsAnswer) {
  add_pair("sample/1");
  write("data/sample/1.out", "2\n");
  const Problem problem = load();
  change_cases(problem, {new_answer(problem, "sample/1", "3")});
  EXPECT_EQ(read("data/sample/1.out"), "3\n");
}

TEST_F(PackageChange, AScoredOrRequiredGroupIsNeverEmptyInSilence) {
  write("problem.yaml", "problem_format_version: 2025-09\nname: x\ntype: scoring\n");
  for (const char* id : {"sample/1", "secret/a/1", "secret/b/1", "secret/b/2", "secret/c/1"})
    add_pair(id);
  write("data/secret/test_group.yaml", "require_pass: sample\n");
  write("data/secret/a/test_group.yaml", "max_score: 20\n");
  write("data/secret/b/test_group.yaml", "max_score: 80\n");
  write("data/secret/c/test_group.yaml", "max_score: 0\n");
  EXPECT_THROW(try_removing("sample/1"), InputError);
  EXPECT_THROW(try_removing("secret/a/1"), InputError);
  EXPECT_NO_THROW(try_removing("secret/b/1"));
  EXPECT_NO_THROW(try_removing("secret/c/1"));
  for (const char* name : {"sample/1.in", "secret/a/1.in"}) fs::remove(folder() / "data" / name);
  const std::string warnings = described(load().warnings());
  EXPECT_TRUE(says(warnings, "data/secret: requires 'sample'"));
  EXPECT_TRUE(says(warnings, "data/secret/a: holds no cases"));
  EXPECT_EQ(store_cases(load(), "a", {{{Blob("5\n")}, {Blob("6")}}}).front().id, "secret/a/001");
}

TEST_F(PackageChange, ANewGroupMayNotStopTheScoredOnesAfterIt) {
  write("problem.yaml", "type: scoring\n");
  add_pair("secret/g/1");
  EXPECT_THROW(check_storable(load(), "added"), InputError);
  EXPECT_NO_THROW(check_storable(load(), "last"));
  EXPECT_NO_THROW(blank_case(load(), "added"));
  write("data/secret/testdata.yaml", "on_reject: continue\n");
  EXPECT_NO_THROW(check_storable(load(), "added"));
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
