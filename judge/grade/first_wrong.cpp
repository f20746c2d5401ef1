#include "grade/first_wrong.h"

#include <fmt/format.h>

#include "base/unicode.h"
#include "grade/compare/compare.h"
#include "grade/compare/override.h"
#include "problem/input/form.h"
#include "problem/input/laid_out.h"

namespace judge {
namespace {

// Both answers and the input are read into memory, so larger ones are not split.
constexpr Bytes largest_split_text = mebibytes(16);

std::vector<std::string> answer_pieces(const std::string& text, bool are_words) {
  if (are_words) return split_words(text);
  const std::vector<std::string_view> lines = split_lines(trim_end(text));
  return {lines.begin(), lines.end()};
}

}  // namespace

std::vector<Field> first_wrong_test(const Problem& problem, const Case& test, const Blob& answer) {
  const Comparison& comparison = comparison_for(problem, test);
  if (!problem.input || !problem.input->shape->has_tests() || problem.interactor ||
      !problem.checkers.empty() || comparison.mode == Comparison::Mode::unordered) {
    return {};
  }
  for (const Blob* text : {&test.input.bytes, &test.output.bytes, &answer}) {
    if (text->stored_size() > largest_split_text) return {};
  }
  const Shape& shape = *problem.input->shape;
  const std::optional<Table> table = table_of(problem, shape, test.input);
  if (!table || table->row_count(shape.test_axis) < 2) return {};
  const std::size_t count = table->row_count(shape.test_axis);
  for (const bool are_words : {false, true}) {
    if (are_words && comparison.mode != Comparison::Mode::tokens) break;
    const auto expected = answer_pieces(test.output.bytes.read_all(), are_words);
    const auto got = answer_pieces(answer.read_all(), are_words);
    if (expected.size() != count || got.size() != count) continue;
    for (std::size_t i = 0; i < count; ++i) {
      if (expected[i] == got[i] || !compare_text(Blob(expected[i]), Blob(got[i]), comparison))
        continue;
      const std::string input = laid_out(table->one_test(i));
      return {{"first wrong",
               fmt::format("test {} of {}: expected {}, got {}", i + 1, count,
                           printable_line(cut(expected[i], 60)), printable_line(cut(got[i], 60)))},
              display_text("its input", Blob(input.substr(input.find('\n') + 1)))};
    }
  }
  return {};
}

}  // namespace judge
