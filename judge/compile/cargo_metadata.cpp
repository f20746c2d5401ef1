#include "compile/cargo_metadata.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/fingerprint.h"
#include "base/temp_dir.h"
#include "base/text.h"
#include "languages/tool_search.h"
#include "sandbox/host_process.h"

namespace judge {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CargoMetadata, edition, features, names, package, lock,
                                   libraries)

namespace {

using Json = nlohmann::json;

// The tool runs from /, since cargo would obey a .cargo/config.toml of the current folder, which
// can name programs to run. Throws JudgeError with what the tool said.
std::string output_of_rust_tool(const Toolchain& rust, Words command) {
  command.insert(command.begin(), {"/bin/sh", "-c", R"(cd / && exec env "$@" 2>&1)", "sh",
                                   "RUSTC=" + rust.tool.string()});
  Fd output = make_memory_file();
  const bool succeeded = HostProcess(command, {.output = output.get()}).wait();
  std::string said = Blob::open_file(std::move(output)).read_all();
  if (!succeeded) throw JudgeError(std::string(trim(said)));
  return said;
}

Json ask_cargo(const Toolchain& rust, const fs::path& manifest, const std::string& option) {
  const std::string said =
      output_of_rust_tool(rust, {cargo_for(rust), "metadata", "--quiet", "--offline",
                                 "--format-version=1", "--manifest-path", manifest, option});
  return Json::parse(said.substr(said.find("{\"packages\"")));
}

std::string host_platform(const Toolchain& rust) {
  const Words words = split_words(output_of_rust_tool(rust, {rust.tool, "-vV"}));
  return words.at(std::ranges::find(words, "host:") - words.begin() + 1);
}

// Returns "" for a package that has no library.
std::string library_extension(const Json& package) {
  for (const Json& target : package.at("targets")) {
    for (const Json& kind : target.at("kind")) {
      if (kind == "proc-macro") return ".so";
      if (kind == "lib" || kind == "rlib") return ".rlib";
    }
  }
  return "";
}

// JSON's strings, lists and booleans are TOML's too.
std::string dependency_table(const Json& dependency) {
  const auto has = [&](const char* key) { return !dependency.value(key, Json()).is_null(); };
  std::string table =
      fmt::format("[{}dependencies.{}]\nfeatures = {}\ndefault-features = {}\n",
                  has("target") ? fmt::format("target.{}.", dependency.at("target").dump()) : "",
                  dependency.at(has("rename") ? "rename" : "name").dump(),
                  dependency.at("features").dump(), dependency.at("uses_default_features").dump());
  // With `package`, the table's name would replace the one that the library gives itself.
  if (has("rename")) table += fmt::format("package = {}\n", dependency.at("name").dump());
  if (has("path")) return table + fmt::format("path = {}\n", dependency.at("path").dump());
  const std::string source = dependency.at("source");
  if (!source.starts_with("git+")) {
    return table + fmt::format("version = {}\n", dependency.at("req").dump());
  }
  // The source has the form git+URL, or git+URL?branch=main.
  const std::size_t query = source.find('?');
  table += fmt::format("git = {}\n", Json(source.substr(0, query).substr(4)).dump());
  if (query == std::string::npos) return table;
  const std::size_t equals = source.find('=', query);
  return table + fmt::format("{} = {}\n", source.substr(query + 1, equals - query - 1),
                             Json(source.substr(equals + 1)).dump());
}

// Adds the feature, and those that it turns on in turn.
void add_feature(const Json& all, const std::string& name, Words& enabled) {
  if (!all.contains(name) || std::ranges::count(enabled, name) > 0) return;
  enabled.push_back(name);
  for (const Json& other : all.at(name)) add_feature(all, other.get<std::string>(), enabled);
}

// Returns the folder of the workspace's lock.
fs::path read_manifest(const fs::path& manifest, bool has_own_library, const Toolchain& rust,
                       CargoMetadata& metadata) {
  const Json workspace = ask_cargo(rust, manifest, "--no-deps");
  metadata.package =
      "[workspace]\n[package]\nname = \"judge_crates\"\nversion = \"0.0.0\"\nedition = \"2021\"\n"
      "[[bin]]\nname = \"judge_crates\"\npath = \"main.rs\"\n";
  for (const Json& package : workspace.at("packages")) {
    if (!is_same_file(package.at("manifest_path").get<std::string>(), manifest)) continue;
    metadata.edition = package.at("edition");
    add_feature(package.at("features"), "default", metadata.features);
    Json dependencies = package.at("dependencies");
    if (has_own_library && !library_extension(package).empty()) {
      dependencies.push_back({{"name", package.at("name")},
                              {"path", manifest.parent_path().string()},
                              {"features", Json::array()},
                              {"uses_default_features", true}});
    }
    for (const Json& dependency : dependencies) {
      if (!dependency.value("kind", Json()).is_null()) continue;
      metadata.package += dependency_table(dependency);
      const Json rename = dependency.value("rename", Json());
      const std::string name = rename.is_null() ? dependency.at("name") : rename;
      metadata.names.push_back(substitute(name, {{"-", "_"}}));
    }
  }
  return workspace.at("workspace_root").get<std::string>();
}

// Besides resolving versions, this has cargo unpack what it has downloaded, which it cannot do in
// the sandbox.
void resolve(const fs::path& workspace, const Toolchain& rust, CargoMetadata& metadata) {
  const TempDir folder;
  const fs::path lock = folder.path() / "Cargo.lock";
  write_file(folder.path() / "Cargo.toml", metadata.package);
  if (is_file(workspace / "Cargo.lock")) {
    write_file(lock, read_file(workspace / "Cargo.lock", mebibytes(16)));
  }
  const Json graph =
      ask_cargo(rust, folder.path() / "Cargo.toml", "--filter-platform=" + host_platform(rust));
  metadata.lock = read_file(lock, mebibytes(16));
  const Json& root = graph.at("resolve").at("root");
  std::map<std::string, std::string> extensions;
  for (const Json& package : graph.at("packages")) {
    extensions[package.at("id")] = library_extension(package);
    if (!package.at("source").is_null() || package.at("id") == root) continue;
    const fs::path manifest = package.at("manifest_path").get<std::string>();
    metadata.local_folders.push_back(manifest.parent_path());
  }
  metadata.names.clear();
  for (const Json& node : graph.at("resolve").at("nodes")) {
    for (const Json& dependency : node.at("id") == root ? node.at("deps") : Json::array()) {
      const std::string& name = metadata.names.emplace_back(dependency.at("name"));
      metadata.libraries.push_back("lib" + name + extensions.at(dependency.at("pkg")));
    }
  }
}

}  // namespace

