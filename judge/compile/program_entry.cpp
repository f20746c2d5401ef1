#include "compile/program_entry.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "base/error.h"
#include "compile/program_folder.h"
#include "languages/cpp/c_scan.h"
#include "languages/driver_files.h"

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

bool reads_stdin(const std::string& text) {
  static const RE2 reads(R"(\binput\(|stdin|(open|readFileSync)\(0)", RE2::Latin1);
  return RE2::PartialMatch(text, reads);
}

// Finds a function problem's function in a source. With no name, it finds nothing.
class FunctionFinder {
 public:
  FunctionFinder(const std::string& name, const Language& language) {
    if (name.empty()) return;
    const bool is_rust = extension_of(language.source) == ".rs";
    const std::string spellings = fmt::format(R"(\b({}|{})\b)", RE2::QuoteMeta(name),
                                              RE2::QuoteMeta(is_rust ? snake_case(name) : name));
    mention_.emplace(spellings, RE2::Latin1);
    definition_.emplace(
        fmt::format(R"(\b(def|fn|function)\s+{0}|{0}\s*=\s*(function|.*=>))", spellings),
        RE2::Latin1);
  }

  bool is_named_in(const std::string& text) const {
    return mention_ && RE2::PartialMatch(text, *mention_);
  }
  bool is_defined_in(const std::string& text) const {
    return definition_ && RE2::PartialMatch(text, *definition_);
  }

 private:
  std::optional<RE2> mention_;
  std::optional<RE2> definition_;
};

// A main file that only tries the function would run its own code first. The source beside it sees
// the same modules, unless it finds them through a Rust crate's root.
bool only_tries_the_function(const std::string& name, const Texts& texts,
                             const FunctionFinder& function) {
  const auto serves_instead = [&](const auto& other) {
    return fs::path(other.first).parent_path() == fs::path(name).parent_path() &&
           function.is_defined_in(other.second) && imports_source(texts.at(name), other.first) &&
           !contains(other.second, "crate::") && !contains(other.second, "super::");
  };
  return !function.is_defined_in(texts.at(name)) && std::ranges::any_of(texts, serves_instead);
}

// Whether a source that does not run could be the student's real program, as sum.py beside an
// editor's template main.py is. The judge does not build a Cargo package's lib.rs.
bool may_be_meant_to_run(const std::string& name, const std::string& entry, const Texts& texts,
                         const FunctionFinder& function) {
  if (is_test_or_setup(name) || is_imported_by_another(name, texts)) return false;
  const std::string& text = texts.at(name);
  if (texts.contains(entry) && function.is_named_in(texts.at(entry)))
    return function.is_defined_in(text);
  const auto is_used = [&](const auto& other) {
    return other.first != name && reads_stdin(other.second) && imports_source(text, other.first);
  };
  return defines_main(text) || reads_stdin(text) || std::ranges::any_of(texts, is_used) ||
         fs::path(name).filename() == "lib.rs";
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
  static const RE2 runs(R"((?m)__main__|require\.main|^(for |while |console\.log\(|\w+\())",
                        RE2::Latin1);
  return reads_stdin(text) && RE2::PartialMatch(text, runs);
}

bool is_named_as_test(const fs::path& file) {
  static const RE2 shape(
      R"((?i:tests?([-_. ].*)?|.*[-_. ]tests?|.*\.spec|tester)|Test[A-Z].*|.+Tests?)");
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
                    const std::string& function_name) {
  const FunctionFinder function(function_name, language);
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
  const bool has_function =
      prefer([&](const auto& name) { return function.is_named_in(texts[name]); });
  if (has_function && prefer_named("solution")) return left;
  if (has_function && !compiles_sources_together(language))
    prefer([&](const auto& name) { return !only_tries_the_function(name, texts, function); });
  if (prefer_named("__main__") || prefer_named("main")) return left;
  prefer([&](const auto& name) { return function.is_defined_in(texts[name]); });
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
                          const std::string& entry, const std::string& function_name) {
  const FunctionFinder function(function_name, language);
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
  const bool has_rival = std::ranges::any_of(unused, [&](const std::string& name) {
    return may_be_meant_to_run(name, entry, texts, function);
  });
  return fmt::format("starts in {}, not in {}{}; --entry names another start", entry,
                     join(unused, " or "), has_rival ? rival_start_words : "");
}

}  // namespace judge
