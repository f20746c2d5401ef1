#include "e2e/harness.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "base/error.h"

namespace judge::e2e {
namespace {

std::string content_of(const Fd& file) { return read_file(file.proc_path(), mebibytes(1024)); }

[[noreturn]] void become(const Words& command, const fs::path& folder, const Words& environment) {
  for (const std::string& setting : environment) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string::npos) {
      unsetenv(setting.c_str());
    } else {
      setenv(setting.substr(0, equals).c_str(), setting.c_str() + equals + 1, 1);
    }
  }
  std::vector<char*> arguments;
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);
  if (chdir(folder.c_str()) == 0) execvp(arguments.front(), arguments.data());
  std::perror(arguments.front());
  _exit(127);
}

}  // namespace

fs::path judge_program() { return installation_prefix() / "bin/judge"; }

fs::path in_source(const fs::path& relative) { return JUDGE_SOURCE_DIR / relative; }

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  constexpr std::size_t most_shown = 6000;
  return stream << "exit " << outcome.status << "\n--- stdout\n"
                << outcome.out.substr(0, most_shown) << "\n--- stderr\n"
                << outcome.err.substr(0, most_shown);
}

Running::Running(const Words& command, const fs::path& folder, const Words& environment)
    : out_(make_memory_file()), err_(make_memory_file()), pid_(fork()) {
  if (pid_ < 0) throw_errno("fork");
  if (pid_ > 0) return;
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(out_.get(), STDOUT_FILENO);
  dup2(err_.get(), STDERR_FILENO);
  become(command, folder, environment);
}

Running::~Running() {
  if (pid_ <= 0) return;
  kill(pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

std::string Running::out_so_far() const { return content_of(out_); }

Outcome Running::finish() {
  int status = 0;
  rusage usage{};
  wait4(std::exchange(pid_, 0), &status, 0, &usage);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), content_of(out_),
          content_of(err_), kibibytes(usage.ru_maxrss)};
}

JudgeTest::JudgeTest()
    : environment{"JUDGE=" + judge_program().string(),
                  std::string("JUDGE_CACHE=") + JUDGE_TEST_CACHE,
                  "JUDGE_NO_WARM_UP=1",
                  "XDG_CONFIG_HOME=/nonexistent",
                  "JUDGE_COMMAND",
                  "GITHUB_ACTIONS",
                  "GITHUB_STEP_SUMMARY"} {}

void JudgeTest::write(const fs::path& name, std::string_view content) const {
  write_file(folder() / name, content);
}

std::string JudgeTest::read(const fs::path& name) const {
  return read_file(folder() / name, mebibytes(1024));
}

std::string JudgeTest::copy(const fs::path& relative) const {
  fs::copy(in_source(relative), folder() / relative.filename(),
           fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  return relative.filename();
}

Running JudgeTest::start_judge(Words arguments) const {
  arguments.insert(arguments.begin(), judge_program());
  return start(arguments);
}

bool eventually(const std::function<bool()>& condition) {
  const Stopwatch clock;
  while (!condition()) {
    if (clock.elapsed() > std::chrono::minutes(1)) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

}  // namespace judge::e2e
