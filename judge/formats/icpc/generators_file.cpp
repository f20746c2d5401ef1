#include "formats/icpc/generators_file.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/interrupt.h"
#include "base/yaml/emit.h"
#include "formats/file_limits.h"
#include "formats/icpc/generator_command.h"
#include "formats/icpc/programs.h"

namespace judge::icpc {
namespace {

// A rule gives a file's text under the file's extension.
constexpr std::string_view file_keys =
    "in ans out in.statement ans.statement in.download ans.download interaction desc hint";
constexpr std::string_view case_rule_keys = "copy generate count match yaml";
constexpr std::string_view folder_rule_keys = "data include test_group.yaml testdata.yaml";
constexpr std::string_view inherited_keys = "solution random_salt retries";
// BAPCtools numbers the cases of these folders in this order. The plurals are their former names.
constexpr std::string_view top_folders =
    "sample secret invalid_output invalid_outputs invalid_answer invalid_answers invalid_input "
    "invalid_inputs valid_output valid_outputs testing_tool_test fuzz";
constexpr std::int64_t most_of_a_count = 100;
constexpr std::size_t most_listed_cases = 200'000;  // Each retry counts as one.

bool is_yaml_null(const YamlNode& node) {
  return node.is_empty() || (is_unquoted_scalar(node) && is_among(node.text(), "~ null Null NULL"));
}

// This is a node of the file with its keys. A rule that is only a command has none.
class ListingRule {
 public:
  explicit ListingRule(const YamlNode& whole) : node(whole) {
    if (node.is_map()) add_keys(node);
  }

  std::optional<YamlNode> find(const std::string& key) const {
    const auto found = keys.find(key);
    if (found == keys.end() || is_yaml_null(found->second)) return std::nullopt;
    return found->second;
  }

  bool is_case() const {
    return !node.is_map() || std::ranges::any_of(keys, [](const auto& entry) {
      return is_among(entry.first, file_keys) || is_among(entry.first, case_rule_keys);
    });
  }

  YamlNode node;
  std::map<std::string, YamlNode> keys;

