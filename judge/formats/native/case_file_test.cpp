#include "formats/native/case_file.h"

#include "formats/scratch_testing.h"

namespace judge {
namespace {

// Returns how `written` is read as an answer of that type, or why it is refused.
std::string read_as(const std::string& type, const std::string& written) {
  const ScratchProblem scratch(type + " f()");
  std::string error = scratch.error("- input: {}\n  output: " + written + "\n");
  if (!error.empty()) return error;
  const Problem problem = scratch.load();
  return literal_of(values_of({&problem.function->returns, 1}, problem.cases.at(0).output).at(0));
}

TEST(CaseFile, TheTypeDecidesHowAScalarIsRead) {
  EXPECT_EQ(read_as("string[]", "[no, null, NULL, ~, 007, 1.10, '']"),
            R"(["no", "null", "NULL", "~", "007", "1.10", ""])");
  EXPECT_EQ(read_as("int[]", "[010, +5, '7', -2147483648]"), "[10, 5, 7, -2147483648]");
  EXPECT_EQ(read_as("long", "9223372036854775807"), "9223372036854775807");
  EXPECT_EQ(read_as("bool[]", "[true, True, FALSE]"), "[true, true, false]");
  EXPECT_EQ(read_as("char[][]", "[[~, ' ', 7], []]"), R"([["~", " ", "7"], []])");
  EXPECT_EQ(read_as("double[]", "[1, .5, 1e-3, -.inf]"), "[1, 0.5, 0.001, -inf]");
}

TEST(CaseFile, RefusesAValueThatDoesNotFit) {
  const std::vector<std::pair<std::string, std::string>> misfits{
      {"int", "2147483648"}, {"int", "1.0"},   {"int", "0x10"}, {"int", "1e3"},
      {"int", "1,000"},      {"int", "[1]"},   {"int[]", "1"},  {"bool", "yes"},
      {"bool", "1"},         {"char", "ab"},   {"char", "é"},   {"char[]", "ab"},
      {"double", "1,5"},     {"string", "[a]"}};
  for (const auto& [type, written] : misfits) {
    EXPECT_TRUE(says(read_as(type, written), "tests/g.yaml:2:11: expected " + type));
  }
  EXPECT_TRUE(says(read_as("string", "#..#"), "tests/g.yaml:2:3: expected string"));
  EXPECT_TRUE(says(read_as("int[]", "[1,,2]"), "got nothing"));
  EXPECT_TRUE(says(read_as("string[]", "[“a”]"), "curly quotes"));
  EXPECT_EQ(read_as("string", "\"“a”\""), "\"“a”\"");
}

TEST(CaseFile, PutsTheCaretOnTheValueThatBreaksAConstraint) {
  const ScratchProblem scratch("int f(string[] grid)",
                               "constraints: {grid: {items: {pattern: '[X.]{2}'}}}");
  const Problem problem = scratch.load("- input: {grid: [.., .x]}\n  output: 1\n");
  EXPECT_EQ(problem.cases.size(), 1);
  EXPECT_EQ(scratch.described(problem.found(Severity::illegal_case)),
            "tests/g.yaml:1:22: grid[1] must match [X.]{2}, got \".x\"\n"
            "    - input: {grid: [.., .x]}\n"
            "                         ^\n");
}

TEST(CaseFile, TakesArgumentsByNameOrASoleOneBare) {
  EXPECT_EQ(cases_of(ScratchProblem("int f(int[] a)").load("- {input: [1], output: 2}")),
            "g/1: [[1]] -> 2\n");
  const ScratchProblem scratch("int f(int left, int right)");
  EXPECT_EQ(cases_of(scratch.load("- {input: {right: 2, left: 1}, output: 3}")),
            "g/1: [1, 2] -> 3\n");
  EXPECT_TRUE(says(scratch.error("- {input: [1, 2], output: 3}"), "{left: ..., right: ...}"));
  EXPECT_TRUE(says(scratch.error("- {input: {left: 1}, output: 3}"), "lacks 'right'"));
  EXPECT_TRUE(says(scratch.error("- {input: {left:1, right: 2}, output: 3}"), "space after"));
}

TEST(CaseFile, ReportsSeveralFaultsAndStopsAtAScreenful) {
  const ScratchProblem scratch;
  const std::string error = scratch.error("- {input: 1, ouput: 2}\n- {input: 1}\n- 5\n");
  EXPECT_TRUE(says(error, "g.yaml:1:14: unknown key 'ouput'; did you mean 'output'?"));
  EXPECT_TRUE(says(error, "g.yaml:2:3: this case has no output"));
  EXPECT_TRUE(says(error, "g.yaml:3:3: expected a case"));
  std::string many;
  for (int i = 0; i < 1000; ++i) many += "- 5\n";
  EXPECT_EQ(split_lines(scratch.error(many)).size(), 30);
}

TEST(CaseFile, GivesTextALastNewlineAndWarnsOfJoinedLines) {
  const ScratchProblem scratch;
  const Problem problem = scratch.load("- input: ''\n  output: 1\n    2\n");
  EXPECT_EQ(cases_of(problem), "g/1: \"\" -> \"1 2\\n\"\n");
  EXPECT_TRUE(says(scratch.described(problem.warnings()), "g.yaml:2:11: YAML joins these lines"));
}

TEST(CaseFile, RefusesDataThatYamlWouldTakeForAComment) {
  const ScratchProblem scratch;
  for (const std::string cut_short : {"Case #1: 5", "Case # 1: 5", ". # . #", "S..  #.E", "A #",
                                      "5 ##.#", "2 3\n    ###\n    #.#"}) {
    EXPECT_TRUE(says(scratch.error("- input: 1\n  output: " + cut_short + "\n"),
                     "g.yaml:2:11: YAML takes '#"));
    EXPECT_TRUE(says(read_as("string", cut_short), "for a comment"));
  }
  for (const std::string comment :
       {" # by hand", "  # 1 of 2", " # OK", " #edge", " # see case #2", "\n  ####\n  # #.#"}) {
    EXPECT_EQ(read_as("string", "YES" + comment), R"("YES")");
    EXPECT_EQ(read_as("string", "..#" + comment), R"("..#")");
  }
  EXPECT_TRUE(says(read_as("string[]", "[..#,\n    #..,\n    ...]"), "takes '#..,'"));
  EXPECT_EQ(read_as("string", "5 #1"), R"("5")");
  EXPECT_EQ(read_as("string", "'Case #1' #2"), R"("Case #1")");
}

TEST(CaseFile, RefusesADrawingWhoseLowerRowsYamlWouldTakeForComments) {
  const std::string rows = "\n      #\n     ##\n    ###";
  EXPECT_TRUE(says(read_as("string", "|" + rows), "takes '##' for a comment"));
  EXPECT_EQ(read_as("string", "|2" + rows), R"("  #\n ##\n###\n")");
  for (const std::string comment : {"\n  ####", "\n   # by hand", "\n\n#.#"}) {
    EXPECT_EQ(read_as("string", "|\n    ##" + comment), R"("##\n")") << comment;
  }
}

TEST(CaseFile, RefusesTwoCasesWithOneId) {
  EXPECT_TRUE(says(ScratchProblem().error("- {name: 2, input: 1, output: 1}\n"
                                          "- {input: 2, output: 2}\n"),
                   "g.yaml:2:3: the case on line 1 also has the id 'g/2'"));
}

TEST(CaseFile, ReadsTheSameHoweverItWasSaved) {
  const std::string clean =
      "# yaml-language-server: $schema=cases.schema.json\nsample: true\ncases:\n"
      "  - input: |\n      1\n      2\n    output: null\n";
  const std::string crlf = substitute(clean, {{"\n", "\r\n"}});
  const ScratchProblem scratch;
  for (const std::string& saved :
       {clean, crlf, "\xEF\xBB\xBF" + crlf, as_utf16(crlf), as_utf16(clean, true),
        substitute(clean, {{"  ", "\t"}}), std::string(trim(clean)), "\n\n" + clean + "  \n\n",
        substitute(clean, {{"true", "TRUE \t"}, {"null", "null  "}})}) {
    const Problem problem = scratch.load(saved);
    EXPECT_EQ(cases_of(problem), "g/1: \"1\\n2\\n\" -> \"null\\n\"\n");
    EXPECT_TRUE(problem.cases.at(0).sample);
  }
}

TEST(CaseFile, ChecksAFileOfTypedValues) {
  const ScratchProblem scratch("int f(int[] a)", "constraints: {a: {length: 1}}");
  scratch.write("tests/a.in", "2\n5 6\n");
  const Problem problem = scratch.load("- {input_file: ./a.in, output: 1}");
  EXPECT_EQ(cases_of(problem), "g/1: [[5, 6]] -> 1\n");
  EXPECT_EQ(scratch.described(problem.found(Severity::illegal_case)),
            "tests/./a.in: a must have length 1, got 2\n");
  EXPECT_EQ(scratch.described(problem.warnings()), "");
  scratch.write("tests/a.in", "2\n5 x\n");
  EXPECT_TRUE(says(scratch.error(), "a.in:2: expected an item of type int"));
  EXPECT_TRUE(says(scratch.error("- {input_file: b.in, output: 1}"),
                   "g.yaml:1:16: tests/b.in: no such file"));
}

TEST(CaseFile, NeedsNoOutputInAnInteractiveProblem) {
  const ScratchProblem scratch;
  scratch.write("interactor.py", "");
  scratch.write("tests/a.in", "2");
  EXPECT_EQ(cases_of(scratch.load("- input: 1")),
            "files/a: \"2\" -> \"\"\ng/1: \"1\\n\" -> \"\"\n");
}

}  // namespace
}  // namespace judge
