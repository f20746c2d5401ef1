#include "compile/program_entry.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <map>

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
  return is_named_as_test(name) || is_among(stem_of_source(name), "__init__ setup conftest");
}

std::string start_of(const NamedBlob& file) { return file.content.head(mebibytes(1).count); }

// A test imports what it tests, which does not make that a mere module.
bool is_imported_by_another(const std::string& name, const Texts& texts) {
  return std::ranges::any_of(texts, [&](const auto& other) {
    const bool is_a_user = !is_test_or_setup(other.first) || contains(other.first, "__init__");
    return other.first != name && is_a_user && imports_source(other.second, name);
  });
}

// Returns the lines that are not comments. Python's `from x import (...)` counts as one line.
Words lines_of_code(std::string_view text) {
  Words lines;
  bool is_open = false;
  for (const std::string_view whole : split_lines(text)) {
    const std::string_view line = trim(whole);
    if (line.starts_with("//") || (line.starts_with('#') && !contains(line, "include"))) continue;
    (is_open ? lines.back() : lines.emplace_back()).append(line).append(" ");
    is_open =
        (is_open || (line.starts_with("from ") && contains(line, "("))) && !contains(line, ")");
  }
  return lines;
}

}  // namespace

bool is_a_whole_script(const std::string& text) {
  static const RE2 reads(R"(\binput\(|stdin|(open|readFileSync)\(0)", RE2::Latin1);
  static const RE2 runs(R"((?m)__main__|require\.main|^(for |while |console\.log\(|\w+\())",
                        RE2::Latin1);
  return RE2::PartialMatch(text, reads) && RE2::PartialMatch(text, runs);
}

bool is_named_as_test(const fs::path& file) {
  static const RE2 shape(R"((?i:tests?([-_. ].*)?|.*[-_. ]tests?|tester)|Test[A-Z].*|.+Tests?)");
  return RE2::FullMatch(file.stem().native(), shape);
}

bool imports_source(std::string_view text, const fs::path& source) {
  const std::string stem = source.stem();
  const fs::path folder = source.parent_path();
  // A package is imported by the name of its folder.
  if (is_among(stem, "__init__ index mod") && !folder.empty() && imports_source(text, folder)) {
    return true;
  }
  if (stem.empty() || !contains(text, stem)) return false;
  const std::string forms =
      extension_of(source) == ".java"
          ? "{name}"
          : R"(((^|[;:])\s*(import\s+([\w. ]+,\s*)*|from\s+)[\w.]*)"
            R"(|^\s*from\s+[\w.]*(\.|\b{folder})\s+import .*)"
            R"(|\bmod\s+|(include|require\(|from|import\(?)\s*["'][^"']*){name})";
  // RE2 finds no word's edge beside a letter that is not ASCII.
  const auto edge_at = [](char c) { return (c & 0x80) == 0 ? R"(\b)" : ""; };
  const RE2 import(
      substitute(forms,
                 {{"{name}", edge_at(stem.front()) + RE2::QuoteMeta(stem) + edge_at(stem.back())},
                  {"{folder}", folder.empty() ? "$" : RE2::QuoteMeta(folder.filename().native())}}),
      RE2::Latin1);
  return std::ranges::any_of(lines_of_code(text), [&](const std::string& line) {
    return RE2::PartialMatch(line, import);
  });
}

Words identifiers_in(std::string_view text) {
  std::string spaced(text);
  const auto is_ascii_mark = [](char c) { return (c & 0x80) == 0 && !is_identifier_char(c); };
  std::ranges::replace_if(spaced, is_ascii_mark, ' ');
  return split_words(spaced);
}

bool defines_main(std::string_view text) {
  const auto tokens = c_tokens(text);
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i] != "main" || tokens[i + 1] != "(") continue;
    const bool may_define =
        i > 0 && is_among(tokens[i - 1], "int signed void auto int32_t func fn fun");
    // Old C gives main no type, so only the brace after its parameters tells it from a call.
    const auto end =
        std::ranges::find(tokens.begin() + static_cast<std::ptrdiff_t>(i), tokens.end(), ")");
    if (may_define || (tokens.end() - end > 1 && end[1] == "{")) return true;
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
    texts[file.name] = start_of(file);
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
  if (has_function) {
    const RE2 defines(R"(\b(def|fn|function)\s+)" + RE2::QuoteMeta(function) + R"(\b)",
                      RE2::Latin1);
    prefer([&](const auto& name) { return RE2::PartialMatch(texts[name], defines); });
  }
  if (!compiles_sources_together(language)) {
    const Words all = left;
    prefer([&](const auto& name) { return !is_imported_by_another(name, texts); });
    if (prefer_named("index")) return left;
    // A script that tries a solution imports it too, and nothing tells that from a program and its
    // module.
    const std::size_t importers = left.size();
    for (const std::string& name : all) {
      if (std::ranges::count(left, name) == 0 && is_a_whole_script(texts[name]))
        left.push_back(name);
    }
    if (left.size() > importers) return left;
  }
  if (language.finds_main) return left;
  prefer([&](const auto& name) {
    return defines_main(texts[name]) || contains(texts[name], "__main__");
  });
  return left;
}

std::string note_on_entry(const std::vector<NamedBlob>& files, const Language& language,
                          const std::string& entry) {
  Texts texts;
  for (const NamedBlob& file : files) {
    if (is_source_in(language, file.name)) texts[file.name] = start_of(file);
  }
  Words unused;
  for (const auto& [name, text] : texts) {
    if (name == entry || trim(text).empty() || stem_of_source(name) == "__init__") continue;
    const bool is_unused = compiles_sources_together(language)
                               ? language.finds_main && defines_main(text)
                               : !is_imported_by_another(name, texts);
    if (is_unused) unused.push_back(name);
  }
  if (unused.empty()) return "";
  return fmt::format("starts in {}, not in {}; --entry names another start", entry,
                     join(unused, " or "));
}

}  // namespace judge
