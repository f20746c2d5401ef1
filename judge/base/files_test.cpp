#include "base/files.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "base/temp_dir.h"

namespace judge {
namespace {

TEST(Files, RefusesAFolderAndWhatIsTooLarge) {
  const TempDir folder;
  write_file(folder.path() / "new/a", "1234");
  EXPECT_EQ(read_file(folder.path() / "new/a", {4}), "1234");
  EXPECT_THROW(read_file(folder.path() / "new/a", {3}), InputError);
  EXPECT_THROW(read_file(folder.path() / "new", {4}), InputError);
}

TEST(Files, ReplacingKeepsLinksAndPermissions) {
  const TempDir folder;
  const fs::path real = folder.path() / "real";
  write_file(real, "old");
  fs::permissions(real, fs::perms::owner_all);
  fs::create_symlink("real", folder.path() / "link");
  replace_file(folder.path() / "link", "new");
  EXPECT_EQ(read_file(real, {10}), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_all);
  EXPECT_EQ(list_folder(folder.path()).size(), 2);
}

TEST(Files, WithinLooksAtWholeNames) {
  EXPECT_TRUE(is_within("/a/b/c", "/a/b"));
  EXPECT_TRUE(is_within("/a/b", "/a/b/"));
  EXPECT_FALSE(is_within("/a/bc", "/a/b"));
  EXPECT_FALSE(is_within("/a/b/../c", "/a/b"));
}

TEST(Files, ALockLastsAsLongAsItsDescriptor) {
  const TempDir folder;
  write_file(folder.path() / "a", "");
  Fd held = lock_path(folder.path() / "a");
  EXPECT_FALSE(try_lock_path(folder.path() / "a"));
  held.close();
  EXPECT_TRUE(try_lock_path(folder.path() / "a"));
}

TEST(TempDir, SweepsOnlyOldFoldersWithNoOwner) {
  const TempDir parent;
  const TempDir owned(parent.path());
  const fs::path orphan = parent.path() / ".judge-tmp-orphan";
  const fs::path other = parent.path() / "other";
  for (const fs::path& path : {owned.path(), orphan, other}) {
    fs::create_directory(path);
    fs::last_write_time(path, fs::last_write_time(path) - std::chrono::hours(1));
  }
  TempDir::sweep(parent.path());
  EXPECT_FALSE(fs::exists(orphan));
  EXPECT_TRUE(fs::exists(owned.path()) && fs::exists(other));
}

}  // namespace
}  // namespace judge
