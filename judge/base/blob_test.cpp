#include "base/blob.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/random.h"
#include "base/temp_dir.h"

namespace judge {
namespace {

class BlobFile : public testing::Test {
 protected:
  const fs::path& holding(std::string_view bytes) {
    write_file(path_, bytes);
    return path_;
  }

  TempDir folder_;
  fs::path path_ = folder_.path() / "data";
};

TEST_F(BlobFile, KeepsEveryByteOfARawFile) {
  const std::string bytes = "\xEF\xBB\xBF" + std::string(200'000, '\0') + "\r\nend";
  const Blob blob = Blob::file(holding(bytes));
  EXPECT_EQ(blob.read_all(), bytes);
  EXPECT_EQ(blob.head(70'000), bytes.substr(0, 70'000));
  EXPECT_EQ(blob.stored_size(), Bytes{bytes.size()});
}

TEST_F(BlobFile, CleansText) {
  EXPECT_EQ(Blob::text_file(holding("\xEF\xBB\xBFx\r\ny")).read_all(), "x\ny");
  EXPECT_EQ(Blob::text_file(holding({"\xFF\xFEx\0\r\0\n\0", 8})).read_all(), "x\n");
  EXPECT_EQ(Blob::text_file(holding("")).read_all(), "");
  EXPECT_EQ(Blob::text_file(holding("\xEF\xBB\xBF")).read_all(), "");
}

TEST_F(BlobFile, TakesCrForALineEndOnlyWhereThereIsNoLf) {
  EXPECT_EQ(Blob::text_file(holding("1\r2 3\r")).read_all(), "1\n2 3\n");
  EXPECT_EQ(Blob::text_file(holding({"\xFF\xFEx\0\r\0y\0", 8})).read_all(), "x\ny");
  const std::string late_lf = "a\rb" + std::string(100'000, 'x') + '\n';
  EXPECT_TRUE(Blob::text_file(holding(late_lf)).read_all() == late_lf);
}

TEST_F(BlobFile, GainsALastNewlineOnlyOnRequest) {
  EXPECT_EQ(Blob::file(holding("a\r\nb")).with_last_newline().read_all(), "a\r\nb\n");
  EXPECT_EQ(Blob::file(holding("a\n")).with_last_newline().read_all(), "a\n");
  EXPECT_EQ(Blob::file(holding("")).with_last_newline().read_all(), "");
}

TEST_F(BlobFile, CleansTextWhereverAPieceEnds) {
  Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::string bytes = random.one_in(3) ? "\xEF\xBB\xBF" : "";
    if (round % 3 == 0) bytes.resize(65536 - random.below(6), 'x');
    for (auto count = random.below(8); count > 0; --count) bytes += "\r\r\na"[random.below(4)];
    const Blob streamed = Blob::text_file(holding(bytes));
    const Blob held = Blob(bytes).as_text();
    ASSERT_TRUE(streamed.read_all() == held.read_all()) << round;
    ASSERT_TRUE(streamed.with_last_newline().read_all() == held.with_last_newline().read_all())
        << round;
  }
}

TEST_F(BlobFile, NamesAMissingFile) {
  try {
    Blob::file(path_).read_all();
    FAIL() << "it was read";
  } catch (const InputError& error) {
    EXPECT_EQ(error.diagnostics().front().place.file, path_);
  }
}

TEST_F(BlobFile, HashesLikeTheSameBytesInMemory) {
  const std::string bytes(100'000, 'x');
  EXPECT_EQ(Fingerprint().add("a", Blob::file(holding(bytes))).hex(),
            Fingerprint().add("a", bytes).hex());
}

TEST(Blob, ReadersOfOneDescriptorDoNotDisturbEachOther) {
  Fd file = make_memory_file();
  Blob("abc").write_to(file.get(), "a test's file");
  const Blob blob = Blob::open_file(std::move(file));
  BlobReader first(blob);
  EXPECT_EQ(first.next(), "abc");
  EXPECT_EQ(blob.read_all(), "abc");
  EXPECT_EQ(first.next(), "");
}

TEST(Fingerprint, KeepsFieldsApart) {
  EXPECT_NE(Fingerprint().add("a", "bc").hex(), Fingerprint().add("ab", "c").hex());
  EXPECT_NE(Fingerprint().add("a", "").add("b", "").hex(), Fingerprint().add("a", "b").hex());
}

TEST(Blob, APartOfAnOpenFileHasOnlyItsOwnBytes) {
  Fd file = make_memory_file();
  write_all(file.get(), "ab" + std::string(100'000, 'c') + "de", "a test's file");
  const Blob part = Blob::open_file(std::move(file)).part({1}, {100'002});
  EXPECT_EQ(part.stored_size().count, 100'002);
  EXPECT_EQ(part.read_all(), "b" + std::string(100'000, 'c') + "d");
  EXPECT_EQ(part.part({100'001}, {1}).read_all(), "d");
  EXPECT_EQ(part.part({5}, {0}).read_all(), "");
}

}  // namespace
}  // namespace judge
