#include "base/units.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

using namespace std::chrono_literals;

TEST(Units, ReadsDurationsAsPeopleWriteThem) {
  for (const char* text : {"1.5s", "1.5 s", " 1500ms ", "1.5 Seconds", "0.025min"}) {
    EXPECT_EQ(parse_duration(text), Duration(1500ms)) << text;
  }
  for (const char* text :
       {"", "2", "s", "0s", "-1s", "nan s", "inf s", "1e30s", "2 s s", "1,5s", "2m"}) {
    EXPECT_EQ(parse_duration(text), std::nullopt) << text;
  }
}

TEST(Units, ReadsSizesInPowersOfTwo) {
  for (const char* text : {"256MiB", "256 MB", "256M", "256mb", "0.25G", "262144 KiB"}) {
    EXPECT_EQ(parse_bytes(text), mebibytes(256)) << text;
  }
  for (const char* text : {"256", "0M", "-1M", "1e30G", "256 MiBs"}) {
    EXPECT_EQ(parse_bytes(text), std::nullopt) << text;
  }
}

TEST(Units, RoundsForPeople) {
  EXPECT_EQ(format_duration(740us), "0.7 ms");
  EXPECT_EQ(format_duration(12'400us), "12 ms");
  EXPECT_EQ(format_duration(999'700us), "1 s");
  EXPECT_EQ(format_duration(1250ms), "1.25 s");
  EXPECT_EQ(format_bytes({12}), "12 B");
  EXPECT_EQ(format_bytes(kibibytes(1204)), "1.2 MiB");
  EXPECT_EQ(format_bytes(mebibytes(1536)), "1.5 GiB");
  EXPECT_EQ(Bytes{1025}.kib(), 2);
}

}  // namespace
}  // namespace judge
