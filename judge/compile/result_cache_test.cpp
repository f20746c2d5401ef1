#include "compile/result_cache.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "base/temp_dir.h"

namespace judge {
namespace {

std::string result_for(int number) { return "value " + std::string(number, '\0') + "."; }

void keep_results(const fs::path& folder, int count) {
  ResultCache cache(folder);
  for (int i = 0; i < count; ++i) cache.keep(std::to_string(i), result_for(i));
}

TEST(ResultCache, KeepsValuesForTheNextJudge) {
  const TempDir folder(system_temp_folder());
  keep_results(folder.path(), 700);
  ResultCache cache(folder.path());
  EXPECT_EQ(cache.find("0"), result_for(0));
  EXPECT_EQ(cache.find("699"), result_for(699));
  EXPECT_EQ(cache.find("700"), std::nullopt);
}

TEST(ResultCache, NeverGivesAWrongValueFromADamagedFile) {
  const TempDir folder(system_temp_folder());
  const fs::path file = folder.path() / "results.sqlite";
  keep_results(folder.path(), 100);
  const std::string sound = read_file(file, mebibytes(1));
  Random random(1);
  int misses = 0;
  for (int round = 0; round < 40; ++round) {
    std::string damaged = sound;
    for (int i = 0; i < 30; ++i) damaged[random.below(damaged.size())] ^= 1;
    write_file(file, damaged);
    ResultCache cache(folder.path());
    for (int i = 0; i < 100; ++i) {
      const std::optional<std::string> found = cache.find(std::to_string(i));
      misses += found ? 0 : 1;
      ASSERT_EQ(found.value_or(result_for(i)), result_for(i));
    }
  }
  EXPECT_GT(misses, 0);
}

TEST(ResultCache, DropsTheOldestEntriesWhenItIsFull) {
  const TempDir folder(system_temp_folder());
  for (int i = 0; i < 100; ++i) {
    ResultCache(folder.path(), kibibytes(200)).keep(std::to_string(i), result_for(10'000));
  }
  EXPECT_LT(fs::file_size(folder.path() / "results.sqlite"), kibibytes(250).count);
  ResultCache cache(folder.path());
  EXPECT_EQ(cache.find("0"), std::nullopt);
  EXPECT_EQ(cache.find("95"), result_for(10'000));
}

TEST(ResultCache, ReplacesAFileThatIsNoDatabase) {
  const TempDir folder(system_temp_folder());
  write_file(folder.path() / "results.sqlite", std::string(5000, 'x'));
  EXPECT_EQ(ResultCache(folder.path()).find("0"), std::nullopt);
  keep_results(folder.path(), 1);
  EXPECT_EQ(ResultCache(folder.path()).find("0"), result_for(0));
}

}  // namespace
}  // namespace judge
