#include "e2e/harness.h"

namespace judge::e2e {
namespace {

// Installs the build and moves it to "moved here", which leads the PATH.
class Installed : public JudgeTest {
 protected:
  void SetUp() override {
    // Naming the component spares the manifest of a real installation from this build.
    const Outcome installed = start({"cmake", "--install", installation_prefix(), "--prefix",
                                     folder() / "first", "--component", "Unspecified"})
                                  .finish();
    ASSERT_EQ(installed.status, 0) << installed;
    fs::rename(folder() / "first", prefix);
    fs::create_directory(folder() / "empty");
    environment.insert(environment.end(),
                       {"PATH=" + (prefix / "bin").string() + ":" + environment_value("PATH"),
                        "SHARE=" + (prefix / "share").string(), "HOME=" + folder().string()});
  }

  Outcome in_empty_folder(const std::string& script) const { return shell("cd empty; " + script); }

  // `complete` prints the words that a shell offers for the line in $LINE.
  void expect_completions(const std::string& complete) {
    write("empty/mine.cpp", "");
    const std::vector<std::pair<std::string, std::string>> offers{
        {"judge gra", "grade"},
        {"judge grade --sha", "--shard"},
        {"judge submit --jobs 2 grid-game-r", "grid-game-row"},
        {"judge submit grid-game mi", "mine.cpp"},
        {"judge submit --isolation lan", "landlock"},
        {"judge start --language ru", "rust"}};
    for (const auto& [line, word] : offers) {
      environment.push_back("LINE=" + line);
      const Outcome outcome = in_empty_folder(complete);
      EXPECT_EQ(split_words(outcome.out), Words{word}) << line << "\n" << outcome;
    }
  }

  const fs::path prefix = folder() / "moved here";
};

TEST_F(Installed, SubmitsFromAnEmptyFolder) {
  fs::copy(in_source("problems/grid-game/reference.cpp"), folder() / "empty/mine.cpp");
  const Outcome outcome = in_empty_folder("judge submit grid-game mine.cpp --samples --json");
  EXPECT_EQ(outcome.json()["verdict"], "AC") << outcome;
  EXPECT_EQ(in_empty_folder("judge list --json").json()["problems"].size(),
            judge({"list", in_source("problems"), "--json"}).json()["problems"].size());
  EXPECT_TRUE(fs::exists(prefix / "share/judge/schemas/problem.schema.json"));

  fs::remove(prefix / "libexec/judge/launcher");
  EXPECT_EQ(in_empty_folder("judge submit grid-game mine.cpp").status, 3);
}

TEST_F(Installed, AddSaysHowToGetACopyThatCanBeChanged) {
  const std::string add = R"(judge add grid-game --input '["X..X", "....", "....", ".X.."]')";
  const Outcome refused = in_empty_folder(
      "unshare -Urm sh -c " + shell_quote(R"(mount --bind -o ro "$SHARE" "$SHARE" && )" + add));
  ASSERT_TRUE(refused.status == 2 && refused.says("cp -r")) << refused;

  const Outcome added =
      in_empty_folder(std::string(split_lines(refused.err).back()) + " && " + add);
  EXPECT_TRUE(added.status == 0 && !added.says("cp -r")) << added;
  EXPECT_TRUE(fs::exists(folder() / "empty/problems/grid-game/tests/added.yaml"));
  EXPECT_FALSE(fs::exists(prefix / "share/judge/problems/grid-game/tests/added.yaml"));
}

TEST_F(Installed, HelpAndTheManPageHaveEveryCommandWithAnExample) {
  const Outcome manual =
      shell(R"(groff -man -ww -Tascii -P-cbou -rLL=200n "$SHARE/man/man1/judge.1")");
  EXPECT_EQ(manual.err, "");
  EXPECT_PRED2(contains, manual.out, trim(judge({"--version"}).out));
  const Words commands =
      split_words(shell(R"(judge --help | sed -n '/^Example/q; s/^  \([a-z]*\).*/\1/p')").out);
  EXPECT_GE(commands.size(), 19);
  for (const std::string& command : commands) {
    const std::string help = judge({command, "--help"}).out;
    const std::size_t example = help.find("Example:\n  judge " + command);
    ASSERT_NE(example, std::string::npos) << help;
    EXPECT_PRED2(contains, manual.out, trim(help.substr(example + 9)));
  }
}

TEST_F(Installed, BashCompletes) {
  write("complete.bash", R"(source "$SHARE/bash-completion/completions/judge"
read -ra COMP_WORDS <<<"$LINE"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_judge
echo "${COMPREPLY[@]}"
)");
  expect_completions("bash ../complete.bash");
}

TEST_F(Installed, FishCompletes) {
  expect_completions(
      R"(fish --no-config -c 'source $SHARE/fish/vendor_completions.d/judge.fish
         complete -C "$LINE"' | cut -f1)");
}

TEST_F(Installed, ZshCompletes) {
  // Zsh completes only on a terminal. The line that results becomes the arguments of `last`.
  write("complete.zsh", R"(zmodload zsh/zpty
zpty shell zsh -f -i
zpty -w shell 'fpath=($SHARE/zsh/site-functions $fpath); autoload compinit; compinit -u -d ~/dump'
zpty -w shell 'bindkey -e; last() { print -r -- $argv[-1] >~/word; exit }'
zpty -w shell "$LINE"$'\t\C-alast '
while zpty -r shell _; do :; done
cat ~/word
)");
  expect_completions("TERM=xterm timeout 120 zsh -f ../complete.zsh");
}

// A stand-in for sbatch runs the jobs at once; tools/test-slurm has the real one.
TEST_F(Installed, TheSlurmScriptGradesEveryShardAndMerges) {
  write("moved here/bin/sbatch", R"(#!/bin/bash
last=0
while [[ $1 != /dev/stdin ]]; do
  [[ $1 == --array=0-* ]] && last=${1#--array=0-}
  shift
done
job=$(cat)
for ((i = 0; i <= last; ++i)); do SLURM_ARRAY_TASK_ID=$i sh -c "$job" "$@" >&2; done
echo '7;cluster'
)");
  fs::permissions(prefix / "bin/sbatch", fs::perms::owner_all);
  write("one/problem.yaml", "title: One\n");
  write("one/tests/all.yaml", "- {input: '', output: '1'}\n");
  write("the $class/a.py", "print(1)");
  write("the $class/b.py", "print(2)");
  const Outcome outcome = shell("JUDGE= judge-slurm 2 one 'the $class' --out 'my out' -- -p short");
  EXPECT_EQ(outcome.out, "7 7\n") << outcome;
  EXPECT_TRUE(read("my out/report.txt").ends_with("\n2 graded   AC 1   WA 1\n")) << outcome;
  EXPECT_EQ(shell("judge-slurm 2 one class").status, 2);
}

}  // namespace
}  // namespace judge::e2e
