#include "formats/native/settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/faults.h"
#include "base/text.h"
#include "formats/native/constraints.h"
#include "formats/native/function.h"
#include "formats/native/vocabulary.h"
#include "formats/native/yaml_value.h"
#include "languages/catalog.h"
#include "languages/language_file.h"

namespace judge {
namespace {

void check_format(const YamlNode& node) {
  const auto format = read_value(node, {Scalar::int32}, "format").as<std::int64_t>();
  if (format > 1) {
    node.fail(
        fmt::format("format {} is too new for this judge, which reads 1; upgrade it", format));
  }
  if (format < 1) node.fail_expecting("format 1");
}

Bytes read_size_limit(const YamlNode& node) {
  const auto size = node.is_scalar() ? parse_bytes(node.text()) : std::nullopt;
  if (!size) node.fail_expecting("a size with its unit, such as 256MiB");
  return *size;
}

Limits read_limits(const YamlNode& node) {
  node.allow_keys(vocabulary::limit_keys);
  Limits limits;
  if (const auto time = node.find("time")) {
    const auto duration = time->is_scalar() ? parse_duration(time->text()) : std::nullopt;
    if (!duration) time->fail_expecting("a time with its unit, such as 2s or 500ms");
    limits.time = *duration;
  }
  if (const auto memory = node.find("memory")) limits.memory = read_size_limit(*memory);
  if (const auto output = node.find("output")) limits.output = read_size_limit(*output);
  return limits;
}

double read_tolerance(const YamlNode& node) {
  if (node.number() < 0) node.fail_expecting("a tolerance of 0 or more");
  return node.number();
}

Comparison read_comparison(const YamlNode& node) {
  Comparison comparison;
  if (!node.is_scalar()) node.allow_keys(vocabulary::compare_keys);
  if (const auto mode = node.is_scalar() ? node : node.find("mode")) {
    comparison.mode =
        static_cast<Comparison::Mode>(mode->choice("mode", vocabulary::compare_modes));
  }
  if (node.is_scalar()) return comparison;
  if (const auto both = node.find("tolerance")) {
    comparison.absolute_tolerance = comparison.relative_tolerance = read_tolerance(*both);
  }
  if (const auto absolute = node.find("absolute_tolerance")) {
    comparison.absolute_tolerance = read_tolerance(*absolute);
  }
  if (const auto relative = node.find("relative_tolerance")) {
    comparison.relative_tolerance = read_tolerance(*relative);
  }
  if (const auto flag = node.find("ignore_case")) comparison.ignore_case = flag->boolean();
  if (const auto depth = node.find("depth")) {
    const auto levels = read_value(*depth, {Scalar::int32}, "depth").as<std::int64_t>();
    if (levels < 1) depth->fail_expecting("a depth of 1 or more");
    if (comparison.mode != Comparison::Mode::unordered)
      depth->fail("depth needs 'mode: unordered'");
    comparison.depth = static_cast<int>(levels);
  }
  return comparison;
}

IoFiles read_io(const YamlNode& node) {
  if (!node.is_map()) node.fail_expecting("{input: cow.in, output: cow.out}");
  node.allow_keys(vocabulary::io_keys);
  const auto name_at = [&](const char* key, std::string_view standard) {
    const auto name = node.find(key);
    if (!name || name->text() == standard) return std::string();
    if (!is_io_file_name(name->text())) name->fail_expecting("a file's name, with no folder");
    return std::string(name->text());
  };
  IoFiles io{name_at("input", "stdin"), name_at("output", "stdout")};
  if (!io.input.empty() && io.input == io.output) node.fail("the two files need two names");
  return io;
}

std::vector<std::string> read_unchecked(const YamlNode& node) {
  if (!node.is_list() && !node.is_empty()) {
    node.fail_expecting("a list of constraints in words, each on a line that begins with '- '");
  }
  std::vector<std::string> constraints;
  for (const YamlNode& item : node.items()) {
    if (!item.is_scalar() || trim(item.prose()).empty()) {
      item.fail_expecting("a constraint in words, in quotes if it holds ': ' or begins with '['");
    }
    constraints.emplace_back(trim(item.prose()));
  }
  return constraints;
}

ToolchainSettings read_toolchain(const YamlNode& node) {
  if (!node.is_map()) node.fail_expecting("{extra_flags: -std=c99} or {extensions: [.py]}");
  node.allow_keys(vocabulary::toolchain_keys);
  ToolchainSettings settings;
  if (const auto flags = node.find("extra_flags")) {
    settings.extra_flags = language_words_in(*flags, "flags");
  }
  if (const auto extensions = node.find("extensions")) {
    settings.extensions = language_words_in(*extensions, "extensions");
  }
  return settings;
}

Toolchains read_toolchains(const YamlNode& node) {
  const Catalog languages;
  Toolchains toolchains;
  Words taken;
  for (const auto& [name, entry] : node.entries()) {
    std::string id;
    try {
      id = languages.named(name.text()).id;
    } catch (const InputError& unknown) {
      name.fail(unknown.diagnostics().front().message);
    }
    const auto [settings, is_new] = toolchains.emplace(id, read_toolchain(entry));
    if (!is_new) name.fail(fmt::format("{} is named twice; join the two entries", id));
    for (const std::string& extension : settings->second.extensions) {
      if (std::ranges::count(taken, extension) > 0) {
        entry.fail(fmt::format("{} is given to two languages; keep one", extension));
      }
      taken.push_back(extension);
    }
  }
  return toolchains;
}

void read_function_and_constraints(const YamlNode& root, Problem& problem) {
  if (const auto node = root.find("function")) problem.function = read_function(*node);
  problem.input = read_input_form(root, problem);
}

}  // namespace

std::optional<fs::path> settings_file_in(const fs::path& folder) {
  std::optional<fs::path> found;
  for (const char* name : {"problem.yaml", "problem.yml", "problem.YAML", "problem.YML",
                           "Problem.yaml", "PROBLEM.YAML"}) {
    std::error_code ignored;
    if (!found && fs::exists(fs::symlink_status(folder / name, ignored))) found = folder / name;
  }
  return found;
}

void read_settings(const YamlNode& root, Problem& problem) {
  // The format is checked first, since a newer one has keys that would be reported as unknown.
  if (const auto format = root.find("format")) check_format(*format);
  Faults faults;
  const auto read = [&](std::string_view key, auto& field, const auto& reader) {
    if (const auto node = root.find(key)) faults.attempt([&] { field = reader(*node); });
  };
  const auto prose = [](const YamlNode& node) { return node.prose(); };
  faults.attempt([&] { root.allow_keys(vocabulary::problem_keys); });
  read("title", problem.title, prose);
  read("source", problem.source, prose);
  read("limits", problem.limits, read_limits);
  faults.attempt([&] { read_function_and_constraints(root, problem); });
  read("unchecked", problem.unchecked_constraints, read_unchecked);
  read("compare", problem.comparison, read_comparison);
  read("io", problem.io, read_io);
  read("toolchains", problem.building.for_solutions, read_toolchains);
  faults.throw_if_any();
  if (problem.comparison.depth > 1 && !problem.function) {
    root.find("compare").value_or(root).fail("depth is for a function's answer; remove it");
  }
  if (problem.title.empty()) problem.title = problem.name;
}

}  // namespace judge
