#include "formats/loose/loose.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/random.h"
#include "base/temp_dir.h"

namespace judge {
namespace {

class LooseSamples : public testing::Test {
 protected:
  void make(std::string_view names) const {
    for (const std::string& name : split_words(names)) write_file(at(name), name + "\n");
  }

  fs::path at(const std::string& name) const { return folder_.path() / "round" / name; }

  SampleSearch search(const std::string& source, const std::string& only_in = "") const {
    return find_samples(at(source), only_in.empty() ? fs::path() : at(only_in), languages_);
  }

  Problem problem_of(const std::string& source, const std::string& only_in = "") const {
    Problem problem = bare_problem(at(source));
    SampleSearch found = search(source, only_in);
    add_samples(problem, found);
    return problem;
  }

  // Returns the samples' ids. The id of one with no answer ends in "?".
  std::string ids(const std::string& source, const std::string& only_in = "") const {
    Words all;
    for (const Case& test : problem_of(source, only_in).cases)
      all.push_back(test.id + (test.is_answered ? "" : "?"));
    return join(all, " ");
  }

  // Returns each case's input and answer, which make() fills with their own names.
  std::string contents(const std::string& source, const std::string& only_in = "") const {
    Words all;
    for (const Case& test : problem_of(source, only_in).cases) {
      all.push_back(std::string(trim(test.input.bytes.read_all())) + "+" +
                    std::string(trim(test.output.bytes.read_all())));
    }
    return join(all, " ");
  }

  void make_suite(const std::string& name, const std::string& rest = "") const {
    write_file(at(name), "type: Batch\ncases: [{in: " + name + ", out: x}]\n" + rest);
  }

  std::string warnings(const std::string& source, const std::string& only_in = "") const {
    std::string text;
    for (const Diagnostic& warning : problem_of(source, only_in).warnings())
      text += describe(warning) + "\n";
    return text;
  }

