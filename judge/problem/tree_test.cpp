#include "problem/tree.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "problem/input/check.h"
#include "problem/input/rules.h"
#include "problem/plain.h"
#include "problem/wire.h"

namespace judge {
namespace {

Values tree_arguments(const Function& function, std::string_view plain) {
  return from_plain(function.parameter_types(), plain);
}

std::string tree_breach(const Function& function, std::string_view rules, std::string_view plain) {
  const Shape shape = shape_of_function(function);
  const Table table = table_of(shape, tree_arguments(function, plain));
  return first_rule_violation(table, parse_rules(shape, rules)).value_or(RuleViolation{}).message;
}

TEST(Tree, AnyRanksMakeOneThatSurvivesEveryForm) {
  Random random(1);
  for (int trial = 0; trial < 400; ++trial) {
    const Function function =
        parse_signature(trial % 2 == 0 ? "int f(TreeNode t)" : "int f(Node t)");
    const std::vector<Type> types = function.parameter_types();
    Table::Cells values(random.below(12));
    Table::Cells ranks(values.size());
    for (std::int64_t& value : values) value = random.between(-9, 9);
    for (std::int64_t& rank : ranks) rank = random.between(0, trial % 7);
    const Values tree{Value{levels_of(types[0], ranked_tree(types[0], values, ranks))}};
    EXPECT_EQ(from_wire(types, to_wire(types, tree)), tree);
    EXPECT_EQ(from_plain(types, to_plain(types, tree)), tree);
    const Shape shape = shape_of_function(function);
    const Table table = table_of(shape, tree);
    EXPECT_EQ(table[shape.names[0].column], values);
    EXPECT_EQ(arguments_in(table), tree);
  }
}

TEST(Tree, HasNoLastNullsAndNoOrphans) {
  const Function function = parse_signature("int f(TreeNode t)");
  EXPECT_EQ(literal_of(tree_arguments(function, "4 1 null 2 null")[0]), "[1, null, 2]");
  EXPECT_THROW(tree_arguments(function, "4 1 null null 2"), MalformedValue);
  EXPECT_THROW(tree_arguments(function, "2 null 1"), MalformedValue);
  EXPECT_THROW(tree_arguments(parse_signature("int f(Node t)"), "2 1 2"), MalformedValue);
}

TEST(Tree, ASmallOneIsDrawn) {
  const Function function = parse_signature("int f(TreeNode t)");
  EXPECT_EQ(
      draw_tree(function.parameters[0].type, tree_arguments(function, "5 1 2 3 null 4")[0].items()),
      "  __1\n /   \\\n2     3\n \\\n  4");
}

TEST(Tree, RulesSeeItsNodes) {
  const Function function = parse_signature("int f(TreeNode root)");
  EXPECT_EQ(tree_breach(function, "bst(root); root.length == 3", "4 1 null 3 2"), "");
  EXPECT_NE(tree_breach(function, "bst(root)", "4 2 null 3 1"), "");
  EXPECT_NE(tree_breach(function, "bst(root)", "2 1 1"), "");
  EXPECT_EQ(tree_breach(function, "root.val <= 2", "3 1 null 3"),
            "the input breaks root.val <= 2: root.val is 3");
}

TEST(Calls, RulesSeeEachMethodsParameters) {
  const Function box =
      parse_function_or_class("Box(int k); void put(int x, int k); int get(int x)");
  const std::string calls = "3 Box 5 put 1 9 get 5";
  EXPECT_EQ(tree_breach(box, "1 <= x <= k; put_k == 9; calls.length == 2", calls), "");
  EXPECT_NE(tree_breach(box, "x < k", calls), "");
  const Shape shape = shape_of_function(box);
  EXPECT_EQ(arguments_in(table_of(shape, tree_arguments(box, calls))), tree_arguments(box, calls));
  EXPECT_THROW(tree_arguments(box, "1 get 5"), MalformedValue);
}

}  // namespace
}  // namespace judge
