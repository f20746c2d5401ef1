#include "formats/native/problem_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/yaml/emit.h"
#include "formats/file_limits.h"
#include "formats/native/case_file.h"
#include "formats/native/case_text.h"
#include "formats/native/function.h"
#include "formats/native/programs.h"
#include "formats/native/vocabulary.h"
#include "problem/case_recipe.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

template <typename Enum>
const std::string& word_for(Enum value, const vocabulary::Words& words) {
  return words.at(static_cast<std::size_t>(value));
}

Value words_value(const std::vector<std::string>& words) {
  Values items;
  for (const std::string& word : words) items.push_back({word});
  return {items};
}

std::string exact_size(Bytes size) {
  if (size.count % (1 << 20) == 0) return fmt::format("{}MiB", size.count >> 20);
  return size.count % 1024 == 0 ? fmt::format("{}KiB", size.kib()) : fmt::format("{}B", size.count);
}

void emit_limits(YAML::Emitter& out, const Limits& limits) {
  out << "limits" << YAML::Flow << YAML::BeginMap;
  out << "time" << format_real(static_cast<double>(limits.time.count()) / 1e6) + 's';
  out << "memory" << exact_size(limits.memory);
  if (limits.output != Limits().output) out << "output" << exact_size(limits.output);
  out << YAML::EndMap;
}

void emit_rules(YAML::Emitter& out, const InputForm& form) {
  if (form.rules.empty()) return;
  out << "constraints" << YAML::Literal << join(rule_lines(form.rules), "\n");
}

void emit_unchecked(YAML::Emitter& out, const std::vector<std::string>& constraints) {
  if (constraints.empty()) return;
  out << "unchecked" << YAML::BeginSeq;
  for (const std::string& constraint : constraints) out << Word{constraint};
  out << YAML::EndSeq;
}

void emit_comparison(YAML::Emitter& out, const Comparison& comparison) {
  if (comparison == Comparison()) return;
  out << "compare" << YAML::Flow << YAML::BeginMap;
  out << "mode" << word_for(comparison.mode, vocabulary::compare_modes);
  const auto add = [&](const char* key, std::optional<double> tolerance) {
    if (tolerance) out << key << Value{*tolerance};
  };
  if (comparison.absolute_tolerance == comparison.relative_tolerance) {
    add("tolerance", comparison.absolute_tolerance);
  } else {
    add("absolute_tolerance", comparison.absolute_tolerance);
    add("relative_tolerance", comparison.relative_tolerance);
  }
  if (comparison.ignore_case) out << "ignore_case" << true;
  if (comparison.depth > 1) out << "depth" << comparison.depth;
  out << YAML::EndMap;
}

void emit_toolchains(YAML::Emitter& out, const Toolchains& toolchains) {
  if (toolchains.empty()) return;
  out << "toolchains" << YAML::BeginMap;
  for (const auto& [language, settings] : toolchains) {
    out << language << YAML::Flow << YAML::BeginMap;
    if (!settings.extra_flags.empty()) out << "extra_flags" << words_value(settings.extra_flags);
    if (!settings.extensions.empty()) out << "extensions" << words_value(settings.extensions);
    out << YAML::EndMap;
  }
  out << YAML::EndMap;
}

// Writes nothing for a program that the loader would find by its name alone.
void emit_programs(YAML::Emitter& out, const Problem& problem, const std::string& role,
                   const std::vector<ProblemProgram>& programs) {
  if (programs.size() > 1) out << role << YAML::BeginSeq;
  for (const ProblemProgram& program : programs) {
    const fs::path file =
        program.path.lexically_normal().lexically_relative(problem.folder.lexically_normal());
    if (programs.size() == 1 && file == role + ".cpp" && program.arguments.empty() &&
        !program.full_points && program.protocol == default_protocol(problem, role, program.path)) {
      return;
    }
    if (programs.size() == 1) out << role;
    out << YAML::Flow << YAML::BeginMap << "file" << Word{file.native()};
    out << "protocol" << word_for(program.protocol, vocabulary::protocols);
    if (!program.arguments.empty()) out << "arguments" << words_value(program.arguments);
    if (program.full_points) out << "full_points" << Value{*program.full_points};
    out << YAML::EndMap;
  }
  if (programs.size() > 1) out << YAML::EndSeq;
}

