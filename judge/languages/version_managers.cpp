#include "languages/version_managers.h"

#include "base/fingerprint.h"
#include "base/text.h"
#include "sandbox/host_process.h"

namespace judge {
namespace {

struct VersionManager {
  fs::path tool;
  fs::path home;
  const char* home_variable;
  const char* version_variable;
  const char* versions;  // the folder in its home that holds the versions
  const char* settings;  // the file in its home that holds the settings
  const char* local_settings;
};

// Returns a digest that changes whenever the manager's answer could.
std::string state_of(const VersionManager& manager, const fs::path& shim) {
  Fingerprint state;
  std::error_code missing;
  const auto add = [&](const fs::path& path) {
    const auto time = fs::last_write_time(path, missing).time_since_epoch().count();
    if (!missing) state.add(path.native(), std::to_string(time));
  };
  state.add(shim.native(), environment_value(manager.version_variable));
  add(manager.home / manager.versions);
  const fs::path settings = manager.home / manager.settings;
  add(settings);
  const std::string text = missing ? "" : Blob::file(settings).read_all();
  for (fs::path at = fs::current_path(missing); at.has_relative_path(); at = at.parent_path()) {
    for (const std::string& name : split_words(manager.local_settings)) add(at / name);
    if (contains(text, at.native())) state.add("named in the settings", at.native());
  }
  return state.hex();
}

fs::path ask(const VersionManager& manager, const fs::path& shim, const fs::path& cache) {
  std::error_code unusable;
  const fs::path kept = cache / "tools" / state_of(manager, shim);
  fs::path answer = cache.empty() ? fs::path() : fs::read_symlink(kept, unusable);
  if (answer.empty()) {
    Fd output = make_memory_file();
    HostProcess({"/usr/bin/env", std::string(manager.home_variable) + "=" + manager.home.string(),
                 "RUSTUP_AUTO_INSTALL=0", manager.tool, "which", shim.filename()},
                {.output = output.get()})
        .wait();
    answer = trim(Blob::open_file(std::move(output)).read_all());
    if (answer.empty()) answer = "none";
    if (!cache.empty()) {
      fs::create_directories(kept.parent_path(), unusable);
      fs::create_symlink(answer, kept, unusable);
    }
  }
  // Any folder that the user is in may name a version, so only an installed one is believed.
  answer = answer.lexically_normal();
  return is_within(answer, (manager.home / manager.versions).lexically_normal()) ? answer
                                                                                 : fs::path();
}

}  // namespace

fs::path program_behind(const fs::path& program, const fs::path& cache) {
  const fs::path folder = (program.parent_path() / "").lexically_normal().parent_path();
  std::error_code missing;
  if (folder.filename() == "shims") {
    const fs::path home = folder.parent_path();
    if (!contains(Blob::file(program).head(4096), "PYENV_ROOT")) return {};
    const fs::path own = home / "bin/pyenv";
    return ask({fs::exists(own, missing) ? own : "pyenv", home, "PYENV_ROOT", "PYENV_VERSION",
                "versions", "version", ".python-version"},
               program, cache);
  }
  if (!is_same_file(program, folder / "rustup")) return program;
  fs::path home = environment_value("RUSTUP_HOME");
  if (home.empty()) home = fs::path(environment_value("HOME")) / ".rustup";
  return ask({folder / "rustup", home, "RUSTUP_HOME", "RUSTUP_TOOLCHAIN", "toolchains",
              "settings.toml", "rust-toolchain rust-toolchain.toml"},
             program, cache);
}

}  // namespace judge
