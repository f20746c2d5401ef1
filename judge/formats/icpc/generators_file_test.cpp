#include "formats/icpc/generator_command.h"
#include "formats/scratch_testing.h"
#include "problem/case_recipe.h"

namespace judge {
namespace {

class GeneratorsFile : public testing::Test, protected ScratchProblem {
 protected:
  GeneratorsFile() : ScratchProblem("", "{problem_format_version: 2025-09, constants: {N: 7}}") {
    write("generators/g.py", "");
    write("submissions/accepted/a.py", "");
  }

  Problem listing(const std::string& text) const {
    write("generators/generators.yaml", text);
    return load();
  }
  Problem secret(const std::string& group) const {
    return listing("data: {secret: " + group + "}");
  }

  std::string refusal_of(const std::string& group) const {
    write("generators/generators.yaml", "data: {secret: " + group + "}");
    return error();
  }

  // Returns "id(arguments)" for each case.
  static std::string calls_in(const Problem& problem) {
    std::vector<std::string> calls;
    for (const Case& test : problem.cases) {
      const auto generator = test.recipe ? test.recipe->generator : std::nullopt;
      calls.push_back(test.id + (generator ? "(" + join(generator->arguments, "|") + ")" : ""));
    }
    return join(calls, " ");
  }
};

TEST(GeneratorCommand, IsSplitAsAShellWould) {
  const auto split = [](const char* command) {
    const auto words = icpc::shell_words(command);
    return words ? join(*words, "|") : "refused";
  };
  EXPECT_EQ(split(" a  b\nc "), "a|b|c");
  EXPECT_EQ(split(R"(a'b c'd "" "e\ f\"" \ g 'h\' #i)"), R"(ab cd||e\ f"| g|h\|#i)");
  EXPECT_EQ(split("a 'b"), "refused");
  EXPECT_EQ(split("a \\"), "refused");
}

// The seeds are the last 31 bits of what sha512sum gives for the salt, the index and the command.
TEST_F(GeneratorsFile, SeedsAreThoseOfBapctools) {
  EXPECT_EQ(calls_in(secret("{random_salt: s, data: {a: 'g.py {seed} {{N}} {name}', "
                            "b: {generate: 'g.py {seed:1} {count}', count: [1, 3]}}}")),
            "secret/a(223283385|7|testcase) secret/b-1(1547478151|1) secret/b-3(878592483|3)");
  const Problem retried = secret("{random_salt: s, retries: 2, data: {a: 'g.py {seed} 7 {name}'}}");
  EXPECT_EQ(join(retried.cases.at(0).recipe->retries.at(0), "|"), "223283386|7|testcase");
}

TEST_F(GeneratorsFile, ListsAreNumberedThroughTheWholeFile) {
  EXPECT_EQ(calls_in(listing(R"(
data:
  secret:
    data:
      - big: {data: [{x: g.py 1}]}
      - y: {generate: "g.py {count}", count: 9..=10}
      - ~: {in: "null", count: 6}
  sample:
    data: [{"": g.py 2}]
)")),
            "sample/01(2) secret/03-y-09(9) secret/04-y-10(10) secret/05-1 secret/06-2 secret/07-3 "
            "secret/08-4 secret/09-5 secret/1-big/02-x(1) secret/10-6");
}

TEST_F(GeneratorsFile, ACaseMayHaveTheNameOfItsGroup) {
  EXPECT_EQ(
      calls_in(secret("{data: {big: {data: {big: {generate: g.py 1, count: 2}, x: g.py 2}}}}")),
      "secret/big/big-1(1) secret/big/big-2(1) secret/big/x(2)");
}

TEST_F(GeneratorsFile, AConstantIsFilledInAsPythonPrintsIt) {
  write("problem.yaml",
        "constants: {a: 1_000, b: 1e-6, c: +007, d: {value: 2.50}, e: '1_0', f: 1e3}");
  EXPECT_EQ(calls_in(secret("{data: {a: 'g.py {{a}} {{b}} {{c}} {{d}} {{e.value}} {{f}}'}}")),
            "secret/a(1000|1e-06|7|2.5|1_0|1000.0)");
}

TEST_F(GeneratorsFile, OnlyAnUntriedFolderThatHasCasesIsNamed) {
  const Problem problem = listing(
      "data: {invalid_answer: {data: []}, fuzz: {data: {a: g.py}}, "
      "invalid_inputs: {data: {b: {in: x}}}}");
  EXPECT_TRUE(described(problem.found(Severity::skipped)).starts_with("data/fuzz: this judge"));
  EXPECT_EQ(problem.found(Severity::skipped).size(), 1U);
  EXPECT_EQ(problem.terms.validator_tests.at(0).test.id, "invalid_inputs/b");
}

TEST_F(GeneratorsFile, AStoredFolderMayHaveTheNameOfAListedCase) {
  write("data/secret/a/1.in", "1\n");
  write("data/secret/a/1.ans", "1\n");
  EXPECT_EQ(calls_in(secret("{data: {a: g.py}}")), "secret/a() secret/a/1");
}

TEST_F(GeneratorsFile, AnIncludedCaseTakesTheSettingsOfItsNewGroup) {
  const Problem problem = secret(
      "{data: {a: {data: {x: g.py 1}}, b: {include: [a]}, c: {include: [b, x], "
      "test_group.yaml: {input_validator_args: ['{{N}}']}}}}");
  EXPECT_EQ(calls_in(problem), "secret/a/x(1) secret/b/x(1) secret/c/x(1)");
  EXPECT_EQ(join(problem.cases.at(2).settings->validator_arguments, " "), "7");
  EXPECT_TRUE(problem.cases.at(2).recipe->is_a_repeat);
}

TEST_F(GeneratorsFile, StatedFilesReplaceCopiedOnesAndHideASamplesAnswer) {
  write("generators/hand.in", "1\r\n");
  write("generators/hand.ans", "2\n");
  const Problem problem = listing("data: {sample: {data: {a: {copy: hand, ans: x, out: y}}}}");
  const Case& test = problem.cases.at(0);
  EXPECT_EQ(test.recipe->input.value().read_all(), "1\r\n");
  EXPECT_EQ(test.recipe->answer.value().read_all(), "x\n");
  EXPECT_EQ(test.as_shown().output.bytes.read_all(), "y\n");
}

TEST_F(GeneratorsFile, WhatIsNotUsedIsNamed) {
  write("data/secret/old.in", "1\n");
  write("data/secret/old.ans", "1\n");
  const Problem problem = secret("{data: {a: {generate: g.py, cuont: 2, match: x}}}");
  EXPECT_EQ(calls_in(problem), "secret/a() secret/old");
  EXPECT_TRUE(says(described(problem.warnings()), "did you mean 'count'"));
  EXPECT_TRUE(says(described(problem.warnings()), "old.in: is used, although"));
  EXPECT_TRUE(says(described(problem.found(Severity::skipped)), "`match`"));
}

TEST_F(GeneratorsFile, AGeneratorThatGivesNoInputIsNamed) {
  const auto warnings = [&](const char* group) { return described(secret(group).warnings()); };
  EXPECT_TRUE(says(warnings("{data: {a: {generate: g.py, in: x}}}"), "`generate` is not used"));
  EXPECT_TRUE(says(warnings("{data: {a: {genrate: g.py}}}"), "did you mean 'generate'"));
  EXPECT_EQ(warnings("{data: {a: {generate: g.py, ans: x}}}"), "");
}

TEST_F(GeneratorsFile, AFaultIsRefusedAtItsPlace) {
  write_file(outside() / "private.in", "1\n");
  fs::create_symlink(outside() / "private.in", folder() / "generators/link.in");
  for (const auto& [group, cause] : Substitutions{
           {"{data: {a: h.py}}", "generators.yaml:1:27: there is no generators/h.py"},
           {"{data: {a: {copy: ../../private}}}", "leads out of the package"},
           {"{data: {a: {copy: link}}}", "leads out of the problem's folder"},
           {"{data: {a: {ans: x}}}", "has no input"},
           {"{data: {a: {in: x, count: 101}}}", "from 1 to 100"},
           {"{data: {../a: g.py}}", "cannot be a name"},
           {"{data: {a: {in: x, count: 1}, a-1: g.py}}", "two cases would be named secret/a-1"},
           {"{include: [later]}", "no earlier case"},
           {"{solution: a.py}", "begins with /"}}) {
    EXPECT_TRUE(says(refusal_of(group), cause)) << group;
  }
}

TEST_F(GeneratorsFile, StoredCasesOutliveAFileThatCannotBeRead) {
  write("data/secret/1.in", "1\n");
  write("data/secret/1.ans", "1\n");
  const Problem problem = secret("{data: {a: gone.py}}");
  EXPECT_EQ(calls_in(problem), "secret/1");
  EXPECT_TRUE(says(described(problem.found(Severity::fails_verify)), "gone.py"));
}

}  // namespace
}  // namespace judge
