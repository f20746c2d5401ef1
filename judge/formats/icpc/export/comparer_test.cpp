#include "formats/icpc/export/comparer.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "formats/icpc/export/resources/cpp/plain_form.h.in"
#include "grade/compare/compare.h"
#include "grade/compare/naive_testing.h"
#include "problem/plain.h"

// compare.h needs plain_form.h before it.
#include "formats/icpc/export/resources/cpp/compare.h.in"

namespace judge::exporter {
namespace {

class ExportedComparer : public testing::Test {
 protected:
  static plain::Comparer comparer_of(const Comparison& how, plain::Type result = {}) {
    return {result,
            static_cast<plain::Mode>(how.mode),
            how.ignore_case,
            how.absolute_tolerance || how.relative_tolerance,
            how.absolute_tolerance.value_or(0),
            how.relative_tolerance.value_or(0)};
  }

  template <typename Item>
  Item any_of(const std::vector<Item>& items) {
    return items[random_() % items.size()];
  }

  Value any_value(Type type) {
    if (type.is_array()) {
      Values items(random_() % 4);
      for (Value& item : items) item = any_value(type.item());
      return {items};
    }
    constexpr double infinity = std::numeric_limits<double>::infinity();
    switch (type.scalar) {
      case Scalar::boolean: return {random_() % 2 == 0};
      case Scalar::character: return {any_of<char>({'a', 'A', ' '})};
      case Scalar::string: return {any_of<std::string>({"", "a", "A", "a b", " a", "1"})};
      case Scalar::real:
        return {any_of<double>({1, 1 + 1e-9, 1.125, 1.5, 2, -0.0, infinity, std::nan("")})};
      default: return {any_of<std::int64_t>({1, 2, -1})};
    }
  }

  void expect_both_verdicts(int rounds) const {
    EXPECT_GT(right_, rounds / 10);
    EXPECT_LT(right_, rounds * 9 / 10);
  }

  std::mt19937 random_{17};
  int right_ = 0;
};

TEST_F(ExportedComparer, RulesOnTextAsTheJudgeDoes) {
  const Words pieces{"a",   "A",       "1",   "1.5", "1.125", "+2.e0", "2.25",
                     "nan", "1e99999", "0x1", "\n",  "\n",    "\r\n",  {1, '\0'},
                     " ",   " ",       "\t",  "\n",  "\n\n",  "-"};
  constexpr int rounds = 20'000;
  for (int round = 0; round < rounds; ++round) {
    Words parts(random_() % 9);
    for (std::string& part : parts) part = any_of(pieces);
    const std::string expected = join(parts, "");
    if (!parts.empty() && round % 4 != 0) parts[random_() % parts.size()] = any_of(pieces);
    if (round % 5 == 0) parts.push_back(any_of(pieces));
    std::string got = join(parts, "");
    if (round % 3 == 0) {
      auto lines = split_lines(got);
      std::ranges::shuffle(lines, random_);
      got = join(Words(lines.begin(), lines.end()), "\n");
    }
    const unsigned choice = random_() % 40;
    const Comparison how = naive::comparison_from(choice);
    const bool is_right = !compare_text(Blob(expected), Blob(got), how);
    ASSERT_EQ(comparer_of(how).fault_in(expected, got).empty(), is_right)
        << choice << testing::PrintToString(Words{expected, got});
    right_ += is_right;
  }
  expect_both_verdicts(rounds);
}

TEST_F(ExportedComparer, PairsRowsOfNumbersAsTheJudgeDoes) {
  const Comparison how{.mode = Comparison::Mode::unordered, .absolute_tolerance = 0.1};
  constexpr int rounds = 2000;
  for (int round = 0; round < rounds; ++round) {
    std::string sides[2];
    for (std::string& side : sides) {
      for (int row = 0; row < 7; ++row)
        side += fmt::format("1.{} .{}\n", random_() % 4, random_() % 3);
    }
    const bool is_right = !compare_text(Blob(sides[0]), Blob(sides[1]), how);
    ASSERT_EQ(comparer_of(how).fault_in(sides[0], sides[1]).empty(), is_right) << sides[0] << '\n'
                                                                               << sides[1];
    right_ += is_right;
  }
  expect_both_verdicts(rounds);
}

TEST_F(ExportedComparer, RulesOnPrintedValuesAsTheJudgeDoes) {
  const std::vector scalars{Scalar::boolean, Scalar::character, Scalar::int32,
                            Scalar::int64,   Scalar::real,      Scalar::string};
  const Words damage{" ", "\n", "\r", "\r\n", "0", "+", "-", ".", "e1", "x", "9999999999", "T"};
  constexpr int rounds = 20'000;
  for (int round = 0; round < rounds; ++round) {
    Problem problem{.function = Function{}, .comparison = naive::comparison_from(random_() % 40)};
    const Type type{any_of(scalars), round % 3};
    problem.function->returns = type;
    const Value expected = any_value(type);
    Value other = round % 5 == 0 ? any_value(type) : expected;
    if (type.is_array() && round % 2 == 0) {
      Values items = other.items();
      if (!items.empty() && round % 4 == 0) items[0] = any_value(type.item());
      std::ranges::shuffle(items, random_);
      other = {items};
    }
    std::string got = to_plain({&type, 1}, {other});
    if (random_() % 3 == 0) {
      got.replace(random_() % (got.size() + 1), random_() % 3, random_() % 3 ? any_of(damage) : "");
    }
    bool is_right = false;
    try {
      is_right = !compare_values(expected, from_plain({&type, 1}, got)[0], problem.comparison);
    } catch (const MalformedValue&) {
      // An answer that cannot be read is a wrong one.
    }
    const std::string text = to_plain({&type, 1}, {expected});
    const plain::Type result{type_name(type).front(), type.depth};
    ASSERT_EQ(comparer_of(comparison_in_force(problem), result).fault_in(text, got).empty(),
              is_right)
        << type_name(type) << testing::PrintToString(Words{text, got});
    right_ += is_right;
  }
  expect_both_verdicts(rounds);
}

}  // namespace
}  // namespace judge::exporter
