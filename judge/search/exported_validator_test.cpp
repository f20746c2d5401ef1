#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "base/temp_dir.h"
#include "base/text.h"
#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/python_validator.h"
#include "problem/input/laid_out.h"
#include "problem/input/samples_testing.h"
#include "search/draw/spaces_testing.h"

namespace judge {
namespace {

// Runs each N.py on each of N.inputs, which are ended by a zero byte, and notes its exit status.
constexpr std::string_view validator_runner = R"(
import io, pathlib, sys
sys.stderr = io.StringIO()
for path in pathlib.Path(sys.argv[1]).glob("[0-9]*.py"):
    code, said = compile(path.read_text(), path, "exec"), []
    for text in path.with_suffix(".inputs").read_bytes().split(b"\0")[:-1]:
        sys.stdin = io.TextIOWrapper(io.BytesIO(text))
        try:
            exec(code, {})
        except BaseException as ending:
            said.append(repr(ending) + "\n")
    path.with_suffix(".said").write_text("".join(said))
)";

std::string with_a_slip(std::string text, Random& random) {
  const std::size_t at = random.below(text.size());
  const char other =
      random.one_in(2) ? text[random.below(text.size())] : "0129- \n.e+a"[random.below(11)];
  switch (random.below(4)) {
    case 0: text.erase(at, 1); break;
    case 1: text.insert(at, 1, other); break;
    case 2: std::swap(text[at], text[random.below(text.size())]); break;
    default: text[at] = other;
  }
  return text.ends_with('\n') ? text : text + '\n';
}

std::string as_exported(std::string_view layout, std::string_view text) {
  const Shape shape = parse_layout(std::string(layout));
  Table table = read_laid_out(shape, text).table;
  exporter::respell_doubles(table);
  return laid_out(table);
}

// Some inputs of one problem, each with whether it is legal.
struct ValidatorTest {
  DescribedInput problem;
  std::vector<std::pair<std::string, bool>> inputs;
};

void expect_the_same_rulings(const std::vector<ValidatorTest>& tests) {
  const TempDir folder;
  const auto file = [&](std::size_t i, const char* end) {
    return folder.path() / fmt::format("{}.{}", i, end);
  };
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Shape shape = parse_layout(tests[i].problem.layout);
    write_file(file(i, "py"),
               exporter::python_validator(shape, {{"", parse_rules(shape, tests[i].problem.rules)}},
                                          [](const std::string& what) { ADD_FAILURE() << what; }));
    std::string inputs;
    for (const auto& input : tests[i].inputs) inputs += input.first + '\0';
    write_file(file(i, "inputs"), inputs);
  }
  write_file(folder.path() / "run.py", validator_runner);
  const std::string command =
      fmt::format("python3 {0}/run.py {0}", shell_quote(folder.path().native()));
  ASSERT_EQ(std::system(command.c_str()), 0);  // NOLINT(cert-env33-c,concurrency-mt-unsafe)

  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::string said = read_file(file(i, "said"), mebibytes(1));
    const std::vector<std::string_view> endings = split_lines(said);
    ASSERT_EQ(endings.size(), tests[i].inputs.size());
    for (std::size_t j = 0; j < endings.size(); ++j) {
      const auto& [text, is_legal] = tests[i].inputs[j];
      EXPECT_EQ(endings[j], is_legal ? "SystemExit(42)" : "SystemExit(43)")
          << tests[i].problem.layout << " with " << tests[i].problem.rules << '\n'
          << text;
    }
  }
}

TEST(ExportedValidator, AgreesWithOursOnDrawnAndDamagedInputs) {
  Random random(1);
  std::vector<ValidatorTest> tests;
  std::array<int, 2> seen{};
  for (const DescribedInput& problem : described_inputs) {
    const SharedSpace space = space_with(parse_layout(problem.layout), problem.rules);
    const Rules rules = parse_rules(*space->shape, problem.rules);
    tests.push_back({problem});
    for (int size = 1; size <= 36; size += 5) {
      const std::optional<Table> drawn = draw_at(*space, size, random);
      for (int i = 0; drawn && i < 10; ++i) {
        const std::string whole = laid_out(*drawn);
        const std::string text = i == 0 || whole.empty() ? whole : with_a_slip(whole, random);
        TextReading reading = read_laid_out(*space->shape, text);
        const bool is_legal = !reading.fault && !first_rule_violation(reading.table, rules);
        const bool is_strict =
            is_legal && !exporter::respell_doubles(reading.table) && !reading.extra_blanks;
        tests.back().inputs.emplace_back(text, is_strict);
        if (is_legal && !is_strict) tests.back().inputs.emplace_back(laid_out(reading.table), true);
        ++seen.at(is_legal ? 1 : 0);
      }
    }
  }
  EXPECT_GT(std::min(seen[0], seen[1]), 500);
  expect_the_same_rulings(tests);
}

TEST(ExportedValidator, PassesNoRuleForWantOfAValueOrOfDigits) {
  std::vector<ValidatorTest> tests;
  for (const auto& [layout, rules, legal, illegal] : ruled_inputs) {
    tests.push_back(
        {{layout, rules}, {{as_exported(layout, legal), true}, {std::string(illegal), false}}});
  }
  expect_the_same_rulings(tests);
}

TEST(ExportedValidator, TakesOnlyTheSpellingsOfNumbersThatExportWrites) {
  ValidatorTest doubles{{"x:double", ""}};
  for (const auto& [loose, strict] : Substitutions{{"1e3", "1000"},
                                                   {"1.", "1"},
                                                   {"-.50", "-0.50"},
                                                   {"-0", "0"},
                                                   {"-0.0", "0.0"},
                                                   {"1.50E-2", "0.0150"},
                                                   {"1e23", "100000000000000000000000"}}) {
    EXPECT_EQ(as_exported("x:double", loose), strict + "\n");
    doubles.inputs.insert(doubles.inputs.end(), {{loose + "\n", false}, {strict + "\n", true}});
  }
  ValidatorTest integers{{"n", ""}, {{"0\n", true}, {"-10\n", true}, {"1.0\n", false}}};
  for (const char* word : {"+1\n", "01\n", "-0\n", "1_0\n", "0x1\n", "inf\n", "nan\n"}) {
    doubles.inputs.emplace_back(word, false);
    integers.inputs.emplace_back(word, false);
  }
  expect_the_same_rulings({doubles, integers});
}

}  // namespace
}  // namespace judge
