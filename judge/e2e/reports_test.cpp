#include "e2e/harness.h"

namespace judge::e2e {
namespace {

// A problem whose second case, on line 2, its reference fails.
class Reports : public JudgeTest {
 protected:
  void SetUp() override {
    write("echo/problem.yaml", "title: Echo\n");
    write("echo/tests/all.yaml", "- {input: a, output: a}\n- {input: b, output: b}\n");
    write("echo/reference.cpp", R"(#include <cstdio>
int main() { std::puts(std::getchar() == 'a' ? "a" : "c\n::notice::</script>"); })");
  }

  void enter_github_actions() {
    environment.insert(environment.end(),
                       {"GITHUB_ACTIONS=true", "GITHUB_WORKSPACE=" + folder().string(),
                        "GITHUB_STEP_SUMMARY=" + (folder() / "summary.md").string()});
  }

  static Words log_commands(const Outcome& outcome) {
    const std::string log = outcome.out + outcome.err;
    Words commands;
    for (const std::string_view line : split_lines(log)) {
      if (trim(line).starts_with("::")) commands.emplace_back(line.substr(0, line.find(",title")));
    }
    return commands;
  }

  const std::vector<Words> calls{{"submit", "echo", "echo/reference.cpp"}, {"verify", "echo"}};
};

TEST_F(Reports, FilesAreWrittenBesideTheJson) {
  for (Words call : calls) {
    call.insert(call.end(), {"--json", "--junit", "out/r.xml", "--html", "out/r.html"});
    const Outcome outcome = judge(call);
    EXPECT_EQ(outcome.status, 1) << outcome;
    EXPECT_EQ(outcome.json()["format"], 1);
    EXPECT_EQ(log_commands(outcome), Words{});
    EXPECT_PRED2(contains, read("out/r.xml"), R"(tests="2" failures="1" errors="0")");
    EXPECT_PRED2(contains, read("out/r.html"), "::notice::&lt;/script&gt;");
    fs::remove_all(folder() / "out");
  }
}

TEST_F(Reports, GithubGetsOneAnnotationOnTheCaseAndASummary) {
  enter_github_actions();
  const Words annotation{"::error file=echo/tests/all.yaml,line=2"};
  for (Words call : calls) {
    write("summary.md", "earlier\n");
    EXPECT_EQ(log_commands(judge(call)), annotation);
    EXPECT_TRUE(read("summary.md").starts_with("earlier\n### "));
    call.emplace_back("--json");
    const Outcome outcome = judge(call);
    EXPECT_EQ(log_commands(outcome), annotation);
    EXPECT_EQ(outcome.json()["format"], 1);
  }
}

TEST_F(Reports, GithubGetsThePlaceOfAFileThatCannotBeRead) {
  enter_github_actions();
  write("echo/problem.yaml", "titel: Echo\n");
  for (const Words& call : calls) {
    EXPECT_EQ(log_commands(judge(call)), Words{"::error file=echo/problem.yaml,line=1,col=1"});
  }
}

TEST_F(Reports, ShowWritesTheStatementOrOneCase) {
  write("echo/statement.md", "Print *it* back.\r\n");
  EXPECT_EQ(judge({"show", "echo", "--html", "page.html"}).status, 0);
  EXPECT_PRED2(contains, read("page.html"), "<p>Print <em>it</em> back.</p>");
  EXPECT_EQ(judge({"show", "echo", "all/2", "--html", "page.html"}).status, 0);
  EXPECT_PRED2(contains, read("page.html"), "<h3>all/2</h3>");
}

TEST_F(Reports, AFileThatCannotBeWrittenIsOneError) {
  const Outcome outcome = judge({"verify", "echo", "--json", "--html", "echo"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_TRUE(outcome.json().contains("error")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
