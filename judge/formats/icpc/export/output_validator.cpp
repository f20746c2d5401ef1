#include "formats/icpc/export/output_validator.h"

#include <fmt/format.h>

#include <algorithm>

#include "formats/icpc/export/comparer.h"
#include "formats/icpc/export/scripts.h"
#include "problem/typed_roles.h"

namespace judge::exporter {
namespace {

// This is a checker or an interactor, with its files for the package.
struct JudgingProgram {
  std::string role;
  const ProblemProgram& program;
  Files files;
};

// Returns the lines of judge_run.sh that run this program. What a testlib interactor writes is the
// output for the checker.
std::string step_of(const JudgingProgram& judging_program, const std::string& command,
                    bool is_first, int passes) {
  const ProblemProgram& program = judging_program.program;
  const std::string full = program.full_points ? fmt::format("{}", *program.full_points) : "''";
  if (program.protocol != Protocol::testlib) {
    return fmt::format("{} \"$input\" \"$answer\" \"$feedback\"{}{}\nafter_icpc $? {}\n", command,
                       shell_arguments(program.arguments), is_first ? "" : " <\"$output\"", full);
  }
  const char* before =
      judging_program.role == "checker" ? "cat >\"$output\"\n" : ": >\"$output\"\n";
  // Python ends a crash with the status that testlib has for a wrong answer.
  const bool is_python = judging_program.files.at(0).name.ends_with(".py");
  // The next pass's input is what a checker prints, or what an interactor writes.
  const bool hands_on = is_first && passes > 1;
  const bool prints_it = hands_on && judging_program.role == "checker";
  return fmt::format(
      "{}{} \"$input\" \"$output\" \"$answer\"{}{} 2>\"$message\"\nafter_testlib $? {} '{}'\n{}",
      is_first ? before : "", command, shell_arguments(program.arguments),
      prints_it ? " >\"$printed\"" : "", full, is_python ? "Traceback (most recent call last)" : "",
      hands_on ? fmt::format("hand_on \"${}\" {}\n", prints_it ? "printed" : "output", passes)
               : "");
}

template <typename Step>
auto or_refusing(const ProblemProgram& program, Step step) {
  try {
    return step();
  } catch (const NotPortable& cause) {
    throw InputError({program.path.string()},
                     std::string("cannot be exported: ") + cause.what() + "; rewrite it in C++");
  }
}

std::vector<JudgingProgram> judging_programs_of(const Problem& problem, Builder& builder) {
  std::vector<JudgingProgram> judging_programs;
  const auto add = [&](const std::string& role, const ProblemProgram& program) {
    judging_programs.push_back({role, program, or_refusing(program, [&] {
                                  return jury_program_files(problem, program, role, builder,
                                                            typed_checker_of(problem));
                                })});
  };
  if (problem.interactor) add("interactor", *problem.interactor);
  if (!problem.interactor || problem.interactor->protocol == Protocol::testlib) {
    for (const ProblemProgram& checker : problem.checkers) add("checker", checker);
  }
  return judging_programs;
}

Files scripted_validator(const Problem& problem,
                         const std::vector<JudgingProgram>& judging_programs) {
  ScriptedProgram scripted;
  std::string steps;
  for (const JudgingProgram& judging_program : judging_programs) {
    const std::string command = or_refusing(judging_program.program, [&] {
      return scripted.add(judging_program.role, judging_program.files);
    });
    steps += step_of(judging_program, command, steps.empty(), problem.passes);
  }
  return scripted.finish(
      "judge_run.sh", {{"@steps@", steps}, {"@rule@", problem.has_points() ? "whole" : "verdict"}});
}

// DOMjudge wants a folder here, even for one file.
void write_validator_folder(const Package& package, const std::string& name, const Files& files) {
  const fs::path folder = package.is_legacy() ? "output_validators/" + name : "output_validator";
  for (const NamedBlob& file : files) package.write(folder / file.name, file.content);
}

Validation write_comparer(const Package& package) {
  // DOMjudge does not read the flags where the 2025-09 format keeps them.
  const std::optional<Words> flags = default_validator_flags(package.problem);
  if (flags && (package.is_legacy() || flags->empty())) return {.flags = *flags};
  write_validator_folder(package, "compare", comparing_validator(package.problem));
  return {.is_custom = true};
}

}  // namespace

ShareRule share_rule_of(const Group& group) {
  if (group.points.value_or(0) == 0) return ShareRule::verdict;
  return group.scoring == Scoring::all ? ShareRule::whole : ShareRule::share;
}

Validation write_output_validator(Package& package, Builder& builder) {
  const Problem& problem = package.problem;
  const std::vector<JudgingProgram> judging_programs = judging_programs_of(problem, builder);
  if (judging_programs.empty()) return write_comparer(package);

  const auto& [role, program, files] = judging_programs[0];
  if (!can_be_scripted(files) && program.protocol == Protocol::feedback &&
      program.arguments.empty() && !program.full_points) {
    write_validator_folder(package, role, files);
    package.warn("any system",
                 fmt::format("{} goes as it is, since only C, C++ and Python are sure to be there. "
                             "It may not build, and a score that it writes is not translated",
                             program.path.filename().string()));
    return {.is_custom = true};
  }
  write_validator_folder(package, role, scripted_validator(problem, judging_programs));
  const bool takes_rules = program.protocol != Protocol::typed && problem.has_points();
  const auto pays_for_shares = std::ranges::count(problem.groups, ShareRule::share, share_rule_of);
  return {.is_custom = true,
          .takes_rules = takes_rules,
          .gives_scores = takes_rules && pays_for_shares > 0};
}

}  // namespace judge::exporter
