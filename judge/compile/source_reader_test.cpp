#include "compile/source_reader.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/error.h"
#include "base/temp_dir.h"
#include "languages/catalog.h"

namespace judge {
namespace {

class SourceReader : public testing::Test {
 protected:
  void SetUp() override {
    for (const char* name : {"problem/reference.cpp", "problem/lib/rules.h", "problem/tests/a.out",
                             "mine/own.h", "mine/deep/own.h", "mine/other.cpp", "mine/notes.txt",
                             "library/tree.cpp", "library/.token", "elsewhere/private.h"}) {
      write_file(top / name, "");
    }
  }

  Source read(const std::string& text, const std::string& folder = "mine") const {
    write_file(top / folder / "main.cpp", text);
    return read_source(top / folder / "main.cpp", {.source = "source.cpp", .includes = true},
                       access);
  }

  bool is_given(const std::string& include, const std::string& folder = "mine") const {
    return !read("#include " + include + "\n", folder).companions.empty();
  }

  const TempDir temp;
  const fs::path top = temp.path();
  SourceAccess access{.problem_folder = top / "problem"};
};

TEST_F(SourceReader, GivesOnlySourcesAtOrBelowTheEntry) {
  EXPECT_TRUE(is_given(R"("own.h")"));
  EXPECT_TRUE(is_given(R"("deep/own.h")"));
  EXPECT_TRUE(is_given(R"("other.cpp")"));
  for (const char* include : {"<own.h>", R"("notes.txt")", R"("../elsewhere/private.h")"}) {
    EXPECT_FALSE(is_given(include)) << include;
  }
  access.has_own_folder = false;
  EXPECT_FALSE(is_given(R"("own.h")"));
}

TEST_F(SourceReader, FollowsNoLinkOutOfBounds) {
  fs::create_symlink(top / "problem/tests/a.out", top / "mine/answer.h");
  fs::create_directory_symlink(top / "elsewhere", top / "mine/link");
  EXPECT_FALSE(is_given(R"("answer.h")"));
  EXPECT_FALSE(is_given(R"("link/private.h")"));
}

TEST_F(SourceReader, ALibraryNeverOpensTheProblem) {
  access.include_folders = {top};
  EXPECT_TRUE(is_given("<library/tree.cpp>"));
  for (const char* include : {"<library/.token>", "<problem/reference.cpp>",
                              "<problem/lib/rules.h>", "<problem/tests/a.out>"}) {
    EXPECT_FALSE(is_given(include)) << include;
  }
}

TEST_F(SourceReader, TheProblemsOwnProgramsShareCodeButNoAnswers) {
  access.closed = {top / "problem/reference.cpp"};
  EXPECT_FALSE(is_given(R"("reference.cpp")", "problem"));
  access.is_the_problems_own = true;
  EXPECT_TRUE(is_given(R"("reference.cpp")", "problem"));
  EXPECT_TRUE(is_given("<lib/rules.h>", "problem/submissions"));
  EXPECT_FALSE(is_given(R"("tests/a.out")", "problem"));
}

TEST_F(SourceReader, TheUsersOwnCodeReachesWhatTheCompilerWould) {
  access.problem_folder.clear();
  fs::create_directory_symlink(top / "elsewhere", top / "mine/link");
  const std::string absolute = '"' + (top / "elsewhere/private.h").string() + '"';
  for (const std::string& include : Words{R"("link/private.h")", R"("notes.txt")", absolute}) {
    EXPECT_TRUE(is_given(include)) << include;
  }
}

TEST_F(SourceReader, SaysWhyAHeaderIsOutOfReach) {
  const Source source = read("#include \"../elsewhere/private.h\"\n");
  ASSERT_EQ(source.hints.size(), 1U);
  EXPECT_TRUE(contains(source.hints[0].second, "add --include "));
}

TEST_F(SourceReader, AProblemsLinkLeadsOnlyToItsContestsSources) {
  fs::create_symlink(top / "elsewhere/private.h", top / "problem/shared.h");
  fs::create_symlink(top / "mine/notes.txt", top / "problem/notes.h");
  access.is_the_problems_own = true;
  EXPECT_FALSE(is_given(R"("shared.h")", "problem"));
  write_file(top / "contest.yaml", "");
  EXPECT_TRUE(is_given(R"("shared.h")", "problem"));
  EXPECT_FALSE(is_given(R"("notes.h")", "problem"));
  EXPECT_FALSE(is_given(R"("../elsewhere/private.h")", "problem"));
}

TEST_F(SourceReader, TakesEachHeaderOnceAndKeepsLineNumbers) {
  write_file(top / "mine/own.h", "#include \"deep/own.h\"\n");
  write_file(top / "mine/deep/own.h", "#include \"../own.h\"\n");
  const Source source = read("#include \"own.h\"\n#include <vector>\n#include \"./own.h\"\n");
  EXPECT_EQ(source.text,
            "#include \"judge_header_1.h\"\n#include <vector>\n#include \"judge_header_1.h\"\n");
  EXPECT_EQ(source.companions.size(), 2U);
}

TEST_F(SourceReader, FindsAHeaderHoweverItsLineIsWritten) {
  for (const char* text :
       {"/* a */ # /* b */ include /* c\n */ \"own.h\" // d\n", "#include \\\n  \"own.h\"\n",
        "/* a */ #define H \\\n \"own.h\"\n/* b */ #include /* c */ H\n",
        "#include /* a */ QUOTED(own.h)\n",
        "#define A <vector>\n#include A\n#define B \"own.h\"\n#include B\n"}) {
    EXPECT_EQ(std::ranges::count(read(text).origins, fs::canonical(top / "mine/own.h")), 1) << text;
  }
}

TEST_F(SourceReader, AFoldersIncludeIsRedirectedAndNothingElse) {
  write_file(top / "app/include/list.h", "");
  write_file(top / "app/main.cpp", "/* a */ #include \"list.h\"\n#define NAME \"list.h\"\n");
  EXPECT_EQ(read_source(top / "app", Catalog().named("cpp"), access).text,
            "/* a */ #include \"include/list.h\"\n#define NAME \"list.h\"\n");
}

TEST_F(SourceReader, NamesTheUnitTestsThatItLeavesOut) {
  write_file(top / "app/main.cpp", "int main() {}");
  write_file(top / "app/checks.cpp", "#include <gtest/gtest.h>\n");
  write_file(top / "app/studio.cpp", "#include \"CppUnitTest.h\"\n");
  const Source source = read_source(top / "app", Catalog().named("cpp"), access);
  EXPECT_TRUE(source.companions.empty());
  EXPECT_EQ(source.note, "is built without the unit tests in checks.cpp, studio.cpp");
}

TEST_F(SourceReader, RefusesAMissingLibraryAndTooManyHeaders) {
  std::string text;
  for (int i = 0; i <= 1000; ++i) {
    write_file(top / "mine" / (std::to_string(i) + ".h"), "");
    text += "#include \"" + std::to_string(i) + ".h\"\n";
  }
  EXPECT_THROW(read(text), InputError);
  access.include_folders = {top / "missing"};
  EXPECT_THROW(read(""), InputError);
}

}  // namespace
}  // namespace judge
