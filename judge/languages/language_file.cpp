#include "languages/language_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.h"
#include "base/yaml/document.h"
#include "languages/crash_report.h"
#include "languages/plan.h"
#include "languages/wide_folders.h"

namespace judge {
namespace {

using TextKey = std::pair<std::string_view, std::string Language::*>;
using ListKey = std::pair<std::string_view, Words Language::*>;
using SwitchKey = std::pair<std::string_view, bool Language::*>;

constexpr std::array text_keys{
    TextKey{"name", &Language::name},
    TextKey{"package", &Language::package},
    TextKey{"source", &Language::source},
    TextKey{"crash_cause", &Language::crash_cause},
    TextKey{"crash_line", &Language::crash_line},
    TextKey{"imported_names", &Language::imported_names},
    TextKey{"imported_paths", &Language::imported_paths},
    TextKey{"path_changes", &Language::path_changes},
    TextKey{"package_line", &Language::package_line},
    TextKey{"computed_imports", &Language::computed_imports},
    TextKey{"manifest", &Language::manifest},
    TextKey{"self_test", &Language::self_test},
};

// For these keys, one text in place of the list is split at blanks, as on a command line.
constexpr std::array word_keys{
    ListKey{"extensions", &Language::extensions},
    ListKey{"module_extensions", &Language::module_extensions},
    ListKey{"package_files", &Language::package_files},
    ListKey{"standard_modules", &Language::standard_modules},
    ListKey{"path_variables", &Language::path_variables},
    ListKey{"tools", &Language::tools},
    ListKey{"flags", &Language::flags},
    ListKey{"warning_flags", &Language::warning_flags},
    ListKey{"debug_flags", &Language::debug_flags},
    ListKey{"optional_debug_flags", &Language::optional_debug_flags},
    ListKey{"trace_flags", &Language::trace_flags},
    ListKey{"debug_environment", &Language::debug_environment},
    ListKey{"compile", &Language::compile},
    ListKey{"run", &Language::run},
    ListKey{"environment", &Language::environment},
    ListKey{"needs", &Language::needs},
};

constexpr std::array phrase_keys{
    ListKey{"out_of_memory", &Language::out_of_memory},
    ListKey{"test_frameworks", &Language::test_frameworks},
    ListKey{"uncaught", &Language::uncaught},
    ListKey{"thread_crash", &Language::thread_crash},
};

constexpr std::array switch_keys{
    SwitchKey{"includes", &Language::includes},
    SwitchKey{"socket_pairs", &Language::socket_pairs},
    SwitchKey{"resolves_links", &Language::resolves_links},
    SwitchKey{"mutable", &Language::is_mutable},
    SwitchKey{"finds_main", &Language::finds_main},
    SwitchKey{"takes_any_bytes", &Language::takes_any_bytes},
};

constexpr std::string_view placeholders =
    "{tool} {prefix} {flags} {link_flags} {source} {sources} {program} {scratch} {memory_kib} "
    "{stack_kib} {heap_kib} {heap_mib} {nursery_kib} {esbuild}";

Words language_keys() {
  Words keys{"like",    "driver",      "fork_server", "crates",        "export",
             "include", "extra_flags", "link_flags",  "runtime_memory"};
  for (const auto& key : switch_keys) keys.emplace_back(key.first);
  for (const auto& key : text_keys) keys.emplace_back(key.first);
  for (const auto& key : word_keys) keys.emplace_back(key.first);
  for (const auto& key : phrase_keys) keys.emplace_back(key.first);
  return keys;
}

void check_placeholders(const YamlNode& node, std::string_view word) {
  static const Words known = split_words(placeholders);
  for (std::size_t open = 0; (open = word.find('{', open)) != std::string_view::npos; ++open) {
    const std::string_view name = word.substr(open, word.find('}', open) - open + 1);
    const bool is_for_a_shell = open > 0 && word[open - 1] == '$';
    if (name.size() < 3 || is_for_a_shell || !is_identifier(name.substr(1, name.size() - 2)))
      continue;
    if (std::ranges::count(known, name) == 0) {
      node.fail(fmt::format("unknown placeholder {}; {}", name, suggest(name, known)));
    }
  }
}

void check_word(const YamlNode& node, std::string_view key, const std::string& word) {
  check_placeholders(node, word);
  if (key.ends_with("extensions") && (!word.starts_with('.') || word != to_lower(word))) {
    node.fail("write an extension in lower case and with its dot, as in .cpp");
  }
  if (key.ends_with("environment") && !contains(word, "=")) node.fail_expecting("NAME=value");
  const bool is_path = key == "needs" || (key == "tools" && contains(word, "/"));
  if (is_path && !word.starts_with('/') && !word.starts_with("{prefix}")) {
    node.fail_expecting("a whole path, from /");
  }
  if (key == "needs" && is_too_wide_to_show(word)) {
    node.fail("solutions could read all of this folder; name the toolchain's own folders in it");
  }
}

void read_plain_keys(const YamlNode& entry, Language& language) {
  for (const auto& [key, field] : text_keys) {
    if (const auto node = entry.find(key)) language.*field = node->prose();
  }
  for (const auto& [key, field] : switch_keys) {
    if (const auto node = entry.find(key)) language.*field = node->boolean();
  }
  for (const auto& [key, field] : word_keys) {
    if (const auto node = entry.find(key)) language.*field = language_words_in(*node, key);
  }
  for (const auto& [key, field] : phrase_keys) {
    const auto node = entry.find(key);
    if (!node) continue;
    (language.*field).clear();
    for (const YamlNode& item : node->one_or_many()) (language.*field).emplace_back(item.text());
  }
}

// `~` is the user's home, and any other path starts at the language file.
Words folders_in(const YamlNode& list) {
  Words folders;
  for (const YamlNode& item : list.is_empty() ? std::vector<YamlNode>() : list.one_or_many()) {
    const std::string name(item.text());
    const fs::path file = fs::absolute(item.diagnostic("").place.file);
    folders.push_back(name.starts_with("~/") ? fs::path(environment_value("HOME") + name.substr(1))
                                             : file.parent_path() / name);
  }
  return folders;
}

void read_other_keys(const YamlNode& entry, Language& language) {
  if (const auto node = entry.find("driver")) {
    const Words names = driver_names();
    language.driver = names[node->choice("driver", names)];
  }
  if (const auto node = entry.find("fork_server")) {
    const Words names{"none", "python"};
    language.fork_server = names[node->choice("fork server", names)];
  }
  if (const auto node = entry.find("export")) {
    // The names are in the order of the enum.
    const Words names{"none", "one_file", "c", "cpp", "java", "python"};
    language.export_method = static_cast<ExportMethod>(node->choice("way to export", names));
  }
  if (const auto node = entry.find("crates")) {
    if (!node->is_scalar() || node->is_empty()) node->fail_expecting("the path of a Cargo.toml");
    language.crates = folders_in(*node).front();
  }
  if (const auto node = entry.find("include")) language.include = folders_in(*node);
  if (const auto node = entry.find("extra_flags")) {
    for (std::string& flag : language_words_in(*node, "flags"))
      language.flags.push_back(std::move(flag));
  }
  if (const auto node = entry.find("link_flags")) {
    language.link_flags.clear();
    for (const auto& [path, flag] : node->entries()) {
      language.link_flags.emplace_back(path.text(), flag.text());
    }
  }
  if (const auto node = entry.find("runtime_memory")) {
    const std::optional<Bytes> size = parse_bytes(node->text());
    if (!size) node->fail_expecting("a size such as 64MiB");
    language.runtime_memory = *size;
  }
}

void check_language(const YamlNode& id, const YamlNode& entry, const Language& language) {
  const auto at = [&](const char* key) { return entry.find(key).value_or(id); };
  const auto require = [&](const char* key, bool is_missing) {
    if (!is_missing) return;
    at(key).fail(fmt::format("{} has no '{}'; add it, or start from another language with 'like'",
                             language.id, key));
  };
  require("tools", language.tools.empty());
  require("source", language.source.empty());
  require("run", language.run.empty());
  require("self_test", language.self_test.empty());
  const Words own_check{"", "none", "octave", "python"};
  require("compile",
          language.compile.empty() && std::ranges::count(own_check, language.driver) == 0);
  if (contains(language.source, "/") || language.source.starts_with('.')) {
    at("source").fail_expecting("a file's name, such as judge_source.rb");
  }
  for (const char* key : {"compile", "run"}) {
    const Words& command = key == std::string_view("run") ? language.run : language.compile;
    if (!command.empty() && !command.front().starts_with('/') &&
        !command.front().starts_with('{')) {
      at(key).fail("a command begins with \"{tool}\" or a whole path");
    }
  }
}

Language* language_called(std::string_view id, std::vector<Language>& languages) {
  const auto found = std::ranges::find(languages, id, &Language::id);
  return found == languages.end() ? nullptr : &*found;
}

// Returns the language that the entry's own keys go on to change.
Language starting_point(const YamlNode& id, const YamlNode& entry,
                        std::vector<Language>& languages) {
  Words ids;
  for (const Language& language : languages) ids.push_back(language.id);
  Language language;
  if (const auto like = entry.find("like")) {
    language = languages.at(like->choice("language", ids));
    language.extensions.clear();
  } else if (const Language* known = language_called(id.text(), languages)) {
    return *known;
  } else if (!entry.find("run")) {
    id.fail(fmt::format("unknown language '{}'; {} (a new one needs 'like', or 'run' and the rest)",
                        id.text(), suggest(id.text(), ids)));
  }
  language.id = language.name = id.text();
  return language;
}

}  // namespace

Words language_words_in(const YamlNode& list, std::string_view key) {
  Words words;
  for (const YamlNode& item : list.one_or_many()) {
    if (item.is_map()) item.fail("put a word that begins with { in quotes, as in \"{tool}\"");
    for (std::string& word :
         list.is_list() ? Words{std::string(item.text())} : split_words(item.text())) {
      check_word(item, key, word);
      words.push_back(std::move(word));
    }
  }
  return words;
}

void apply_language_file(const std::string& file, std::string text,
                         std::vector<Language>& languages) {
  static const Words keys = language_keys();
  const YamlDocument document(file, std::move(text));
  // Compiling the built-in patterns would slow every command, so a test checks those.
  const bool is_built_in = languages.empty();
  for (const auto& [id, entry] : document.root().entries()) {
    if (id.text() == "include" && !entry.is_map()) continue;
    entry.allow_keys(keys);
    Language language = starting_point(id, entry, languages);
    read_plain_keys(entry, language);
    read_other_keys(entry, language);
    check_language(id, entry, language);
    for (const char* key : {"crash_cause", "crash_line", "imported_names", "imported_paths",
                            "path_changes", "package_line", "computed_imports"}) {
      const auto node = is_built_in ? std::nullopt : entry.find(key);
      if (const auto fault = node ? crash_pattern_fault(node->prose()) : std::nullopt)
        node->fail(*fault);
    }
    // An extension belongs to the last language that names it.
    for (Language& other : languages) {
      for (const std::string& extension : language.extensions)
        std::erase(other.extensions, extension);
    }
    Language* known = language_called(language.id, languages);
    (known != nullptr ? *known : languages.emplace_back()) = std::move(language);
  }
  const std::optional<YamlNode> for_all = document.root().find("include");
  for (const std::string& folder : for_all && !for_all->is_map() ? folders_in(*for_all) : Words()) {
    for (Language& language : languages) language.include.push_back(folder);
  }
}

}  // namespace judge