fs::path cargo_for(const Toolchain& rust) {
  fs::path beside = rust.tool.parent_path() / "cargo";
  if (is_file(beside)) return beside;
  const std::vector<fs::path> others = programs_named("cargo", {});
  return others.empty() ? fs::path() : others.front();
}

std::vector<fs::path> cargo_files_above(fs::path folder) {
  std::vector<fs::path> files;
  for (; folder.has_relative_path(); folder = folder.parent_path()) {
    for (const char* name : {"Cargo.toml", "Cargo.lock"}) {
      if (is_file(folder / name)) files.push_back(folder / name);
    }
  }
  return files;
}

CargoMetadata cargo_metadata_of(const fs::path& manifest, bool has_own_library,
                                const Toolchain& rust, ResultCache& cache) {
  if (cargo_for(rust).empty()) {
    return {.obstacle = fmt::format("the dependencies of {} need cargo; install the package cargo",
                                    manifest.string())};
  }
  const bool has_library = has_own_library && is_file(manifest.parent_path() / "src/lib.rs");
  Fingerprint key;
  key.add("cargo metadata", rust.identity).add("library", has_library ? "yes" : "no");
  // Another release of the judge may keep other fields.
  key.add("fields", Json(CargoMetadata()).dump());
  for (const fs::path& file : cargo_files_above(manifest.parent_path())) {
    key.add(file.filename().native(), Blob::file(file));
  }
  if (const auto known = cache.find(key.hex())) return Json::parse(*known).get<CargoMetadata>();

  CargoMetadata metadata;
  std::string remedy = "mend it";
  try {
    const fs::path workspace = read_manifest(manifest, has_own_library, rust, metadata);
    remedy = "run `cargo fetch --manifest-path " + shell_quote(manifest.native()) + "`";
    if (!metadata.names.empty()) resolve(workspace, rust, metadata);
    // A local dependency can change without any of the files in the key.
    if (metadata.local_folders.empty()) cache.keep(key.hex(), Json(metadata).dump());
  } catch (const JudgeError& error) {
    metadata.obstacle = fmt::format("cargo cannot find the dependencies of {} offline; {}\n{}",
                                    manifest.string(), remedy, error.what());
  }
  return metadata;
}

}  // namespace judge