 private:
  // The keys that YAML's `<<` merges in yield to the map's own.
  void add_keys(const YamlNode& map) {
    for (const auto& [key, value] : map.entries()) {
      const std::string_view name = is_yaml_null(key) ? "" : key.text();
      if (name != "<<") keys.emplace(name, value);
    }
    if (const auto merged = map.find("<<")) {
      for (const YamlNode& other : merged->one_or_many()) add_keys(other);
    }
  }
};

using NamedRules = std::vector<std::pair<std::string, ListingRule>>;

bool is_numbered(const ListingRule& folder) {
  const auto data = folder.find("data");
  return data && data->is_list();
}

// A list keeps its order, and a map is taken in the order of its names.
NamedRules children_of(const ListingRule& folder) {
  NamedRules children;
  const auto data = folder.find("data");
  if (!data) return children;
  for (const YamlNode& item : data->one_or_many()) {
    const ListingRule entries(item);
    if (!item.is_map()) item.fail_expecting("a name with a case or a group, as in 'big: gen.py 9'");
    if (data->is_list() && entries.keys.size() != 1) {
      item.fail("an item of a list has exactly one name; indent the keys below that name");
    }
    for (const auto& [name, node] : entries.keys) children.emplace_back(name, node);
  }
  return children;
}

std::int64_t integer_in(const YamlNode& node) {
  int number = 0;
  if (!RE2::FullMatch(std::string(node.text()), "(-?[0-9]+)", &number)) {
    node.fail_expecting("a whole number");
  }
  return number;
}

// Returns the values that {count} takes.
std::vector<std::int64_t> counts_of(const ListingRule& rule) {
  const auto node = rule.find("count");
  if (!node) return {1};
  std::vector<std::int64_t> counts;
  if (node->is_list()) {
    for (const YamlNode& item : node->items()) counts.push_back(integer_in(item));
  } else {
    int first = 1;
    int last = 0;
    if (!RE2::FullMatch(std::string(node->text()), R"((-?\d+)\.\.=(-?\d+))", &first, &last)) {
      last = static_cast<int>(integer_in(*node));
    }
    for (std::int64_t i = first; i <= last && std::ssize(counts) <= most_of_a_count; ++i) {
      counts.push_back(i);
    }
  }
  if (counts.empty() || std::ssize(counts) > most_of_a_count) {
    node->fail(fmt::format("a count must make from 1 to {} cases", most_of_a_count));
  }
  return counts;
}

// Consecutive counts are padded, so that their names sort in order.
std::string suffix_for(std::int64_t count, const std::vector<std::int64_t>& counts) {
  const auto [least, most] = std::ranges::minmax(counts);
  const std::size_t width = std::max(std::to_string(least).size(), std::to_string(most).size());
  return fmt::format("-{:0{}}", count, most - least + 1 == std::ssize(counts) ? width : 1);
}

std::size_t count_numbered_cases(const ListingRule& folder) {
  std::size_t total = 0;
  for (const auto& [name, child] : children_of(folder)) {
    if (!child.is_case()) total += count_numbered_cases(child);
    if (child.is_case() && is_numbered(folder)) total += counts_of(child).size();
  }
  return total;
}

std::string numbered_name(const std::string& key, std::size_t number, std::size_t total) {
  return fmt::format("{:0{}}{}{}", number, std::to_string(total).size(), key.empty() ? "" : "-",
                     key);
}

std::string in_flow_style(const YamlNode& node, const Substitutions& constants) {
  if (is_yaml_null(node)) return "";
  if (node.is_scalar()) return as_yaml(Quoted{substitute(node.text(), constants)});
  std::vector<std::string> parts;
  if (node.is_list()) {
    for (const YamlNode& item : node.items()) parts.push_back(in_flow_style(item, constants));
    return "[" + join(parts, ", ") + "]";
  }
  for (const auto& [key, value] : ListingRule(node).keys) {
    parts.push_back(as_yaml(Quoted{key}) + ": " + in_flow_style(value, constants));
  }
  return "{" + join(parts, ", ") + "}";
}

// A folder passes these on to everything below it.
struct Inherited {
  CaseRecipe::Answering answering = CaseRecipe::Answering::solution;
  fs::path solution;
  std::string salt;
  std::int64_t tries = 1;
};

class ListingReader {
 public:
  ListingReader(PackageFiles& files, Problem& problem)
      : files_(files), problem_(problem), boundary_(problem.folder) {}

  ListedFolders read() && {
    const fs::path file = problem_.folder / generators_file_name;
    boundary_.check(file);
    const ListingRule root(
        files_.yaml_of(file.string(), read_text_file(file, most_case_file_size)));
    if (!root.node.is_empty() && (root.is_case() || is_numbered(root))) {
      root.node.fail("the top of this file must have `data`, with keys such as sample and secret");
    }
    if (const auto named = root.find("generators")) dependencies_ = ListingRule(*named).keys;
    numbered_cases_ = count_numbered_cases(root);
    read_folder(root, "", {});
    return std::move(folders_);
  }

 private:
  void read_folder(const ListingRule& rule, const std::string& id, Inherited inherited) {
    std::string known = fmt::format("{} {}", folder_rule_keys, inherited_keys);
    if (id.empty()) {
      known += " generators version";
    } else if (!rule.find("data")) {
      // A case whose only key is misspelt looks like a folder.
      known += fmt::format(" {} {}", case_rule_keys, file_keys);
    }
    warn_of_other_keys(rule, known);
    inherit(rule, inherited);
    ListedFolder& folder = folders_[id];
    for (const char* key : {"testdata.yaml", "test_group.yaml"}) {
      if (const auto node = rule.find(key)) folder.settings = settings_in(*node);
    }
    // These are gathered first, since a folder cannot include what lies in it.
    const std::vector<std::string> included = included_by(rule);
    const NamedRules children = id.empty() ? top_folders_in(rule) : children_of(rule);
    const auto groups =
        std::ranges::count_if(children, [](auto& one) { return !one.second.is_case(); });
    for (const auto& [key, child] : children) {
      throw_if_interrupted();
      if (child.is_case()) {
        read_cases(key, child, id, is_numbered(rule), inherited);
        continue;
      }
      const std::string name =
          is_numbered(rule) ? numbered_name(key, folder.folders.size() + 1, groups) : key;
      check_name(name, child.node);
      folder.folders.insert(name);
      const std::string inner = fs::path(id) / name;
      ids_by_key_[key].push_back(inner);
      read_folder(child, inner, inherited);
    }
    for (const std::string& original : included) include(original, id, rule.node);
  }

