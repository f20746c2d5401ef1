// The plain toolchain is the oracle: a program must print under the judge what it prints when it
// is built and run by hand.

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

struct PlainProgram {
  std::string name;
  std::string entry;
  std::string by_hand;  // a shell command
  Substitutions files;  // in them, @HERE@ stands for the test's folder
  std::string setting;  // an environment variable for both
};

const std::string print_seven = "#include <stdio.h>\nint main() { printf(\"%d\\n\", seven()); }\n";
const std::string seven_in_c = "#pragma once\nstatic int seven(void) { return 7; }\n";

std::string cargo_manifest(const std::string& name, const std::string& rest = "") {
  return "[package]\nname = \"" + name + "\"\nversion = \"0.1.0\"\nedition = \"2021\"\n" + rest;
}

const std::vector<PlainProgram> plain_programs{
    {"HeaderByEveryPath",
     "round/a.c",
     "gcc round/a.c -o plain && ./plain",
     {{"lib/seven.h", seven_in_c},
      {"round/table.txt", "1, 2"},
      {"round/a.c",
       "#include \"link/seven.h\"\n#include \"../lib/seven.h\"\n#include \"@HERE@/lib/seven.h\"\n"
       "#include <seven.h>\nint table[] = {\n#include \"table.txt\"\n};\n" +
           print_seven}},
     "C_INCLUDE_PATH=lib"},
    {"HeaderThroughMacros",
     "round/a.c",
     "gcc round/a.c -o plain && ./plain",
     {{"lib/six.h", "#define SIX 6\n"},
      {"lib/one.h", "#define ONE 1\n"},
      {"round/sum.h", "static int seven(void) { return SIX + ONE; }\n"},
      {"round/a.c",
       "#define NEAR \"../lib/six.h\"\n#define FAR <@HERE@/lib/one.h>\n#define TEXT(x) #x\n"
       "#include NEAR\n#include FAR\n#include TEXT(sum.h)\n" +
           print_seven}}},
    {"FolderWithAnIncludedSource",
     "round",
     "gcc round/main.c round/program/six.c -o plain && ./plain",
     {{"round/program/six.c", "int six(void) { return 6; }\n"},
      {"round/seven.c", "int six(void);\nint seven(void) { return six() + 1; }\n"},
      {"round/main.c", "#include \"seven.c\"\n" + print_seven}}},
    {"FolderWithASourceThatIsNotIncludedAfterAll",
     "round",
     "gcc round/*.c -o plain && ./plain",
     {{"round/seven.c", "int seven(void) { return 7; }\n"},
      {"round/main.c",
       "#ifdef ONE_FILE\n#include \"seven.c\"\n#endif\nint seven(void);\n" + print_seven}}},
    {"PythonModules",
     "round/a.py",
     "python3 -B round/a.py",
     {{"lib/far.py", "N = 1"},
      {"round/heapq.py", "N = 2"},
      {"round/pack/__init__.py", "from . import (\n  inner,\n)"},
      {"round/pack/inner.py", "N = 4"},
      {"round/a.py", "import far, heapq, pack\nprint(far.N + heapq.N + pack.inner.N)"}},
     "PYTHONPATH=lib"},
    {"PythonModulesFoundAsItRuns",
     "round/a.py",
     "cd round && python3 -B a.py",
     {{"lib/far.py", "N = 3"},
      {"round/day4.py", "N = 4"},
      {"round/a.py",
       "import importlib, sys\nsys.path.append('../lib')\nimport far\n"
       "print(far.N + importlib.import_module(f'day{2 + 2}').N)"}}},
    {"PythonSearchPathInItsOwnOrder",
     "round/a.py",
     "python3 -B round/a.py",
     {{"lib/number.py", "N = 7"},
      {"old/number.py", "N = 0"},
      {"round/number.py", "N = 0"},
      {"round/a.py",
       "import os, sys\n# sys.path.insert(0, '../old')\n"
       "sys.path.insert(0, os.path.join(os.path.dirname(__file__), '..', 'lib'))\n"
       "from number import (  # (one name)\n  N)\nprint(N)"}}},
    {"PythonModuleThatTheLibraryImports",
     "round/a.py",
     "python3 -B round/a.py",
     {{"round/heapq.py", "heappush = heappop = 7"},
      {"round/a.py", "import queue\nprint(queue.heappop)"}}},
    {"JavaScriptModuleThatRequiresTheEntry",
     "round/a.js",
     "node round/a.js",
     {{"round/lib/package.json", R"({"main": "get-n.js"})"},
      {"round/lib/get-n.js", "module.exports = require('../a').n;"},
      {"round/a.js", "exports.n = '7';\nconsole.log(require('./lib'));"}}},
    {"PythonFolderWithData",
     "round",
     "cd round/src && python3 -B main.py",
     {{"round/src/input/n.txt", "7"}, {"round/src/main.py", "print(open('input/n.txt').read())"}}},
    {"JavaScriptModules",
     "round/a.js",
     "node round/a.js",
     {{"lib/fast-io.js", "module.exports = require('./n.json').n;"},
      {"lib/n.json", R"({"n": 3})"},
      {"round/parts/index.js", "module.exports = 4;"},
      {"round/a.js", "console.log(`${require('../lib/fast-io') + require('./parts')}`);"}}},
    {"JavaClassesBesideItAndInOtherPackages",
     "app/A.java",
     "javac -d plain app/A.java && java -cp plain app.Start",
     {{"lib/Four.java", "package lib; public class Four { public static int n = 4; }"},
      {"app/Three.java",
       "package app; class Three { static int n = 3; public static void main(String[] a) {} }"},
      {"app/B.java", "This is not compiled."},
      {"app/A.java",
       "package app; import lib.*; class Start { public static void main(String[] B) { "
       "System.out.println(Three.n + Four.n); } }"}}},
    {"RustModules",
     "round/a.rs",
     "rustc round/a.rs -o plain && ./plain",
     {{"lib/far.rs", "pub const N: i32 = 3;"},
      {"round/near/mod.rs", "pub mod deep;"},
      {"round/near/deep.rs", "pub const N: i32 = include!(\"n.txt\");"},
      {"round/near/n.txt", "4"},
      {"round/a.rs",
       "mod near;\n#[path = \"../lib/far.rs\"]\nmod far;\n"
       "fn main() { println!(\"{}\", far::N + near::deep::N); }"}}},
    {"RustCrates",
     "round/src/bin/a.rs",
     "cd round && cargo run -q --offline --target-dir ../plain",
     {{"lib/Cargo.toml", cargo_manifest("three-rs")},
      {"lib/build.rs", R"(fn main() { println!("cargo:rustc-env=THREE=abc"); })"},
      {"lib/src/lib.rs", R"(pub fn get() -> usize { env!("THREE").len() })"},
      {"round/Cargo.toml",
       cargo_manifest("round",
                      "[dependencies]\nthree = {path = \"../lib\", package = \"three-rs\"}\n")},
      {"round/src/lib.rs", "pub const FOUR: usize = 4;"},
      {"round/src/bin/a.rs", R"(fn main() { println!("{}", three::get() + round::FOUR); })"}}},
    {"RustLibraryWithItsOwnNameBelowAPackage",
     "top/round/src/main.rs",
     "cd top/round && cargo run -q --offline --target-dir ../../plain",
     {{"top/Cargo.toml", cargo_manifest("top", "[lib]\n[workspace]\nmembers = [\"round\"]\n")},
      {"top/src/lib.rs", ""},
      {"top/lib/Cargo.toml", cargo_manifest("long-name", "[lib]\nname = \"seven\"\n")},
      {"top/lib/src/lib.rs", "pub const N: usize = 7;"},
      {"top/round/Cargo.toml",
       cargo_manifest("round", "[dependencies]\nlong-name = {path = \"../lib\"}\n")},
      {"top/round/src/main.rs", R"(fn main() { println!("{}", seven::N); })"}}},
};

