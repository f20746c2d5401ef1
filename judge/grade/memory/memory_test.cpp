#include "grade/memory/memory.h"

#include <gtest/gtest.h>

#include <thread>

#include "base/temp_dir.h"

namespace judge {
namespace {

TEST(Memory, KeepsNoPassOfACaseWhoseFileChangedMeanwhile) {
  const TempDir folder;
  const fs::path file = folder.path() / "1.in";
  write_file(file, "500");
  const Case test{.input = {Blob::file(file)}};
  ResultCache cache{fs::path()};
  Memory memory(cache, false);
  memory.note_check("steady", test, true);
  EXPECT_TRUE(memory.has_passed("steady"));
  memory.note_check("steady", test, false);
  EXPECT_FALSE(memory.has_passed("steady"));

  // A file's clock may tick as seldom as 100 times a second.
  std::this_thread::sleep_for(std::chrono::milliseconds(30));
  write_file(file, "5");
  memory.note_check("changed", test, true);
  EXPECT_FALSE(memory.has_passed("changed"));
}

}  // namespace
}  // namespace judge
