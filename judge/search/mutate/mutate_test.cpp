#include <gtest/gtest.h>

#include "base/error.h"
#include "languages/catalog.h"
#include "search/mutate/find_mutations.h"
#include "search/mutate/schema.h"

namespace judge {
namespace {

ParsedSource parsed(std::string text) {
  const Isolation isolation = choose_isolation(parse_isolation("auto"));
  return parse_source({.text = std::move(text)}, false,
                      find_toolchain(Catalog().named("cpp"), isolation), isolation);
}

std::vector<std::string> changes_in(std::string text) {
  std::vector<std::string> changes;
  for (const Mutation& mutation : find_mutations(parsed(std::move(text)), "f")) {
    changes.push_back(substitute(mutation.change, {{"  ", " "}}));
  }
  return changes;
}

using Changes = std::vector<std::string>;

TEST(Mutations, OfAComparisonMoveItsBoundBothWays) {
  EXPECT_EQ(changes_in("bool f(int i, int n) { return i < n; }"),
            (Changes{"i < n -> i <= n", "i < n -> i > n", "i < n -> i < n - 1"}));
}

TEST(Mutations, KeepTheOperandsTogether) {
  EXPECT_EQ(changes_in("bool f(bool a, bool b, bool c) { return a && b && c; }"),
            (Changes{"a && b && c -> a && b || c", "a && b -> a || b", "a -> (dropped)",
                     "b -> (dropped)", "c -> (dropped)"}));
  EXPECT_EQ(changes_in("bool f(bool a, bool b, bool c) { return a || b || c; }").front(),
            "a || b || c -> (a || b) && c");
}

TEST(Mutations, OfARewrittenComparisonAreThoseOfItsText) {
  const std::string ordered =
      "#include <compare>\nstruct S { int n; auto operator<=>(const S&) const = default; };\n";
  EXPECT_EQ(
      changes_in(ordered + "bool f(S a, S b) { return a != b || a < b; }"),
      (Changes{"a != b || a < b -> a != b && a < b", "a != b -> (dropped)", "a != b -> a == b",
               "a < b -> (dropped)", "a < b -> a <= b", "a < b -> a > b"}));
}

TEST(Mutations, SpareWhatTheCompilerEvaluatesAndWhatIsNeverCalled) {
  EXPECT_EQ(changes_in(R"(#include <cassert>
    const int size = 2 + 2;
    int table[size * 2];
    enum { one = 1 };
    template <int N> struct Box { int bits : 3; };
    int unused(int x) { return x + 1; }
    int f() { static_assert(size > 1); Box<4> box; int* p = 0; assert(size > 2); return table[size]; })"),
            (Changes{"table[size] -> table[(size + 1)]", "table[size] -> table[(size - 1)]"}));
}

TEST(Mutations, SpareAConstantThatAConstexprFunctionWorksOut) {
  EXPECT_EQ(changes_in(R"(constexpr int same(int x) { return x; }
    int other(int x) { return x; }
    int f() { const int size = same(4); const int count = other(7); int table[size]; return count; })"),
            (Changes{"other(7) -> other(8)", "other(7) -> other(6)"}));
}

TEST(Mutations, AreMadeOnceInATemplateAndAtEachUseOfAMacro) {
  const std::vector<Mutation> found = find_mutations(parsed(R"(#define SUM(a, b) ((a) + (b))
    template <class T> T less(T a, T b) { return a - b; }
    double f(int x, double y) {
      return less(SUM(x, x), x) > less(y,
        SUM(y, y));
    })"),
                                                     "f");
  std::vector<int> lines;
  for (const Mutation& mutation : found) {
    if (mutation.kind == Mutation::Kind::value) lines.push_back(mutation.line);
  }
  EXPECT_EQ(lines, (std::vector{2, 4, 5}));
}

TEST(Mutations, AreStillFoundBesideCodeThatClangRefuses) {
  const ParsedSource source = parsed("int g() { return nowhere; }\nint f(int x) { return -x; }");
  EXPECT_EQ(source.error_count, 1);
  EXPECT_EQ(find_mutations(source, "f").size(), 1);
}

TEST(State, IsKeptOnlyByGlobalsAndStaticsThatCanChange) {
  EXPECT_FALSE(keeps_state(
      parsed("const int n[] = {1}; struct S { int m; int f() { int l = 0; return l; } };").tree));
  EXPECT_TRUE(keeps_state(parsed("namespace a { int n; }").tree));
  EXPECT_TRUE(keeps_state(parsed("int f() { static int calls; return ++calls; }").tree));
}

TEST(MutantSchema, BlamesTheMutantOnTheLineOfAnError) {
  const ParsedSource source = parsed("bool f(int i, int n) { return i < n; }");
  const MutantSchema schema(source.source, find_mutations(source, "f"));
  const std::string before = schema.text().substr(0, schema.text().find("i > n"));
  const std::string line = std::to_string(split_lines(before).size());
  EXPECT_EQ(schema.blamed_by("a.cpp:" + line + ":9: error: no match\n", "a.cpp"),
            std::set<std::size_t>{1});
  EXPECT_TRUE(
      schema.blamed_by("a.cpp:" + line + ":9: note: see\na.cpp:1:1: error: x\n", "a.cpp").empty());
}

TEST(SyntaxTree, RefusesWhatIsNoDump) {
  for (const char* text : {"", "[1]", "3", R"({"kind": "TranslationUnitDecl")", "{}"}) {
    EXPECT_THROW(read_syntax_tree(text), JudgeError) << text;
  }
}

}  // namespace
}  // namespace judge
