#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "base/error.h"
#include "base/random.h"
#include "base/temp_dir.h"
#include "base/text.h"
#include "problem/data.h"
#include "problem/plain.h"
#include "problem/wire.h"

namespace judge {
namespace {

using namespace std::string_literals;

template <typename Integer>
Value random_integer(Random& random) {
  constexpr std::int64_t least = std::numeric_limits<Integer>::min();
  constexpr std::int64_t most = std::numeric_limits<Integer>::max();
  if (random.one_in(4)) return {random.one_in(2) ? least : most};
  return {random.between(least, most) >> random.below(64)};
}

Value random_value(Type type, Random& random) {
  if (type.is_array()) {
    Values items(random.below(4));
    for (Value& item : items) item = random_value(type.item(), random);
    return {items};
  }
  switch (type.scalar) {
    case Scalar::boolean: return {random.one_in(2)};
    case Scalar::character: return {random.one_in(3) ? ' ' : static_cast<char>(random.below(128))};
    case Scalar::int32: return random_integer<std::int32_t>(random);
    case Scalar::int64: return random_integer<std::int64_t>(random);
    case Scalar::real: {
      const auto real = std::bit_cast<double>(random.next() >> (random.one_in(8) ? 12 : 0));
      return {std::isnan(real) ? -0.0 : real};
    }
    case Scalar::string: break;
  }
  const std::vector<std::string> parts{" ", "\t", "0", "a", "\"", "\\", "é", "\xFF", "\0"s};
  std::string text;
  for (auto count = random.below(4); count > 0; --count) text += parts[random.below(parts.size())];
  return {text};
}

struct Call {
  std::vector<Type> types;
  Values values;
};

Call random_call(Random& random) {
  Call call;
  for (auto count = random.between(1, 3); count > 0; --count) {
    call.types.push_back({static_cast<Scalar>(random.below(6)), static_cast<int>(random.below(4))});
    call.values.push_back(random_value(call.types.back(), random));
  }
  return call;
}

std::vector<Type> types_in(const std::string& parameters) {
  return parse_signature("int f(" + parameters + ")").parameter_types();
}

// Returns the values as a literal, or "line N: cause".
std::string read_plain(const std::string& parameters, std::string_view text) {
  try {
    return literal_of({from_plain(types_in(parameters), text)});
  } catch (const MalformedValue& error) {
    return "line " + std::to_string(error.line()) + ": " + error.what();
  }
}

TEST(Wire, HasTheLayoutThatDriversExpect) {
  const auto types = types_in("bool a, int b, string[] c");
  EXPECT_EQ(to_wire(types, from_plain(types, "true\n-2\n1\nhi\n")),
            "\1\xFE\xFF\xFF\xFF\1\0\0\0\2\0\0\0hi"s);
}

TEST(Wire, BringsEveryValueBackAndRefusesAnyOtherLength) {
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const auto [types, values] = random_call(random);
    const std::string bytes = to_wire(types, values);
    ASSERT_TRUE(from_wire(types, bytes) == values) << literal_of({values});
    ASSERT_THROW(from_wire(types, bytes.substr(0, random.below(bytes.size()))), MalformedValue);
    ASSERT_THROW(from_wire(types, bytes + '\0'), MalformedValue);
  }
}

TEST(Wire, DoesNotBelieveAHugeLength) {
  EXPECT_THROW(from_wire(types_in("long[] a"), "\xFF\xFF\xFF\xFF"), MalformedValue);
  EXPECT_THROW(from_wire(types_in("string a"), "\xFF\xFF\xFF\xFFx"), MalformedValue);
}

TEST(Plain, WritesEachTypeAsTheManualSays) {
  const auto types = types_in("bool[] a, char[] b, string[] c, int[][] d, double e");
  const std::string text = "2\ntrue false\n3\na b\n2\n x \n\n2\n0\n2\n1 -2\n0.1\n";
  const Values values = from_plain(types, text);
  EXPECT_EQ(literal_of({values}),
            R"([[true, false], ["a", " ", "b"], [" x ", ""], [[], [1, -2]], 0.1])");
  EXPECT_EQ(to_plain(types, values), text);
}

TEST(Plain, BringsEveryValueBack) {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    const auto [types, values] = random_call(random);
    if (!std::ranges::all_of(values, fits_plain)) continue;
    const std::string text = to_plain(types, values);
    for (const std::string& saved : {text, substitute(text, {{"\n", "\r\n"}}), text + "\n \n"}) {
      ASSERT_TRUE(to_wire(types, from_plain(types, saved)) == to_wire(types, values)) << saved;
    }
  }
}

