#include "languages/catalog.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "languages/language_file.h"
#include "languages/resources.h"

namespace judge {

// A file that JUDGE_LANGUAGES names is returned even if it is missing, so that the user gets an
// error.
fs::path users_language_file() {
  if (std::string named = environment_value("JUDGE_LANGUAGES"); !named.empty()) return named;
  fs::path folder = environment_value("XDG_CONFIG_HOME");
  if (!folder.is_absolute()) folder = fs::path(environment_value("HOME")) / ".config";
  return folder.is_absolute() ? folder / "judge/languages.yaml" : fs::path();
}

Catalog::Catalog() {
  apply_language_file("languages.yaml", std::string(languages_resource("languages.yaml")),
                      languages_);
  const fs::path file = users_language_file();
  const bool is_named = !environment_value("JUDGE_LANGUAGES").empty();
  if (std::error_code missing; is_named || fs::exists(file, missing)) {
    apply_language_file(file, read_text_file(file, mebibytes(1)), languages_);
  }
}

const Language& Catalog::named(std::string_view id) const {
  Words ids;
  for (const Language& language : languages_) {
    if (language.id == id) return language;
    ids.push_back(language.id);
  }
  // A language can also be named by its extension, its full name or its tool: py, C++, node.
  const std::string word = to_lower(id);
  if (const Language* language = of_file("source." + word)) return *language;
  for (const Language& language : languages_) {
    if (language.id == word || to_lower(language.name) == word ||
        std::ranges::count(language.tools, word) > 0)
      return language;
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