  NamedRules top_folders_in(const ListingRule& root) {
    const auto data = root.find("data");
    if (!data) return {};
    const ListingRule listed(*data);
    warn_of_other_keys(listed, top_folders);
    NamedRules tops;
    for (const std::string& name : split_words(top_folders)) {
      const auto node = listed.find(name);
      if (!node) continue;
      if (tops.emplace_back(name, *node).second.is_case())
        node->fail_expecting("a group, with `data`");
    }
    return tops;
  }

  void read_cases(const std::string& key, const ListingRule& rule, const std::string& folder,
                  bool has_number, Inherited inherited) {
    warn_of_other_keys(rule, fmt::format("{} {} {}", case_rule_keys, file_keys, inherited_keys));
    inherit(rule, inherited);
    if (const auto patterns = rule.find("match"); patterns && !std::exchange(has_match_, true)) {
      problem_.note(Severity::skipped, patterns->diagnostic("this judge does not check `match`"));
    }
    const std::vector<std::int64_t> counts = counts_of(rule);
    std::set<std::vector<std::string>> command_lines;
    for (const std::int64_t count : counts) {
      std::string name = has_number ? numbered_name(key, ++last_number_, numbered_cases_) : key;
      if (rule.find("count")) name += suffix_for(count, counts);
      check_name(name, rule.node);
      const std::string id = fs::path(folder) / name;
      ListedCase made = case_of(rule, id, count, inherited);
      if (made.recipe.generator && made.recipe.input && count == counts.front()) {
        problem_.warn(rule.node.diagnostic(
            "the input from `generate` is not used, since `in` or `copy` gives one; remove one"));
      }
      const ProblemProgram call = made.recipe.generator.value_or(ProblemProgram());
      made.recipe.is_a_repeat = !command_lines.insert(call.arguments).second;
      ids_by_key_[key].push_back(id);
      add_case(id, id, std::move(made), rule.node);
    }
  }

  // A file that the rule states overrides one that it copies, which overrides one that it
  // generates.
  ListedCase case_of(const ListingRule& rule, const std::string& id, std::int64_t count,
                     const Inherited& inherited) {
    ListedCase made;
    CaseRecipe& recipe = made.recipe;
    recipe = {.tool = CaseRecipe::Tool::bapctools,
              .place = rule.node.diagnostic("").place,
              .answering = inherited.answering,
              .solution = inherited.solution};
    if (problem_.interactor || problem_.passes > 1) {
      recipe.answering = CaseRecipe::Answering::left_empty;
    }
    // Older files name a stored input by its path, or leave empty a case that lies in data/.
    const YamlNode& node = rule.node;
    if (is_yaml_null(node)) {
      copy_files("data/" + id, node, made);
    } else if (node.is_scalar() && node.text().ends_with(".in")) {
      copy_files(("generators" / fs::path(node.text())).replace_extension(), node, made);
    } else if (const auto command = node.is_map() ? rule.find("generate") : node) {
      read_command(*command, rule.find("count").has_value(), count, inherited, recipe);
    }
    if (const auto base = rule.find("copy")) {
      copy_files("generators" / fs::path(base->text()), *base, made);
    }
    read_stated_files(rule, made);
    recipe.input = made.file(".in");
    recipe.answer = made.file(".ans");
    if (!recipe.generator && !recipe.input && !made.file(".in.download")) {
      node.fail("this case has no input; give it `generate`, `copy` or `in`");
    }
    return made;
  }

