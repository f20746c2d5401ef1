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

TEST(SystemReads, CoverALoneFileThatIsNeededOrNamedInTheFlags) {
  const TempDir folder;
  const std::string file = folder.path() / "grader.c";
  write_file(file, "one");
  EXPECT_EQ(split_lines(record_of_reads("build: " + file, {file})).size(), 1U);
  for (const std::string& word : {file, "@" + file}) {
    const std::string before = stamp_of_files_in({"cc", word}, {folder.path()});
    write_file(file, before + "edited");
    EXPECT_NE(stamp_of_files_in({"cc", word}, {folder.path()}), before) << word;
  }
}

}  // namespace
}  // namespace judge
