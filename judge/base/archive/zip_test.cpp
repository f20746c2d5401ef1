#include "base/archive/zip.h"

#include <gtest/gtest.h>

#include "base/archive/library.h"
#include "base/error.h"
#include "base/random.h"
#include "base/temp_dir.h"
#include "base/text.h"

namespace judge {
namespace {

struct Entry {
  std::string name;
  std::string content;  // for a link, its target
  bool is_link = false;
};

// Every path that an archive aims at lies within the test's own folder.
class ZipTest : public testing::Test {
 protected:
  void forge(const std::vector<Entry>& entries) const {
    const ArchiveHandle writer(LIBARCHIVE(write_new)(), LIBARCHIVE(write_free));
    const bool is_tar = zip.extension() == ".gz";
    (is_tar ? LIBARCHIVE(write_set_format_ustar) : LIBARCHIVE(write_set_format_zip))(writer.get());
    if (is_tar) LIBARCHIVE(write_add_filter_gzip)(writer.get());
    LIBARCHIVE(write_open_filename)(writer.get(), zip.c_str());
    for (const auto& [name, content, is_link] : entries) {
      archive_entry* const entry = LIBARCHIVE(entry_new)();
      LIBARCHIVE(entry_set_pathname)(entry, name.c_str());
      LIBARCHIVE(entry_set_mode)(entry, (is_link ? AE_IFLNK : AE_IFREG) | 0644);
      if (is_link) LIBARCHIVE(entry_set_symlink)(entry, content.c_str());
      if (is_tar) LIBARCHIVE(entry_set_size)(entry, std::ssize(content));
      LIBARCHIVE(write_header)(writer.get(), entry);
      if (!is_link) LIBARCHIVE(write_data)(writer.get(), content.data(), content.size());
      LIBARCHIVE(entry_free)(entry);
    }
  }

  std::string refusal(const UnpackLimits& limits = {}) const {
    fs::remove_all(target);
    try {
      unpack_zip(zip, target, limits);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }

  static std::string content_of(const fs::path& path) { return read_file(path, mebibytes(1)); }

  TempDir scratch;
  fs::path zip = scratch.path() / "a.zip";
  fs::path source = scratch.path() / "source";
  fs::path target = scratch.path() / "target";
  fs::path outside = scratch.path() / "outside";
};

TEST_F(ZipTest, ATarLosesOnlyItsLinksAndWhatLeadsOut) {
  zip = scratch.path() / "a.tar-1.gz";
  forge({{"./hw/a.py", "one"}, {"../outside", "two"}, {"hw/link", "a.py", true}, {"b", "three"}});
  std::vector<fs::path> left_out;
  unpack_leniently(zip, target, {},
                   [&](const fs::path& name, const std::string&) { left_out.push_back(name); });
  EXPECT_EQ(left_out, (std::vector<fs::path>{"../outside", "hw/link"}));
  EXPECT_EQ(content_of(target / "hw/a.py") + content_of(target / "b"), "onethree");
  EXPECT_FALSE(fs::exists(outside));
  EXPECT_PRED2(contains, refusal({.total = Bytes{2}}), "unpacks to more than");
}

TEST_F(ZipTest, RoundTripKeepsNamesContentsAndModesInTheCLocale) {
  write_file(source / "données/задача.in", std::string("a\0\r\n", 4));
  write_file(source / "run", "");
  fs::permissions(source / "run", fs::perms::owner_all);
  fs::create_directory(source / "empty");
  fs::create_symlink("données/задача.in", source / "link");
  write_zip(source, zip);
  ASSERT_EQ(refusal(), "");
  EXPECT_EQ(content_of(target / "données/задача.in"), std::string("a\0\r\n", 4));
  EXPECT_EQ(content_of(target / "link"), std::string("a\0\r\n", 4));
  EXPECT_EQ(::access((target / "run").c_str(), X_OK), 0);
  EXPECT_TRUE(fs::is_directory(target / "empty"));
}

TEST_F(ZipTest, TheBytesDoNotDependOnTimes) {
  write_file(source / "a", "1");
  write_zip(source, zip);
  const std::string first = content_of(zip);
  fs::last_write_time(source / "a", fs::last_write_time(source / "a") - std::chrono::hours(99));
  write_zip(source, zip);
  EXPECT_EQ(content_of(zip), first);
}

TEST_F(ZipTest, NoNameLeadsOut) {
  for (const std::string& name : {std::string("../outside"), std::string("a/../../outside"),
                                  std::string("..\\outside"), outside.string()}) {
    forge({{name, "x"}});
    EXPECT_PRED2(contains, refusal(), "leads out");
    EXPECT_FALSE(fs::exists(outside));
  }
}

TEST_F(ZipTest, NoLinkLeadsOut) {
  fs::create_directory(outside);
  const std::vector<std::vector<Entry>> archives = {
      {{"link", "../outside", true}},
      {{"link", outside.string(), true}},
      {{"link", "../outside", true}, {"link/file", "x"}},
      {{"link", "../outside", true}, {"link/inner", ".", true}},
      {{"here", ".", true}, {"link", "here/../outside", true}},
      {{"link", "link", true}}};
  for (const auto& entries : archives) {
    forge(entries);
    EXPECT_NE(refusal(), "");
    EXPECT_FALSE(fs::is_symlink(target / "link"));
    EXPECT_TRUE(fs::is_empty(outside));
  }
}

TEST_F(ZipTest, KeepsInnerLinksReadsBackslashesAndDropsLitter) {
  forge({{"b/link", "../a/1.in", true}, {"a\\1.in", "7"}, {"__MACOSX/a/._1.in", "x"}});
  ASSERT_EQ(refusal(), "");
  EXPECT_EQ(content_of(target / "b/link"), "7");
  EXPECT_FALSE(fs::exists(target / "__MACOSX"));
}

TEST_F(ZipTest, BoundsSizeExpansionAndCount) {
  forge({{"a/b/c/zeros", std::string(1 << 20, '0')}});
  EXPECT_EQ(refusal({.total = mebibytes(1), .entries = 4}), "");
  EXPECT_PRED2(contains, refusal({.total = kibibytes(1023)}), "unpacks to more than");
  EXPECT_PRED2(contains, refusal({.expansion = 10}), "unpacks to more than");
  EXPECT_PRED2(contains, refusal({.entries = 3}), "more than 3 files");
}

TEST_F(ZipTest, RefusesARepeatedName) {
  forge({{"a", "1"}, {"./a", "2"}});
  EXPECT_PRED2(contains, refusal(), "twice");
}

TEST_F(ZipTest, DamageIsAnInputErrorAndNeverWrongContent) {
  const std::string content = "3 1 4 1 5 9 2 6 5 3 5 8 9 7 9 3 2 3 8 4 6\n";
  write_file(source / "a", content);
  write_zip(source, zip);
  const std::string whole = content_of(zip);
  write_file(zip, whole.substr(0, whole.size() / 2));
  EXPECT_PRED2(contains, refusal(), "only part");
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    std::string damaged = whole;
    damaged[random.below(damaged.size())] = static_cast<char>(random.next());
    write_file(zip, damaged);
    if (refusal().empty() && fs::is_regular_file(target / "a")) {
      EXPECT_EQ(content_of(target / "a"), content) << "round " << round;
    }
  }
}

}  // namespace
}  // namespace judge