std::string settings_text(const Problem& problem) {
  YAML::Emitter out;
  out << YAML::BeginMap << "format" << 1;
  if (!problem.title.empty()) out << "title" << Word{problem.title};
  if (!problem.source.empty()) out << "source" << Word{problem.source};
  emit_limits(out, problem.limits);
  if (problem.function) out << "function" << *problem.function;
  if (problem.input && !problem.function)
    out << "input" << YAML::Literal << problem.input->shape->layout_text;
  if (problem.input) emit_rules(out, *problem.input);
  emit_unchecked(out, problem.unchecked_constraints);
  emit_comparison(out, problem.comparison);
  if (const IoFiles& io = problem.io; io != IoFiles()) {
    out << "io" << YAML::Flow << YAML::BeginMap;
    if (!io.input.empty()) out << "input" << Word{io.input};
    if (!io.output.empty()) out << "output" << Word{io.output};
    out << YAML::EndMap;
  }
  emit_toolchains(out, problem.building.for_solutions);
  emit_programs(out, problem, "validator", problem.validators);
  if (problem.generator) emit_programs(out, problem, "generator", {*problem.generator});
  emit_programs(out, problem, "checker", problem.checkers);
  if (problem.interactor) emit_programs(out, problem, "interactor", {*problem.interactor});
  if (problem.passes > 1) out << "passes" << problem.passes;
  if (problem.interactive_passes) out << "interactive_passes" << *problem.interactive_passes;
  return emitted(out << YAML::EndMap) + '\n';
}

std::string group_settings_text(const Group& group, bool all_are_samples) {
  YAML::Emitter out;
  out << YAML::BeginMap;
  if (all_are_samples) out << "sample" << true;
  if (group.points) out << "points" << Value{*group.points};
  if (group.scoring != Scoring::all)
    out << "scoring" << word_for(group.scoring, vocabulary::scorings);
  if (group.settings && group.settings->input) emit_rules(out, *group.settings->input);
  if (group.settings && !group.settings->validator_arguments.empty() &&
      group.settings->validator_arguments != vocabulary::Words{"--group", group.name}) {
    out << "validator_arguments" << words_value(group.settings->validator_arguments);
  }
  if (group.settings && !group.settings->checker_arguments.empty()) {
    out << "checker_arguments" << words_value(group.settings->checker_arguments);
  }
  if (!group.required.empty()) {
    out << "requires" << YAML::Flow << YAML::BeginSeq;
    for (const std::string& name : group.required) out << Word{name};
    out << YAML::EndSeq;
  }
  const std::string text = emitted(out << YAML::EndMap);
  return text == "{}" ? "" : text + '\n';
}

CaseDraft draft_of(const Problem& problem, const Case& test, std::size_t position) {
  const CaseSettings& own = problem.settings_of(test);
  if (own.comparison.value_or(problem.comparison) != problem.comparison || !own.files.empty() ||
      !own.checker_arguments.empty() || !own.validator_arguments.empty()) {
    throw InputError(fmt::format(
        "{} has arguments, files or a comparison of its own, which a native problem cannot hold",
        test.id));
  }
  const std::string prefix = problem.groups[test.group].name + '/';
  std::string name = test.id.substr(test.id.starts_with(prefix) ? prefix.size() : 0);
  if (name == std::to_string(position)) name.clear();
  if (!name.empty()) check_case_name(name);
  return {name,
          position,
          (test.input.bytes.path().empty() ? as_stored : input_as_stored)(problem, test.input),
          as_stored(problem, test.output),
          test.note,
          {},
          test.dialogue};
}

CaseText recipe_text(const Case& test, bool is_lone_sample) {
  using Form = CaseEntry::Form;
  const ProblemProgram& generator = test.recipe->generator.value();
  CaseText text{{"name", Form::word, {test.id}},
                {"generator", Form::word, {generator.path.string()}},
                {"arguments", Form::typed, words_value(generator.arguments)}};
  if (is_lone_sample) text.push_back({"sample", Form::typed, {true}});
  return text;
}

void write_group(const Problem& problem, const Group& group,
                 const std::vector<const Case*>& cases) {
  check_group_name(group.name);
  const bool all_are_samples = std::ranges::all_of(cases, &Case::sample);
  std::string text = group_settings_text(group, all_are_samples) + "cases:\n";
  CaseFormatter formatter(problem, group.name);
  std::string recipes;
  std::size_t position = 0;
  for (const Case* test : cases) {
    const bool is_lone_sample = test->sample && !all_are_samples;
    if (test->recipe) {
      recipes += as_block_item(recipe_text(*test, is_lone_sample), {});
      continue;
    }
    CaseDraft draft = draft_of(problem, *test, ++position);
    if (is_lone_sample) draft.sample = true;
    text += as_block_item(formatter.format(draft), {});
  }
  if (!recipes.empty()) text += "generate:\n" + recipes;
  if (text.size() > most_case_file_size.count) {
    throw InputError(fmt::format("the group '{}' passes the limit of {} for a case file; split it",
                                 group.name, format_bytes(most_case_file_size)));
  }
  const fs::path tests = problem.folder / "tests";
  for (const NamedBlob& file : formatter.files()) {
    throw_if_interrupted();
    file.content.write_to(create_file(tests / file.name).get(), (tests / file.name).native());
  }
  write_file(tests / (group.name + ".yaml"), text);
}

}  // namespace

void write_problem(const Problem& problem) {
  write_file(problem.folder / "problem.yaml", settings_text(problem));
  std::vector<std::vector<const Case*>> members(problem.groups.size());
  for (const Case& test : problem.cases) members.at(test.group).push_back(&test);
  for (std::size_t i = 0; i < members.size(); ++i)
    write_group(problem, problem.groups[i], members[i]);
}

}  // namespace judge
