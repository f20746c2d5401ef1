#include <unistd.h>

#include <algorithm>

#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/debugger.h"
#include "cli/loose_file.h"
#include "cli/problem_options.h"
#include "cli/run_input.h"
#include "cli/solution_options.h"
#include "cli/watching.h"
#include "cli/workbench.h"
#include "grade/crash.h"
#include "grade/file_io_hint.h"
#include "grade/live_run.h"
#include "grade/submit.h"
#include "languages/crash_report.h"
#include "report/terminal.h"

namespace judge {
namespace {

Problem problem_to_run(const RunArguments& arguments, Workbench& bench, FileWatch* watch) {
  const bool needs_one = arguments.case_id || arguments.input || arguments.solution.calling;
  if (arguments.operands.size() > 1) return bench.open(arguments.problem_before_file());
  if (const auto folder = needs_one ? problem_around_file(arguments) : std::nullopt)
    return bench.open(*folder);
  LooseFile loose(arguments, bench.builder.languages());
  if (watch != nullptr && arguments.case_id) watch->add(loose.files_to_watch());
  if (arguments.case_id && loose.problem.cases.empty()) loose.announce_samples();
  bench.prepare(loose.problem);
  return std::move(loose.problem);
}

// Passes the run's streams on, and keeps the judge's own words off their last line. Stdout and
// stderr may end up on one screen or in one log, so stderr gets a line break for either.
class Console {
 public:
  explicit Console(const Program& program) : program_(program) {}

  void show_output(std::string_view piece) {
    if (piece.empty()) return;
    print_verbatim(piece);
    is_output_open_ = !piece.ends_with('\n');
  }

  void show_errors(std::string_view piece) {
    if (piece.empty()) return;
    const bool names_a_source = contains(piece, "judge_source") || contains(piece, "judge_header");
    print_aside(names_a_source ? program_.in_users_terms(piece) : piece);
    is_aside_open_ = !piece.ends_with('\n');
  }

  void show_result(const std::string& text) {
    show_output((is_output_open_ ? "\n" : "") + text + "\n");
  }
  void close_with(const std::string& text) const {
    print_aside((is_output_open_ || is_aside_open_ ? "\n" : "") + text);
  }

