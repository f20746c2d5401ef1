#include "languages/toolchain.h"

#include <fmt/format.h>
#include <glob.h>

#include <map>
#include <mutex>

#include "base/error.h"
#include "base/text.h"
#include "languages/tool_search.h"
#include "languages/wide_folders.h"
#include "sandbox/host_process.h"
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

// A virtual environment's interpreter may be a copy, so only its settings tell where the standard
// library is. The rest of its folder may be the user's project, and is not shown to runs.
void add_virtual_environment(const fs::path& folder, Toolchain& toolchain) {
  const std::string settings = read_text_file(folder / "pyvenv.cfg", mebibytes(1));
  for (const std::string_view line : split_lines(settings)) {
    const std::size_t equals = line.find('=');
    if (trim(line.substr(0, equals)) == "home" && !fs::is_symlink(toolchain.tool)) {
      toolchain.prefix = fs::path(trim(line.substr(equals + 1))).parent_path();
    }
  }
  toolchain.identity += " " + folder.string();
  toolchain.needs.push_back(folder / "pyvenv.cfg");
  for (const fs::path& libraries : {folder / "lib", folder / "lib64"}) {
    for (const fs::path& path : list_folder(libraries)) {
      if (fs::exists(path / "site-packages")) toolchain.needs.push_back(path / "site-packages");
    }
  }
}

std::string identity_of_tool(const fs::path& real) {
  return fmt::format("{} {} {}", real.string(), fs::file_size(real),
                     fs::last_write_time(real).time_since_epoch().count());
}

Toolchain toolchain_at(const Language& language, const fs::path& tool) {
  const fs::path real = fs::canonical(tool);
  Toolchain toolchain{.language = language,
                      .tool = tool,
                      .prefix = real.parent_path().parent_path(),
                      .needs = {tool}};
  toolchain.identity = identity_of_tool(real);
  if (const auto folder = virtual_environment_of(tool)) add_virtual_environment(*folder, toolchain);
  const Substitutions names{{"{prefix}", toolchain.prefix}};
  for (std::string& setting : toolchain.language.environment) setting = substitute(setting, names);
  for (const std::string& pattern : language.needs) {
    for (fs::path& path : matches_of(substitute(pattern, names))) {
      if (!is_too_wide_to_show(path)) toolchain.needs.push_back(std::move(path));
    }
  }
  for (const auto& [pattern, flag] : language.link_flags) {
    if (!matches_of(substitute(pattern, names)).empty()) toolchain.link_flags.push_back(flag);
  }
  return toolchain;
}

// Node cannot read TypeScript by itself.
Toolchain with_translator(Toolchain toolchain, Isolation isolation, const fs::path& cache) {
  if (toolchain.language.driver != "typescript") return toolchain;
  for (const fs::path& tool : programs_named("esbuild", cache)) {
    if (isolation != Isolation::namespaces && !is_reachable_for_runs(tool)) continue;
    const fs::path real = fs::canonical(tool);
    toolchain.needs.push_back(real);
    toolchain.identity += " " + identity_of_tool(real);
    for (std::string& word : toolchain.language.compile)
      word = substitute(word, {{"{esbuild}", real}});
    return toolchain;
  }
  throw MissingToolchain(
      fmt::format("no toolchain for {}: esbuild was not found; install the package esbuild",
                  toolchain.language.name));
}

}  // namespace

Toolchain find_toolchain(const Language& language, Isolation isolation, const fs::path& cache) {
  std::string cause = fmt::format("{} was not found", join(language.tools, " or "));
  for (const std::string& name : language.tools) {
    for (const fs::path& tool : programs_named(name, cache)) {
      if (isolation == Isolation::namespaces ||
          (is_reachable_for_runs(tool) &&
           is_reachable_for_runs(virtual_environment_of(tool).value_or(tool)))) {
        return with_translator(toolchain_at(language, tool), isolation, cache);
      }
      cause = fmt::format("the user nobody, who runs solutions, cannot reach {}", tool.string());
    }
  }
  if (!language.package.empty()) cause += "; install the package " + language.package;
  throw MissingToolchain(fmt::format("no toolchain for {}: {}", language.name, cause));
}

bool knows_flag(const Toolchain& toolchain, const std::string& flag) {
  static std::mutex mutex;
  static std::map<Words, bool> answers;
  // With -### the compiler checks its flags, and runs nothing.
  const Words question{toolchain.tool, flag, "-###", "-c", "-x", "c", "/dev/null"};
  const std::lock_guard lock(mutex);
  if (!answers.contains(question)) answers[question] = HostProcess(question, {}).wait();
  return answers[question];
}

}  // namespace judge
