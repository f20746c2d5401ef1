#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

// In C where it can be, which compiles fastest.
class LocalHeaders : public SolutionTest {
 protected:
  void SetUp() override { copy("testdata/languages/twice"); }

  Outcome submit_with(const std::string& include, const Words& options = {}) const {
    return submit("twice", "mine/a.c", "#include <stdio.h>\n#include " + include + R"(
int main(void) {
  int n;
  if (scanf("%d", &n) == 1) printf("%d\n", FACTOR * n);
})",
                  options);
  }
};

TEST_F(LocalHeaders, AreFoundBesideTheSourceAndRebuiltWhenChanged) {
  write("mine/lib/outer.h", "#include \"inner.h\"\n");
  write("mine/lib/inner.h", "#define FACTOR 2\n");
  EXPECT_EQ(verdict_in(submit_with("\"lib/outer.h\"")), "AC");
  write("mine/lib/inner.h", "#define FACTOR 3\n");
  EXPECT_EQ(verdict_in(submit_with("\"lib/outer.h\"")), "WA");
}

TEST_F(LocalHeaders, ElsewhereNeedInclude) {
  write("library/algo/factor", "#define FACTOR 2\n");
  EXPECT_EQ(verdict_in(submit_with("<algo/factor>")), "CE");
  EXPECT_EQ(verdict_in(submit_with("\"../library/algo/factor\"")), "CE");
  for (const char* include : {"<algo/factor>", "\"algo/factor\"", "\"../library/algo/factor\""}) {
    EXPECT_EQ(verdict_in(submit_with(include, {"--include", "library"})), "AC") << include;
  }
  EXPECT_EQ(submit_with("<algo/factor>", {"--include", "nowhere"}).status, 2);
}

TEST_F(LocalHeaders, MayHoldTheFunction) {
  write("doubler.hpp", "#pragma once\n#include <cstdio>\nint twice(int n) { return 2 * n; }\n");
  const Outcome outcome =
      submit("twice", "a.cpp", "#include \"doubler.hpp\"\n#include \"./doubler.hpp\"\n");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(LocalHeaders, AreNamedInErrorsAsTheyWereWritten) {
  write("mine/factor.h", "#define FACTOR 2\nint x = undeclared;\n");
  const Outcome outcome = submit_with("\"factor.h\"");
  EXPECT_EQ(verdict_in(outcome), "CE");
  EXPECT_TRUE(outcome.says("factor.h:2:")) << outcome;
}

TEST_F(LocalHeaders, NeverOpenTheProblemsFiles) {
  write("twice/reference.cpp", "#define FACTOR 2\n");
  write("twice/factor.h", "#define FACTOR 2\n");
  fs::create_directory(folder() / "mine");
  fs::create_symlink("../twice/factor.h", folder() / "mine/link.h");
  for (const char* include : {"\"../twice/reference.cpp\"", "<twice/factor.h>", "\"link.h\""}) {
    EXPECT_EQ(verdict_in(submit_with(include, {"--include", "."})), "CE") << include;
  }
}

}  // namespace
}  // namespace judge::e2e
