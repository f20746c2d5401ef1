#include "e2e/class_fixture.h"

namespace judge::e2e {
namespace {

class FolderProgram : public ClassTest {
 protected:
  Outcome submit(const Substitutions& files, Words more = {},
                 const std::string& problem = "double") {
    fs::remove_all(folder() / "mine");
    for (const auto& [name, text] : files) write("mine/" + name, text);
    more.insert(more.begin(), {"submit", problem, "mine", "--json"});
    return judge(more);
  }

  void expect_accepted(const Substitutions& files, const Words& more = {}) {
    const Outcome outcome = submit(files, more);
    EXPECT_EQ(outcome.status, 0) << files[0].first << outcome;
  }

  void expect_unclear(const Substitutions& files, const Words& candidates) {
    const Json result = submit(files).json();
    EXPECT_EQ(result["verdict"], "CE") << result;
    for (const std::string& name : candidates) {
      EXPECT_TRUE(contains(result["compile"]["output"].get<std::string>(), name)) << result;
    }
  }
};

TEST_F(FolderProgram, TakesNoSourceThatAToolLeft) {
  expect_accepted({{"double.py", right},
                   {"tempCodeRunnerFile.py", "input()"},
                   {"venv/pyvenv.cfg", ""},
                   {"venv/lib/python3.11/site-packages/pip/__main__.py", wrong},
                   {"cmake-build-debug/CMakeFiles/CMakeCCompilerId.c", "int main() {}"}});
}

TEST_F(FolderProgram, IsBuiltInCAndCppWhereverItsHeadersLie) {
  write("course/factor.h", "#define FACTOR 2\n");
  for (const std::string end : {".c", ".cpp"}) {
    expect_accepted({{"hw/src/app" + end,
                      "#include <stdio.h>\n#include \"twice.h\"\nint main(void) { int n; "
                      "scanf(\"%d\", &n); printf(\"%d\", twice(n)); }\n"},
                     {"hw/src/lib/twice" + end,
                      "#include \"../../include/twice.h\"\r\n#include \"factor.h\"\r\n"
                      "int twice(int n) { return FACTOR * n; }\r\n"},
                     {"hw/include/twice.h", "\xEF\xBB\xBFint twice(int);\n"},
                     {"program", "left by make"}},
                    {"--include", "course"});
  }
  expect_unclear({{"one.c", "int main(void) {}"}, {"two.c", "int main(void) {}"}},
                 {"one.c", "two.c"});
  EXPECT_EQ(submit({{"one.c", "int main(void) {}"}, {"two.c", "int main(void) { return 1; }"}},
                   {"--entry", "two.c"})
                .json()["verdict"],
            "RE");
}

TEST_F(FolderProgram, IsBuiltAsItsProjectWouldBuildIt) {
  expect_accepted({{"src/app.cpp", R"(#include <cstdio>
#include <hw/two.h>
#include "one.h"
#include "string.h"
int main() { int n; scanf("%d", &n); printf("%d", ONE * TWO * n); })"},
                   {"include/hw/two.h", "#define TWO 2\n"},
                   {"inc/One.h", "#define ONE 1\n"},
                   {"inc/String.h", "#error\n"},
                   {"checks/pch.h", "#include \"gtest/gtest.h\"\n"},
                   {"checks/all.cpp", "#include \"pch.h\"\nTEST(A, B) { x }\n"}});
  expect_accepted({{"src/app.py", "from src.util import two\nprint(two * int(input()))\n"},
                   {"src/util.py", "two = 2\n"}});
  expect_accepted({{"hw/main.py", "from hw import two\nprint(two * int(input()))\n"},
                   {"hw/hw.py", "two = 2\n"},
                   {"hw/__init__.py", ""}});
}

TEST_F(FolderProgram, IsBuiltInJavaWithPackages) {
  const std::string app = R"(package hw; import hw.math.Twice;
public class App { public static void main(String[] a) {
  System.out.println(Twice.of(new java.util.Scanner(System.in).nextInt())); } })";
  const std::string twice = R"(package hw.math; // no main(String[]) here
public class Twice { public static int of(int n) { return 2 * n; } })";
  Substitutions files{{"src/hw/App.java", app},
                      {"src/hw/math/Twice.java", twice},
                      {"src/module-info.java", "module hw {}"}};
  expect_accepted(files);
  files.emplace_back("src/Another.java",
                     "public class Another { public static void main(String[] a) {} }");
  expect_unclear(files, {"App", "Another"});
  expect_accepted(files, {"--entry", "App.java"});
}

