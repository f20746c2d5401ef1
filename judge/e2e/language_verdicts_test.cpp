// As docs/solving/languages.md says, every language earns every verdict in both isolation modes.

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

struct VerdictRow {
  std::string language;
  std::string file;   // under testdata/languages/verdicts/solutions
  std::string crash;  // how its RE is worded
  std::string empty_program;
  std::string broken_program;  // at fault on line 2
};

std::ostream& operator<<(std::ostream& stream, const VerdictRow& row) {
  return stream << row.language;
}

const std::vector<VerdictRow> verdict_rows{
    {"cpp", "obeys.cpp", "uncaught exception 'std::out_of_range'", "int main() {}",
     "int main() {\n  return x;\n}"},
    {"c", "obeys.c", "failed assertion `n != 5' at obeys.c:12", "int main(void) {}",
     "int main(void) {\n  return x;\n}"},
    {"java", "Obeys.java", "ArithmeticException: / by zero at Obeys.java:9",
     "class A { public static void main(String[] a) {} }", "class A {\n  int y = x;\n}"},
    {"python", "obeys.py", "by zero at obeys.py:5", "", "x = 1\nx = = 2"},
    {"pypy", "obeys.py", "by zero at obeys.py:5", "", "x = 1\nx = = 2"},
    {"javascript", "obeys.js", "(reading 'length') at obeys.js:5", "", "x = 1;\nx = = 2;"},
    {"typescript", "obeys.ts", "(reading 'length') at obeys.ts:6", "", "let x = 1;\nx = = 2;"},
    {"rust", "obeys.rs", "the index is 5 at obeys.rs:7", "fn main() {}", "fn main() {\n  x;\n}"},
    {"go", "obeys.go", "with length 5 at obeys.go:14", "package main\nfunc main() {}",
     "package main\nfunc main() { x() }"},
    {"octave", "obeys.m", "out of bound 4", "", "x = 1;\nx = = 2;"},
};

class LanguageVerdicts : public SolutionTest,
                         public testing::WithParamInterface<std::tuple<VerdictRow, std::string>> {
 protected:
  const VerdictRow& row() const { return std::get<0>(GetParam()); }

  Outcome submit_text(const std::string& problem, std::string_view text, Words options = {}) const {
    const std::string& mode = std::get<1>(GetParam());
    options.insert(options.end(), {"--language", row().language, "--isolation", mode});
    Outcome outcome = submit(problem, row().file, text, options);
    EXPECT_EQ(outcome.json().value("isolation", ""), mode) << outcome;
    return outcome;
  }
};

TEST_P(LanguageVerdicts, EachIsEarned) {
  const std::string problem = language_problem("verdicts");
  const std::string text = read_file(problem + "/solutions/" + row().file, mebibytes(1));
  const Outcome outcome = submit_text(
      problem, text,
      {"--case", "get/AC", "--case", "get/WA", "--case", "get/MLE", "--case", "get/RE"});
  const Json cases = outcome.json()["cases"];
  ASSERT_EQ(cases.size(), 4U) << outcome;
  for (const Json& result : cases) {
    EXPECT_EQ("get/" + result.value("verdict", ""), result.value("id", "")) << outcome;
  }
  EXPECT_TRUE(contains(cases.back().value("message", ""), row().crash)) << outcome;

  const Outcome spun = submit_text(problem, text, {"--case", "get/TLE", "--time-limit", "500ms"});
  EXPECT_EQ(verdict_in(spun), "TLE") << spun;
  EXPECT_TRUE(spun.says("of CPU time")) << spun;

  const Outcome broken = submit_text(problem, row().broken_program);
  EXPECT_EQ(verdict_in(broken), "CE") << broken;
  EXPECT_TRUE(broken.says(row().file + ":2")) << broken;

  write("silence/problem.yaml", "limits: {time: 10s, memory: 256MiB}\n");
  write("silence/tests/a.yaml", "- {input: '', output: ''}\n");
  const Outcome empty = submit_text("silence", row().empty_program);
  EXPECT_EQ(verdict_in(empty), "AC") << empty;
}

INSTANTIATE_TEST_SUITE_P(, LanguageVerdicts,
                         testing::Combine(testing::ValuesIn(verdict_rows),
                                          testing::Values("namespaces", "landlock")),
                         [](const auto& test) {
                           return std::get<0>(test.param).language + "_" + std::get<1>(test.param);
                         });

}  // namespace
}  // namespace judge::e2e