 private:
  TempDir folder_;
  Catalog languages_;
};

TEST_F(LooseSamples, EachSourceGetsOnlyItsOwn) {
  make(
      "a.cpp ab.py B.cpp c.cpp a1.in a1.out a10.in a10.ans a2.in a2.out ab1.in ab1.out b.in b.out");
  EXPECT_EQ(ids("a.cpp"), "a1 a2 a10");
  EXPECT_EQ(ids("ab.py"), "ab1");
  EXPECT_EQ(ids("B.cpp"), "b");
  EXPECT_EQ(ids("c.cpp"), "");
  const InputError error = no_samples_error(at("c.cpp"), problem_of("c.cpp"), search("c.cpp"));
  EXPECT_TRUE(contains(error.what(), "named for other sources")) << error.what();
}

TEST_F(LooseSamples, ACounterexampleWhoseSourceWasRenamedGetsAWarning) {
  make("new.py test/sample-1.in test/sample-1.out test/old-stress-1.in test/old-stress-1.out");
  EXPECT_PRED2(contains, warnings("new.py"), "old-stress-1.in: saved for a source that is no");
  make("old.py");
  EXPECT_EQ(warnings("new.py"), "");
}

TEST_F(LooseSamples, SharedFoldersAreSortedToo) {
  make(
      "a.cpp b.cpp c.cpp test/a-1.in test/a-1.out tests/b/1.in tests/b/1.out tests/d/1.in "
      "tests/d/1.out");
  EXPECT_EQ(ids("a.cpp"), "test/a-1");
  EXPECT_EQ(ids("b.cpp"), "tests/b/1");
  EXPECT_EQ(ids("c.cpp"), "");
  EXPECT_EQ(ids("c.cpp", "tests/d"), "1");
  EXPECT_THROW(search("c.cpp", "missing"), InputError);
}

TEST_F(LooseSamples, ThoseNamedForNoSourceComeSecond) {
  make("s.cpp b.cpp test/sample-1.in test/sample-1.out test/big.in test/big.out mine.in");
  EXPECT_EQ(ids("b.cpp"), "mine? test/big test/sample-1");
  make("b1.in b1.out");
  EXPECT_EQ(ids("b.cpp"), "b1 test/big");
  EXPECT_EQ(problem_of("b.cpp").warnings().size(), 1U);
}

TEST_F(LooseSamples, WhatAProgramLeftIsNoAnswer) {
  make("a.cpp a.in input.txt output.txt");
  write_file(at("a.out"), "\177ELF");
  EXPECT_EQ(ids("a.cpp"), "a?");
  EXPECT_TRUE(contains(warnings("a.cpp"), "input.txt"));
}

TEST_F(LooseSamples, AnotherSourceHidesNoSampleInSilence) {
  make("b.py b2.py b_big.py b1.in b1.out b2.in b2.out b_big.in b_big.out");
  EXPECT_EQ(ids("b.py"), "b1 b2");
  EXPECT_TRUE(contains(warnings("b.py"), "b_big.in: named for b_big.py"));
  EXPECT_EQ(ids("b2.py"), "b2");
  EXPECT_TRUE(contains(warnings("b2.py"), "b1.in: named for b.py"));
  make("p1.py p10.py p1.in p1.out p10.in p10.out");
  EXPECT_EQ(ids("p1.py"), "p1");
  make("main.py r.py test.py test/test1.in test/test1.out test/random-0.in test/random-0.out");
  EXPECT_EQ(ids("main.py"), "test/random-0 test/test1");
}

TEST_F(LooseSamples, ANamedFolderGivesAllItsSamples) {
  make("a.py b.py a1.in a1.out b1.in b1.out more/1.in more/1.out");
  EXPECT_EQ(ids("b.py", "."), "a1 b1 more/1");
}

TEST_F(LooseSamples, InputsAndAnswersMayLieInFoldersOfTheirOwn) {
  make("a.py b.py tests/in/t1.txt tests/out/t1.txt tests/in/b1.txt tests/out/b1.txt");
  make("input/2.txt output/2.txt tests/in/lone.txt");
  EXPECT_EQ(ids("a.py"), "input/2.txt tests/in/t1.txt");
  EXPECT_EQ(ids("b.py"), "tests/in/b1.txt");
  EXPECT_TRUE(contains(warnings("a.py"), "lone.txt: not paired"));
  fs::create_directory_symlink("..", at("tests/loop"));
  EXPECT_EQ(ids("b.py"), "tests/in/b1.txt");
}

TEST_F(LooseSamples, AFolderOfSourcesHasTheSamplesInAndBesideIt) {
  make("a/main.py b/main.py b/tests/1.in b/tests/1.out a1.in a1.out b1.in b1.out");
  for (const char* spelling : {"b", "b/", "b/."}) EXPECT_EQ(ids(spelling), "b/tests/1 b1");
}

TEST_F(LooseSamples, EveryInputIsTakenOrLeftOutOnce) {
  Random random(1);
  const auto any = [&](const Words& words) { return words[random.below(words.size())]; };
  const Words stems{"a", "b", "b2", "ab", "r", "test", "1", "main"};
  for (int round = 0; round < 100; ++round) {
    const std::string home = std::to_string(round) + "/";
    const std::string source = home + any(stems) + ".py";
    make(source + " " + home + any(stems) + ".cpp " + home + any(stems) + ".py");
    std::set<fs::path> inputs;
    for (int i = 0; i < 6; ++i) {
      const std::string name = home +
                               any({"", "test/", "tests/b/", "samples/x/", "tests/sample/"}) +
                               any(stems) + any({"", "1", "-2", "andom", "-stress-1"});
      make(name + ".in " + (random.one_in(4) ? "" : name + ".out"));
      inputs.insert(at(name + ".in"));
    }
    const SampleSearch found = search(source);
    std::multiset<fs::path> listed;
    for (const Sample& sample : found.taken) listed.insert(sample.input);
    for (const LeftOut& left : found.left_out) listed.insert(left.file);
    EXPECT_TRUE(std::ranges::equal(listed, inputs)) << round;
    EXPECT_EQ(search(source, home).taken.size(), inputs.size()) << round;
  }
}

TEST_F(LooseSamples, CargoCompeteKeepsCasesALimitAndAComparison) {
  make("a.cpp src/bin/a.rs src/bin/b.rs testcases/a/in/big.txt testcases/a/out/big.txt");
  const std::string suite = R"(type: Batch
timelimit: 2s 500ms
match:
  Float: {relative_error: ~, absolute_error: 1e-6}
cases:
  - {name: sample1, in: "1 \n\n", out: "null\n", match: Exact}
  - {in: "2\n", out: ~}
extend:
  - {type: Text, path: ./a, in: /in/*.txt, out: /out/*.txt}
  - type: SystemTestCases
)";
  write_file(at("testcases/a.yml"), suite);
  EXPECT_EQ(ids("src/bin/a.rs"), "sample1 2? a/in/big.txt");
  EXPECT_EQ(ids("a.cpp"), "sample1 2? testcases/a/in/big.txt");
  EXPECT_EQ(ids("src/bin/b.rs"), "");
  const Problem problem = problem_of("src/bin/a.rs");
  EXPECT_EQ(problem.limits.time, std::chrono::milliseconds(2500));
  EXPECT_EQ(problem.comparison, (Comparison{.absolute_tolerance = 1e-6, .relative_tolerance = 0}));
  EXPECT_EQ(problem.cases[0].input.bytes.read_all(), "1 \n\n");
  EXPECT_EQ(problem.settings_of(problem.cases[0]).comparison,
            Comparison{.mode = Comparison::Mode::exact});
  EXPECT_TRUE(contains(warnings("a.cpp"), "a.yml:10:5: the system tests are left out"));
  write_file(at("testcases/a.yml"),
             substitute(suite, {{"path: ./a,", "path: ./a, match: Lines,"}}));
  for (const char* source : {"src/bin/a.rs", "a.cpp"}) {
    const Problem extended = problem_of(source);
    EXPECT_EQ(extended.settings_of(extended.cases.back()).comparison,
              Comparison{.mode = Comparison::Mode::lines})
        << source;
  }
  write_file(at("testcases/a.yml"), substitute(suite, {{"500ms", "soon"}}));
  EXPECT_THROW(problem_of("a.cpp"), InputError);
}

TEST_F(LooseSamples, AnExtensionsGlobsChooseItsInputsAndAnswers) {
  make("b.py more/1.q more/1.r more/2.q more/3.r more/deep/4.q more/deep/4.r more/5.in more/5.out");
  make_suite("testcases/b.yml", "extend: [{type: Text, path: ../more, in: /*.q, out: /*.r}]");
  EXPECT_EQ(contents("b.py"), "testcases/b.yml+x more/1.q+more/1.r more/2.q+");
  EXPECT_PRED2(contains, warnings("b.py"), "3.r: not paired with exactly one input");
  EXPECT_PRED2(contains, warnings("b.py"), "5.out: not matched");
  for (const char* glob : {"*.q", "/**/*.{p,q}"}) {
    make_suite("testcases/b.yml",
               "extend: [{path: ../more, out: '*.r', in: '" + std::string(glob) + "'}]");
    EXPECT_PRED2(contains, contents("b.py"), "more/deep/4.q+more/deep/4.r");
  }
  make("testcases/b/in/1.txt testcases/b/out/1.txt testcases/b/new/1.txt");
  make_suite("testcases/b.yml", "extend: [{path: ./b, in: /in/*.txt, out: /new/*.txt}]");
  EXPECT_EQ(contents("b.py"), "testcases/b.yml+x testcases/b/in/1.txt+testcases/b/new/1.txt");
}

TEST_F(LooseSamples, ASavedProblemIsFoundUnderAnyCaseOfItsName) {
  make("B.py src/bin/b.rs main.py");
  make_suite("testcases/b.YAML");
  EXPECT_EQ(contents("B.py"), "testcases/b.YAML+x");
  make_suite("testcases/b.yml");
  EXPECT_EQ(contents("src/bin/b.rs"), "testcases/b.yml+x testcases/b.YAML+x");
  make_suite("testcases/other.yml");
  EXPECT_PRED2(contains, warnings("main.py"), "other.yml");
  write_file(at(".cph/.b.py_01.prob"), R"({"tests": [{"input": "3", "output": "4"}]})");
  EXPECT_EQ(ids("B.py"), "cph/1 1 b.YAML/1");
  write_file(at("testcases/b.YAML"), "cases: []\n");
  EXPECT_THROW(problem_of("B.py"), InputError);
}

TEST_F(LooseSamples, ANamedFolderGivesItsSavedProblemsToo) {
  make("b.py b1.in b1.out");
  make_suite("testcases/b.yml");
  make_suite("testcases/a.yml", "match: Exact");
  make_suite("testcases/c.yml", "match: {Checker: {cmd: check}}");
  write_file(at(".cph/.b.py_01.prob"), R"({"tests": [{"input": "3", "output": "4"}]})");
  EXPECT_EQ(ids("b.py", "."), "cph/1 1 a.yml/1 b1");
  EXPECT_EQ(ids("b.py", ".cph"), "cph/1");
  EXPECT_PRED2(contains, warnings("b.py", "."), "c.yml: it has a checker");
  const Problem problem = problem_of("b.py", ".");
  EXPECT_EQ(problem.comparison, Comparison());
  EXPECT_EQ(problem.settings_of(problem.cases.at(2)).comparison,
            Comparison{.mode = Comparison::Mode::exact});
}

TEST_F(LooseSamples, EachFileOfASampleIsUsedOrNamed) {
  make("b.py b2.txt b2.ans B3.in b3.out b4.q b4.out .b5.in b_more/6.in b_more/6.out");
  EXPECT_EQ(contents("b.py"), "B3.in+b3.out b2.txt+b2.ans");
  for (const char* name : {"b4.out", ".b5.in", "b_more/6.in"})
    EXPECT_PRED2(contains, warnings("b.py"), name);
  EXPECT_PRED2(contains, samples_in_words(problem_of("b.py", "."), search("b.py", ".")), "b4.q");
}

TEST_F(LooseSamples, PairsThatDifferInCaseKeepTheirAnswersAndIds) {
  make("b.py T/1.in T/1.out T/1.IN T/1.OUT");
  EXPECT_EQ(contents("b.py", "T"), "T/1.in+T/1.out T/1.IN+T/1.OUT");
  EXPECT_EQ(ids("b.py", "T"), "1 1.IN");
}

TEST_F(LooseSamples, InAProblemEachSampleThatIsNoCaseIsNamed) {
  make("b.py tests/1.in tests/1.out");
  const Problem problem{.folder = at(""), .cases_folder = "tests"};
  EXPECT_FALSE(warning_of_unused_samples(problem, search("b.py")));
  make("test/sample-1.in test/sample-1.out");
  make_suite("testcases/b.yml");
  const std::string text =
      warning_of_unused_samples(problem, search("b.py")).value_or(Diagnostic()).message;
  EXPECT_PRED2(contains, text, "test/sample-1.in");
  EXPECT_PRED2(contains, text, "testcases/b.yml");
  EXPECT_FALSE(contains(text, "tests/1.in")) << text;
}

TEST_F(LooseSamples, ACounterexampleTakesNoNameThatAnOldAnswerHas) {
  make("b.py b-stress-1.ANS B-STRESS-2.expected out/b-stress-3.txt b-stress-40.out");
  const Case test{.input = {Blob("1\n")}, .output = {Blob("0\n")}};
  store_counterexample(problem_of("b.py"), at("b.py"), search("b.py"), test);
  EXPECT_EQ(ids("b.py"), "b-stress-4");
  EXPECT_EQ(contents("b.py"), "1+0");
}

TEST_F(LooseSamples, CphProblemsOfOtherPathsAreNotChosenByAGuess) {
  make("c.py lib/check.py");
  const std::string saved = R"({"tests": [{"input": "1", "output": "2"}],
      "srcPath": "c:\\round\\c.py", "customCheckerPath": "c:\\round\\lib\\check.py",
      "input": {"type": "regex", "pattern": "c_.*"}, "output": {"type": "file", "fileName": "c.txt"}})";
  write_file(at(".cph/.c.py_01.prob"), saved);
  write_file(at(".cph/.c.py_02.prob"), saved);
  const Problem problem = problem_of("c.py");
  EXPECT_EQ(problem.cases.size(), 1U);
  EXPECT_EQ(problem.io, IoFiles());
  EXPECT_EQ(problem.checkers.at(0).path, at("lib/check.py"));
  write_file(at(".cph/.c.py_03.prob"), R"({"tests": [{"input": "3", "output": "4"}]})");
  EXPECT_EQ(ids("c.py"), "");
  EXPECT_TRUE(contains(warnings("c.py"), "c.py_03.prob"));
}