class PlainToolchain : public SolutionTest, public testing::WithParamInterface<PlainProgram> {};

TEST_P(PlainToolchain, PrintsTheSameAsTheJudge) {
  const PlainProgram& program = GetParam();
  for (const auto& [name, text] : program.files) {
    write(name, substitute(text, {{"@HERE@", folder()}}));
  }
  if (contains(program.name, "Header"))
    fs::create_directory_symlink("../lib", folder() / "round/link");
  if (!program.setting.empty()) environment.push_back(program.setting);
  const Outcome plain = shell(program.by_hand);
  ASSERT_EQ(plain.out, "7\n") << plain;
  const Outcome judged = judge({"run", program.entry, "--input", "x"});
  EXPECT_EQ(judged.out, plain.out) << judged;
}

INSTANTIATE_TEST_SUITE_P(Programs, PlainToolchain, testing::ValuesIn(plain_programs),
                         [](const auto& test) { return test.param.name; });

class ProgramSettings : public SolutionTest {
 protected:
  void SetUp() override {
    write("p/problem.yaml", "");
    write("p/tests/a.yaml", "- {input: x, output: 7}");
  }
};

TEST_F(ProgramSettings, AProblemAddsFlagsAndExtensionsForItsSolutions) {
  const std::string source = "#define seven() (N)\n" + print_seven;
  EXPECT_EQ(verdict_in(submit("p", "a.c", source)), "CE");
  // Our own -Wall would turn the misplaced operator into an error.
  write("p/problem.yaml", "toolchains: {c: {extra_flags: -Werror -DN=3&3+4|4, extensions: .txt}}");
  const Outcome outcome = submit("p", "a.txt", source);
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
  write("p/problem.yaml", "toolchains:\n  pyhton: {}");
  EXPECT_TRUE(judge({"submit", "p", "a.c"}).says("problem.yaml:2:3: unknown language 'pyhton'"));
}

