#include "base/yaml/document.h"

#include "base/random.h"
#include "base/text_testing.h"

namespace judge {
namespace {

std::string outline_of(const YamlNode& node) {
  if (node.is_empty()) return "_";
  if (node.is_scalar()) return '<' + node.prose() + '>';
  std::vector<std::string> parts;
  if (node.is_list()) {
    for (const YamlNode& item : node.items()) parts.push_back(outline_of(item));
    return '[' + join(parts, " ") + ']';
  }
  for (const auto& [key, value] : node.entries()) parts.push_back(key.prose() + outline_of(value));
  return '{' + join(parts, " ") + '}';
}

// Returns the document's outline, or what is wrong with it.
std::string parsed(const std::string& text) {
  try {
    return outline_of(YamlDocument("f", text).root());
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Yaml, KeepsTheTextOfNulls) {
  EXPECT_EQ(parsed("é: [null, NULL, ~, Null ]"), "{é[<null> <NULL> <~> <Null>]}");
  EXPECT_EQ(parsed("a: ~ # none\nb: &x null\nc: *x"), "{a<~> b<null> c<null>}");
  EXPECT_EQ(parsed("# JSON\n[null]"), "[<null>]");
}

TEST(Yaml, TellsAMissingValueFromTheNullAfterIt) {
  EXPECT_EQ(parsed("a:\nnull: 1\nb:\nnullable:\n~:\nc:"), "{a_ null<1> b_ nullable_ ~_ c_}");
  EXPECT_EQ(parsed("-\n- null"), "[_ <null>]");
}

TEST(Yaml, RefusesARepeatedKeyWithBothLines) {
  EXPECT_TRUE(says(parsed("a: 1\nb: 2\n\"a\": 3"), "f:3:1: the key 'a' is already on line 1"));
  EXPECT_TRUE(says(parsed("x: {k: 1, k: 1}"), "f:1:11: the key 'k'"));
}

TEST(Yaml, NeverDropsTextAfterTheDocument) {
  EXPECT_TRUE(says(parsed("{a: 1},"), "f:1:7: this belongs to nothing"));
  EXPECT_TRUE(says(parsed("---\n,"), "f:2:1: this belongs to nothing"));
  EXPECT_TRUE(says(parsed("  a: 1\nb: 2"), "f:2:1: this belongs to nothing"));
  EXPECT_TRUE(says(parsed("a: 1\n---\nb: 2"), "f:2:1: a second YAML document"));
  EXPECT_TRUE(says(parsed("a: 1\n...\nb: 2"), "f:3:1:"));
  EXPECT_TRUE(says(parsed("a: 1\n%b: 2\n"), "f:2:1:"));
  EXPECT_TRUE(says(parsed("a: \"open\nb: 2\n"), "f:1:4: this quote is never closed"));
  EXPECT_TRUE(says(parsed("a: 1\x04\nb: 2\n"), "f:1:5: YAML cannot hold the control character"));
  EXPECT_EQ(parsed("%YAML 1.2\n---\na: 1\n...\n---\n"), "{a<1>}");
}

TEST(Yaml, FollowsAliases) {
  EXPECT_EQ(parsed("a: &x [1, {b: 2}]\nc: *x\nd: 3"), "{a[<1> {b<2>}] c[<1> {b<2>}] d<3>}");
}

TEST(Yaml, RefusesAliasBombsAndCycles) {
  std::string bomb = "- &a0 [x, x]\n";
  for (int i = 1; i < 60; ++i) {
    const std::string last = "*a" + std::to_string(i - 1);
    bomb += "- &a" + std::to_string(i) + " [" + last + ", " + last + "]\n";
  }
  EXPECT_TRUE(says(parsed(bomb), "aliases stand for more than the limit"));
  EXPECT_TRUE(says(parsed("&a [*a]"), "within its own anchor"));
}

TEST(Yaml, RefusesDeepNesting) {
  for (const char* level : {"[", "{a: ", "- "}) {
    std::string deep;
    for (int i = 0; i < 10'000; ++i) deep += level;
    EXPECT_TRUE(says(parsed(deep), "nested deeper")) << level;
  }
}

TEST(Yaml, DoesNotTakeBracketsInTextForNesting) {
  const std::string open(20'000, '[');
  for (const std::string& value : {'"' + open + '"', "['" + open + "']", "|\n  " + open, "x" + open,
                                   "&y >-\n\n  " + open, "x # " + open}) {
    EXPECT_TRUE(parsed("a: " + value).starts_with("{a")) << value;
  }
}

TEST(Yaml, ReadsTabsForIndentationUnlessTheirWidthMatters) {
  EXPECT_EQ(parsed("a:\n\t- b: 1\n\t\tc: |\n\t\t\tx\ty\n"), "{a[{b<1> c<x\ty>}]}");
  EXPECT_EQ(parsed("a: |\n  x\n  \ty\n"), "{a<x\n\ty>}");
  EXPECT_EQ(parsed("a:\n\tb: 1\n"), "{a{b<1>}}");
  EXPECT_EQ(parsed("a:\n\t- 1\n"), "{a[<1>]}");
  EXPECT_EQ(parsed("a: |\n\t1\n\t2\n"), "{a<1\n2>}");
  EXPECT_TRUE(says(parsed("a:\n  b: 1\n\tc: 2\n"), "tab"));
  EXPECT_TRUE(says(parsed("a:\n  b: |\n\tx\n"), "tab"));
  EXPECT_TRUE(says(parsed("a:\n\tb: |\n\t\tx\n\t\t\ty\n"), "indent with spaces"));
}

TEST(Yaml, NamesTheCauseOfCommonSlips) {
  EXPECT_TRUE(says(parsed("a: caf\xE9"), "save the file as UTF-8"));
  EXPECT_TRUE(says(parsed("a: 1\rb: 2\r"), "lone CR"));
  EXPECT_TRUE(says(parsed("a: \"\\d\""), "backslash"));
  EXPECT_TRUE(says(parsed("a: *.*"), "in quotes"));
  EXPECT_TRUE(says(parsed("```yaml\na: 1"), "Markdown fence"));
  EXPECT_TRUE(says(parsed("a:\u00a01\nb: 2"), "no-break space"));
  EXPECT_TRUE(says(parsed("- {a: 1"), "'}' is missing"));
  EXPECT_TRUE(says(parsed("[a]: 1\n"), "f:1:"));
  EXPECT_TRUE(says(parsed("a: 1\n[b]: 2"), "f:2:1: expected a key"));
  EXPECT_TRUE(says(parsed("a: !x"), "in quotes"));
  EXPECT_TRUE(says(parsed("a: [1, 2\nb: 3"), "']' is missing"));
}

TEST(YamlProperty, DamagedTextIsReadOrRefusedWithAPlace) {
  const std::string whole =
      "points: 5\ncases:\n  - input: &a {s: [\"x\", 'y', null]}\n    note: |\n      z\n  - *a\n";
  constexpr std::string_view signs = " \n\t-:,[]{}#&*!|>'\"%?~\\a";
  Random random(3);
  for (int round = 0; round < 5000; ++round) {
    std::string text = whole;
    for (auto edits = 1 + random.below(4); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(3), random.below(2),
                   signs[random.below(signs.size())]);
    }
    try {
      outline_of(YamlDocument("f", text).root());
    } catch (const InputError& error) {
      ASSERT_GT(error.diagnostics().front().place.line, 0) << text;
    }
  }
}

}  // namespace
}  // namespace judge
