#include "base/text.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.h"
#include "base/random.h"

namespace judge {
namespace {

TEST(Text, SplitsLinesAndWords) {
  EXPECT_EQ(split_lines("a\n\nb\n"), (std::vector<std::string_view>{"a", "", "b"}));
  EXPECT_TRUE(split_lines("").empty());
  EXPECT_EQ(join(split_words(" a\tb \r\n c"), "|"), "a|b|c");
}

TEST(Text, NeverSubstitutesWithinAValue) {
  EXPECT_EQ(substitute("@A @B", {{"@A", "@B"}, {"@B", "x"}}), "@B x");
}

TEST(Text, OrdersNumbersByValue) {
  std::vector<std::string> names{"b", "a10", "a2", "a02", "a", "99999999999999999999999", "3"};
  std::ranges::sort(names, natural_less);
  EXPECT_EQ(join(names, " "), "3 99999999999999999999999 a a02 a2 a10 b");
}

TEST(Text, NaturalOrderIsTotal) {
  Random random(1);
  const auto name = [&] {
    std::string text;
    for (auto count = random.below(4); count > 0; --count) text += "001a-\xC3"[random.below(6)];
    return text;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string a = name();
    const std::string b = name();
    const std::string c = name();
    ASSERT_EQ(natural_less(a, b) + natural_less(b, a), a == b ? 0 : 1) << a << " " << b;
    ASSERT_TRUE(!natural_less(a, b) || !natural_less(b, c) || natural_less(a, c));
  }
}

TEST(Text, SuggestsANearNameOrListsThemAll) {
  EXPECT_EQ(suggest("limts", {"title", "limits"}), "did you mean 'limits'?");
  EXPECT_EQ(suggest("zzzzzz", {"title", "limits"}), "expected one of: title, limits");
}

TEST(Text, QuotesOnlyWhatAShellWouldChange) {
  EXPECT_EQ(shell_quote("a/b-1.cpp"), "a/b-1.cpp");
  EXPECT_EQ(shell_quote("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(shell_quote(""), "''");
}

TEST(Diagnostic, PutsACaretUnderThePlace) {
  EXPECT_EQ(describe({{"a.yaml", 7, 4}, "bad", "≤: [x]"}), "a.yaml:7:4: bad\n    ≤: [x]\n       ^");
  EXPECT_EQ(describe({{}, "bad\x1b"}), "bad\\x1b");
}

TEST(Diagnostic, CutsALongLineOnWholeCharacters) {
  std::string line;
  for (int i = 0; i < 100; ++i) line += "é";
  const std::string text = describe({{"a.yaml", 1, 102}, "bad", line + " x"});
  EXPECT_FALSE(contains(text, "\\x")) << text;
  EXPECT_LT(text.size(), 150);
}

}  // namespace
}  // namespace judge