TEST_F(ProgramSettings, ASolutionIsToldWhyItCannotImportAModule) {
  write("lib/far.py", "print(7)");
  environment.emplace_back("PYTHONPATH=lib");
  EXPECT_EQ(verdict_in(submit("p", "mine/a.py", "import far")), "RE");
  const Outcome refused = judge({"submit", "p", "mine/a.py"});
  EXPECT_TRUE(refused.says("add --include lib")) << refused;
  EXPECT_EQ(verdict_in(submit("p", "mine/a.py", "import far", {"--include", "lib"})), "AC");
}

TEST_F(ProgramSettings, OnlyTheUsersOwnManifestBringsCrates) {
  write("mine/Cargo.toml", cargo_manifest("mine", "[dependencies]\nnever_downloaded = \"0.0.1\""));
  EXPECT_EQ(verdict_in(submit("p", "mine/src/main.rs", "fn main() { never_downloaded::f() }")),
            "CE");
  const Outcome own = judge({"run", "mine/src/main.rs", "--input", "x"});
  EXPECT_EQ(own.status, 3);
  EXPECT_TRUE(own.says("cargo fetch")) << own;
}

TEST_F(ProgramSettings, AnIncludeFolderOpensNoClassmatesFile) {
  write("seven.h", seven_in_c);
  write("class/ann/main.c", "#include <seven.h>\n" + print_seven);
  write("class/ben/main.c", "#include \"../ann/main.c\"\n");
  const Json rows = judge({"grade", "p", "class", "--out", "o", "--include", ".", "--json"})
                        .json()["submissions"];
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_EQ(rows[0]["verdict"], "AC");
  EXPECT_EQ(rows[1]["verdict"], "CE");
}

TEST_F(ProgramSettings, VerifyGivesAProblemsProgramsALibrary) {
  write("lib/far.py", "N = 7");
  write("p/reference.py", "from far import N\nprint(N)");
  EXPECT_EQ(judge({"verify", "p"}).status, 1);
  EXPECT_EQ(judge({"verify", "p", "--include", "lib"}).status, 0);
}

TEST_F(ProgramSettings, AnExportTakesPythonModulesAlong) {
  write("p/common.py", "N = 7");
  write("p/reference.py", "from common import N\nprint(N)");
  write("p/validator.py", "import common, sys\nsys.exit(6 * common.N)");
  const Outcome exported = judge({"export", "p", "--to", "package"});
  ASSERT_EQ(exported.status, 0) << exported;
  const Outcome verified = judge({"verify", "package", "--strict"});
  EXPECT_EQ(verified.status, 0) << verified;
}

TEST_F(ProgramSettings, AFoldersUnitTestsAreLeftOut) {
  write("mine/main.cpp", "#define seven() 7\n" + print_seven);
  write("mine/test/checks.cpp", "#include <gtest/gtest.h>\nTEST(Sum, Works) {}\n");
  EXPECT_EQ(verdict_in(judge({"submit", "p", "mine", "--json"})), "AC");
}

}  // namespace
}  // namespace judge::e2e
