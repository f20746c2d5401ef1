#include "cli/debugger.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "base/error.h"
#include "base/interrupt.h"
#include "base/temp_dir.h"
#include "cli/console.h"
#include "languages/tool_search.h"

namespace judge {
namespace {

// A sanitizer's own frames come first; the user's is the one to look at.
constexpr std::string_view to_the_users_frame =
    "python\n"
    "frame = gdb.newest_frame() if gdb.selected_thread() else None\n"
    "if frame: gdb.execute('backtrace 40')\n"
    "while frame and 'judge_' not in getattr(frame.find_sal().symtab, 'filename', ''):\n"
    "    frame = frame.older()\n"
    "if frame: frame.select(); gdb.execute('frame')\n"
    "end\n";

std::string gdb_script(const Program& program, const RunSpec& spec, bool has_input) {
  const Substitutions places{{"{program}", program.folder()}, {"{scratch}", "."}};
  std::string script = "set debuginfod enabled off\nunset environment LD_PRELOAD\n";
  // The compiler knew the source by the judge's name for it.
  const std::string& source = program.language().source;
  script += fmt::format("set substitute-path {} {}\n", source,
                        shell_quote(fs::absolute(program.in_users_terms(source)).native()));
  script += "set filename-display absolute\nset basenames-may-differ on\n";
  for (const std::string& setting : spec.environment) {
    const bool is_for_a_sanitizer = contains(setting, "SAN_OPTIONS=");
    script += fmt::format("set environment {}{}\n", substitute(setting, places),
                          is_for_a_sanitizer ? ":abort_on_error=1" : "");
  }
  script += "set args";
  for (auto word = spec.command.begin() + 1; word != spec.command.end(); ++word) {
    script += " " + shell_quote(substitute(*word, places));
  }
  return script + (has_input ? " <.input" : "") + " 3>/dev/null\n";
}

// Ctrl-C is for gdb.
int wait_for_shell(Words command) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  struct sigaction unmoved{};
  struct sigaction usual{};
  unmoved.sa_handler = [](int) {};
  sigaction(SIGINT, &unmoved, &usual);
  pid_t pid = 0;
  int status = 0;
  errno = posix_spawn(&pid, words[0], nullptr, nullptr, words.data(), environ);
  if (errno != 0) throw_errno("start gdb");
  while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
    if (is_interrupted()) kill(pid, SIGTERM);
  }
  sigaction(SIGINT, &usual, nullptr);
  return status;
}

}  // namespace

bool run_under_gdb(const Program& program, const RunSpec& spec, bool has_input) {
  if (!spec.command.front().starts_with("{program}/")) {
    throw InputError(
        fmt::format("--gdb is for compiled languages, and cannot run {}", program.language().name));
  }
  const std::vector<fs::path> found = programs_named("gdb", default_cache_folder());
  if (found.empty()) throw MissingToolchain("gdb was not found; install the package gdb");

  const TempDir folder;
  std::vector<NamedBlob> files = spec.files;
  files.insert(files.end(), {{".input", spec.input},
                             {".settings", Blob(gdb_script(program, spec, has_input))},
                             {".stopped", Blob(std::string(to_the_users_frame))}});
  for (const auto& [name, content] : files) {
    if (!name.ends_with('/')) content.write_to(create_file(folder.path() / name).get(), name);
  }
  // With no terminal to take commands from, it shows the crash and leaves.
  const bool has_terminal =
      isatty(STDOUT_FILENO) == 1 && Fd(open("/dev/tty", O_RDONLY | O_CLOEXEC));
  const std::string shell = fmt::format(R"(cd "$0" && {{ ulimit -s {}; exec "$@" <{}; }})",
                                        spec.limits.stack.value_or(spec.limits.memory).kib(),
                                        has_terminal ? "/dev/tty" : "/dev/null");
  print_aside(
      "judge: under gdb it runs outside the sandbox, as you and with no limits; use --gdb only on "
      "code that you trust\n");
  return wait_for_shell({"/bin/sh", "-c", shell, folder.path(), found.front(),
                         has_terminal ? "-quiet" : "-batch", "-return-child-result", "-directory",
                         program.folder(), "-x", ".settings", "-ex", "run", "-x", ".stopped",
                         substitute(spec.command.front(), {{"{program}", program.folder()}})}) == 0;
}

}  // namespace judge
