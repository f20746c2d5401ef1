#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "base/text.h"
#include "base/unicode.h"
#include "grade/compare/compare.h"
#include "grade/compare/cursor.h"
#include "grade/compare/explain.h"
#include "grade/compare/ordered.h"
#include "grade/compare/pairing.h"

namespace judge {
namespace {

struct NumberedLine {
  std::string text;  // with no blanks at its end
  std::uint64_t number = 0;
};

// Empty lines at the end of a text may be part of the answer or not.
struct LineSet {
  std::vector<NumberedLine> filled;
  std::uint64_t empty = 0;
  std::uint64_t empty_before_end = 0;
};

LineSet read_line_set(const Blob& text, std::size_t most_filled) {
  LineSet set;
  Cursor cursor(text, Cursor::Ending::newline);
  std::string line;
  while (!cursor.at_end() && set.filled.size() < most_filled) {
    const std::string_view part = cursor.ahead().substr(0, cursor.ahead().find('\n'));
    line += part;
    cursor.skip(part.size());
    if (!cursor.at('\n')) continue;
    cursor.skip(1);
    if (const std::string_view kept = trim_end(line); kept.empty()) {
      ++set.empty;
    } else {
      set.filled.push_back({std::string(kept), set.filled.size() + set.empty + 1});
      set.empty_before_end = set.empty;
    }
    line.clear();
  }
  return set;
}

Outline outline_of_line(std::string_view line, const Comparison& comparison) {
  if (!Tolerance::of(comparison)) {
    return {comparison.ignore_case ? to_lower(line) : std::string(line)};
  }
  Outline outline;
  while (!line.empty()) {
    const std::size_t size = std::ranges::find_if(line, is_space) - line.begin();
    const std::string_view part = line.substr(0, std::max<std::size_t>(size, 1));
    if (const auto number = approximate_number(part)) {
      outline.numbers.push_back(*number);
      outline.shape += '\n';  // No line holds a newline, so it can stand for a number.
    } else {
      outline.shape += comparison.ignore_case ? to_lower(part) : part;
    }
    line.remove_prefix(part.size());
  }
  return outline;
}

std::vector<Outline> outlines_of_lines(const LineSet& set, const Comparison& comparison) {
  std::vector<Outline> outlines;
  outlines.reserve(set.filled.size());
  for (const NumberedLine& line : set.filled) {
    outlines.push_back(outline_of_line(line.text, comparison));
  }
  return outlines;
}

std::optional<Difference> compare_line_sets(const Blob& expected_text, const Blob& got_text,
                                            const Comparison& comparison) {
  const LineSet expected = read_line_set(expected_text, std::numeric_limits<std::size_t>::max());
  const LineSet got = read_line_set(got_text, expected.filled.size() + 1);
  const auto match = [&](std::size_t left, std::size_t right) {
    return !first_mismatch(Blob(expected.filled[left].text), Blob(got.filled[right].text),
                           comparison);
  };
  const auto unpaired =
      find_unpaired(outlines_of_lines(expected, comparison), outlines_of_lines(got, comparison),
                    Tolerance::of(comparison).value_or(Tolerance(0, 0)), match);
  if (unpaired) {
    const NumberedLine& line = (unpaired->is_expected ? expected : got).filled[unpaired->index];
    const std::string shown = printable(cut(line.text, 80));
    return Difference{
        unpaired->is_expected
            ? fmt::format("expected line {} is missing: {}", line.number, shown)
            : fmt::format("line {} matches no expected line that is left: {}", line.number, shown)};
  }
  if (expected.empty_before_end > got.empty || got.empty_before_end > expected.empty) {
    return Difference{
        fmt::format("expected {}, got {}", count_of(expected.empty, "empty line"), got.empty)};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Difference> compare_text(const Blob& expected, const Blob& got,
                                       const Comparison& comparison) {
  const auto mismatch = first_mismatch(expected, got, comparison);
  if (!mismatch) return std::nullopt;
  if (comparison.mode == Comparison::Mode::unordered) {
    return compare_line_sets(expected, got, comparison);
  }
  return explain(expected, got, *mismatch);
}

}  // namespace judge
