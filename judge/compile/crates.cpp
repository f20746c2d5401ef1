#include "compile/crates.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/unicode.h"
#include "compile/cargo_metadata.h"
#include "compile/program_entry.h"
#include "compile/program_folder.h"

namespace judge {

std::string_view compile_resource(std::string_view path);

namespace {

bool names_any(const Source& source, const Words& names) {
  Words words = identifiers_in(source.text);
  for (const NamedBlob& file : source.companions) {
    if (!file.name.ends_with(".rs")) continue;
    for (std::string& word : identifiers_in(file.content.read_all()))
      words.push_back(std::move(word));
  }
  return std::ranges::find_first_of(words, names) != words.end();
}

fs::path cargo_home() {
  const std::string chosen = environment_value("CARGO_HOME");
  return fs::absolute(chosen.empty() ? environment_value("HOME") + "/.cargo" : chosen);
}

// A package's programs are no part of its library, so an edit to one must not rebuild the crates.
void add_library_files(const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::path& path : list_folder(folder)) {
    const std::string name = path.filename();
    if (is_hidden(path) || is_left_by_a_tool(path) || is_file(path / "Cargo.toml") ||
        (folder.filename() == "src" && is_among(name, "bin main.rs")) ||
        (is_file(folder / "Cargo.toml") && is_among(name, "benches examples testcases tests"))) {
      continue;
    }
    if (is_file(path)) files.push_back(path);
    if (is_folder(path) && !fs::is_symlink(path)) add_library_files(path, files);
  }
}

// Cargo reads the manifests above a crate to find its workspace, and refuses one whose targets it
// cannot see.
void add_with_targets(const fs::path& file, std::vector<fs::path>& needs) {
  needs.push_back(file);
  if (file.filename() != "Cargo.toml") return;
  for (const char* name : {"src", "benches", "examples", "tests"}) {
    if (is_folder(file.parent_path() / name)) needs.push_back(file.parent_path() / name);
  }
}

// Only this build sees cargo's home and the local crates. A solution's build sees only what this
// one made of them.
BuildAttempt crates_attempt(const CargoMetadata& metadata, const Toolchain& rust) {
  std::vector<fs::path> local_files;
  const fs::path home = cargo_home();
  const fs::path cargo = cargo_for(rust);
  BuildAttempt attempt{.compile = {"/bin/sh", "build_crates.sh", cargo, rust.tool, home},
                       .needs = {cargo, home / "registry", home / "git", home / "config.toml"},
                       .time_limit = std::chrono::minutes(30),
                       .at_least = {.memory = mebibytes(8192)}};
  for (const std::string& folder : metadata.local_folders) {
    add_library_files(folder, local_files);
    attempt.needs.emplace_back(folder);
    for (const fs::path& file : cargo_files_above(folder)) {
      add_with_targets(file, attempt.needs);
      // A crate may inherit its edition and its dependencies' features from its workspace.
      if (file.filename() == "Cargo.toml") local_files.push_back(file);
    }
  }
  Fingerprint contents;
  for (const fs::path& file : local_files) contents.add(file.native(), Blob::file(file));
  attempt.files = {{"Cargo.toml", Blob(metadata.package)},
                   {"Cargo.lock", Blob(metadata.lock)},
                   {"main.rs", Blob("fn main() {} // " + contents.hex())}};
  for (const char* script : {"build_crates.sh", "link_runnable.sh"}) {
    attempt.files.push_back({script, Blob(std::string(compile_resource(script)))});
  }
  return attempt;
}

void compile_as_its_package(BuildPlan& plan, const CargoMetadata& metadata) {
  for (BuildAttempt& attempt : plan.attempts) {
    for (std::string& word : attempt.compile) {
      if (word.starts_with("--edition=")) word = "--edition=" + metadata.edition;
    }
    for (const std::string& feature : metadata.features) {
      attempt.compile.push_back(fmt::format("--cfg=feature=\"{}\"", feature));
    }
  }
}

}  // namespace

void add_crates(BuildPlan& plan, const Source& source, const Toolchain& rust, ResultCache& cache) {
  for (const fs::path& manifest : source.manifests) {
    const bool is_the_sources_own = manifest != rust.language.crates;
    if (!is_file(manifest)) {
      throw InputError({manifest.string()}, "no such file; mend `crates` in the language file");
    }
    const CargoMetadata metadata = cargo_metadata_of(manifest, is_the_sources_own, rust, cache);
    if (is_the_sources_own && !metadata.edition.empty()) compile_as_its_package(plan, metadata);
    const bool is_named = names_any(source, metadata.names);
    if (!metadata.obstacle.empty()) {
      if (is_named) throw MissingToolchain(printable(metadata.obstacle));
      // A library's name need not be its package's, so the source may use one after all.
      plan.explain = [explain = plan.explain, metadata](const Failures& all) {
        if (contains(all.back(), "[E0432]") || contains(all.back(), "[E0433]"))
          throw MissingToolchain(printable(metadata.obstacle));
        return explain ? explain(all) : all.back();
      };
    }
    if (!is_named) continue;
    plan.prerequisite = crates_attempt(metadata, rust);
    for (BuildAttempt& attempt : plan.attempts) {
      attempt.compile.emplace_back("-Ldependency={prerequisite}/deps");
      for (std::size_t i = 0; i < metadata.names.size(); ++i) {
        attempt.compile.push_back(fmt::format("--extern={}={{prerequisite}}/{}", metadata.names[i],
                                              metadata.libraries[i]));
      }
    }
    break;
  }
}

std::optional<LocalCrates> local_crates_of(const Source& source, const Toolchain& rust,
                                           ResultCache& cache) {
  LocalCrates crates;
  const auto add_manifests = [&](const fs::path& folder) {
    for (fs::path& file : cargo_files_above(folder)) crates.files.push_back(std::move(file));
  };
  for (const fs::path& manifest : source.manifests) {
    const CargoMetadata metadata =
        cargo_metadata_of(manifest, manifest != rust.language.crates, rust, cache);
    if (!metadata.obstacle.empty()) return std::nullopt;
    // A package whose src/lib.rs is gone no longer lists its own library.
    crates.folders.push_back(manifest.parent_path() / "src/lib.rs");
    if (!names_any(source, metadata.names)) continue;
    add_manifests(manifest.parent_path());
    for (const std::string& folder : metadata.local_folders) {
      add_library_files(folder, crates.files);
      add_manifests(folder);
      crates.folders.emplace_back(folder);
    }
    break;
  }
  return crates;
}

}  // namespace judge
