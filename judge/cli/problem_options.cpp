#include "cli/problem_options.h"

#include <fmt/format.h>

#include <cmath>

#include "cli/solution_options.h"
#include "formats/native/programs.h"

namespace judge {
namespace {

double tolerance_in(const std::string& text) {
  const std::optional<Value> number = parse_scalar(Scalar::real, text);
  if (number && std::isfinite(number->as<double>()) && number->as<double>() >= 0) {
    return number->as<double>();
  }
  throw InputError(fmt::format("--tolerance takes a number such as 1e-6, got '{}'", text));
}

void amend_comparison(Problem& problem, const Arguments& arguments) {
  if (!arguments.has("--tolerance") && !arguments.has("--ignore-case")) return;
  const auto amend = [&](Comparison& comparison) {
    comparison.ignore_case = comparison.ignore_case || arguments.has("--ignore-case");
    if (!arguments.has("--tolerance")) return;
    comparison.absolute_tolerance = comparison.relative_tolerance =
        tolerance_in(arguments.text("--tolerance"));
  };
  const auto amend_settings = [&](std::shared_ptr<const CaseSettings>& settings) {
    if (!settings || !settings->comparison) return;
    CaseSettings changed = *settings;
    if (changed.comparison) amend(*changed.comparison);
    settings = std::make_shared<const CaseSettings>(std::move(changed));
  };
  amend(problem.comparison);
  const std::shared_ptr<const CaseSettings> usual = problem.usual_settings;
  amend_settings(problem.usual_settings);
  for (Case& test : problem.cases) {
    if (test.settings && test.settings == usual) {
      test.settings = problem.usual_settings;
    } else {
      amend_settings(test.settings);
    }
  }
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

void amend_programs(Problem& problem, const Arguments& arguments) {
  const auto given = [&](const std::string& role) -> std::optional<ProblemProgram> {
    if (!arguments.has("--" + role)) return std::nullopt;
    const fs::path path = arguments.text("--" + role);
    if (!is_folder(path)) open_for_reading(path);
    problem.building.standard = submission_in(arguments).compiler.standard;
    return ProblemProgram{path, default_protocol(problem, role, path)};
  };
  if (const auto reference = given("reference")) problem.reference = reference->path;
  if (const auto generator = given("generator")) problem.generator = generator;
  if (const auto checker = given("checker")) problem.checkers = {*checker};
  if (const auto interactor = given("interactor")) problem.interactor = interactor;
  if (problem.function && problem.interactor) {
    throw InputError("a function problem cannot be interactive; leave out --interactor");
  }
}

}  // namespace

Option with_rule_option() {
  return {.name = "--with",
          .value = "RULE",
          .help = "One more rule for the inputs that are drawn",
          .repeats = true};
}

std::vector<Option> comparing_options() {
  return {{"--tolerance", "E", "Let numbers differ by so much, absolutely or relatively"},
          {"--ignore-case", "", "Take YES for yes"}};
}

Option io_option() { return {"--io", "NAME", "It uses NAME.in and NAME.out, or the files IN,OUT"}; }

Option tests_option() {
  return {"--tests", "DIR", "Take all the samples in this folder (default: found by FILE)"};
}

Option interactor_option() {
  return {"--interactor", "FILE", "A program that the solution talks with"};
}

std::vector<Option> jury_options() {
  return {{"--checker", "FILE", "A program that decides whether an answer is right"},
          interactor_option()};
}

void amend_problem(Problem& problem, const Arguments& arguments) {
  amend_programs(problem, arguments);
  amend_comparison(problem, arguments);
  if (!arguments.has("--io")) return;
  problem.io = io_files_named(arguments.text("--io"));
  if (problem.function || problem.interactor) {
    throw InputError("--io is for problems that would otherwise use stdin and stdout alone");
  }
}

}  // namespace judge
