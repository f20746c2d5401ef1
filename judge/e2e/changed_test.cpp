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
