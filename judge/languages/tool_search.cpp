#include "languages/tool_search.h"

#include <unistd.h>

#include <sstream>

#include "languages/version_managers.h"

namespace judge {
namespace {

bool is_program(const fs::path& path) {
  return path.is_absolute() && access(path.c_str(), X_OK) == 0 && !fs::is_directory(path);
}

void add_program(const fs::path& found, const fs::path& cache, std::vector<fs::path>& programs) {
  if (!is_program(found)) return;
  const fs::path path = program_behind(found, cache);
  if (!is_program(path)) return;
  const fs::path real = fs::canonical(path);
  const std::string real_name = real.filename();
  // These stand in for a compiler, and need the user's home or the network.
  if (real_name == "ccache" || real_name == "sccache" || real_name == "distcc") return;
  // A link with another name than its target is kept, since the name can decide what the program
  // does, as with clang++ and clang. So is a virtual environment's link, by which Python finds its
  // modules.
  const bool is_same =
      real_name.starts_with(path.filename().native()) && !virtual_environment_of(path);
  programs.push_back(is_same ? real : fs::canonical(path.parent_path()) / path.filename());
}

}  // namespace

std::optional<fs::path> virtual_environment_of(const fs::path& tool) {
  const std::string name = tool.filename();
  if (!name.starts_with("python") && !name.starts_with("pypy")) return std::nullopt;
  std::error_code missing;
  fs::path folder = fs::canonical(tool.parent_path(), missing).parent_path();
  if (missing || !fs::is_regular_file(folder / "pyvenv.cfg", missing)) return std::nullopt;
  return folder;
}

std::vector<fs::path> programs_named(const std::string& name, const fs::path& cache) {
  std::vector<fs::path> programs;
  if (name.find('/') != std::string::npos) {
    add_program(name, cache, programs);
    return programs;
  }
  std::istringstream folders(environment_value("PATH") + ":/usr/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    add_program(fs::path(folder) / name, cache, programs);
  }
  return programs;
}

}  // namespace judge