TEST_F(LooseSamples, CphKeepsCasesLimitsAndFiles) {
  make("a.cpp b.cpp c.py test/sample-1.in test/sample-1.out");
  write_file(at(".cph/.b.cpp_0123.prob"), R"({"timeLimit": 3000, "memoryLimit": 1024,
      "input": {"type": "file", "fileName": "cow.in"}, "output": {"type": "stdout"}, "tests": [
      {"id": 1, "input": "1", "output": "2"}, {"input": "", "output": ""},
      {"input": "3\r\n", "output": ""}]})");
  write_file(at(".cph/c.py_4567.prob"), R"({"tests": [{"input": "5", "output": "10"}]})");
  EXPECT_EQ(ids("b.cpp"), "cph/1 cph/3?");
  EXPECT_EQ(ids("c.py"), "cph/1");
  EXPECT_EQ(ids("a.cpp"), "test/sample-1");
  const Problem problem = problem_of("b.cpp");
  EXPECT_EQ(problem.limits, (Limits{std::chrono::seconds(3), mebibytes(1024)}));
  EXPECT_EQ(problem.io, (IoFiles{"cow.in", ""}));
  EXPECT_EQ(problem.cases.at(1).input.bytes.read_all(), "3\n");
}

TEST_F(LooseSamples, ASavedCounterexampleHidesNothingAndIsSavedOnce) {
  make("a.cpp b.cpp");
  const auto save = [&](const char* input) {
    const Case test{.input = {Blob(input)}, .output = {Blob("0\n")}};
    return store_counterexample(problem_of("b.cpp"), at("b.cpp"), search("b.cpp"), test).is_new;
  };
  EXPECT_TRUE(save("1\n"));
  make("test/sample-1.in test/sample-1.out");
  EXPECT_TRUE(save("2\n"));
  EXPECT_FALSE(save("1\n"));
  EXPECT_EQ(ids("b.cpp"), "b-stress-1 test/b-stress-1 test/sample-1");
  EXPECT_EQ(ids("a.cpp"), "test/sample-1");
}

TEST_F(LooseSamples, ACaseMayBeNamedLoosely) {
  make("b.cpp test/sample-1.in test/sample-1.out test/sample-2.in test/sample-2.out");
  const Problem problem = problem_of("b.cpp");
  for (const char* words : {"test/sample-2", "sample-2", "sample2", "2", "test/sample-2.in"}) {
    EXPECT_EQ(problem.case_meant_by(words).id, "test/sample-2") << words;
  }
  for (const char* words : {"0", "3", "sample", "", "99999999999999999999"}) {
    EXPECT_THROW(problem.case_meant_by(words), InputError) << words;
  }
}

}  // namespace
}  // namespace judge
