#include "language/catalog.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "language/resources.h"

namespace judge {
namespace {

Language language_from(std::string id, const YAML::Node& node) {
  const auto text = [&](const char* key) { return node[key].as<std::string>(""); };
  const auto words = [&](const char* key) { return node[key].as<Words>(Words()); };
  Language language{.id = std::move(id),
                    .name = text("name"),
                    .extensions = words("extensions"),
                    .tools = words("tools"),
                    .package = text("package"),
                    .source = text("source"),
                    .driver = text("driver"),
                    .includes = node["includes"].as<bool>(false),
                    .flags = words("flags"),
                    .debug_flags = words("debug_flags"),
                    .debug_environment = words("debug_environment"),
                    .compile = words("compile"),
                    .run = words("run"),
                    .environment = words("environment"),
                    .needs = words("needs"),
                    .out_of_memory = words("out_of_memory"),
                    .uncaught = words("uncaught"),
                    .self_test = text("self_test")};
  for (const auto& entry : node["link_flags"]) {
    language.link_flags.emplace_back(entry.first.Scalar(), entry.second.Scalar());
  }
  return language;
}

}  // namespace

Catalog::Catalog() {
  for (const auto& entry : YAML::Load(std::string(language_resource("languages.yaml")))) {
    languages_.push_back(language_from(entry.first.Scalar(), entry.second));
  }
}

const Language& Catalog::named(std::string_view id) const {
  Words ids;
  for (const Language& language : languages_) {
    if (language.id == id) return language;
    ids.push_back(language.id);
  }
  throw InputError(fmt::format("unknown language '{}'; {}", id, suggest(id, ids)));
}

const Language* Catalog::of_file(const fs::path& path) const {
  const std::string extension = extension_of(path);
  for (const Language& language : languages_) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

const Language& Catalog::choose(std::string_view id, const fs::path& path) const {
  if (!id.empty()) return named(id);
  if (const Language* language = of_file(path)) return *language;
  throw InputError({path.string()},
                   "no language has this extension; name one with --language (`judge doctor` "
                   "lists them)");
}

}  // namespace judge
