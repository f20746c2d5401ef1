// `verify --changed` skips a problem only if nothing that it reaches has changed.

#include "e2e/harness.h"

namespace judge::e2e {
namespace {

class ChangedSince : public JudgeTest {
 protected:
  void write_problem(const fs::path& problem, const std::string& reference) const {
    write(problem / "problem.yaml", "");
    write(problem / "tests/a.yaml", "- {input: 1, output: 2}");
    write(problem / "reference.py", reference);
  }

  void run(const std::string& script) const {
    const Outcome outcome = shell(
        "set -e; git() { command git -c user.name=test -c user.email=test@example.com "
        "-c protocol.file.allow=always \"$@\"; }; commit() { git add -A; git commit -qm all; }; " +
        script);
    ASSERT_EQ(outcome.status, 0) << outcome;
  }

  Words verified(const std::string& revision = "HEAD", const std::string& path = "problems") const {
    const Json report = judge({"verify", path, "--changed", revision, "--json"}).json();
    Words names;
    for (const Json& problem : report.at("problems")) names.push_back(problem.at("name"));
    return names;
  }
};

TEST_F(ChangedSince, ALibraryCountsForTheProblemsThatReachIt) {
  write_problem("problems/plain", "print(2)");
  write_problem("problems/uses", "import two\nprint(two.TWO)");
  write("lib/two.py", "TWO = 2");
  write("lib/other.py", "");
  write("languages.yaml", "include: lib");
  environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
  run("git init -q; commit; rm lib/other.py");
  EXPECT_EQ(verified(), Words{});
  write("lib/two.py", "TWO = 3");
  EXPECT_EQ(verified(), Words{"uses"});
  run("rm lib/two.py");
  EXPECT_EQ(verified(), Words{"uses"});
  run("echo two.py >.gitignore; commit; echo TWO = 2 >lib/two.py");
  EXPECT_EQ(verified(), Words{"uses"});
  write("languages.yaml", "{}");
  EXPECT_EQ(verified(), (Words{"plain", "uses"}));
}

TEST_F(ChangedSince, SoDoesALinkToALibraryALostModuleAndTheLanguageFile) {
  write_problem("problems/p", "import importlib\nprint(importlib.import_module('t' + 'wo').TWO)");
  write("old/two.py", "TWO = 2");
  write("new/two.py", "TWO = 3");
  write("old.yaml", "include: ../../lib");
  write("new.yaml", "{}");
  environment.push_back("XDG_CONFIG_HOME=" + (folder() / "config").string());
  run("mkdir -p config/judge; ln -s old lib; cp old.yaml config/judge/languages.yaml;"
      "git init -q; commit");
  for (const std::string change :
       {"ln -sfn new lib", "rm old/two.py", "rm config/judge/languages.yaml",
        "ln -sf ../../new.yaml config/judge/languages.yaml"}) {
    EXPECT_EQ(verified(), Words{});
    run(change);
    EXPECT_EQ(verified(), Words{"p"}) << change;
    run("git checkout -q .");
  }
}

TEST_F(ChangedSince, AFolderThatALanguageNeedsCountsForItsPrograms) {
  write_problem("problems/p", "print(2)");
  write("lib/table.txt", "1");
  write("languages.yaml", "python: {needs: ['{prefix}/lib', " + (folder() / "lib").string() + "]}");
  environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
  run("git init -q; commit; echo >README");
  EXPECT_EQ(verified(), Words{});
  write("lib/table.txt", "2");
  EXPECT_EQ(verified(), Words{"p"});
}

TEST_F(ChangedSince, ACrateThatIsGivenByItsPathCountsForThoseThatUseIt) {
  for (const std::string name : {"plain", "uses"}) {
    write("problems/" + name + "/problem.yaml", "");
    // With no cases, the problem is listed but nothing is built.
    write("problems/" + name + "/reference.rs", name == "uses" ? "use two::TWO;" : "");
  }
  const auto package = [](const std::string& name) {
    return "[package]\nname = '" + name + "'\nversion = '0.1.0'\n";
  };
  write("crates/Cargo.toml", package("crates") + "[dependencies]\ntwo = {path = '../two'}");
  write("crates/src/main.rs", "");
  write("two/Cargo.toml", package("two"));
  write("two/src/lib.rs", "mod part;");
  write("two/src/part.rs", "");
  write("languages.yaml", "rust: {crates: crates/Cargo.toml}");
  environment.push_back("JUDGE_LANGUAGES=" + (folder() / "languages.yaml").string());
  run("git init -q; commit");
  EXPECT_EQ(verified(), Words{});
  write("two/src/part.rs", "// edited");
  EXPECT_EQ(verified(), Words{"uses"});
  run("rm two/src/part.rs");
  EXPECT_EQ(verified(), Words{"uses"});
}

TEST_F(ChangedSince, AnIgnoredFileCountsOnlyIfItIsUsed) {
  write_problem("problems/p", "print(2)");
  write(".gitignore", "*.log\nlocal.yaml\n");
  run("git init -q; commit");
  write("problems/p/notes.log", "");
  EXPECT_EQ(verified(), Words{});
  write("problems/p/tests/local.yaml", "- {input: 2, output: 2}");
  EXPECT_EQ(verified(), Words{"p"});
}

TEST_F(ChangedSince, ALinkCountsAndSoDoesWhatItLeadsTo) {
  write_problem("problems/old", "print(2)");
  write_problem("drafts/linked", "print(2)");
  run("git init -q; commit; ln -s ../drafts/linked problems/linked; commit");
  EXPECT_EQ(verified("HEAD~1"), Words{"linked"});
  EXPECT_EQ(verified(), Words{});
  write("drafts/linked/reference.py", "print(3)");
  EXPECT_EQ(verified(), Words{"linked"});
}

TEST_F(ChangedSince, ASubmoduleIsComparedWithTheCommitThatTheRevisionHad) {
  write_problem("upstream/a", "print(2)");
  write_problem("upstream/b", "print(2)");
  write(".gitignore", "upstream\n");
  run("(cd upstream; git init -q; commit); git init -q; git submodule -q add ./upstream bank;"
      "commit; cd bank; echo >>a/reference.py; commit; echo >README; commit; cd ..; commit");
  EXPECT_EQ(verified("HEAD~1", "bank"), Words{"a"});
  EXPECT_EQ(verified("HEAD", "bank"), Words{});
  write("bank/b/reference.py", "print(3)");
  EXPECT_EQ(verified("HEAD", "bank"), Words{"b"});
}

}  // namespace
}  // namespace judge::e2e