TEST_F(FolderProgram, IsBuiltInGoRustAndJavaScript) {
  expect_accepted({{"hw/run.go",
                    "package main\nimport \"fmt\"\nfunc main() { var n int; "
                    "fmt.Scan(&n); fmt.Println(twice(n)) }\n"},
                   {"hw/a.go", "package main\nfunc twice(n int) int { return 2 * n }\n"},
                   {"hw/a_test.go", "package main_test\n"}});
  expect_accepted({{"src/main.rs",
                    "mod a;\nfn main() { let mut s = String::new(); "
                    "std::io::stdin().read_line(&mut s).unwrap(); "
                    "println!(\"{}\", a::twice(s.trim().parse().unwrap())); }\n"},
                   {"src/a.rs", "pub fn twice(n: i32) -> i32 { 2 * n }\n"}});
  expect_accepted({{"run.js",
                    "const twice = require('./lib/a');\n"
                    "console.log(twice(require('fs').readFileSync(0, 'utf8')));\n"},
                   {"lib/a.js", "module.exports = (n) => 2 * n;\n"},
                   {"package.json", "{}"}});
}

TEST_F(FolderProgram, StartsInPythonWhereItsFilesShow) {
  const std::string helper = "def twice(n): return 2 * n\n";
  const std::string start = "from helper import twice\nprint(twice(int(input())))\n";
  const Outcome noted =
      submit({{"src/main.py", start}, {"src/helper.py", helper}, {"notes.py", wrong}});
  EXPECT_EQ(noted.status, 0) << noted;
  EXPECT_TRUE(contains(noted.json()["warnings"].dump(), "not in notes.py")) << noted;
  fs::create_directory(folder() / "class");
  fs::rename(folder() / "mine", folder() / "class/ann");
  const Outcome graded =
      judge({"grade", "double", "class", "--by-student", "--site", "plain", "--out", "out"});
  EXPECT_TRUE(judge({"report", "out", "--by-student"}).says("not in notes.py")) << graded;
  expect_unclear({{"first.py", wrong}, {"second.py", right}}, {"first.py", "second.py", "--entry"});
  expect_accepted({{"first.py", wrong}, {"second.py", right}}, {"--entry", "second.py"});
  EXPECT_EQ(submit({{"a.py", right}, {"b.c", "int main() {}"}}).status, 2);

  write("sum/problem.yaml", "function: {signature: int twice(int n)}\n");
  write("sum/tests/all.yaml", "- {input: {n: 3}, output: 6}\n");
  const Outcome function = submit({{"main.py", "print(1)"}, {"mine.py", helper}}, {}, "sum");
  EXPECT_EQ(function.status, 0) << function;
}

TEST_F(FolderProgram, GetsNoFileOfTheProblem) {
  write("double/reference.py", right);
  write("mine/main.py", "import copied\n");
  fs::create_symlink("../double/reference.py", folder() / "mine/copied.py");
  EXPECT_EQ(judge({"submit", "double", "mine", "--json"}).json()["verdict"], "RE");
  for (const char* around : {".", "double"}) {
    const Outcome outcome = judge({"submit", "double", around});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(outcome.says("holds the problem")) << outcome;
  }
}

}  // namespace
}  // namespace judge::e2e
