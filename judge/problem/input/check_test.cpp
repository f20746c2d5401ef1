// Holds the checker to a naive evaluator, which knows only big integers and plain loops.

#include "problem/input/check.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <functional>
#include <limits>
#include <optional>
#include <set>
#include <utility>

#include "base/random.h"
#include "problem/input/laid_out.h"
#include "problem/input/layout.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

using Unbounded = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                boost::multiprecision::et_off>;
using Outcome = std::optional<Unbounded>;  // none after a division by zero
using Pairs = std::vector<std::array<std::int64_t, 2>>;

// A term about `repeat n: x y`, with its value in each row.
struct NaiveTerm {
  std::string text;
  std::vector<Outcome> values;
};

std::int64_t awkward_integer(Random& random) {
  using Long = std::numeric_limits<std::int64_t>;
  constexpr std::array<std::int64_t, 6> large{Long::min(),   Long::max(),    4'000'000'000,
                                              6'000'000'000, -4'294'967'296, Long::max() - 1};
  return random.one_in(3) ? large.at(random.below(large.size())) : random.between(-3, 4);
}

Outcome naive_result(std::string_view operation, const Outcome& left, const Outcome& right) {
  if (!left || !right) return std::nullopt;
  Unbounded a = *left;
  Unbounded b = *right;
  if (operation == "+") return a + b;
  if (operation == "-") return a - b;
  if (operation == "*") return a * b;
  if (operation == "min") return a < b ? a : b;
  if (operation == "max") return a < b ? b : a;
  if (operation == "gcd") {
    while (b != 0) a = std::exchange(b, a % b);
    return abs(a);
  }
  if (b == 0) return std::nullopt;
  const Unbounded rest = (a % b + b) % b;
  return operation == "%" ? rest : (a - rest) / b;
}

NaiveTerm naive_term(const Pairs& rows, int depth, Random& random) {
  if (depth == 0) {
    const std::size_t column = random.below(2);
    NaiveTerm name{column == 0 ? "x" : "y"};
    for (const auto& row : rows) name.values.emplace_back(Unbounded(row.at(column)));
    return name;
  }
  constexpr std::array<std::string_view, 9> operations{"+", "-",   "*",   "*",  "/",
                                                       "%", "min", "max", "gcd"};
  const std::string_view operation = operations.at(random.below(operations.size()));
  NaiveTerm left = naive_term(rows, depth - 1, random);
  NaiveTerm right = naive_term(rows, static_cast<int>(random.below(depth)), random);
  if (random.one_in(4)) {
    const std::int64_t constant = awkward_integer(random);
    right = {fmt::format("({})", constant), std::vector(rows.size(), Outcome(constant))};
  } else if (random.one_in(4)) {
    Outcome sum = Unbounded(0);
    for (const Outcome& value : right.values) sum = naive_result("+", sum, value);
    right = {fmt::format("sum({})", right.text), std::vector(rows.size(), sum)};
  }
  left.text = operation.size() == 1 ? fmt::format("({} {} {})", left.text, operation, right.text)
                                    : fmt::format("{}({}, {})", operation, left.text, right.text);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    left.values[i] = naive_result(operation, left.values[i], right.values[i]);
  }
  return left;
}

