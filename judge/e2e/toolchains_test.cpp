// A user's language file, missing and broken toolchains, and `doctor`.

#include "e2e/solution_harness.h"

namespace judge::e2e {
namespace {

class Toolchains : public SolutionTest {
 protected:
  void configure(std::string_view languages) {
    write("config/judge/languages.yaml", languages);
    environment.push_back("XDG_CONFIG_HOME=" + (folder() / "config").string());
  }

  Outcome submit_twice(const std::string& file, std::string_view text) const {
    return submit(language_problem("twice"), file, text);
  }
};

TEST_F(Toolchains, AChangedFlagRebuilds) {
  const char* text =
      "#include <cstdio>\nint twice(int n) { return __cplusplus == 201703 ? 2 * n : 0; }";
  EXPECT_EQ(verdict_in(submit_twice("a.cpp", text)), "WA");
  configure("cpp: {extra_flags: -std=c++17}\n");
  EXPECT_EQ(verdict_in(submit_twice("a.cpp", text)), "AC");
}

TEST_F(Toolchains, ClangCanStandForGcc) {
  configure("cpp: {tools: [clang++], package: clang}\n");
  const Outcome outcome = submit_twice("a.cpp", R"(#include <cstdio>
struct Doubler {
  int twice(int n) { return __clang__ * 2 * n; }
};)");
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
}

TEST_F(Toolchains, OnlyTheSourceCanMakeACompileErrorInJava) {
  const std::string nested = std::string(30'000, '(') + "n" + std::string(30'000, ')');
  configure("java: {compile: ['{tool}', -J-Xss1m, '{flags}', -d, ., '{sources}']}\n");
  const Outcome deep =
      submit_twice("A.java", "class A { int twice(int n) { return " + nested + "; } }");
  EXPECT_TRUE(verdict_in(deep) == "CE" && deep.says("ran out of stack")) << deep;
  EXPECT_EQ(verdict_in(submit_twice("A.java", "package java.mine; class A {}")), "CE");
  // The first flag stops the JVM as it starts, and the second makes javac throw.
  for (const std::string flag : {"-J-Xno-such-option", "--no-such-option"}) {
    configure("java: {extra_flags: " + flag + "}\n");
    const Outcome broken = submit_twice("A.java", "class A { int twice(int n) { return 2 * n; } }");
    EXPECT_TRUE(broken.status == 3 && broken.says("no-such-option")) << broken;
  }
}

TEST_F(Toolchains, ALanguageCanBeAdded) {
  configure(R"(shell:
  name: POSIX shell
  extensions: [.sh]
  tools: [dash]
  source: judge_source.sh
  compile: ["{tool}", -n, "{source}"]
  run: ["{tool}", "{program}/{source}"]
  self_test: read n; echo $((2 * n))
)");
  const Outcome skeleton = judge({"start", language_problem("twice"), "--language", "shell"});
  const Outcome outcome = submit_twice("a.sh", skeleton.out);
  EXPECT_EQ(verdict_in(outcome), "AC") << outcome;
  EXPECT_EQ(outcome.json()["language"], "shell");
  EXPECT_EQ(verdict_in(submit_twice("a.sh", "if then\n")), "CE");
}

TEST_F(Toolchains, AFaultInTheFileIsExitTwoWithItsPlace) {
  configure("cpp:\n  flag: [-O3]\n");
  const Outcome outcome = submit_twice("a.cpp", "");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.says("languages.yaml:2:3: ")) << outcome;
  EXPECT_TRUE(outcome.says("did you mean 'flags'")) << outcome;
}

TEST_F(Toolchains, AFlagThatBreaksTheCompilerIsNotTheSolutionsFault) {
  configure("c: {extra_flags: [--no-such-flag]}\n");
  const Outcome outcome = submit_twice("a.c", "int main(void) {}");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(outcome.says("--no-such-flag")) << outcome;
}

TEST_F(Toolchains, AMissingOneIsExitThreeWithItsPackage) {
  configure("java: {tools: [no-such-javac]}\n");
  const Outcome outcome = submit_twice("A.java", "class A {}");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(contains(outcome.err, "install the package default-jdk-headless")) << outcome;
}

TEST_F(Toolchains, VerifySkipsAMissingOneUnlessStrict) {
  configure("java: {tools: [no-such-javac]}\n");
  copy("testdata/languages/twice");
  fs::remove_all(folder() / "twice/solutions");
  write("twice/statement.md", "Double it.\n");
  write("twice/reference.py", "def twice(n): return 2 * n\n");
  ASSERT_EQ(judge({"verify", "twice", "--strict"}).status, 0);
  write("twice/submissions/accepted/A.java", "class A {}");
  const Outcome outcome = judge({"verify", "twice"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_TRUE(outcome.says("A.java")) << outcome;
  EXPECT_TRUE(outcome.says("default-jdk-headless")) << outcome;
  EXPECT_EQ(judge({"verify", "twice", "--strict"}).status, 1);
}

TEST_F(Toolchains, DoctorTestsEachLanguageAndSaysWhatIsWrong) {
  configure(
      "absent: {like: c, tools: [no-such-cc], package: some-cc}\n"
      "faulty: {like: python, self_test: print(41)}\n");
  const Outcome outcome = judge({"doctor", "--json"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  const Json languages = outcome.json()["languages"];
  Words working;
  for (const Json& finding : languages) {
    if (finding["ok"]) working.push_back(finding["name"]);
  }
  EXPECT_EQ(working, (Words{"cpp", "c", "java", "kotlin", "python", "pypy", "javascript",
                            "typescript", "rust", "go", "octave"}))
      << outcome;
  EXPECT_TRUE(outcome.says("install the package some-cc")) << outcome;
  EXPECT_TRUE(outcome.says("does not run as it should")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
