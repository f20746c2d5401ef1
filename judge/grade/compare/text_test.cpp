#include <gtest/gtest.h>

#include "base/random.h"
#include "base/temp_dir.h"
#include "base/unicode.h"
#include "grade/compare/compare.h"
#include "grade/compare/naive_testing.h"

namespace judge {
namespace {

using Mode = Comparison::Mode;

const Comparison by_tokens{};
const Comparison by_lines{.mode = Mode::lines};
const Comparison exactly{.mode = Mode::exact};
const Comparison by_spaced_tokens{.mode = Mode::spaced_tokens};
const Comparison in_any_order{.mode = Mode::unordered};
const Comparison within_millionth{.absolute_tolerance = 1e-6, .relative_tolerance = 1e-6};

// Returns "AC", or else the message.
std::string text_outcome(std::string expected, std::string got, const Comparison& how = {}) {
  const auto difference = compare_text(Blob(std::move(expected)), Blob(std::move(got)), how);
  return difference ? difference->message : "AC";
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

TEST(CompareText, ForgivesLineEndings) {
  for (const Comparison& how : {by_tokens, by_lines, exactly, in_any_order}) {
    EXPECT_EQ(text_outcome("1 2\n3\n", "1 2\r\n3\r\n", how), "AC");
    EXPECT_EQ(text_outcome("1 2\n3\n", "1 2\n3", how), "AC");
    EXPECT_EQ(text_outcome("1 2\r\n3", "1 2\n3\n", how), "AC");
    EXPECT_EQ(text_outcome("", "\n", how), "AC");
  }
}

TEST(CompareText, ReadsAMessyAnswerFileAsIfClean) {
  const TempDir folder;
  write_file(folder.path() / "1.out",
             "\xEF\xBB\xBF"
             "a b\r\nc");
  for (const Comparison& how : {by_tokens, by_lines, exactly, by_spaced_tokens, in_any_order}) {
    const Blob answer = Blob::text_file(folder.path() / "1.out").with_last_newline();
    EXPECT_FALSE(compare_text(answer, Blob("a b\nc\n"), how));
  }
}

TEST(CompareText, NamesThePlaceOfAWrongExtraOrMissingToken) {
  EXPECT_EQ(text_outcome("1\n2\n5 11\n", "1\n2\n5 10\n"), "line 3, token 2: expected 11, got 10");
  EXPECT_EQ(text_outcome("1 22\n", "1 2\n"), "line 1, token 2: expected 22, got 2");
  EXPECT_EQ(text_outcome("1 2\n", "1 2 3\n"),
            "line 1, token 3: expected the end of the output, got 3");
  EXPECT_EQ(text_outcome("1 2 3\n", "1 2\n"),
            "line 1, token 3: expected 3, got the end of the output");
  EXPECT_EQ(text_outcome("7\n", ""), "line 1, token 1: expected 7, got no output");
  EXPECT_EQ(text_outcome("7\n", " \n\n"), "line 1, token 1: expected 7, got no output");
}

TEST(CompareText, ShowsWhatCannotBeSeen) {
  EXPECT_EQ(text_outcome("1", std::string("1\0\x1b\xff", 4)),
            R"(line 1, token 1: expected 1, got 1\x00\x1b\xff)");
  EXPECT_EQ(text_outcome("1",
                         "\xEF\xBB\xBF"
                         "1"),
            R"(line 1, token 1: expected 1, got \ufeff1)");
}

TEST(CompareText, LinesKeepTheirShape) {
  EXPECT_EQ(text_outcome("a b\nc\n", "a b \t\nc\n\n \n", by_lines), "AC");
  EXPECT_EQ(text_outcome("a b\n", "a\nb\n", by_lines),
            "line 1, column 2: expected a space, got the end of the line");
  EXPECT_EQ(text_outcome("a\n", " a\n", by_lines), "line 1, column 1: expected a, got a space");
  EXPECT_EQ(text_outcome("a\nb\n", "a\n\nb\n", by_lines),
            "line 2, column 1: expected b, got an empty line");
  EXPECT_NE(text_outcome("a b\n", "a  b\n", by_lines), "AC");
}

TEST(CompareText, ExactForgivesNothingElse) {
  EXPECT_EQ(text_outcome("a\n", "a \n", exactly),
            "line 1, column 2: expected the end of the line, got a space");
  EXPECT_NE(text_outcome("a\n", "a\n\n", exactly), "AC");
  EXPECT_NE(text_outcome("a\nb\n", "a\rb\n", exactly), "AC");
}

TEST(CompareText, SpacedTokensForgiveNoBlank) {
  Comparison how = within_millionth;
  how.mode = Mode::spaced_tokens;
  how.ignore_case = true;
  EXPECT_EQ(text_outcome("Yes  1\n", "YES  1.0000001\n", how), "AC");
  for (const char* got : {"Yes 1\n", "Yes  1", "Yes  1\r\n", "Yes  1\n\n", " Yes  1\n"}) {
    EXPECT_NE(text_outcome("Yes  1\n", got, how), "AC") << got;
  }
}

TEST(CompareText, CaseCountsUnlessIgnored) {
  EXPECT_NE(text_outcome("Yes", "YES"), "AC");
  EXPECT_EQ(text_outcome("Yes", "YES", {.ignore_case = true}), "AC");
  EXPECT_NE(text_outcome("[", "{", {.ignore_case = true}), "AC");
}

TEST(CompareText, WithNoToleranceNumbersAreText) {
  EXPECT_NE(text_outcome("9007199254740992", "9007199254740993"), "AC");
  EXPECT_NE(text_outcome("1", "1.0"), "AC");
  EXPECT_NE(text_outcome("0", "-0"), "AC");
}

TEST(CompareText, ToleranceTakesOnlyDecimalNumbers) {
  for (const char* got : {"nan", "-nan", "inf", "infinity", "1.5abc", "0x1.8p0", "1,5", "1.5e", ".",
                          "+-1.5", "1.5.", "1e99999"}) {
    EXPECT_NE(text_outcome("1.5", got, within_millionth), "AC") << got;
  }
  for (const char* got : {"+1.5", "01.50", "15e-1", ".15E+1", "15.e-1", "1.5000014"}) {
    EXPECT_EQ(text_outcome("1.5", got, within_millionth), "AC") << got;
  }
  EXPECT_NE(text_outcome("inf", "1e308", within_millionth), "AC");
  EXPECT_EQ(text_outcome("inf", "inf", within_millionth), "AC");
}

TEST(CompareText, ToleranceHoldsAtTheExtremes) {
  EXPECT_EQ(text_outcome("0", "-0.0", within_millionth), "AC");
  EXPECT_EQ(text_outcome("0", "1e-99999", within_millionth), "AC");
  EXPECT_EQ(text_outcome("1e200", "1" + std::string(200, '0') + ".0", within_millionth), "AC");
  EXPECT_EQ(text_outcome("1e400", "1.0000001e400", within_millionth), "AC");
  EXPECT_NE(text_outcome("1e400", "2e400", within_millionth), "AC");
  EXPECT_NE(text_outcome("9007199254740992", "9007199254740993", {.absolute_tolerance = 0.1}),
            "AC");
}

TEST(CompareText, AnErrorOfJustTheTolerancePasses) {
  const Comparison absolute{.absolute_tolerance = 1e-6};
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::int64_t micros = random.between(-1'000'000'000'000, 1'000'000'000'000) >> round % 40;
    const std::string expected = std::to_string(micros) + "e-6";
    ASSERT_EQ(text_outcome(expected, std::to_string(micros + 1) + "e-6", absolute), "AC");
    ASSERT_NE(text_outcome(expected, std::to_string(micros * 1000 - 1001) + "e-9", absolute), "AC");
  }
  EXPECT_EQ(text_outcome("300", "300.0003", within_millionth), "AC");
  EXPECT_NE(text_outcome("300", "300.00030001", within_millionth), "AC");
}

TEST(CompareText, EachToleranceStandsAlone) {
  EXPECT_NE(text_outcome("1000", "1001", {.absolute_tolerance = 0.01}), "AC");
  EXPECT_EQ(text_outcome("1000", "1001", {.relative_tolerance = 0.01}), "AC");
  EXPECT_NE(text_outcome("0", "0.001", {.relative_tolerance = 0.01}), "AC");
  EXPECT_EQ(text_outcome("10", "5", {.relative_tolerance = 0.5}), "AC");
  EXPECT_NE(text_outcome("5", "10", {.relative_tolerance = 0.5}), "AC");
}

TEST(CompareText, UnorderedCountsEachLine) {
  EXPECT_EQ(text_outcome("a\nb c\na\n", "b c \na\na", in_any_order), "AC");
  EXPECT_EQ(text_outcome("a\nb\nb\n", "a\nb\na\n", in_any_order),
            "line 3 matches no expected line that is left: a");
  EXPECT_EQ(text_outcome("a\nb\n", "b\n", in_any_order), "expected line 1 is missing: a");
  EXPECT_NE(text_outcome("a b\n", "b a\n", in_any_order), "AC");
}

TEST(CompareText, UnorderedLetsAnEmptyLineComeLast) {
  EXPECT_EQ(text_outcome("\na\nb\n", "b\na\n\n", in_any_order), "AC");
  EXPECT_EQ(text_outcome("\na\nb\n", "b\na\n", in_any_order), "expected 1 empty line, got 0");
}

TEST(CompareText, ReadsTokensLongerThanAPiece) {
  const std::string zeros(3 * naive::piece_size, '0');
  const Blob padded = naive::in_a_file(zeros + "1.5" + zeros + "1\n");
  EXPECT_FALSE(compare_text(Blob("1.5"), padded, within_millionth));
  EXPECT_TRUE(compare_text(Blob("1.6"), padded, within_millionth));

  const auto difference = compare_text(naive::in_a_file(zeros + "a" + zeros),
                                       naive::in_a_file(zeros + "b" + zeros), by_tokens);
  ASSERT_TRUE(difference);
  EXPECT_LT(difference->message.size(), 200);
  EXPECT_TRUE(contains(difference->expected, "00a00") && contains(difference->got, "00b00"));
}

TEST(CompareText, CutsLongAnswersAroundTheDifference) {
  const std::string start = repeated("1 2\n", 99'998) + "3\n4\n5\n";
  const auto difference = compare_text(naive::in_a_file(start + "6 7\n8\n"),
                                       naive::in_a_file(start + "6 x\n"), by_tokens);
  ASSERT_TRUE(difference);
  EXPECT_EQ(difference->message, "line 100002, token 2: expected 7, got x");
  EXPECT_EQ(difference->got, " 99999 | 3\n100000 | 4\n100001 | 5\n100002 | 6 x");
  EXPECT_TRUE(difference->expected.ends_with("100002 | 6 7\n100003 | 8"));
  EXPECT_EQ(compare_text(Blob("1\n2"), Blob("1\n3"), by_tokens)->got, "");
}

std::string random_fragment(Random& random) {
  static const std::vector<std::string> fragments{" ",
                                                  " ",
                                                  "\n",
                                                  "\n",
                                                  "\n",
                                                  "\r\n",
                                                  "\r",
                                                  "\t",
                                                  "a",
                                                  "A",
                                                  "e",
                                                  "1",
                                                  "1",
                                                  "2",
                                                  "0",
                                                  ".5",
                                                  "-",
                                                  "8 ",
                                                  "9 ",
                                                  "1.5\n",
                                                  "2\n",
                                                  "é",
                                                  "abcdefghijklmnopq",
                                                  std::string(1, '\0')};
  return fragments[random.below(fragments.size())];
}

// Two texts that are often alike in one of the ways that some mode forgives.
std::pair<std::string, std::string> random_texts(Random& random) {
  std::vector<std::string> parts(random.below(14));
  for (std::string& part : parts) part = random_fragment(random);
  const std::string expected = join(parts, "");
  for (auto edits = random.below(3); edits > 0; --edits) {
    const auto at = parts.begin() + random.between(0, std::ssize(parts));
    if (at == parts.end() || random.one_in(2)) {
      parts.insert(at, random_fragment(random));
    } else if (random.one_in(3)) {
      std::rotate(parts.begin(), at, parts.end());
    } else {
      *at = random.one_in(2) ? random_fragment(random) : to_lower(*at);
    }
  }
  return {expected, join(parts, "")};
}

TEST(CompareText, AgreesWithThePlainRules) {
  Random random(2);
  int accepted_though_different = 0;
  for (unsigned round = 0; round < 20'000; ++round) {
    const auto [expected, got] = random_texts(random);
    const Comparison how = naive::comparison_from(round);
    const auto difference = compare_text(Blob(expected), Blob(got), how);
    ASSERT_EQ(!difference, naive::texts_match(expected, got, how))
        << round << ": [" << printable_line(expected) << "] [" << printable_line(got) << "]";
    accepted_though_different += !difference && expected != got ? 1 : 0;
  }
  EXPECT_GT(accepted_though_different, 500);
}

TEST(CompareText, DoesNotDependOnWherePiecesEnd) {
  Random random(3);
  for (unsigned round = 0; round < 600; ++round) {
    const auto [expected, got] = random_texts(random);
    const Comparison how = naive::comparison_from(round);
    const std::size_t cut_at = random.below(std::max(expected.size(), got.size()) + 2);
    const std::string start = std::string(naive::piece_size - cut_at - 1, 'x') + '\n';
    const auto whole = compare_text(Blob(start + expected), Blob(start + got), how);
    const Blob pieces = naive::in_a_file(start + got);
    const auto split = random.one_in(3)
                           ? compare_text(Blob(start + expected), pieces, how)
                           : compare_text(naive::in_a_file(start + expected), pieces, how);
    ASSERT_EQ(split ? split->message : "AC", whole ? whole->message : "AC") << round;
  }
}

}  // namespace
}  // namespace judge
