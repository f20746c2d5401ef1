#include "language/toolchain.h"

#include <fmt/format.h>
#include <glob.h>
#include <unistd.h>

#include <sstream>

#include "base/error.h"
#include "base/text.h"
#include "sandbox/view.h"

namespace judge {
namespace {

std::vector<fs::path> matches_of(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), 0, nullptr, &found);
  std::vector<fs::path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

// Every program of that name, in the order of PATH and then the system's.
std::vector<fs::path> programs_named(const std::string& name) {
  std::vector<fs::path> programs;
  std::istringstream folders(environment_value("PATH") + ":/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path path = fs::path(folder) / name;
    if (!path.is_absolute() || access(path.c_str(), X_OK) != 0 || fs::is_directory(path)) continue;
    // These stand in for a compiler, and need the user's home or the network.
    const std::string real_name = fs::canonical(path).filename();
    if (real_name == "ccache" || real_name == "sccache" || real_name == "distcc") continue;
    // The name is kept, since it can decide what the program does: clang++ is clang.
    programs.push_back(fs::canonical(path.parent_path()) / path.filename());
  }
  return programs;
}

Toolchain toolchain_at(const Language& language, const fs::path& tool) {
  const fs::path real = fs::canonical(tool);
  Toolchain toolchain{.language = language, .tool = tool, .needs = {tool}};
  toolchain.identity = fmt::format("{} {} {}", real.string(), fs::file_size(real),
                                   fs::last_write_time(real).time_since_epoch().count());
  const Substitutions names{{"{prefix}", real.parent_path().parent_path()}};
  for (const std::string& pattern : language.needs) {
    for (fs::path& path : matches_of(substitute(pattern, names))) {
      toolchain.needs.push_back(std::move(path));
    }
  }
  for (const auto& [pattern, flag] : language.link_flags) {
    if (!matches_of(pattern).empty()) toolchain.link_flags.push_back(flag);
  }
  return toolchain;
}

}  // namespace

Toolchain find_toolchain(const Language& language, Isolation isolation) {
  std::string cause = fmt::format("{} was not found", join(language.tools, " or "));
  for (const std::string& name : language.tools) {
    for (const fs::path& tool : programs_named(name)) {
      if (isolation == Isolation::namespaces || is_reachable_for_runs(tool)) {
        return toolchain_at(language, tool);
      }
      cause = fmt::format("the user nobody, who runs solutions, cannot reach {}", tool.string());
    }
  }
  throw MissingToolchain(fmt::format("no toolchain for {}: {}; install the package {}",
                                     language.name, cause, language.package));
}

}  // namespace judge
