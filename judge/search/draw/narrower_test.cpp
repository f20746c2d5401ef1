#include "search/draw/narrower.h"

#include <gtest/gtest.h>

#include "search/draw/spaces_testing.h"

namespace judge {
namespace {

// Returns the bounds that are left for `name` once `fixed` is given a value.
Span left_for(std::string_view layout, std::string_view rules, std::string_view fixed, Wide value,
              std::string_view name) {
  const SharedSpace space = space_with(parse_layout(layout), rules);
  const Table nothing(*space->shape);
  Narrower narrower(*space, nothing);
  narrower.bounds[space->shape->find(fixed)->column] = Span::of(value);
  if (!narrower.settle(Narrower::Stage::one_test)) return Span::none();
  return narrower.bounds[space->shape->find(name)->column];
}

TEST(Narrower, AFixedValueNarrowsTheOthers) {
  EXPECT_EQ(left_for("n m", "1 <= n, m <= 1000; n * m <= 5000", "n", 70, "m"), (Span{1, 71}));
  EXPECT_EQ(left_for("n l r", "1 <= l < r <= n <= 99", "n", 5, "l"), (Span{1, 4}));
  EXPECT_EQ(left_for("n; a[n]", "1 <= n <= 9; a[i] >= 2; sum(a) <= 20", "n", 8, "a").least, 2);
  EXPECT_TRUE(left_for("a b", "0 <= a, b <= 9; a + b >= 15", "a", 5, "b").is_empty());
  const std::string_view edges = "n m; repeat m: u v";
  EXPECT_EQ(left_for(edges, "1 <= u < v <= n; distinct(u, v)", "n", 9, "m").most, 36);
  EXPECT_EQ(left_for(edges, "acyclic(n, u, v); distinct(u, v)", "n", 9, "m").most, 36);
  EXPECT_EQ(left_for(edges, "1 <= u, v <= n; u != v; distinct(u, v)", "n", 9, "m").most, 72);
  EXPECT_EQ(left_for(edges, "1 <= u < v <= n; v[i] < u[i + 1]", "n", 9, "m").most, 4);
}

// Intervals may be loose, but they must never cut off a legal value.
TEST(Narrower, KeepsEveryValueThatSomeLegalInputHas) {
  constexpr std::array terms{"a + b",     "a - c",     "a * b", "b * c - a", "abs(a - b)",
                             "min(a, c)", "max(b, c)", "a * a", "c / 2",     "b % 3"};
  constexpr std::array relations{"<", "<=", "==", "!=", ">=", ">"};
  Random random(1);
  int checked = 0;
  for (int round = 0; round < 150; ++round) {
    const std::string rule = std::string(terms[random.below(terms.size())]) + " " +
                             relations[random.below(relations.size())] + " " +
                             terms[random.below(terms.size())];
    const auto shape = std::make_shared<const Shape>(parse_layout("a b c"));
    const std::string text = "-4 <= a, b, c <= 4; " + rule;
    const Rules rules = parse_rules(*shape, text);
    const Wide a = random.between(-4, 4);
    Span legal = Span::none();
    Table table(*shape);
    for (int i = 0; i < 81; ++i) {
      table[0] = {static_cast<std::int64_t>(a)}, table[1] = {i / 9 - 4}, table[2] = {i % 9 - 4};
      if (!first_rule_violation(table, rules)) legal = legal | Span::of(table[1][0]);
    }
    if (legal.is_empty()) continue;
    EXPECT_EQ(left_for("a b c", text, "a", a, "b") & legal, legal) << rule << " with a = " << a;
    ++checked;
  }
  EXPECT_GT(checked, 75);
}

}  // namespace
}  // namespace judge
