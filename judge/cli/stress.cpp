#include "search/stress.h"

#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/loose_file.h"
#include "cli/problem_options.h"
#include "cli/solution_options.h"
#include "cli/workbench.h"
#include "formats/locate.h"
#include "problem/input/form.h"
#include "problem/input/layout.h"
#include "report/stress_report.h"

namespace judge {
namespace {

struct StressArguments : JudgingArguments {
  StressRequest request;
  std::optional<std::string> layout;
  bool saves = false;
  std::optional<std::string> group;
};

Duration search_time_of(const std::string& seconds) {
  if (const auto time = parse_duration(seconds + "s")) return *time;
  throw InputError(fmt::format("--seconds takes a positive number, got '{}'", seconds));
}

StressRequest stress_request(const StressArguments& arguments) {
  if (arguments.group && !arguments.saves)
    throw InputError("--group says where --save puts the case; add --save");
  StressRequest request = arguments.request;
  request.submission = arguments.submission();
  request.has_brute_force = arguments.overrides.reference.has_value();
  if (arguments.saves) request.save_to = arguments.group.value_or("added");
  return request;
}

void amend_layout(Problem& problem, const StressArguments& arguments) {
  if (!arguments.layout) return;
  if (problem.function)
    throw InputError("--layout is for text; a function's input is its parameters");
  if (problem.input) throw InputError("the problem has a layout; --with adds rules to it");
  if (!arguments.overrides.generator) problem.generator.reset();
  try {
    const auto shape = std::make_shared<const Shape>(parse_layout(*arguments.layout));
    problem.input = std::make_shared<const InputForm>(InputForm{shape});
  } catch (const InputError& error) {
    Diagnostic fault = error.diagnostics().front();
    fault.place.file = "--layout";
    throw InputError({fault});
  }
  // A layout that does not fit the samples is the likeliest mistake, and no search would show it.
  for (const Case& test : problem.cases) {
    const std::optional<Diagnostic> fault =
        test.sample ? inspect_input(problem, test).fault : std::nullopt;
    if (!fault) continue;
    print_warnings({{.message = fmt::format("the sample {} does not fit --layout: {}", test.id,
                                            fault->message)}});
    break;
  }
}

void require_means_to_search(const StressArguments& arguments) {
  const auto require = [&](bool holds, const char* remedy) {
    if (!holds) throw InputError(fmt::format("{}\nExample: {}", remedy, stress_command().example));
  };
  require(arguments.overrides.reference || arguments.overrides.checker ||
              arguments.overrides.interactor,
          "name a problem, or what tells a right answer: --reference, --checker or --interactor");
  require(arguments.layout || arguments.overrides.generator,
          "with no problem folder, the inputs come from --generator or --layout; give one");
  require(arguments.layout || arguments.request.more_rules.empty(),
          "--with speaks of the names in a --layout");
  require(!arguments.group, "--group is for a problem folder; --tests says where --save writes");
}

// A stored case is judged by the problem's own programs, and not by those of the options.
void require_own_jury(const Problem& own, const Problem& amended) {
  const auto refuse = [&](const char* role, const ProblemProgram& given, const char* otherwise) {
    throw InputError(
        fmt::format("--save would store a case that needs {1}, which is not the problem's {0}; "
                    "copy it to {2}{3}",
                    role, given.path.string(),
                    (own.folder / role).string() + given.path.extension().string(), otherwise));
  };
  if (amended.interactor &&
      !(own.interactor && is_same_file(own.interactor->path, amended.interactor->path))) {
    refuse("interactor", *amended.interactor, "");
  }
  if (amended.reference || amended.checkers.empty()) return;
  if (own.checkers.empty() || !is_same_file(own.checkers[0].path, amended.checkers[0].path))
    refuse("checker", amended.checkers[0], ", or give --reference");
}

Exit run_stress(const StressArguments& arguments) {
  StressRequest request = stress_request(arguments);
  Workbench bench(arguments);
  const bool is_named = arguments.operands.size() > 1;
  if (is_named && arguments.overrides.tests)
    throw InputError("--tests is for a file that has no problem");
  std::optional<LooseFile> loose;
  Problem problem;
  if (is_named || (enclosing_problem() && !arguments.overrides.tests)) {
    Problem own = open_problem(arguments.problem_before_file());
    bench.prepare(own);
    problem = own;
    arguments.amend(problem);
    if (request.save_to) require_own_jury(own, problem);
  } else {
    require_means_to_search(arguments);
    problem = loose.emplace(arguments, bench.builder.languages()).problem;
    problem.findings.clear();
    request.save_to.reset();
    bench.prepare(problem);
  }
  amend_layout(problem, arguments);
  StressOutcome outcome = stress(problem, request, bench.builder, bench.settings);
  bench.finish();
  if (loose && arguments.saves && outcome.counterexample && !outcome.was_interrupted) {
    outcome.saved = store_counterexample(problem, request.submission.path, loose->samples,
                                         outcome.counterexample->test);
  }
  print_warnings(outcome.warnings);
  print(arguments.json
            ? stress_json(problem, request, outcome)
            : stress_text(problem, request, outcome, arguments.saves, style_for(STDOUT_FILENO)));
  if (outcome.was_interrupted) return Exit::interrupted;
  const bool fails =
      outcome.counterexample || outcome.ending == StressOutcome::Ending::compile_error;
  return fails ? Exit::falls_short : Exit::done;
}

}  // namespace

Command stress_command() {
  const auto given = std::make_shared<StressArguments>();
  StressRequest& request = given->request;
  ProblemOverrides& overrides = given->overrides;
  return {
      .name = "stress",
      .operands = "[PROBLEM] FILE",
      .summary = "Search for a small input on which a solution fails",
      .example = "judge stress b.cpp --reference slow.py --layout 'n; a[n]' --with '1 <= n <= 8'",
      .options = with_judging_options(
          *given,
          joined({{{"--reference", "FILE", "A right solution, such as a brute force",
                    into(overrides.reference)},
                   {"--generator", "FILE", "A program that prints an input, given SEED and SIZE",
                    into(overrides.generator)},
                   {"--layout", "TEXT", "The input's lines, to draw inputs from: 'n; a[n]'",
                    into(given->layout)},
                   with_rule_option(request.more_rules)},
                  jury_options(overrides),
                  {{"--seconds", "N", "How long to search (default: 10)",
                    into(request.search_time, search_time_of)},
                   {"--seed", "S", "The same seed gives the same inputs (default: 1)",
                    whole_number(request.seed, 0)},
                   {"--save", "", "Add the input that is found as a case or a sample",
                    into(given->saves)},
                   {"--group", "G", "The group that --save adds to (default: added)",
                    into(given->group)},
                   with_help(debug_option(given->solution),
                             "Build with sanitizers, which catch more faults"),
                   tests_option(overrides),
                   io_option(overrides)},
                  building_options(given->solution),
                  comparing_options(overrides)})),
      .action = {given, run_stress}};
}

}  // namespace judge
