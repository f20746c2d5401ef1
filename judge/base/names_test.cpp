#include "base/names.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(UniqueNames, NumbersANameThatIsTakenInAnyCase) {
  UniqueNames names;
  names.reserve("a-2");
  EXPECT_EQ(names.claim("a"), "a");
  EXPECT_EQ(names.claim("A"), "A-3");
  EXPECT_EQ(names.claim("a", ".h"), "a.h");
  EXPECT_EQ(names.claim("a", ".h"), "a-2.h");
}

TEST(ListAtMost, CountsTheNamesThatItLeavesOff) {
  EXPECT_EQ(list_at_most(2, {"a", "b"}), "a, b");
  EXPECT_EQ(list_at_most(2, {"a", "b", "c", "d", "e"}), "a, b and 3 more");
}

}  // namespace
}  // namespace judge
