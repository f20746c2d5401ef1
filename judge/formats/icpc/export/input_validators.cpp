#include "formats/icpc/export/input_validators.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/python_validator.h"
#include "formats/icpc/export/resources.h"
#include "formats/icpc/export/scripts.h"
#include "grade/validators.h"
#include "problem/input/form.h"
#include "problem/typed_roles.h"

namespace judge::exporter {
namespace {

// An input is exported as it is, so a validator may demand only the line ends that all inputs have.
std::string with_line_end_rules(std::string_view validator, const Problem& problem) {
  if (problem.function) return std::string(validator);
  bool lacks_last_newline = false;
  bool has_cr = false;
  for (const Case& test : problem.cases) {
    BlobReader reader(test.input.bytes);
    char last = '\n';
    for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
      last = piece.back();
      has_cr = has_cr || contains(piece, "\r");
    }
    lacks_last_newline = lacks_last_newline || last != '\n';
  }
  Substitutions rules;
  if (lacks_last_newline) rules.emplace_back("IS_OPTIONAL = False", "IS_OPTIONAL = True");
  if (has_cr) rules.emplace_back("CR_IS_ALLOWED = False", "CR_IS_ALLOWED = True");
  return substitute(validator, rules);
}

std::string constraints_validator(const Shape& shape, Package& package) {
  const Problem& problem = package.problem;
  std::vector<GroupRules> rules{{"", rules_for(problem, {})}};
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const auto& settings = problem.groups[i].settings;
    if (settings && settings->input)
      rules.push_back({group_word(problem, i), settings->input->rules});
  }
  return python_validator(shape, rules, [&](const std::string& what) {
    package.leave_out(problem.folder / "problem.yaml", what);
  });
}

Words arguments_in(const Group& group, const ProblemProgram& validator) {
  if (!group.settings) return {};
  return group_arguments(validator.protocol, validator.path.stem(), *group.settings);
}

Files validator_files(const Problem& problem, const ProblemProgram& program, Builder& builder) {
  Files files =
      jury_program_files(problem, program, "validator", builder, typed_validator_of(problem));
  const bool is_testlib = program.protocol == Protocol::testlib;
  // The package gives every validator `--group WORD`. The script turns that into this validator's
  // own arguments for the group.
  bool gets_flags = false;
  std::string groups;
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const std::string word = group_word(problem, i);
    gets_flags = gets_flags || !word.empty();
    if (const Words more = arguments_in(problem.groups[i], program); !more.empty())
      groups += fmt::format("{}) set --{} ;;\n", shell_quote(word), shell_arguments(more));
  }
  // Only a script can say which of several Python files is the one to start.
  const bool has_modules = files.size() > 1 && files[0].name.ends_with(".py");
  if (!is_testlib && program.arguments.empty() && !gets_flags && !has_modules) return files;
  ScriptedProgram scripted;
  const std::string command = scripted.add("validator", files) + shell_arguments(program.arguments);
  return scripted.finish(
      "validator_run.sh",
      {{"@validator@", command}, {"#groups\n", groups}, {"@legal@", is_testlib ? "0" : "42"}});
}

}  // namespace

std::string group_word(const Problem& problem, std::size_t index) {
  const Group& group = problem.groups[index];
  const auto is_told = [&](const ProblemProgram& validator) {
    return !arguments_in(group, validator).empty();
  };
  const bool has_rules = group.settings && group.settings->input;
  if (!has_rules && std::ranges::none_of(problem.validators, is_told)) return "";
  return allowed_name(group.name) == group.name
             ? group.name
             : numbered(index, problem.groups.size(), group.name);
}

void write_input_validators(Package& package, Builder& builder) {
  const Problem& problem = package.problem;
  const fs::path folder = "input_validators";
  UniqueNames names;
  const auto shape = shape_of(problem);
  bool has_validator = static_cast<bool>(shape);
  if (shape) {
    package.write(folder / (names.claim("constraints") + ".py"),
                  with_line_end_rules(constraints_validator(*shape, package), problem));
  }
  for (const ProblemProgram& program : problem.validators) {
    try {
      const Files files = validator_files(problem, program, builder);
      package.write_program(folder / names.claim(allowed_name(program.path.stem().native())),
                            files);
      has_validator = true;
    } catch (const NotPortable& cause) {
      package.leave_out(program.path, cause.what());
    }
  }
  for (const std::string& constraint : problem.unchecked_constraints) {
    package.leave_out(problem.folder / "problem.yaml",
                      "a check of the unchecked constraint: " + constraint);
  }
  if (has_validator) return;
  package.write(
      folder / "line_ends.py",
      with_line_end_rules(formats_resource("icpc/export/python/line_ends.py.in"), problem));
  package.leave_out(problem.folder / "problem.yaml",
                    "it has no `input` and no validator that can be exported, so the package's "
                    "validator checks only the ends of lines");
}

}  // namespace judge::exporter
