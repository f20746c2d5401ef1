#include "formats/native/tests_folder.h"

#include <sys/stat.h>

#include "formats/scratch_testing.h"

namespace judge {
namespace {

constexpr const char* one_case = "cases: [{input: 1, output: 2}]\n";

TEST(TestsFolder, RunsExamplesFirstAndTheRestInNaturalOrder) {
  const ScratchProblem scratch;
  for (const char* name : {"a10.yaml", "a2.YML", "examples.yml", "z.yaml"}) {
    scratch.write(std::string("tests/") + name, one_case);
  }
  for (const char* name : {"10.in", "10.ans", "9.IN", "9.OUT"}) {
    scratch.write(std::string("tests/") + name, "1");
  }
  const Problem problem = scratch.load();
  std::string ids;
  for (const Case& test : problem.cases) {
    EXPECT_TRUE(test.id.starts_with(problem.groups.at(test.group).name));
    ids += test.id + ' ';
  }
  EXPECT_EQ(ids, "examples/1 a2/1 a10/1 files/9 files/10 z/1 ");
}

TEST(TestsFolder, ReadsPairsAsCleanText) {
  const ScratchProblem scratch;
  scratch.write("tests/a.in", as_utf16("1\r\n2"));
  scratch.write("tests/a.out", "\xEF\xBB\xBFyes\r\n");
  EXPECT_EQ(cases_of(scratch.load()), "files/a: \"1\\n2\" -> \"yes\\n\"\n");
}

TEST(TestsFolder, NamesAFolderInCapitalsAndABrokenLink) {
  const ScratchProblem scratch;
  scratch.write("Tests/more.yaml", one_case);
  fs::create_symlink("nowhere", scratch.folder() / "submissions");
  const std::string warnings = scratch.described(scratch.load(one_case).warnings());
  EXPECT_TRUE(says(warnings, "Tests: is not read"));
  EXPECT_TRUE(says(warnings, "submissions: is a link that leads nowhere"));
}

TEST(TestsFolder, NamesAProblemInsideAnother) {
  const ScratchProblem scratch;
  scratch.write("hard/problem.yaml", "");
  scratch.write("hard/tests/a.yaml", one_case);
  EXPECT_TRUE(says(scratch.described(scratch.load(one_case).warnings()), "hard: is a problem"));
}

TEST(TestsFolder, ReportsWhatItDoesNotRead) {
  const std::vector<std::string> strays{"lone.in",      "other.out", "cases.yaml.txt", "notes",
                                        ".hidden.yaml", "more/a.in", "big/unused.in",  "none.yaml"};
  const ScratchProblem scratch;
  for (const std::string& name : strays) scratch.write("tests/" + name, "");
  for (const char* name : {".gitkeep", "._g.yaml", "big/used.in"}) {
    scratch.write(std::string("tests/") + name, "");
  }
  const Problem problem = scratch.load("- {input_file: big/used.in, output: 1}");
  EXPECT_EQ(problem.warnings().size(), strays.size());
  for (const std::string& name : strays) {
    EXPECT_TRUE(says(scratch.described(problem.warnings()), name == "more/a.in" ? "more:" : name));
  }
  EXPECT_EQ(problem.groups.size(), 1);
}

TEST(TestsFolder, RefusesTwoFilesForOneId) {
  const ScratchProblem scratch;
  scratch.write("tests/g.yml", one_case);
  EXPECT_TRUE(says(scratch.error(one_case), "the group 'g' is also made by tests/g.yml"));
  fs::rename(scratch.folder() / "tests/g.yml", scratch.folder() / "tests/files.yml");
  scratch.write("tests/a.in", "1");
  scratch.write("tests/a.out", "1");
  EXPECT_TRUE(says(scratch.error(), "also made by the .in and .out pairs"));
  scratch.write("tests/a.ans", "2");
  EXPECT_TRUE(says(scratch.error(), "tests/a.out: tests/a.ans is for the same case"));
}

TEST(TestsFolder, ChecksWhatGroupsRequire) {
  const ScratchProblem scratch;
  scratch.write("tests/small.yaml", std::string("requires: [g]\n") + one_case);
  EXPECT_TRUE(says(scratch.error(std::string("requires: [smal]\n") + one_case),
                   "g.yaml:1:12: there is no group 'smal'; did you mean 'small'?"));
  EXPECT_TRUE(says(scratch.error(std::string("requires: small\n") + one_case), "requires itself"));
}

TEST(TestsFolder, RefusesAHugeCaseFileButNotAHugePair) {
  const ScratchProblem scratch;
  for (const char* name : {"tests/a.in", "tests/a.out", "tests/g.yaml"}) scratch.write(name, "");
  fs::resize_file(scratch.folder() / "tests/a.in", mebibytes(4096).count);
  EXPECT_EQ(scratch.load().cases.size(), 1);
  fs::resize_file(scratch.folder() / "tests/g.yaml", mebibytes(65).count);
  EXPECT_TRUE(says(scratch.error(), "g.yaml: is larger than the limit of 64 MiB"));
}

TEST(FolderBoundary, NoLinkLeadsOut) {
  for (const std::string name :
       {"problem.yaml", "statement.md", "reference.cpp", "checker.py", "submissions/accepted/a.cpp",
        "tests/a.in", "tests/a.out", "tests/g.yaml"}) {
    const ScratchProblem scratch;
    write_file(scratch.outside() / "private", "secret: 1\n");
    for (const std::string& file : {std::string("tests/a.in"), std::string("tests/a.out"), name}) {
      scratch.write(file, "");
    }
    fs::remove(scratch.folder() / name);
    fs::create_symlink(scratch.outside() / "private", scratch.folder() / name);
    EXPECT_EQ(scratch.error(),
              name + ": leads out of the problem's folder, so it is not read; copy it in");
  }
}

TEST(FolderBoundary, NoPathLeadsOut) {
  const ScratchProblem scratch;
  write_file(scratch.outside() / "private", "secret");
  scratch.write("tests/g.yaml", "");
  fs::create_directory_symlink(scratch.outside(), scratch.folder() / "tests/up");
  for (const std::string& path : {std::string("../../private"), std::string("up/private"),
                                  (scratch.outside() / "private").string()}) {
    EXPECT_TRUE(says(scratch.error("- {input_file: '" + path + "', output: 1}"), "leads out"));
  }
}

TEST(FolderBoundary, AllowsLinksWithinAndRefusesPipes) {
  const ScratchProblem scratch;
  scratch.write("tests/a.in", "1");
  fs::create_symlink("a.in", scratch.folder() / "tests/a.out");
  fs::create_directory_symlink(scratch.folder(), scratch.outside() / "alias");
  EXPECT_EQ(load_problem(scratch.outside() / "alias").cases.size(), 1);
  ASSERT_EQ(mkfifo((scratch.folder() / "tests/g.yaml").c_str(), 0600), 0);
  EXPECT_TRUE(says(scratch.error(), "g.yaml: is not a regular file"));
}

}  // namespace
}  // namespace judge