TEST(Plain, ForgivesBlanksOutsideValues) {
  EXPECT_EQ(read_plain("int[] a, string s", " 2 \n\n 1\n2 \n b"), R"([[1, 2], " b"])");
  EXPECT_EQ(read_plain("string s", ""), R"([""])");
}

TEST(Plain, SaysWhatIsWrongAndWhere) {
  EXPECT_EQ(read_plain("int[] a", "3\n1 2"), "line 2: expected an item of type int, got the end");
  EXPECT_EQ(read_plain("int a", "1\n2\n"), R"(line 2: expected the end, got "2")");
  EXPECT_EQ(read_plain("int[] a", "-1\n"), "line 1: an array's length cannot be -1");
  EXPECT_EQ(read_plain("char[] a", "2\nabc\n"),
            R"(line 2: expected 2 ASCII characters, got "abc")");
  EXPECT_EQ(read_plain("string[] a", "2000000000\na"), "line 2: expected a string, got the end");
}

TEST(Plain, AnEmptyStringIsAnEmptyLine) {
  EXPECT_EQ(read_plain("string[] a", "2\na\n\n"), R"([["a", ""]])");
  EXPECT_EQ(read_plain("string[] a", "3\na\n"), "line 3: expected a string, got the end");
}

TEST(ItemBudget, CountsItemsAtEveryDepthInBothForms) {
  const auto types = types_in("char[][] a");
  const std::string text = "2\n2\nab\n1\nc\n";
  const std::string wire = to_wire(types, from_plain(types, text, {5}));
  EXPECT_THROW(from_plain(types, text, {4}), MalformedValue);
  std::string_view enough = wire;
  EXPECT_EQ(take_wire(types[0], enough, {5}).items().size(), 2);
  std::string_view too_many = wire;
  EXPECT_THROW(take_wire(types[0], too_many, {4}), MalformedValue);
}

TEST(Scalars, AreNeverGuessed) {
  EXPECT_EQ(literal_of(*parse_scalar(Scalar::int32, "010")), "10");
  EXPECT_EQ(literal_of(*parse_scalar(Scalar::int32, "+7")), "7");
  for (const char* text : {"", "+", "+-1", "1.0", "1e3", "0x1", " 1", "2147483648"}) {
    EXPECT_FALSE(parse_scalar(Scalar::int32, text)) << text;
  }
  EXPECT_FALSE(parse_scalar(Scalar::int64, "9223372036854775808"));
  EXPECT_FALSE(parse_scalar(Scalar::real, "1.5abc"));
  EXPECT_FALSE(parse_scalar(Scalar::boolean, "1"));
  EXPECT_FALSE(parse_scalar(Scalar::character, "é"));
}

TEST(Data, RefusesToGiveAProgramALineBreak) {
  const auto types = types_in("string s");
  EXPECT_THROW(encode_as(Data::Form::text, types, typed_data(types, {{"a\nb"s}})), InputError);
}

TEST(Data, NamesTheLineOfAMalformedFile) {
  const TempDir folder;
  write_file(folder.path() / "1.in", "2\n1 x\n");
  try {
    values_of(types_in("int[] a"), {Blob::text_file(folder.path() / "1.in")});
    FAIL() << "it was read";
  } catch (const InputError& error) {
    EXPECT_EQ(error.diagnostics().front().place.line, 2);
  }
}

}  // namespace
}  // namespace judge
