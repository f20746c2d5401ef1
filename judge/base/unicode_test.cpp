#include "base/unicode.h"

#include <gtest/gtest.h>

#include "base/random.h"

namespace judge {
namespace {

using namespace std::string_literals;

TEST(Unicode, RefusesEveryKindOfInvalidUtf8) {
  EXPECT_TRUE(is_valid_utf8("a\0é€😀\xF4\x8F\xBF\xBF"s));
  for (const char* bytes : {"\x80", "\xC0\xAF", "\xE0\x80\xAF", "\xF0\x80\x80\xAF", "\xED\xA0\x80",
                            "\xF4\x90\x80\x80", "\xE2\x82", "\xC3(", "\xFF"}) {
    EXPECT_FALSE(is_valid_utf8(bytes)) << printable(bytes);
  }
}

TEST(Unicode, CleansTextAsEditorsSaveIt) {
  EXPECT_EQ(clean_text("\xEF\xBB\xBFx\r\ny\rz\r"), "x\ny\rz\r");
  EXPECT_EQ(clean_text("\xFF\xFEx\0\xE9\0\x3D\xD8\x00\xDE\r\0\n\0"s), "xé😀\n");
  EXPECT_EQ(clean_text("\xFE\xFF\0x\x20\xAC"s), "x€");
  EXPECT_EQ(clean_text("x\0y\0"s), "xy");
  EXPECT_EQ(clean_text("\0x\0y"s), "xy");
  EXPECT_EQ(clean_text("\xFF\xFE"), "");
}

TEST(Unicode, EscapesWhatSteersATerminalOrCannotBeSeen) {
  EXPECT_EQ(printable("é\t\n\x1b[2J\r\0\xFF"s), "é\t\n\\x1b[2J\\x0d\\x00\\xff");
  EXPECT_EQ(printable("\xC2\x9B\xEF\xBB\xBF\xE2\x80\x8B\xE2\x80\xA8"),
            R"(\u009b\ufeff\u200b\u2028)");
  EXPECT_EQ(printable_line("a\nb"), "a\\nb");
}

TEST(Unicode, CutsOnAWholeCharacter) {
  EXPECT_EQ(cut("a😀b", 4), "a...");
  EXPECT_EQ(cut("a😀b", 5), "a😀...");
  EXPECT_EQ(cut("a😀b", 6), "a😀b");
  EXPECT_EQ(character_count("a😀é"), 3);
}

TEST(Unicode, AnyBytesBecomePrintableOnce) {
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string bytes;
    for (auto count = random.below(10); count > 0; --count) {
      bytes += static_cast<char>(random.one_in(2) ? random.between(0x80, 0xBF)
                                                  : random.between(0, 0xFF));
    }
    const std::string shown = printable(bytes);
    ASSERT_TRUE(is_valid_utf8(shown));
    ASSERT_EQ(shown.find_first_of("\x1b\r\b\x7f\0"s), std::string::npos);
    ASSERT_EQ(printable(shown), shown);
    ASSERT_TRUE(is_valid_utf8(cut(shown, random.below(12))));
  }
}

}  // namespace
}  // namespace judge