  void read_command(const YamlNode& node, bool has_count, std::int64_t count,
                    const Inherited& inherited, CaseRecipe& recipe) {
    std::string command = substitute(node.text(), problem_.building.constants);
    if (has_count) command = substitute(command, {{"{count}", std::to_string(count)}});
    if (contains(command, "{count}")) {
      problem_.warn(
          node.diagnostic("{count} is passed on as it is, since the rule has no `count`"));
    }
    const auto words = shell_words(command);
    if (!words) node.fail("a quote or a backslash in this command is left open");
    if (words->empty()) node.fail_expecting("a generator with its arguments");
    const std::vector<std::string> arguments(words->begin() + 1, words->end());
    const std::uint32_t seed = seed_of_command(inherited.salt, count, command);
    recipe.generator = generator_named(words->front(), node);
    recipe.generator->arguments = arguments_with_seed(arguments, seed);
    for (std::uint32_t retry = 1; retry < inherited.tries && uses_seed(command); ++retry) {
      count_one_more(node);
      recipe.retries.push_back(arguments_with_seed(arguments, seed + retry));
    }
  }

  const ProblemProgram& generator_named(const std::string& name, const YamlNode& place) {
    if (generators_.contains(name)) return generators_.at(name);
    std::vector<fs::path> paths;
    if (dependencies_.contains(name)) {
      for (const YamlNode& file : dependencies_.at(name).one_or_many()) {
        paths.push_back(program_at("generators" / fs::path(file.text()), file));
      }
    }
    if (paths.empty()) paths = {program_at("generators" / fs::path(name), place)};
    return generators_[name] = {.path = paths.front(),
                                .obstacle = python_2_obstacle(files_, paths.front()),
                                .parts = {paths.begin() + 1, paths.end()}};
  }

  fs::path path_at(const fs::path& name, const YamlNode& place) const {
    const fs::path normal = name.lexically_normal();
    if (normal.is_absolute() || normal.empty() || *normal.begin() == "..") {
      place.fail("this path leads out of the package; copy the file in");
    }
    return problem_.folder / (normal.has_filename() ? normal : normal.parent_path());
  }

  fs::path program_at(const fs::path& name, const YamlNode& place) const {
    fs::path path = path_at(name, place);
    if (!fs::exists(path)) place.fail(fmt::format("there is no {}; check the name", name.string()));
    boundary_.check(path.parent_path());
    boundary_.check_program(path);
    return path;
  }

  void copy_files(const fs::path& name, const YamlNode& place, ListedCase& made) {
    const std::string base = path_at(name, place);
    for (const std::string& key : split_words(file_keys)) {
      const fs::path path = fmt::format("{}.{}", base, key);
      if (!fs::exists(fs::symlink_status(path))) continue;
      boundary_.check(path);
      made.files["." + key] = Blob::file(path);
    }
    made.settings = files_.yaml(base + ".yaml", problem_.building.constants);
    if (made.files.empty() && !made.settings) {
      place.fail(fmt::format("there is no {}.in; check the name", name.string()));
    }
  }

  void read_stated_files(const ListingRule& rule, ListedCase& made) {
    if (const auto node = rule.find("yaml")) made.settings = settings_in(*node);
    std::map<std::string, std::string> links;
    for (const std::string& key : split_words(file_keys)) {
      const auto node = rule.find(key);
      if (!node) continue;
      const auto link = node->is_map() && contains(key, ".") ? node->find("link") : std::nullopt;
      if (!link) {
        made.files["." + key] = Blob(std::string(node->text())).with_last_newline();
        continue;
      }
      const std::string kind = key.substr(0, key.find('.'));
      link->choice("file", {kind, kind + ".statement", kind + ".download"});
      links["." + key] = fmt::format(".{}", link->text());
    }
    // A link to a file that is yet to be made needs no entry, since a sample shows its own files.
    for (const auto& [name, target] : links) {
      if (const auto content = made.file(target)) made.files[name] = *content;
    }
  }

  // Constants are filled into settings, but not into the text of a case.
  YamlNode settings_in(const YamlNode& node) {
    const Substitutions& constants = problem_.building.constants;
    const std::string text =
        node.is_scalar() ? substitute(node.text(), constants) : in_flow_style(node, constants);
    if (node.is_map() && !node.find("<<") && text == in_flow_style(node, {})) return node;
    const std::string file = node.diagnostic("").place.file;
    return files_.yaml_of(fmt::format("{} (the settings on line {})", file, node.line()), text);
  }

