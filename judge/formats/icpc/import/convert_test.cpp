#include "formats/icpc/import/convert.h"

#include <fmt/format.h>

#include <random>

#include "formats/icpc/export/resources.h"
#include "formats/import/names.h"
#include "formats/scratch_testing.h"
#include "grade/score.h"

namespace judge {
namespace {

class IcpcImport : public testing::Test, protected ScratchProblem {
 protected:
  void SetUp() override { settle("type: scoring"); }

  void settle(const std::string& keys) const {
    write("problem.yaml", "limits: {time_limit: 1}\n" + keys);
  }

  void add_group(const std::string& id, const std::string& keys, int cases = 0) const {
    write("data/" + id + "/testdata.yaml", "{" + keys + "}");
    for (int i = 0; i < cases; ++i) {
      for (const char* end : {"in", "ans"}) write(fmt::format("data/{}/{}.{}", id, i, end), "1\n");
    }
  }

  Problem imported() const { return read_icpc(folder(), {}).problem; }
  std::string omissions() const { return join(read_icpc(folder(), {}).omissions, "\n"); }

  void add_random_group(const std::string& id, int depth, std::mt19937& random) const {
    const auto pick = [&](std::string_view choices) {
      const std::vector<std::string> words = split_words(choices);
      return words[random() % words.size()];
    };
    std::string keys = "on_reject: " + pick("break continue continue");
    keys += ", accept_score: " + pick("0 6 6 12");
    keys += ", grader_flags: " + pick("sum sum avg min min min max");
    keys += " " + pick("first_error first_error always_accept accept_if_any_accepted");
    const int cases = static_cast<int>(random() % 2) + (depth == 0 ? 1 : 0);
    add_group(id, keys, cases);
    if (depth == 0) return;
    for (const char* name : {"/a", "/b"}) {
      add_random_group(id + name, static_cast<int>(random() % 2) * (depth - 1), random);
    }
  }
};

// Each bit of `failures` fails one case.
Grade grade_failing(const Problem& problem, std::size_t failures) {
  Grade grade;
  for (const Case& test : problem.cases) {
    const bool fails = ((failures >> grade.cases.size()) & 1) != 0;
    CaseResult& result = grade.cases.emplace_back();
    result.group = test.group;
    result.verdict = fails ? Verdict::wrong_answer : Verdict::accepted;
    result.share = fails ? 0 : 1;
  }
  tally(problem, grade);
  return grade;
}

TEST_F(IcpcImport, KeepsTheMaximumAndKeepsTheScoresUnlessItSaysSo) {
  std::mt19937 random(1);
  int faithful = 0;
  for (int round = 0; round < 60; ++round) {
    fs::remove_all(folder() / "data");
    add_random_group("secret", 1 + round % 2, random);
    const Problem package = load();
    Draft draft = read_icpc(folder(), {});
    Problem& native = draft.problem;
    settle_names(native);
    native.score_tree = flat_score_tree(native, ScoreNode::Points::shares);
    if (grade_failing(package, 0).max_score == 0) continue;
    ASSERT_NEAR(grade_failing(native, 0).score, grade_failing(package, 0).score, 1e-9) << round;
    if (!draft.omissions.empty()) continue;
    ++faithful;
    for (int i = 0; i < 40; ++i) {
      const std::size_t half = random();
      const std::size_t failures = half & random();
      ASSERT_NEAR(grade_failing(native, failures).score, grade_failing(package, failures).score,
                  1e-9)
          << round;
    }
  }
  EXPECT_GT(faithful, 10);
}

TEST_F(IcpcImport, MakesOneGroupOfAnAverageAndKeepsTheValidatorsScale) {
  settle("type: scoring\nvalidation: custom score");
  write("output_validators/check/run", "#!/bin/sh\n");
  add_group("secret", "on_reject: continue, grader_flags: avg, range: 0 30");
  for (const char* id : {"secret/a", "secret/b", "secret/c"}) {
    add_group(id, "grader_flags: min, output_validator_flags: share 10 30", 1);
  }
  const Problem native = imported();
  ASSERT_EQ(native.groups.size(), 1U);
  EXPECT_EQ(native.groups[0].points, 30);
  EXPECT_EQ(native.groups[0].scoring, Scoring::sum);
  EXPECT_EQ(native.checkers.at(0).full_points, 30);
  EXPECT_EQ(omissions(), "");

  write("output_validators/check/run", formats_resource("icpc/export/shell/judge_run.sh.in"));
  EXPECT_EQ(join(imported().checkers.at(0).arguments, " "), "share 10");
}

TEST_F(IcpcImport, GivesEachGroupItsCheckersFlags) {
  settle("validation: custom");
  write("output_validators/check.py", "");
  add_group("secret/a", "output_validator_flags: near", 1);
  add_group("secret/b", "output_validator_flags: far", 1);
  const Problem native = imported();
  EXPECT_TRUE(native.checkers.at(0).arguments.empty());
  EXPECT_EQ(join(native.groups.at(0).settings->checker_arguments, " "), "near");
  EXPECT_EQ(omissions(), "");
}

TEST_F(IcpcImport, ListsEachFileAndKeyThatItLeavesBehind) {
  add_group("secret", "", 1);
  write("pool/1.in", "1\n");
  fs::remove(folder() / "data/secret/0.in");
  fs::create_symlink("../../pool/1.in", folder() / "data/secret/0.in");
  settle("name: Sum\ngrading: {objective: max}");
  write("statement/problem.en.md", "Add.");
  EXPECT_EQ(omissions(), "");
  write("problem.yaml",
        "limits: {time_limit: 1, validation_time: 5}\nname: {en: Sum, fr: Somme}\nlicense: cc0");
  write("data/secret/0.yaml", "{hint: Add, description: Small}");
  for (const char* name : {"attachments/tool.py", "generator.py", "data/secret/0.png",
                           "statement/problem.fr.md", "submissions/README.md"}) {
    write(name, "");
  }
  for (const char* part :
       {"limits on compilers and on the output validator", "problem.yaml: name.fr, license\n",
        "other files: attachments/, generator.py, submissions/", "hint: data/secret/0.yaml",
        "data/secret: 0.png\n", "statement: problem.fr.md\n"}) {
    EXPECT_TRUE(says(omissions(), part));
  }
}

}  // namespace
}  // namespace judge
