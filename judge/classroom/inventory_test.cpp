#include "classroom/inventory.h"

#include <gtest/gtest.h>

#include "classroom/shard.h"

namespace judge {
namespace {

using Lines = std::vector<std::string>;

class InventoryTest : public testing::Test {
 protected:
  void make(const Lines& names) const {
    for (const std::string& name : names) write_file(top / name, "");
  }

  // Returns a line for each file: "name own", "name shared", "name stray" or "name refused".
  Lines listed(const Lines& names = {""}) const {
    std::vector<fs::path> paths;
    for (const std::string& name : names) paths.push_back(top / name);
    const auto is_source = [](const fs::path& path) { return path.extension() == ".c"; };
    const Inventory inventory = take_inventory(paths, {is_source, top / "problem", top / "out"});
    Lines lines;
    for (const HandIn& item : inventory.hand_ins) {
      lines.push_back(item.name + (item.has_own_folder ? " own" : " shared"));
    }
    for (const PassedOver& other : inventory.passed_over) {
      lines.push_back(other.name + (other.file.is_submission() ? " refused" : " stray"));
    }
    return lines;
  }

  TempDir scratch;
  fs::path top = scratch.path();
};

TEST_F(InventoryTest, NamesAreTheSameHoweverTheClassIsNamed) {
  make({"s10/a.c", "s2/a.c", "z.c"});
  const Lines all{"s2/a.c own", "s10/a.c own", "z.c shared"};
  EXPECT_EQ(listed(), all);
  EXPECT_EQ(listed({"z.c", "s10/", "s2/./a.c"}), all);
  EXPECT_EQ(listed({"", "s2"}), all);
}

TEST_F(InventoryTest, AFolderAroundTheWholeClassIsNobodysOwn) {
  make({"hw/a.c", "hw/b.c", "hw/c.pdf"});
  EXPECT_EQ(listed(), (Lines{"hw/a.c shared", "hw/b.c shared", "hw/c.pdf refused"}));
  EXPECT_EQ(listed({"hw/a.c"}), Lines{"a.c shared"});
  fs::remove(top / "hw/b.c");
  EXPECT_EQ(listed({"hw/a.c"}), Lines{"a.c own"});
}

TEST_F(InventoryTest, AStudentWithNothingToGradeIsNotAStray) {
  make({"a/src/a.c", "a/docs/x.pdf", "a/.git/b.c", "b/notes.txt", "c.c.txt", "d.c", "marks.csv"});
  fs::create_directory(top / "e");
  EXPECT_EQ(listed(),
            (Lines{"a/src/a.c own", "d.c shared", "a/.git stray", "a/docs/x.pdf stray", "b refused",
                   "b/notes.txt stray", "c.c.txt refused", "e refused", "marks.csv stray"}));
}

TEST_F(InventoryTest, NorIsOneInASection) {
  make({"x/a/a.c", "x/a/a.pdf", "x/b/b.pdf", "x/c/c.c", "y/d.c", "y/e.c", "y/f.pdf"});
  EXPECT_EQ(listed(), (Lines{"x/a/a.c own", "x/c/c.c own", "y/d.c own", "y/e.c own",
                             "x/a/a.pdf stray", "x/b/b.pdf refused", "y/f.pdf refused"}));
}

TEST_F(InventoryTest, TheProblemAndTheResultsAreNotEnteredFromAbove) {
  make({"problem/reference.c", "out/x.c", "a.c"});
  EXPECT_EQ(listed(), (Lines{"a.c own", "problem stray"}));
  EXPECT_EQ(listed({"problem"}), Lines{"reference.c own"});
}

TEST(Shard, EachNameIsInOneAndTheSplitNeverChanges) {
  std::vector<int> sizes(3);
  for (int i = 0; i < 300; ++i) {
    int holders = 0;
    for (int index = 0; index < 3; ++index) {
      if (!Shard{index, 3}.holds(std::to_string(i) + ".py")) continue;
      ++holders;
      ++sizes[index];
    }
    EXPECT_EQ(holders, 1);
  }
  // The sizes are pinned, since machines with different builds must agree on the shards.
  EXPECT_EQ(sizes, (std::vector{106, 83, 111}));
}

}  // namespace
}  // namespace judge