  void inherit(const ListingRule& rule, Inherited& inherited) const {
    using Answering = CaseRecipe::Answering;
    if (const auto node = rule.find("solution")) {
      const auto words = shell_words(node->text());
      if (!words || words->size() != 1 || !words->front().starts_with('/')) {
        node->fail_expecting("a path that begins with /, as in /submissions/accepted/a.py");
      }
      inherited.solution = program_at(words->front().substr(1), *node);
      inherited.answering = Answering::solution;
    } else if (rule.keys.contains("solution")) {
      inherited.answering = Answering::impossible;
    }
    if (const auto node = rule.find("random_salt")) inherited.salt = node->text();
    if (const auto node = rule.find("retries")) {
      inherited.tries = integer_in(*node);
      if (inherited.tries < 1) node->fail_expecting("a number above 0");
    }
  }

  // Returns the ids of the cases that the folder includes, each where it was first listed.
  std::vector<std::string> included_by(const ListingRule& rule) {
    std::vector<std::string> originals;
    const auto listed = rule.find("include");
    if (!listed) return originals;
    for (const YamlNode& key : listed->one_or_many()) {
      const std::vector<std::string>& ids = ids_by_key_[std::string(key.text())];
      if (ids.empty()) key.fail("no earlier case or group has this name");
      if (ids.size() > 1) key.fail("several cases or groups have this name; rename one");
      for (const auto& [id, original] : originals_) {
        if (id == ids.front() || id.starts_with(ids.front() + '/')) originals.push_back(original);
      }
    }
    return originals;
  }

  void include(const fs::path& original, const fs::path& folder, const YamlNode& place) {
    const std::string id = folder / original.filename();
    if (originals_.contains(id) && originals_.at(id) == original) return;
    ListedCase copy = folders_.at(original.parent_path()).cases.at(original.filename());
    copy.recipe.is_a_repeat = true;
    add_case(id, original, std::move(copy), place);
  }

  void add_case(const fs::path& id, const std::string& original, ListedCase made,
                const YamlNode& place) {
    count_one_more(place);
    if (!originals_.emplace(id, original).second) {
      place.fail(fmt::format("two cases would be named {}; rename one", id.string()));
    }
    folders_.at(id.parent_path()).cases.emplace(id.filename(), std::move(made));
  }

  void count_one_more(const YamlNode& place) {
    if (++cases_listed_ <= most_listed_cases) return;
    place.fail(fmt::format("this file may list at most {} cases and retries", most_listed_cases));
  }

  static void check_name(const std::string& name, const YamlNode& place) {
    static const RE2 pattern(R"(\w[\w.-]{0,250})");
    if (RE2::FullMatch(name, pattern)) return;
    place.fail(fmt::format("'{}' cannot be a name; use letters, digits, '_', '-' and '.'", name));
  }

  void warn_of_other_keys(const ListingRule& rule, std::string_view known) {
    for (const auto& [key, value] : rule.keys) {
      if (is_among(key, known)) continue;
      problem_.warn(value.diagnostic(
          fmt::format("the key '{}' is not used; {}", key, suggest(key, split_words(known)))));
    }
  }

  PackageFiles& files_;
  Problem& problem_;
  FolderBoundary boundary_;
  ListedFolders folders_;
  std::map<std::string, YamlNode> dependencies_;  // These are the entries under `generators`.
  std::map<std::string, ProblemProgram> generators_;
  // The ids are those of cases and of folders.
  std::map<std::string, std::vector<std::string>> ids_by_key_;
  std::map<std::string, std::string> originals_;  // An included case maps to its source's id.
  std::size_t numbered_cases_ = 0;
  std::size_t last_number_ = 0;
  std::size_t cases_listed_ = 0;
  bool has_match_ = false;
};

}  // namespace

std::optional<Blob> ListedCase::file(const std::string& extension) const {
  const auto found = files.find(extension);
  return found == files.end() ? std::nullopt : std::optional(found->second);
}

bool has_generators_file(const fs::path& package) {
  std::error_code missing;
  return fs::exists(fs::symlink_status(package / generators_file_name, missing));
}

ListedFolders read_generators_file(PackageFiles& files, Problem& problem) {
  return ListingReader(files, problem).read();
}

}  // namespace judge::icpc
