#include <list>

#include "e2e/doubling.h"

namespace judge::e2e {
namespace {

class Cache : public DoublingTest {
 protected:
  // "AC built", "WA cached".
  std::string result_of(const std::string& file) const {
    const Outcome outcome = submit(file);
    Json report = outcome.json();
    if (!report["verdict"].is_string()) return outcome.err;
    return report.value("verdict", "") + (report["compile"]["cached"] ? " cached" : " built");
  }

  void edit_in_secret(const std::string& file, const std::string& from, const std::string& to) {
    const auto time = fs::last_write_time(folder() / file);
    write(file, substitute(read(file), {{from, to}}));
    fs::last_write_time(folder() / file, time);
  }

  void damage_files(const std::function<void(const fs::path&)>& damage) const {
    for (const auto& entry : fs::recursive_directory_iterator(cache)) {
      if (entry.is_regular_file()) damage(entry);
    }
  }

  const fs::path cache = use_own_folder_as("JUDGE_CACHE");
};

TEST_F(Cache, AnEditThatKeepsSizeAndTimeIsSeen) {
  EXPECT_EQ(result_of("right.cpp"), "AC built");
  EXPECT_EQ(result_of("right.cpp"), "AC cached");
  edit_in_secret("right.cpp", "2 * n", "3 * n");
  EXPECT_EQ(result_of("right.cpp"), "WA built");
}

TEST_F(Cache, AChangedHeaderIsSeenThroughAnother) {
  write("mine.cpp", "#include \"lib/outer.h\"\n" + substitute(right_source, {{"2 *", "FACTOR *"}}));
  write("lib/outer.h", "#include \"inner.h\"\n");
  write("lib/inner.h", "#define FACTOR 2\n");
  EXPECT_EQ(result_of("mine.cpp"), "AC built");
  edit_in_secret("lib/inner.h", "2", "3");
  EXPECT_EQ(result_of("mine.cpp"), "WA built");
}

TEST_F(Cache, AChangedCheckerOrCaseIsSeen) {
  EXPECT_EQ(result_of("right.cpp"), "AC built");
  edit_in_secret("double/tests/one.out", "42", "43");
  EXPECT_EQ(result_of("right.cpp"), "WA cached");
  write("double/checker.cpp", "int main() { return 42; }");
  EXPECT_EQ(result_of("right.cpp"), "AC cached");
  edit_in_secret("double/checker.cpp", "42", "43");
  EXPECT_EQ(result_of("right.cpp"), "WA cached");
}

TEST_F(Cache, AChangedFlagOrCompilerIsSeen) {
  use_own_folder_as("XDG_CONFIG_HOME");
  const std::string settings = "XDG_CONFIG_HOME/judge/languages.yaml";
  write("mine.cpp", substitute(right_source, {{"2 *", "FACTOR *"}}));
  write(settings, "cpp: {flags: [-DFACTOR=2]}\n");
  EXPECT_EQ(result_of("mine.cpp"), "AC built");
  write(settings, "cpp: {flags: [-DFACTOR=3]}\n");
  EXPECT_EQ(result_of("mine.cpp"), "WA built");

  write("tools/bin/g++", "#!/bin/sh\nexec /usr/bin/g++ -DFACTOR=2 \"$@\"\n");
  fs::permissions(folder() / "tools/bin/g++", static_cast<fs::perms>(0755));
  write(settings, "cpp: {tools: ['" + (folder() / "tools/bin/g++").string() + "']}\n");
  EXPECT_EQ(result_of("mine.cpp"), "AC built");
  EXPECT_EQ(result_of("mine.cpp"), "AC cached");
  write("tools/bin/g++", substitute(read("tools/bin/g++"), {{"=2", "=3"}}));
  EXPECT_EQ(result_of("mine.cpp"), "WA built");
}

TEST_F(Cache, EightJudgesShareAColdOne) {
  std::list<Running> judges;
  for (int i = 0; i < 8; ++i) {
    judges.emplace_back(Words{judge_program(), "submit", "double", "right.cpp", "--isolation",
                              i % 2 == 0 ? "namespaces" : "landlock"},
                        folder(), environment);
  }
  for (Running& running : judges) {
    const Outcome outcome = running.finish();
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
  EXPECT_EQ(list_folder(cache / "builds").size(), 2U);
  EXPECT_EQ(result_of("right.cpp"), "AC cached");
}

TEST_F(Cache, ADamagedEntryIsBuiltAgain) {
  EXPECT_EQ(result_of("right.cpp"), "AC built");
  damage_files([](const fs::path& file) { fs::resize_file(file, fs::file_size(file) / 2); });
  EXPECT_EQ(result_of("right.cpp"), "AC built");
  damage_files([](const fs::path& file) {
    if (file.filename() == "program") write_file(file, std::string(fs::file_size(file), 'x'));
  });
  EXPECT_EQ(result_of("right.cpp"), "AC built");
  damage_files([](const fs::path& file) { fs::remove(file); });
  EXPECT_EQ(result_of("right.cpp"), "AC built");
  EXPECT_EQ(result_of("right.cpp"), "AC cached");
}

TEST_F(Cache, OneThatCannotBeUsedIsBypassed) {
  for (const char* options : {"ro", "size=64k", "nr_inodes=3", "noexec"}) {
    const Outcome outcome =
        in_own_namespace(std::string("mount -t tmpfs -o ") + options +
                         R"( cache "$JUDGE_CACHE"; "$JUDGE" submit double right.cpp)");
    EXPECT_EQ(outcome.status, 0) << options << ": " << outcome;
  }
}

TEST_F(Cache, NoHomeIsNeeded) {
  environment.insert(environment.end(), {"JUDGE_CACHE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"});
  const fs::path temp = use_own_folder_as("TMPDIR");
  for (const char* set_up : {"unset HOME", "HOME=$PWD/missing",
                             "mkdir home; mount -t tmpfs -o ro home home; HOME=$PWD/home"}) {
    const Outcome outcome =
        in_own_namespace(set_up + std::string(R"(; "$JUDGE" submit double right.cpp)"));
    EXPECT_EQ(outcome.status, 0) << outcome;
  }
  EXPECT_FALSE(fs::exists(folder() / "missing"));
  EXPECT_TRUE(fs::is_empty(temp));
}

}  // namespace
}  // namespace judge::e2e
