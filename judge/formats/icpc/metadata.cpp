#include "formats/icpc/metadata.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "formats/file_limits.h"
#include "formats/icpc/programs.h"
#include "formats/python_real.h"

namespace judge::icpc {
namespace {

// The keys of both versions are accepted, since real packages mix them. So are those of BAPCtools
// that have no effect on judging.
constexpr std::string_view metadata_keys =
    "problem_format_version type name uuid version author credits source source_url license "
    "rights_owner embargo_until limits validation validator_flags grading scoring keywords "
    "languages allow_file_writing constants verified comment ans_is_output";
constexpr std::string_view limit_keys =
    "time_limit time_resolution time_multiplier time_multipliers time_safety_margin memory output "
    "code compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes visualizer_time";
constexpr double greatest_limit = 1e6;

std::optional<YamlNode> value_at(const std::optional<YamlNode>& map, std::string_view key) {
  const auto node = map ? map->find(key) : std::nullopt;
  return node && !node->is_empty() ? node : std::nullopt;
}

double positive_number(const YamlNode& node) {
  const double number = node.number();
  if (number < 1e-3 || number > greatest_limit) node.fail_expecting("a number from 0.001 to 1e6");
  return number;
}

Duration seconds_at(const YamlNode& node) {
  return Duration(std::llround(positive_number(node) * 1e6));
}

Bytes mebibytes_at(const YamlNode& node) {
  return {static_cast<std::uint64_t>(positive_number(node) * (1 << 20))};
}

void read_kind(const YamlNode& node, Metadata& metadata, Problem& problem) {
  for (const std::string& word : words_in(node)) {
    const std::string_view known =
        "pass-fail scoring interactive multi-pass submit-answer default custom score";
    if (!is_among(word, known)) {
      node.fail(fmt::format("unknown kind '{}'; {}", word, suggest(word, split_words(known))));
    }
    metadata.is_scored |= word == "scoring";
    metadata.is_interactive |= word == "interactive";
    metadata.names_custom_validator |= word == "custom" || word == "interactive";
    metadata.validator_gives_scores |= word == "score";
    metadata.is_multi_pass |= word == "multi-pass";
    if (word == "submit-answer") {
      problem.obstacle = fmt::format("it is a {} problem, which this judge cannot run", word);
    }
  }
}

Duration seconds_in(const fs::path& file, std::string_view text) {
  std::string number(trim(text));
  std::erase_if(number, [](char c) { return c == '"' || c == '\''; });
  if (const auto time = parse_duration(number + "s")) return *time;
  throw InputError({file.string()}, "the time limit must be a number of seconds, like 2 or 1.5");
}

// DOMjudge and the tools around it keep the time limit in .timelimit or domjudge-problem.ini.
std::optional<Duration> time_limit_beside(PackageFiles& files, const fs::path& folder) {
  if (const fs::path file = folder / ".timelimit"; files.is_usable(file)) {
    return seconds_in(file, read_text_file(file, most_settings_file_size));
  }
  const fs::path file = folder / "domjudge-problem.ini";
  if (!files.is_usable(file)) return std::nullopt;
  const std::string text = read_text_file(file, most_settings_file_size);
  for (std::string_view line : split_lines(text)) {
    line = line.substr(0, line.find_first_of(";#"));
    const std::size_t sign = line.find('=');
    if (sign != std::string_view::npos && to_lower(trim(line.substr(0, sign))) == "timelimit") {
      return seconds_in(file, line.substr(sign + 1));
    }
  }
  return std::nullopt;
}

void read_limits(const std::optional<YamlNode>& limits, PackageFiles& files, bool is_legacy,
                 Problem& problem) {
  if (limits) files.warn_of_unknown_keys(*limits, limit_keys);
  problem.limits = {.memory = mebibytes(2048), .output = mebibytes(8)};
  if (const auto node = value_at(limits, "memory")) problem.limits.memory = mebibytes_at(*node);
  if (const auto node = value_at(limits, "output")) problem.limits.output = mebibytes_at(*node);

  const auto multiplier = [&](std::string_view key) {
    return value_at(value_at(limits, "time_multipliers"), key);
  };
  TimeMargins margins{.below = is_legacy ? 5.0 : 2.0, .above = 1.5};
  for (const auto& node : {value_at(limits, "time_multiplier"), multiplier("ac_to_time_limit")}) {
    if (node) margins.below = positive_number(*node);
  }
  if (const auto node = multiplier("time_limit_to_tle")) margins.above = positive_number(*node);
  if (!is_legacy) problem.terms.time_margins = margins;

  const auto given = value_at(limits, "time_limit");
  if (const auto time = given ? seconds_at(*given) : time_limit_beside(files, problem.folder)) {
    problem.limits.time = *time;
    // The format knows nothing of DOMjudge's files, and so promises no margins around them.
    if (!given) problem.terms.time_margins.reset();
    return;
  }
  TimeLimitRule rule{.multiplier = margins.below};
  if (const auto node = value_at(limits, "time_resolution")) rule.step = seconds_at(*node);
  problem.terms.time_limit_rule = rule;
}

void read_build_and_checking_settings(const std::optional<YamlNode>& root, Metadata& metadata,
                                      Problem& problem) {
  CheckingLimits& checking = problem.terms.checking;
  BuildSettings& building = problem.building;
  checking.time = building.compiling.time = usual_tool_time;
  building.for_own_programs["cpp"] = {.extensions = {".C"}, .standard = "gnu++23"};
  building.for_solutions = building.for_own_programs;
  // The format's Python is PyPy, and its Python with NumPy is CPython.
  building.for_solutions["pypy"] = {.stands_in_for = "python", .missing_module = "numpy"};
  const auto writing = value_at(root, "allow_file_writing");
  problem.terms.allows_file_writing = writing ? writing->boolean() : metadata.is_legacy;
  problem.terms.limits_all_output = !metadata.is_legacy;
  const auto limit = [&](std::string_view key) { return value_at(value_at(root, "limits"), key); };
  if (const auto node = limit("validation_time")) checking.time = seconds_at(*node);
  if (const auto node = limit("validation_memory")) checking.memory = mebibytes_at(*node);
  // Only the later version makes it an error to exceed this limit.
  if (const auto node = limit("validation_output"); node && !metadata.is_legacy) {
    checking.output = mebibytes_at(*node);
  }
  if (const auto node = limit("compilation_time")) building.compiling.time = seconds_at(*node);
  if (const auto node = limit("compilation_memory"))
    building.compiling.memory = mebibytes_at(*node);
  if (const auto node = limit("code"))
    building.largest_code = Bytes{mebibytes_at(*node).count / 1024};
  metadata.gives_memory_limit = limit("memory").has_value();
  if (const auto node = limit("time_safety_margin")) {
    metadata.time_safety_margin = positive_number(*node);
  }
  if (const auto node = value_at(root, "languages")) {
    for (const std::string& code : words_in(*node)) building.languages.push_back(language_id(code));
    if (std::ranges::count(building.languages, "all") > 0) building.languages.clear();
  }
  if (!metadata.is_multi_pass) return;
  problem.passes = 2;
  if (const auto node = limit("validation_passes")) {
    const double count = node->number();
    if (count < 2 || count > most_passes || count != std::floor(count)) {
      node->fail_expecting(fmt::format("a whole number of passes from 2 to {}", most_passes));
    }
    problem.passes = static_cast<int>(count);
  }
}

// BAPCtools fills in a number by its value, so 1_000 becomes 1000. Programs and seeds depend on
// that.
std::string text_of_constant(const YamlNode& node) {
  static const RE2 number(R"([-+]?(\d[\d_]*\.?|\.\d)[\d_]*([eE][-+]?\d+)?)");
  static const RE2 padding(R"(^(?:\+|(-))?0*(\d))");
  std::string text(node.text());
  if (!is_unquoted_scalar(node) || !RE2::FullMatch(text, number)) return text;
  std::erase(text, '_');
  if (text.find_first_of(".eE") != std::string::npos) {
    return python_real(std::strtod(text.c_str(), nullptr));
  }
  RE2::Replace(&text, padding, R"(\1\2)");
  return text;
}

Substitutions constants_in(const YamlNode& map) {
  Substitutions constants;
  for (const auto& [key, value] : map.entries()) {
    const auto add = [&, &name = key](std::string_view variant, const YamlNode& node) {
      const std::string opening = "{{" + std::string(name.text());
      constants.emplace_back(opening + "." + std::string(variant) + "}}", text_of_constant(node));
      if (variant == "value") constants.emplace_back(opening + "}}", text_of_constant(node));
    };
    if (value.is_map()) {
      for (const auto& [variant, node] : value.entries()) add(variant.text(), node);
    } else {
      add("value", value);
    }
  }
  return constants;
}

// Returns the node's text. From a list it takes the first item, and from a map the English one or
// the name, or else the first.
std::string name_in(const YamlNode& node) {
  if (node.is_list()) return node.items().empty() ? "" : name_in(node.items().front());
  if (!node.is_map()) return node.prose();
  for (const std::string_view key : {"en", "name"}) {
    if (const auto value = node.find(key)) return value->prose();
  }
  return node.entries().empty() ? "" : node.entries().front().second.prose();
}

std::optional<fs::path> statement_in(PackageFiles& files, const fs::path& package) {
  std::vector<fs::path> found = files.entries(package / "statement");
  std::ranges::move(files.entries(package / "problem_statement"), std::back_inserter(found));
  for (const bool in_english : {true, false}) {
    for (const std::string_view extension : {".md", ".tex", ".html", ".txt", ".pdf"}) {
      for (const fs::path& path : found) {
        const std::string stem = path.stem();
        const bool fits =
            in_english ? is_among(stem, "problem problem.en") : stem.starts_with("problem.");
        if (fits && extension_of(path) == extension) return path;
      }
    }
  }
  return std::nullopt;
}

std::string title_in(const fs::path& statement) {
  if (extension_of(statement) != ".tex") return "";
  const std::string text = Blob::text_file(statement).head(most_settings_file_size.count);
  for (const std::string_view mark : {"plainproblemname:", "\\problemname{"}) {
    const std::size_t at = text.find(mark);
    if (at == std::string::npos) continue;
    std::string_view rest = std::string_view(text).substr(at + mark.size());
    rest = rest.substr(0, rest.find('\n'));
    return std::string(trim(mark.ends_with('{') ? rest.substr(0, rest.rfind('}')) : rest));
  }
  return "";
}

}  // namespace

Metadata read_metadata(PackageFiles& files, Problem& problem) {
  const std::optional<YamlNode> root = files.yaml(problem.folder / "problem.yaml");
  if (root) files.warn_of_unknown_keys(*root, metadata_keys);

  Metadata metadata{.validator_flags = value_at(root, "validator_flags")};
  if (const auto version = value_at(root, "problem_format_version")) {
    metadata.is_legacy = version->text().starts_with("legacy");
    if (!is_among(version->text(),
                  "legacy legacy-icpc draft 2023-07 2023-07-draft 2025-09 2025-09-draft")) {
      problem.warn(version->diagnostic("is an unknown version, read as 2025-09"));
    }
  }
  for (const std::string_view key : {"type", "validation"}) {
    if (const auto node = value_at(root, key)) read_kind(*node, metadata, problem);
  }
  for (const std::string_view key : {"grading", "scoring"}) {
    if (const auto objective = value_at(value_at(root, key), "objective")) {
      metadata.lower_score_is_better = objective->choice("objective", {"max", "min"}) == 1;
    }
  }

  read_limits(value_at(root, "limits"), files, metadata.is_legacy, problem);
  read_build_and_checking_settings(root, metadata, problem);
  if (const auto node = value_at(root, "constants"))
    problem.building.constants = constants_in(*node);
  if (const auto node = value_at(root, "source")) problem.source = name_in(*node);
  if (const auto node = value_at(root, "name")) problem.title = name_in(*node);
  problem.statement = statement_in(files, problem.folder);
  if (problem.title.empty() && problem.statement) problem.title = title_in(*problem.statement);
  if (problem.title.empty()) problem.title = problem.name;
  return metadata;
}

}  // namespace judge::icpc
