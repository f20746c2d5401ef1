#include "compile/store.h"

#include <gtest/gtest.h>

#include "base/error.h"

namespace judge {
namespace {

class StoreTest : public testing::Test {
 protected:
  static StoreEntry put(const Store& store, const std::string& key, const std::string& content) {
    return store.publish(key, [&](const fs::path& folder) { write_file(folder / "a/b", content); });
  }
  static std::string content_of(const StoreEntry& entry) {
    return read_file(entry.folder / "a/b", mebibytes(32));
  }

  TempDir root_;
  Store store_{root_.path()};
};

TEST_F(StoreTest, FindsWhatAnotherPublished) {
  EXPECT_FALSE(store_.find("key"));
  put(Store(root_.path()), "key", "built");
  EXPECT_EQ(content_of(store_.find("key").value()), "built");
}

TEST_F(StoreTest, BothWinARace) {
  const StoreEntry first = put(store_, "key", "built");
  const StoreEntry second = put(store_, "key", "built");
  EXPECT_EQ(content_of(first), "built");
  EXPECT_EQ(content_of(second), "built");
}

TEST_F(StoreTest, DropsADamagedEntry) {
  for (const char* damaged : {"", "bui", "bUilt"}) {
    write_file(put(store_, "key", "built").folder / "a/b", damaged);
    EXPECT_FALSE(store_.find("key")) << damaged;
    EXPECT_FALSE(fs::exists(root_.path() / "builds/key"));
  }
}

TEST_F(StoreTest, ConfirmReadsLargeFiles) {
  const std::string large(mebibytes(16).count, 'a');
  const StoreEntry entry = put(store_, "key", large);
  EXPECT_TRUE(store_.confirm(entry));
  write_file(entry.folder / "a/b", "b" + large.substr(1));
  EXPECT_FALSE(store_.confirm(entry));
  EXPECT_FALSE(store_.find("key"));
}

TEST_F(StoreTest, BypassesACacheThatCannotBeUsed) {
  write_file(root_.path() / "file", "");
  EXPECT_EQ(content_of(put(Store(root_.path() / "file"), "key", "built")), "built");
  EXPECT_EQ(content_of(put(Store(""), "key", "built")), "built");

  const StoreEntry entry = store_.publish("key", [&](const fs::path& folder) {
    if (is_within(folder, root_.path())) throw JudgeError("the disk is full");
    write_file(folder / "a/b", "built");
  });
  EXPECT_EQ(content_of(entry), "built");
}

TEST_F(StoreTest, EvictsOnlyWhatIsNotInUse) {
  const Store small(root_.path(), kibibytes(4));
  const std::string content(3000, 'a');
  const StoreEntry in_use = put(small, "held", content);
  for (const char* key : {"a", "b", "c"}) put(small, key, content);
  EXPECT_EQ(content_of(in_use), content);
  EXPECT_FALSE(small.find("a"));
  EXPECT_TRUE(small.find("c"));
}

TEST_F(StoreTest, AnEntryOutlastsItsPublisherWhileAnotherUsesIt) {
  const Store small(root_.path(), kibibytes(4));
  const std::string content(3000, 'a');
  std::optional<StoreEntry> published = put(small, "held", content);
  const StoreEntry in_use = small.find("held").value();
  published.reset();
  for (const char* key : {"a", "b", "c"}) put(small, key, content);
  EXPECT_EQ(content_of(in_use), content);
}

TEST_F(StoreTest, DoesNotHandOutAnEntryThatIsBeingEvicted) {
  put(store_, "key", "built");
  const Fd evicting = try_lock_path(store_.folder() / "key");
  EXPECT_FALSE(store_.find("key"));
}

TEST_F(StoreTest, OneJudgeAtATimeHasAClaim) {
  Fd first = store_.claim("key");
  EXPECT_TRUE(first);
  EXPECT_FALSE(store_.claim("key"));
  first.close();
  EXPECT_TRUE(store_.claim("key"));
}

TEST_F(StoreTest, NeverEvictsWhatItDidNotMake) {
  const Store small(root_.path(), kibibytes(4));
  const fs::path foreign = root_.path() / "builds/mine/notes";
  write_file(foreign, std::string(9000, 'a'));
  for (const char* key : {"a", "b", "c"}) put(small, key, std::string(3000, 'a'));
  EXPECT_TRUE(fs::exists(foreign));
}

}  // namespace
}  // namespace judge
