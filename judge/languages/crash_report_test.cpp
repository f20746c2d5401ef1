#include "languages/crash_report.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

std::string misuse_for(const std::string& error) {
  return library_misuse("/usr/include/c++/12/debug/vector:442:\nIn function:\n    f()\n\nError: " +
                        error + "\n\nObjects involved in the operation:\n")
      .value_or("none");
}

TEST(LibraryMisuse, IsOneLineInPlainWords) {
  EXPECT_EQ(misuse_for("attempt to subscript container with out-of-bounds index 5, but \n"
                       "container only holds 3 elements."),
            "attempt to subscript container with out-of-bounds index 5, but container only holds 3 "
            "elements");
  EXPECT_EQ(misuse_for("attempt to increment a singular iterator."),
            "attempt to increment an invalidated or unset iterator");
  EXPECT_EQ(misuse_for("elements in iterator range [first, last) are not partitioned by the \n"
                       "value __val."),
            "a binary search in a range that is not sorted");
}

TEST(LibraryMisuse, IsNotWhatAProgramPrintsItself) {
  EXPECT_FALSE(library_misuse("reading\n\nError: no input.\n\n"));
}

}  // namespace
}  // namespace judge
