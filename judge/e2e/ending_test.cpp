#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "e2e/doubling.h"

namespace judge::e2e {
namespace {

// A process, by a descriptor that cannot come to mean another.
struct Descendant {
  std::string name;
  Fd handle;

  bool has_ended() const {
    pollfd event{handle.get(), POLLIN};
    return !handle || poll(&event, 1, 0) > 0;
  }
};

void find_descendants(pid_t pid, std::vector<Descendant>& found) {
  std::error_code gone;
  for (fs::directory_iterator thread("/proc/" + std::to_string(pid) + "/task", gone), end;
       thread != end; thread.increment(gone)) {
    std::ifstream children(thread->path() / "children");
    for (pid_t child = 0; children >> child;) {
      found.push_back({.handle = Fd(static_cast<int>(syscall(SYS_pidfd_open, child, 0)))});
      std::ifstream("/proc/" + std::to_string(child) + "/comm") >> found.back().name;
      find_descendants(child, found);
    }
  }
}

class Ending : public DoublingTest, public testing::WithParamInterface<const char*> {
 protected:
  void SetUp() override {
    write("stubborn.cpp", R"(#include <signal.h>
#include <stdio.h>
#include <unistd.h>
int main() {
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_IGN);
  fopen("left", "w");
  sleep(120);
})");
  }

  // Signals the judge once it has a process of that name below it.
  Outcome signal_during(const std::string& name, int signal, const std::string& problem,
                        const std::string& file) {
    Running running =
        start_judge({"submit", problem, file, "--time-limit", "60s", "--isolation", GetParam()});
    std::vector<Descendant> processes;
    EXPECT_TRUE(eventually([&] {
      processes.clear();
      find_descendants(running.pid(), processes);
      return std::ranges::count(processes, name, &Descendant::name) > 0;
    }));
    kill(running.pid(), signal);
    Outcome outcome = running.finish();
    const auto is_all_gone = [&] {
      return std::ranges::all_of(processes, &Descendant::has_ended) && fs::is_empty(temp_);
    };
    EXPECT_TRUE(signal == SIGKILL ? eventually(is_all_gone) : is_all_gone());
    return outcome;
  }

 private:
  const fs::path temp_ = use_own_folder_as("TMPDIR");
};

TEST_P(Ending, CtrlCLeavesNothing) {
  const Outcome outcome = signal_during("program", SIGINT, "double", "stubborn.cpp");
  EXPECT_TRUE(outcome.status == 130 && outcome.out.empty()) << outcome;
}

TEST_P(Ending, CtrlCInADialogueLeavesNothing) {
  const std::string problem = copy("testdata/problems/dialogue");
  EXPECT_EQ(signal_during("program", SIGINT, problem, "stubborn.cpp").status, 130);
}

TEST_P(Ending, AKilledJudgeLeavesNothing) {
  EXPECT_EQ(signal_during("program", SIGKILL, "double", "stubborn.cpp").status, 128 + SIGKILL);
}

TEST_P(Ending, TheCompilerGoesToo) {
  write("slow.cpp", "#include <regex>\nstd::regex pattern(\"a\");\nint main() {}");
  EXPECT_EQ(signal_during("cc1plus", SIGINT, "double", "slow.cpp").status, 130);
  EXPECT_EQ(signal_during("cc1plus", SIGKILL, "double", "slow.cpp").status, 128 + SIGKILL);
}

INSTANTIATE_TEST_SUITE_P(, Ending, testing::Values("namespaces", "landlock"),
                         [](const auto& info) { return info.param; });

}  // namespace
}  // namespace judge::e2e
