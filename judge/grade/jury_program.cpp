#include "grade/jury_program.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "compile/program_folder.h"
#include "compile/scripted.h"
#include "grade/building.h"

namespace judge {
namespace {

RunLimits jury_program_limits(const Problem& problem, std::string_view role) {
  const Limits& limits = problem.limits;
  const Duration time = std::max<Duration>(std::chrono::seconds(10), 5 * limits.time);
  const Bytes memory = std::max(mebibytes(2048), limits.memory);
  RunLimits run{.cpu_time = problem.terms.checking.time.value_or(time),
                .memory = problem.terms.checking.memory.value_or(memory),
                .output = std::max(mebibytes(1024), limits.output),
                .scratch = std::max(mebibytes(64), limits.output)};
  // The problem's limits for checking may raise those of validators and generators, but not lower
  // them.
  if (role != "checker" && role != "interactor") {
    run.cpu_time = std::max(run.cpu_time, time);
    run.memory = std::max(run.memory, memory);
  } else if (problem.terms.checking.output) {
    run.output = run.scratch = *problem.terms.checking.output;
  }
  // An interactor spends the solution's time waiting.
  run.stall = 2 * std::max(run.cpu_time, time) + std::chrono::seconds(1);
  return run;
}

}  // namespace

RunSpec JuryProgram::spec(Words arguments) const {
  arguments.insert(arguments.end(), own_arguments.begin(), own_arguments.end());
  RunSpec spec = program->spec(limits, arguments);
  // The program's own data files must not stand in the way of those that a checker is handed.
  std::erase_if(spec.files, [](const NamedBlob& file) {
    const std::string top = *fs::path(file.name).begin();
    return top == "feedback" || (top != file.name && is_among(top, "input output answer"));
  });
  return spec;
}

std::optional<std::string> JuryProgram::breakdown(const RunResult& run) const {
  const std::optional<Failure> failure = failure_of(run, limits, program->language());
  const auto was_said = [&](const std::string& words) { return contains(run.errors, words); };
  // No runtime ends with the icpc protocol's statuses, so a trace beside one is only a message.
  const bool is_a_ruling =
      protocol == Protocol::feedback && (run.exit_code == 42 || run.exit_code == 43);
  const bool chose_its_status =
      run.exited() && (!failure || failure->verdict == Verdict::runtime_error) &&
      (is_a_ruling || std::ranges::none_of(program->language().uncaught, was_said));
  if (!failure || chose_its_status) return std::nullopt;
  return complaint("failed: " + program->in_users_terms(failure->message), run);
}

std::string JuryProgram::complaint(std::string_view what, const RunResult& run) const {
  constexpr std::size_t most_quoted = 1000;
  std::string_view errors = trim(run.errors);
  errors.remove_prefix(errors.size() - std::min(errors.size(), most_quoted));
  return fmt::format("{} {}{}{}", title, what, errors.empty() ? "" : "\n",
                     program->in_users_terms(errors));
}

JuryProgram build_jury_program(const Problem& problem, const ProblemProgram& file,
                               std::string_view role, Builder& builder,
                               const std::optional<Function>& typed) {
  const std::string title = printable_line(fmt::format("the {} {}", role, file.path.string()));
  const bool is_scripted = has_scripts(file.path);
  if (!is_scripted && !file.obstacle.empty()) throw MissingToolchain(title + ": " + file.obstacle);
  const Toolchains& toolchains = problem.building.for_own_programs;
  auto language = language_under(toolchains, file.path, builder.languages());
  if (!is_scripted && !language) {
    throw MissingToolchain(title + " is in no language that the judge knows");
  }
  const bool is_typed = file.protocol == Protocol::typed && typed;
  const SourceAccess access = access_for_own_program(problem, file);
  // BAPCtools runs a package's generators under PyPy, which orders a set otherwise than CPython.
  const bool is_listed =
      role == "generator" && (!problem.generator || problem.generator->path != file.path);
  if (is_listed && !is_scripted)
    language = runtime_for(problem, file.path, language.value(), access, builder);
  const Build build = is_scripted
                          ? builder.build_scripted(file.path, access)
                          : build_under(problem, toolchains, file.path, language.value(), access,
                                        {.function = is_typed ? typed : std::nullopt,
                                         .may_be_program = !is_typed,
                                         .options = {.standard = problem.building.standard}},
                                        builder);
  if (!build.program) throw ProblemFault(title + " does not compile\n" + build.report.output);
  if (is_typed && build.program->calling() != Calling::function) {
    throw ProblemFault(fmt::format("{} cannot be typed in {}; use the icpc protocol", title,
                                   build.program->language().name));
  }
  return {title,           file.protocol,
          file.arguments,  file.full_points,
          build.program,   jury_program_limits(problem, role),
          file.path.stem()};
}

}  // namespace judge