 private:
  const Program& program_;
  bool is_output_open_ = false;
  bool is_aside_open_ = false;
};

// `watch` may be null. A save ends a run that reads what is typed, so that the new program gets it.
Examination perform(const Problem& problem, const Examiner& examiner,
                    const std::optional<Case>& test, Console& console, const FileWatch* watch) {
  if (problem.interactor && test) {
    Examination examination = examiner.examine(*test);
    if (const auto dialogue = examiner.replay(*test)) console.show_result(dialogue->text);
    console.show_errors(examination.attempt.run.errors);
    return examination;
  }
  LiveStreams live_streams{
      .input = test ? -1 : STDIN_FILENO,
      .is_at_a_terminal = isatty(STDOUT_FILENO) == 1,
      .hear_output = [&](std::string_view piece) { console.show_output(piece); },
      .hear_errors = [&](std::string_view piece) { console.show_errors(piece); }};
  if (watch != nullptr && !test) live_streams.has_left = [&] { return watch->has_changed(); };
  const Contestant& solution = examiner.solution();
  Attempt attempt = solution.attempt(test.value_or(Case()), {}, [&](Box& box, const RunSpec& spec) {
    return run_live(box, spec, live_streams);
  });
  if (attempt.failure) {
    Ruling ruling = ruling_on_run(attempt);
    return {std::move(attempt), std::move(ruling)};
  }
  if (solution.program->calling() == Calling::function) {
    console.show_result(literal_of(problem.answers().values(attempt.answer).front()));
  } else if (!problem.io.output.empty()) {
    console.show_output(attempt.answer.bytes.read_all());
  }
  return {std::move(attempt)};
}

Exit run_once(const RunArguments& arguments, FileWatch* watch) {
  Workbench bench(arguments);
  Problem problem = problem_to_run(arguments, bench, watch);
  Submission submission = arguments.submission();
  submission.debug = submission.debug || arguments.gdb;
  if (watch != nullptr) {
    watch->add(files_behind(problem, submission, bench.builder.languages()));
    if (arguments.input_file) watch->add({*arguments.input_file});
  }
  const std::optional<Case> test = case_to_run(arguments, problem);
  // Nothing is checked, and with no case for the interactor the user plays its part.
  if (!problem.interactive_passes) problem.checkers.clear();
  if (!test || arguments.gdb) problem.interactor.reset();

  bench.settings.progress("compiling", 0, 0);
  const Candidate candidate = build_candidate(problem, submission, bench.builder);
  bench.finish();
  const Grade& heading = candidate.heading;
  const TerminalStyle style = style_for(STDERR_FILENO);
  print_warnings(
      {heading.warnings.begin() + std::ssize(problem.warnings()), heading.warnings.end()});
  if (!candidate.program) {
    print_aside(heading.compile.output + run_text({.verdict = Verdict::compile_error}, style));
    return Exit::falls_short;
  }
  print_aside(compiler_warnings_text(heading));

  const Jury jury(problem, bench.builder);
  const Examiner examiner(jury, candidate.program, heading.limits);
  if (arguments.gdb) {
    const RunSpec spec = examiner.solution().spec_with_input(test.value_or(Case()));
    return run_under_gdb(*candidate.program, spec, test.has_value()) ? Exit::done
                                                                     : Exit::falls_short;
  }
  Console console(*candidate.program);
  const auto [attempt, ruling] = perform(problem, examiner, test, console, watch);
  if (watch != nullptr && !test && watch->has_changed()) {
    console.close_with("ended by a save\n");
    return Exit::done;
  }
  std::string message = ruling.message;
  if (ruling.verdict == Verdict::runtime_error && problem.passes == 1) {
    // The user has just seen the runtime's own report, such as a traceback.
    const auto report = read_crash_report(candidate.program->language(), attempt.run.errors);
    if (report) message = advice_on_crash(report->cause);
  }
  if (ruling.verdict == Verdict::time_limit) message += "; --time-limit gives it more";
  if (const std::string slip = file_io_hint_for(attempt.run, *candidate.program, problem.io);
      !slip.empty()) {
    message += (message.empty() ? "" : "\n") + slip;
  }
  console.close_with(run_text({.verdict = ruling.verdict,
                               .cpu_time = attempt.run.cpu_time,
                               .memory = attempt.run.peak_memory,
                               .message = message},
                              style));
  if (ruling.verdict == Verdict::judge_error) return Exit::cannot_judge;
  return ruling.verdict == Verdict::accepted ? Exit::done : Exit::falls_short;
}

Exit run_run(const RunArguments& arguments) {
  if ((arguments.case_id && arguments.input) ||
      (arguments.input_file && (arguments.case_id || arguments.input))) {
    throw InputError("run takes only one of --case, --input and --input-file");
  }
  if (arguments.gdb && arguments.overrides.interactor)
    throw InputError("run takes either --gdb or --interactor");
  if (!arguments.watch) return run_once(arguments, nullptr);
  if (arguments.gdb) throw InputError("run takes either --gdb or --watch");
  return on_each_save(arguments, [&](FileWatch& watch) {
    run_once(arguments, &watch);
    return "";
  });
}

}  // namespace

Command run_command() {
  const auto given = std::make_shared<RunArguments>();
  std::vector<Option> options = with_judging_options(
      *given,
      joined({{{"--input-file", "FILE", "Its input (default: stdin, as it comes)",
                into(given->input_file)},
               {"--input", "VALUE", "Its input as text, or a function's arguments",
                into(given->input)},
               {"--case", "ID", "Its input is that of this case or sample", into(given->case_id)},
               debug_option(given->solution),
               {"--gdb", "", "Stop at the crash in gdb, outside the sandbox", into(given->gdb)},
               {"--watch", "", "Run again on each save", into(given->watch)},
               interactor_option(given->overrides),
               io_option(given->overrides),
               tests_option(given->overrides)},
              building_options(given->solution)}));
  std::erase_if(options, [](const Option& one) { return is_among(one.name, "--json --jobs"); });
  return {.name = "run",
          .operands = "[PROBLEM] FILE",
          .summary = "Build a program and run it once",
          .example = "judge run b.cpp < b1.in",
          .options = std::move(options),
          .action = {given, run_run}};
}

}  // namespace judge
