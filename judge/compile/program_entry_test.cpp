#include "compile/program_entry.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "languages/catalog.h"

namespace judge {
namespace {

class ProgramEntry : public testing::Test {
 protected:
  // Each file is "name=text". The first one gives the language.
  static std::vector<NamedBlob> files_of(const Words& files) {
    std::vector<NamedBlob> named;
    for (const std::string& file : files) {
      const std::size_t sign = file.find('=');
      named.push_back({file.substr(0, sign), Blob(file.substr(sign + 1))});
    }
    return named;
  }

  std::string entries(const Words& files, const std::string& wanted = "",
                      const std::string& function = "") const {
    const std::vector<NamedBlob> named = files_of(files);
    return join(entries_among(named, *languages.of_file(named[0].name), "mine", wanted, function),
                " ");
  }

  std::string note(const Words& files) const {
    const std::vector<NamedBlob> named = files_of(files);
    return note_on_entry(named, *languages.of_file(named[0].name), entries(files), "");
  }

  Catalog languages;
};

TEST_F(ProgramEntry, IsMainUnlessThatIsEmpty) {
  EXPECT_EQ(entries({"a.py=x", "main.py=x", "old/main.py=x"}), "main.py");
  EXPECT_EQ(entries({"main.py=x", "__main__.py=x"}), "__main__.py");
  EXPECT_EQ(entries({"src/main.py=x", "notes.py=x"}), "src/main.py");
  EXPECT_EQ(entries({"main.py=\n", "sum.py=x"}), "sum.py");
}

TEST_F(ProgramEntry, IsOtherwiseTheSourceThatNoOtherImports) {
  EXPECT_EQ(entries({"a.py=x", "b.py=import a", "test_b.py=import b"}), "b.py");
  EXPECT_EQ(entries({"app.js=require('./lib')", "lib/index.js=x"}), "app.js");
  EXPECT_EQ(entries({"a.rs=pub fn f() {}", "b.rs=mod a;"}), "b.rs");
  EXPECT_EQ(entries({"a.c=int f() {}", "b.c=int main() {}"}), "b.c");
  EXPECT_EQ(entries({"a.py=import io_", "io_.py=import sys\nlines = sys.stdin.readlines()"}),
            "a.py");
  EXPECT_EQ(entries({"a.py=import b", "b.py=if __name__ == '__main__': assert f(1)"}), "a.py");
}

TEST_F(ProgramEntry, IsUnclearBetweenTwoProgramsThoughOneImportsTheOther) {
  EXPECT_EQ(entries({"a.py=from math import gcd", "gcd.py=x"}), "a.py gcd.py");
  for (const std::string solution :
       {"print(input())", "if __name__ == '__main__':\n  f(input())", "def f(): input()\nf()"}) {
    EXPECT_EQ(entries({"check.py=import sol", "sol.py=" + solution}), "check.py sol.py");
  }
}

TEST_F(ProgramEntry, HoldsTheFunctionThatTheProblemAsksFor) {
  EXPECT_EQ(entries({"main.py=x", "mine.py=def twice(n): 0"}, "", "twice"), "mine.py");
  EXPECT_EQ(entries({"check.py=import sol\nsol.twice(1)", "sol.py=def twice(n): 0"}, "", "twice"),
            "sol.py");
  const std::string trial = "main.py=from sol import twice\nprint(twice(input()))";
  EXPECT_EQ(entries({trial, "sol.py=def twice(n): 0"}, "", "twice"), "sol.py");
  EXPECT_EQ(entries({"main.rs=mod a; a::two_of(1)", "a.rs=fn two_of() {}"}, "", "twoOf"), "a.rs");
  const std::vector<NamedBlob> tried = files_of({trial, "sol.py=def twice(n): 0"});
  EXPECT_FALSE(contains(note_on_entry(tried, languages.named("python"), "sol.py", "twice"),
                        rival_start_words));
  EXPECT_EQ(entries({trial, "lib/sol.py=def twice(n): 0"}, "", "twice"), "main.py");
  EXPECT_EQ(
      entries({"main.js=require('./a').twice(1)", "a.js=exports.twice = n => 0"}, "", "twice"),
      "a.js");
}

TEST_F(ProgramEntry, IsTheOneThatWasNamed) {
  EXPECT_EQ(entries({"main.py=x", "src/b.py=x"}, "b.py"), "src/b.py");
  EXPECT_EQ(entries({"Main.java=x", "App.java=x"}, "App"), "App.java");
  EXPECT_THROW(entries({"main.py=x"}, "b.py"), InputError);
}

TEST_F(ProgramEntry, ANoteNamesEachSourceThatDoesNotRun) {
  EXPECT_PRED2(contains, note({"main.py=import a", "a.py=x", "sol.py=x", "test_a.py=x"}),
               "starts in main.py, not in sol.py or test_a.py;");
  EXPECT_PRED2(contains, note({"Main.java=void main(", "Sol.java=void main(", "Row.java=x"}),
               "not in Sol.java, which may be meant to run;");
  EXPECT_EQ(note({"main.py=import lib", "lib/__init__.py=from . import a", "lib/a.py=x"}), "");
  EXPECT_PRED2(contains, note({"main.py=x", "sol.py=n = input()"}), rival_start_words);
  EXPECT_FALSE(contains(note({"main.py=x", "test_sol.py=n = input()"}), rival_start_words));
  EXPECT_FALSE(contains(note({"main.js=x", "sol.spec.js=process.stdin"}), rival_start_words));
  EXPECT_PRED2(contains, note({"main.js=x", "sol.js=process.stdin"}), rival_start_words);
  EXPECT_PRED2(contains, note({"main.rs=fn main() {}", "lib.rs=x"}), rival_start_words);
  EXPECT_EQ(note({"main.c=int main() {}", "list.c=x"}), "");
}

TEST(ImportsSource, KnowsEachLanguagesFormsAndSkipsComments) {
  for (const char* text : {"import os, b", "from lib.b import f", "from lib import a, b",
                           "from lib import (\n  a,\n  # c (old)\n  b,\n)", "try: import b",
                           "import f from './b.js'", "#include \"b.h\""}) {
    EXPECT_TRUE(imports_source(text, "lib/b.py")) << text;
  }
  for (const char* text : {"# import b", "// require('./b')", "from math import b", "import bb",
                           "from lib import (\n a)\nb = 1"}) {
    EXPECT_FALSE(imports_source(text, "lib/b.py")) << text;
  }
  EXPECT_TRUE(imports_source("from útiles import f", "útiles.py"));
  EXPECT_TRUE(imports_source("import café", "café.py"));
}

}  // namespace
}  // namespace judge
