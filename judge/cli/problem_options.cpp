#include "cli/problem_options.h"

#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "formats/native/programs.h"
#include "grade/compare/override.h"

namespace judge {
namespace {

double tolerance_in(const std::string& text) {
  const std::optional<Value> number = parse_scalar(Scalar::real, text);
  if (number && std::isfinite(number->as<double>()) && number->as<double>() >= 0) {
    return number->as<double>();
  }
  throw InputError(fmt::format("--tolerance takes a number such as 1e-6, got '{}'", text));
}

void amend_comparison(Problem& problem, const ProblemOverrides& overrides) {
  if (!overrides.tolerance && !overrides.ignores_case) return;
  override_comparison(problem, overrides.tolerance, overrides.ignores_case);
  if (problem.checkers.empty() && !problem.interactor) return;
  throw InputError(fmt::format(
      "--tolerance and --ignore-case change how answers are compared, and here the {} decides",
      problem.checkers.empty() ? "interactor" : "checker"));
}

IoFiles io_files_named(const std::string& text) {
  const std::size_t comma = text.find(',');
  IoFiles io = comma == std::string::npos ? IoFiles{text + ".in", text + ".out"}
                                          : IoFiles{text.substr(0, comma), text.substr(comma + 1)};
  const auto is_fit = [](const std::string& name) { return name.empty() || is_io_file_name(name); };
  if (is_fit(io.input) && is_fit(io.output) && io.input != io.output &&
      (comma != std::string::npos || !contains(text, "."))) {
    return io;
  }
  throw InputError(fmt::format(
      "--io takes cow for cow.in and cow.out, or two names as in input.txt,output.txt; got '{}'",
      text));
}

void amend_programs(Problem& problem, const ProblemOverrides& overrides,
                    const std::string& standard) {
  const auto program = [&](const std::string& role, const fs::path& path) {
    if (!is_folder(path)) open_for_reading(path);
    problem.building.standard = standard;
    return ProblemProgram{path, default_protocol(problem, role, path)};
  };
  if (overrides.reference) problem.reference = program("reference", *overrides.reference).path;
  if (overrides.generator) problem.generator = program("generator", *overrides.generator);
  if (overrides.checker) problem.checkers = {program("checker", *overrides.checker)};
  if (overrides.interactor) problem.interactor = program("interactor", *overrides.interactor);
  if (problem.function && problem.interactor) {
    throw InputError("a function problem cannot be interactive; leave out --interactor");
  }
  if (const std::optional<Diagnostic> unused = unused_checker_of(problem)) {
    if (overrides.checker) throw InputError({*unused});
    if (overrides.interactor) problem.warn(*unused);
  }
}

}  // namespace

Option with_rule_option(std::vector<std::string>& rules) {
  return {"--with", "RULE", "One more rule for the inputs that are drawn", into(rules)};
}

std::vector<Option> comparing_options(ProblemOverrides& overrides) {
  return {kept({"--tolerance", "E", "Let numbers differ by so much, absolutely or relatively",
                into(overrides.tolerance, tolerance_in)}),
          kept({"--ignore-case", "", "Take YES for yes", into(overrides.ignores_case)})};
}

Option io_option(ProblemOverrides& overrides) {
  return kept({"--io", "NAME", "It uses NAME.in and NAME.out, or the files IN,OUT",
               into(overrides.io, io_files_named)});
}

Option tests_option(ProblemOverrides& overrides) {
  return kept({"--tests", "DIR", "Take all the samples in this folder (default: found by FILE)",
               into(overrides.tests)});
}

Option interactor_option(ProblemOverrides& overrides) {
  return kept({"--interactor", "FILE", "A program that the solution talks with",
               into(overrides.interactor)});
}

std::vector<Option> jury_options(ProblemOverrides& overrides) {
  return {kept({"--checker", "FILE", "A program that decides whether an answer is right",
                into(overrides.checker)}),
          interactor_option(overrides)};
}

void amend_problem(Problem& problem, const ProblemOverrides& overrides,
                   const std::string& standard) {
  amend_programs(problem, overrides, standard);
  amend_comparison(problem, overrides);
  if (!overrides.io) return;
  problem.io = *overrides.io;
  if (problem.function || problem.interactor) {
    throw InputError("--io is for problems that would otherwise use stdin and stdout alone");
  }
}

}  // namespace judge
