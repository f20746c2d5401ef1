#include "compile/system_reads.h"

#include <gtest/gtest.h>

#include "base/temp_dir.h"
#include "base/text.h"

namespace judge {
namespace {

TEST(SystemReads, GoByContentsAndNotByDates) {
  const TempDir toolchain;
  const fs::path header = toolchain.path() / "a b.h";
  write_file(header, "one");
  const std::string list = "build: judge_source.c \\\n " + toolchain.path().string() + "/a\\ b.h\n";
  std::string record = record_of_reads(list, {toolchain.path()});
  ASSERT_EQ(split_lines(record).size(), 1U);
  // The clock of a file system may not tick between two writes.
  record.insert(0, "earlier");
  const auto is_current = [&] { return digests_of_reads(record).changes.empty(); };
  EXPECT_TRUE(is_current());
  write_file(header, "two");
  EXPECT_FALSE(is_current());
  write_file(header, "one");
  EXPECT_TRUE(is_current());
  fs::remove(header);
  EXPECT_FALSE(is_current());
}

TEST(SystemReads, RecordNoFileThatTheSandboxLacks) {
  const TempDir other;
  write_file(other.path() / "a.h", "");
  const std::string path = other.path() / "a.h";
  EXPECT_EQ(record_of_reads(path + " /usr/include/../.." + path, {}), "");
}

}  // namespace
}  // namespace judge
