#include "grade/memory/memory.h"

#include <gtest/gtest.h>

#include <thread>

#include "base/temp_dir.h"
#include "grade/memory/libraries.h"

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

TEST(InstalledLibraries, AreTheFoldersAndTheFilesThatALanguageNeeds) {
  const TempDir top;
  const Toolchain toolchain{.language = {.run = {"{tool}"}},
                            .needs = {top.path() / "lib", top.path() / "lone.py"}};
  Memory memory;
  for (const char* name : {"lib/deep/module.py", "lone.py"}) {
    write_file(top.path() / name, "old");
    const std::string before = digest_of_installed_libraries(toolchain, memory);
    EXPECT_EQ(digest_of_installed_libraries(toolchain, memory), before);
    write_file(top.path() / name, "newer");
    EXPECT_NE(digest_of_installed_libraries(toolchain, memory), before) << name;
  }
}

}  // namespace
}  // namespace judge
