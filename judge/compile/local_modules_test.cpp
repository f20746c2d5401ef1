#include "compile/local_modules.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/temp_dir.h"
#include "compile/source_reader.h"
#include "languages/catalog.h"

namespace judge {
namespace {

class LocalModules : public testing::Test {
 protected:
  void write(const std::string& name, const std::string& text = "") const {
    write_file(top / name, text);
  }

  Source read(const std::string& entry, const std::string& text) const {
    write(entry, text);
    return read_source(top / entry, languages.choose("", entry), access);
  }

  // Returns the names that the gathered files have in the sandbox.
  std::string modules_of(const std::string& entry, const std::string& text) const {
    Words names;
    for (const NamedBlob& file : read(entry, text).companions) names.push_back(file.name);
    std::ranges::sort(names);
    return join(names, " ");
  }

  const Catalog languages;
  const TempDir temp;
  const fs::path top = temp.path();
  SourceAccess access{.problem_folder = top / "problem"};
};

TEST_F(LocalModules, TakesWhatIsNamedAndWhatThatNames) {
  write("mine/first.py", "from pack import inner");
  for (const char* name : {"pack/__init__.py", "pack/inner.py", "pack/unused.py", "other.py"}) {
    write(std::string("mine/") + name);
  }
  write("mine/first.txt");
  write("problem/problem.yaml");
  EXPECT_EQ(modules_of("mine/entry.py", "import first"), "first.py pack/__init__.py pack/inner.py");
  EXPECT_EQ(modules_of("mine/entry.py", "import entry"), "");
  EXPECT_EQ(modules_of("mine/entry.py", "__import__('oth' + 'er')"),
            "entry.py first.py other.py pack/__init__.py pack/inner.py pack/unused.py");
}

TEST_F(LocalModules, NeverTakesWhatIsClosed) {
  for (const char* name : {"problem/reference.py", "problem/helper.py", "class/ann.py",
                           "class/ben/part.py", "elsewhere/secret.py"}) {
    write(name);
  }
  fs::create_symlink(top / "elsewhere/secret.py", top / "class/ben/linked.py");
  access.closed = {top / "problem/reference.py", top / "class"};
  const std::string all = "import reference, helper, ann, part, linked, problem, importlib";
  EXPECT_EQ(modules_of("problem/mine.py", all), "helper.py mine.py");
  access.include_folders = {top / "class", top / "problem"};
  EXPECT_EQ(modules_of("class/ben/main.py", "import reference, helper, ann, part, linked"),
            "part.py");
  access.has_own_folder = false;
  EXPECT_EQ(modules_of("class/cat.py", all), "");
}

TEST_F(LocalModules, FollowsAPathOutOfTheFolderOnlyForTheUsersOwnCode) {
  write("problem/problem.yaml");
  write("lib/fast-io.js");
  const std::string text = "require('../lib/fast-io');";
  const Source submitted = read("mine/a.js", text);
  EXPECT_TRUE(submitted.companions.empty());
  ASSERT_FALSE(submitted.hints.empty());
  EXPECT_TRUE(contains(submitted.hints[0].second, "--include"));

  access.problem_folder.clear();
  const Source own = read("mine/a.js", text);
  ASSERT_EQ(own.companions.size(), 1U);
  EXPECT_EQ(own.text,
            "require('./" + fs::path(own.companions[0].name).replace_extension().string() + "');");
}

TEST_F(LocalModules, SaysWhereALoopOfLinksEndedTheSearch) {
  // The unused modules bring the search to its bound in a few levels.
  for (int i = 0; i < 1000; ++i) write("mine/unused" + std::to_string(i) + ".py");
  for (const char* link : {"a", "b"}) fs::create_directory_symlink(".", top / "mine" / link);
  const Source source = read("mine/entry.py", "import a, b");
  EXPECT_PRED2(contains, source.hints.at(0).second, "was not searched");
}

}  // namespace
}  // namespace judge
