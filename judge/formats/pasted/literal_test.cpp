#include "formats/pasted/literal.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "base/text.h"

namespace judge {
namespace {

Value drawn_value(Random& random, Type type) {
  if (type.is_array()) {
    Values items(random.below(4));
    for (Value& item : items) item = drawn_value(random, type.item());
    return {items};
  }
  const std::vector<std::string> pieces{"a", " ", ",", "\"", "'", "\\", "]", "}", "*", "é", "\n"};
  std::string text;
  while (!random.one_in(4)) text += pieces[random.below(pieces.size())];
  switch (type.scalar) {
    case Scalar::boolean: return {random.one_in(2)};
    case Scalar::character: return {static_cast<char>(random.between(' ', '~'))};
    case Scalar::int32: return {random.between(INT32_MIN, INT32_MAX)};
    case Scalar::int64: return {static_cast<std::int64_t>(random.next())};
    case Scalar::real: return {(random.fraction() - 0.5) * (random.one_in(2) ? 1e-30 : 1e30)};
    default: return {text};
  }
}

// Writes the value in either site's brackets, with blanks wherever a page may have them.
std::string as_pasted(Random& random, const Value& value) {
  const std::string gap = std::array{"", " ", "\n ", "\t"}[random.below(4)];
  if (!value.is<Values>()) return gap + literal_of(value) + gap;
  std::vector<std::string> items;
  for (const Value& item : value.items()) items.push_back(as_pasted(random, item));
  const bool has_braces = random.one_in(2);
  return gap + (has_braces ? "{" : "[") + join(items, ",") + gap + (has_braces ? "}" : "]");
}

std::string read_as(Type type, std::string_view text) {
  try {
    return literal_of(typed_value(PasteScanner(text).literal(), type));
  } catch (const PasteFault& fault) {
    return std::to_string(fault.offset()) + ": " + fault.what();
  }
}

TEST(PastedLiteral, AnyValueReadsBack) {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    const Type type{static_cast<Scalar>(random.below(6)), static_cast<int>(random.below(4))};
    const Value value = drawn_value(random, type);
    const std::string text = as_pasted(random, value);
    ASSERT_EQ(read_as(type, text), literal_of(value)) << text;
  }
}

TEST(PastedLiteral, AListThatIsCutShortIsNeverRead) {
  Random random(2);
  for (int round = 0; round < 1000; ++round) {
    const std::string text =
        as_pasted(random, drawn_value(random, {static_cast<Scalar>(random.below(6)), 2}));
    const std::string part = text.substr(0, random.below(text.size()));
    try {
      PasteScanner(part).literal();
      FAIL() << part;
    } catch (const PasteFault& fault) {
      ASSERT_LE(fault.offset(), part.size()) << part;
    }
  }
}

TEST(PastedLiteral, ReadsWhatEditorsMakeOfIt) {
  EXPECT_EQ(read_as({Scalar::string, 1}, "[“a b”, ‘c’, '\\u00e9',]"), R"(["a b", "c", "é"])");
  EXPECT_EQ(read_as({Scalar::int32, 1}, "`\\[1, -2\\]`"), "[1, -2]");
  EXPECT_EQ(read_as({Scalar::boolean}, "True"), "true");
  EXPECT_EQ(read_as({Scalar::real}, "2.5E-1"), "0.25");
}

TEST(PastedLiteral, NeverGuesses) {
  for (const char* text : {"2147483648", "1.5", "\"1\"", "[1]", "null", "true"}) {
    EXPECT_TRUE(read_as({Scalar::int32}, text).starts_with("0: expected int")) << text;
  }
  EXPECT_TRUE(read_as({Scalar::string}, "12").starts_with("0: expected string"));
  EXPECT_TRUE(read_as({Scalar::character}, "\"ab\"").starts_with("0: expected char"));
  EXPECT_EQ(read_as({Scalar::int32, 1}, "[1 2]"), "2: expected ',' or ']'");
  EXPECT_EQ(read_as({Scalar::int32}, std::string(100'000, '[')), "32: the lists lie too deep");
}

}  // namespace
}  // namespace judge
