#include "compile/compiler.h"

#include <gtest/gtest.h>

#include <set>

#include "base/error.h"
#include "compile/users_terms.h"

namespace judge {
namespace {

// A shell script stands in for the compiler.
class CompilerTest : public testing::Test {
 protected:
  static BuildAttempt script(const std::string& text) {
    return {.compile = {"/bin/sh", "-c", text}};
  }
  Compiler compiler() const { return {isolation, store, toolchain, plan}; }

  const TempDir cache;
  const Store store{cache.path()};
  Isolation isolation = Isolation::namespaces;
  Toolchain toolchain;
  BuildPlan plan;
};

TEST_F(CompilerTest, KeepsWhatTheFirstWorkingAttemptMadeAndSaid) {
  plan.attempts = {script(": > stale; exit 1"), script(": > made; echo warning >&2")};
  EXPECT_FALSE(compiler().cached());
  compiler().compile();
  const Compiled cached = compiler().cached().value();
  EXPECT_EQ(cached.attempt, 1U);
  EXPECT_EQ(cached.output, "warning\n");
  EXPECT_TRUE(fs::exists(cached.files.value().folder / "made"));
  EXPECT_FALSE(fs::exists(cached.files.value().folder / "stale"));
}

TEST_F(CompilerTest, StopsAtALimitAndKeepsNothing) {
  plan.attempts = {script("while :; do :; done"), script(":")};
  plan.attempts.front().time_limit = std::chrono::milliseconds(50);
  const Compiled compiled = compiler().compile();
  EXPECT_FALSE(compiled.files);
  EXPECT_EQ(compiled.output, "the compiler was stopped at its limit of 50 ms\n");
  EXPECT_FALSE(compiler().cached());
}

TEST_F(CompilerTest, OneThatTheHostKillsIsNoCompileError) {
  plan.attempts = {script("echo 'g++: fatal error: Killed signal terminated program' >&2; exit 1")};
  EXPECT_THROW(compiler().compile(), JudgeError);
  plan.attempts = {script("echo 'a.c:1:2: fatal error: Killed signal: no such file' >&2; exit 1")};
  EXPECT_FALSE(compiler().compile().files);
}

TEST_F(CompilerTest, OnlyTheStatusForErrorsBlamesTheSource) {
  const auto compile = [&](const std::string& text) {
    plan.attempts = {script(text)};
    plan.attempts.front().error_status = 65;
    return compiler().compile();
  };
  EXPECT_EQ(compile("echo 'a.java:1: error' >&2; exit 65").output, "a.java:1: error\n");
  EXPECT_THROW(compile("echo 'Could not reserve enough space'; exit 1"), JudgeError);
  EXPECT_THROW(compile("kill -ABRT $$"), JudgeError);
}

TEST_F(CompilerTest, TheKeyHoldsAllThatCouldChangeTheBuild) {
  plan.attempts = {script("")};
  BuildAttempt& attempt = plan.attempts.front();
  const std::vector<std::function<void()>> changes{
      [&] { attempt.files = {{"ab", Blob("c")}}; },
      [&] { attempt.files = {{"a", Blob("bc")}}; },
      [&] { attempt.files = {{"a", Blob("bd")}}; },
      [&] { attempt.compile.emplace_back("-O0"); },
      [&] { attempt.leaves_entry = true; },
      [&] { toolchain.identity = "newer"; },
      [&] { toolchain.language.environment = {"A=1"}; },
      [&] { isolation = Isolation::none; }};
  std::set keys{compiler().key()};
  for (const auto& change : changes) {
    change();
    EXPECT_TRUE(keys.insert(compiler().key()).second) << "after change " << keys.size();
  }
}

TEST_F(CompilerTest, TheKeyFollowsALibraryThatTheCommandNames) {
  const std::string folder = cache.path() / "lib";
  const std::string library = folder + "/libmine.a";
  for (const Words& command : std::vector<Words>{{"cc", library},
                                                 {"cc", "-L" + folder, "-lmine"},
                                                 {"rustc", "--extern=mine=" + library},
                                                 {"javac", "-cp", ".:" + folder + "/*"}}) {
    plan.attempts = {{.compile = command}};
    write_file(library, "old");
    const std::string old_key = compiler().key();
    write_file(folder + "/notes.txt", old_key);
    EXPECT_EQ(compiler().key(), old_key) << command.back();
    write_file(library, "newer");
    EXPECT_NE(compiler().key(), old_key) << command.back();
  }
}

TEST_F(CompilerTest, APlanHasTheSameKeyInTheProcessThatBuildsItAhead) {
  plan = {.attempts = {script("3:a")}, .prerequisite = script("")};
  plan.attempts.front().files = {{"empty", {}}, {"a b", Blob(std::string("1:\0", 3))}};
  const std::string key = compiler().key();
  const std::vector<WantedPrebuilt> wanted =
      unpacked_prebuilts(packed({{"c", plan}, {"d", {.attempts = {script("")}}}}));
  ASSERT_EQ(wanted.size(), 2U);
  EXPECT_FALSE(wanted[1].plan.prerequisite);
  plan = wanted[0].plan;
  EXPECT_EQ(compiler().key(), key);
}

TEST(UsersTerms, NameTheUsersFilesWhereverTheBoxHadThem) {
  const Substitutions names{{"judge_source.py", "my sol.py"}, {"judge_header_1.h", "lib.h"}};
  EXPECT_EQ(
      with_users_names("File \"/box/program/judge_source.py\", judge_header_1.h:3\x1b", names),
      "File \"my sol.py\", lib.h:3\\x1b");
}

}  // namespace
}  // namespace judge
