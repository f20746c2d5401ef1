#include <algorithm>
#include <csignal>

#include "e2e/doubling.h"

namespace judge::e2e {
namespace {

class Watch : public DoublingTest {
 protected:
  void SetUp() override {
    write("double/tests/a.yaml", "- {input: 0, output: 0}\n- {input: 1, output: 2}\n");
    write("mine.cpp", "#include \"factor.h\"\n" + substitute(right_source, {{"2 *", "FACTOR *"}}));
    write("factor.h", "#define FACTOR 3\n");
  }

  void save_by_rename(const std::string& name, const std::string& content) const {
    write(".saving", content);
    fs::rename(folder() / ".saving", folder() / name);
  }

  // Waits for the next report. Gives its cases' verdicts, or else its own, or "error".
  std::string next_report(const Running& watcher) {
    std::string out;
    const auto has_arrived = [&] {
      return std::ranges::count(out = watcher.out_so_far(), '\n') > reports_;
    };
    if (!eventually(has_arrived)) return "none";
    Json report = Json::parse(split_lines(out).at(reports_++));
    if (report.contains("error")) return "error";
    if (report["verdict"] == "CE") return "CE";
    Words verdicts;
    for (const Json& result : report["cases"]) verdicts.push_back(result["verdict"]);
    return join(verdicts, " ");
  }

 private:
  int reports_ = 0;
};

TEST_F(Watch, JudgesEachSaveWithTheLastFailureFirst) {
  Running watcher = start_judge({"submit", "double", "mine.cpp", "--watch", "--json"});
  ASSERT_EQ(next_report(watcher), "AC WA WA");
  save_by_rename("factor.h", "#define FACTOR 4\n");
  ASSERT_EQ(next_report(watcher), "SKIP WA SKIP");
  save_by_rename("mine.cpp", "int main() { return }\n");
  ASSERT_EQ(next_report(watcher), "CE");
  save_by_rename("mine.cpp", "int main() {}\n");
  ASSERT_EQ(next_report(watcher), "SKIP WA SKIP");
  // In place, in one write.
  shell("dd conv=notrunc if=right.cpp of=mine.cpp");
  ASSERT_EQ(next_report(watcher), "AC AC AC");
  kill(watcher.pid(), SIGINT);
  EXPECT_EQ(watcher.finish().status, 130);
}

TEST_F(Watch, FollowsTheProblemAndOutlivesAMistakeInIt) {
  const Running watcher = start_judge({"submit", "double", "right.cpp", "--watch", "--json"});
  ASSERT_EQ(next_report(watcher), "AC AC AC");
  save_by_rename("double/tests/b.yaml", "- {input: 2, output: 5}\n");
  ASSERT_EQ(next_report(watcher), "AC AC WA AC");
  save_by_rename("double/tests/b.yaml", "- {input: 2, outptu: 4}\n");
  ASSERT_EQ(next_report(watcher), "error");
  fs::remove(folder() / "double/tests/b.yaml");
  ASSERT_EQ(next_report(watcher), "AC AC AC");
}

TEST_F(Watch, EndsOnABadCallOrWhenItsReaderLeaves) {
  EXPECT_EQ(submit("missing.cpp", {"--watch"}).status, 2);
  const Outcome outcome = shell(R"("$JUDGE" submit double right.cpp --watch | head -n 1)");
  EXPECT_TRUE(outcome.out.starts_with("double  right.cpp")) << outcome;
}

}  // namespace
}  // namespace judge::e2e
