#include "compile/program_entry.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "base/error.h"
#include "compile/program_folder.h"
#include "languages/cpp/c_scan.h"

namespace judge {
namespace {

using Texts = std::map<std::string, std::string>;  // by the source's name

std::string stem_of_source(const std::string& name) {
  return to_lower(fs::path(name).stem().native());
}

bool is_test_or_setup(const std::string& name) {
  const std::string stem = stem_of_source(name);
  return stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with(".test") ||
         is_among(stem, "__init__ setup conftest test tests tester");
}

// Every word on a line that brings in a module, in Python, JavaScript or Rust.
std::set<std::string> imported_by_others(const Texts& texts) {
  std::set<std::string> words;
  for (const auto& [name, text] : texts) {
    if (is_test_or_setup(name)) continue;
    for (const std::string_view line : split_lines(text)) {
      if (trim(line).starts_with('#') || trim(line).starts_with("//")) continue;
      const Words parts = identifiers_in(line);
      const bool imports = contains(line, "require(") || trim(line).starts_with("pub mod ") ||
                           (!parts.empty() && is_among(parts[0], "import from mod"));
      for (const std::string& part : imports ? parts : Words()) {
        if (to_lower(part) != stem_of_source(name)) words.insert(to_lower(part));
      }
    }
  }
  return words;
}

}  // namespace

Words identifiers_in(std::string_view text) {
  std::string spaced(text);
  const auto is_ascii_mark = [](char c) { return (c & 0x80) == 0 && !is_identifier_char(c); };
  std::ranges::replace_if(spaced, is_ascii_mark, ' ');
  return split_words(spaced);
}

bool defines_main(std::string_view text) {
  const auto tokens = c_tokens(text);
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const bool may_define = is_among(tokens[i - 1], "int signed void auto int32_t func fn fun");
    if (may_define && tokens[i] == "main" && tokens[i + 1] == "(") return true;
  }
  return false;
}

bool compiles_sources_together(const Language& language) {
  return std::ranges::count(language.compile, "{sources}") > 0;
}

Words entries_among(const std::vector<NamedBlob>& files, const Language& language,
                    const fs::path& program, const std::string& wanted,
                    const std::string& function) {
  Texts texts;
  Words left;
  for (const NamedBlob& file : files) {
    const fs::path name = file.name;
    // A lone file is a source whatever its name, since its language may have been given.
    if (!is_source_in(language, name) && name != program.filename()) continue;
    if (name == wanted) return {file.name};
    // Kotlin names the class of main.kt MainKt.
    const bool is_wanted = name.stem() == wanted || name.filename() == wanted ||
                           stem_of_source(name) + "kt" == to_lower(wanted);
    if (!wanted.empty() && !is_wanted) continue;
    left.push_back(file.name);
    texts[file.name] = file.content.head(mebibytes(1).count);
  }
  if (left.empty()) {
    throw InputError({program.string()}, fmt::format("has no source in {}{}{}", language.name,
                                                     wanted.empty() ? "" : " named ", wanted));
  }

  // Each test in turn narrows the choice, if any file passes it.
  const auto prefer = [&](const std::function<bool(const std::string&)>& passes) {
    if (std::ranges::none_of(left, passes)) return false;
    std::erase_if(left, std::not_fn(passes));
    return true;
  };
  const auto prefer_named = [&](std::string_view stem) {
    if (!prefer([&](const auto& name) { return stem_of_source(name) == stem; })) return false;
    prefer([](const auto& name) { return !contains(name, "/"); });
    return true;
  };
  prefer([&](const auto& name) { return !trim(texts[name]).empty(); });
  prefer(std::not_fn(is_test_or_setup));
  const bool has_function = !function.empty() && prefer([&](const auto& name) {
    return std::ranges::count(identifiers_in(texts[name]), function) > 0;
  });
  if (has_function && prefer_named("solution")) return left;
  if (prefer_named("__main__") || prefer_named("main")) return left;
  if (!compiles_sources_together(language)) {
    const std::set<std::string> imported = imported_by_others(texts);
    prefer([&](const auto& name) { return !imported.contains(stem_of_source(name)); });
    prefer_named("index");
  }
  if (language.finds_main) return left;
  prefer([&](const auto& name) {
    return defines_main(texts[name]) || contains(texts[name], "__main__");
  });
  return left;
}

}  // namespace judge