// A rule about two terms, and whether it holds.
std::pair<std::string, bool> naive_rule(const NaiveTerm& a, const NaiveTerm& b, Random& random) {
  const auto numbers_in = [](const NaiveTerm& term) {
    std::vector<Unbounded> numbers;
    for (const Outcome& value : term.values) {
      if (value) numbers.push_back(*value);
    }
    return numbers;
  };
  const std::vector<Unbounded> left = numbers_in(a);
  const std::vector<Unbounded> right = numbers_in(b);
  const bool has_left = left.size() == a.values.size();
  const auto in_each_row = [&](const std::function<bool(std::size_t)>& holds, bool needs_right) {
    bool all_hold = has_left && (!needs_right || right.size() == left.size());
    for (std::size_t i = 0; all_hold && i < left.size(); ++i) all_hold = holds(i);
    return all_hold;
  };
  const auto times = [](const std::vector<Unbounded>& all, const Unbounded& value) {
    return std::count(all.begin(), all.end(), value);
  };
  switch (random.below(7)) {
    case 0:
      return {a.text + " <= " + b.text,
              in_each_row([&](std::size_t i) { return left[i] <= right[i]; }, true)};
    case 1:
      return {a.text + " != " + b.text,
              in_each_row([&](std::size_t i) { return left[i] != right[i]; }, true)};
    case 2:
      return {"distinct(" + a.text + ")",
              in_each_row([&](std::size_t i) { return times(left, left[i]) == 1; }, false)};
    case 3:
      return {"sorted(" + a.text + ")",
              in_each_row([&](std::size_t i) { return i == 0 || left[i - 1] <= left[i]; }, false)};
    case 4:
      return {"frequency(" + a.text + ") <= 2",
              in_each_row([&](std::size_t i) { return times(left, left[i]) <= 2; }, false)};
    case 5: {
      const auto has_few_ends = [&](std::size_t i) {
        return times(left, left[i]) + times(right, left[i]) <= 3 &&
               times(left, right[i]) + times(right, right[i]) <= 3;
      };
      return {fmt::format("degree({}, {}) <= 3", a.text, b.text), in_each_row(has_few_ends, true)};
    }
    default: {
      const Unbounded last = Unbounded(1) << 70;
      const auto is_inside = [&](std::size_t i) {
        return left[i] >= 0 && right[i] >= 0 && left[i] < last && right[i] < last;
      };
      return {fmt::format("graph(2^70, {}, {}) from 0", a.text, b.text),
              in_each_row(is_inside, true)};
    }
  }
}

bool checker_accepts(std::int64_t k, const Pairs& rows, const std::string& rule) {
  static const Shape shape = parse_layout("n k; repeat n: x y");
  std::string text = fmt::format("{} {}\n", rows.size(), k);
  for (const auto& [x, y] : rows) text += fmt::format("{} {}\n", x, y);
  return !first_rule_violation(read_laid_out(shape, text).table, parse_rules(shape, rule));
}

TEST(Checker, AgreesWithANaiveEvaluatorOnIntegersOfAnySize) {
  Random random(1);
  std::array<int, 2> seen{};
  for (int i = 0; i < 2000; ++i) {
    Pairs rows(1 + random.below(4));
    for (auto& row : rows) row = {awkward_integer(random), awkward_integer(random)};
    const NaiveTerm a = naive_term(rows, static_cast<int>(random.below(4)), random);
    const NaiveTerm b = naive_term(rows, static_cast<int>(random.below(3)), random);
    const auto [rule, holds] = naive_rule(a, b, random);
    ASSERT_EQ(checker_accepts(0, rows, rule), holds) << rule << testing::PrintToString(rows);
    ++seen.at(holds ? 1 : 0);
  }
  EXPECT_GT(std::min(seen[0], seen[1]), 500);
}

TEST(Checker, AgreesWithANaiveSearchOnDirectedGraphs) {
  Random random(1);
  int rooted_trees = 0;
  for (int i = 0; i < 1000; ++i) {
    const std::int64_t vertices = random.between(1, 4);
    Pairs edges(vertices - 1 + random.below(2));
    for (auto& edge : edges) edge = {random.between(1, vertices), random.between(1, vertices)};
    // Many graphs that give each vertex but the first one edge in are rooted trees.
    for (std::int64_t child = 2; i % 2 == 0 && child <= vertices; ++child) {
      edges[child - 2][1] = child;
    }
    const auto reaches_all = [&](std::int64_t source) {
      std::set<std::int64_t> reached{source};
      for (std::int64_t pass = 0; pass < vertices; ++pass) {
        for (const auto& [from, to] : edges) {
          if (reached.contains(from)) reached.insert(to);
        }
      }
      return std::ssize(reached) == vertices;
    };
    const std::int64_t source = random.between(1, vertices);
    const bool is_rooted = reaches_all(1) && std::ssize(edges) == vertices - 1;
    rooted_trees += is_rooted && vertices > 2 ? 1 : 0;
    SCOPED_TRACE(testing::PrintToString(edges));
    ASSERT_EQ(checker_accepts(vertices, edges, "rooted(k, x, y)"), is_rooted);
    ASSERT_EQ(checker_accepts(vertices, edges, fmt::format("reachable(k, x, y, {})", source)),
              reaches_all(source));
  }
  EXPECT_GT(rooted_trees, 20);
}

}  // namespace
}  // namespace judge
