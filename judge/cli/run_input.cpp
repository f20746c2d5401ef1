#include "cli/run_input.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "cli/console.h"
#include "formats/case_writer.h"
#include "formats/native/given_case.h"
#include "grade/dialogue.h"

namespace judge {
namespace {

// Returns a copy of stdin, for a run that cannot take it as it comes. Stdin can be read only once.
fs::path whole_stdin() {
  static const Fd copy = [] {
    Fd file = make_memory_file();
    std::string piece(1 << 16, '\0');
    std::array<pollfd, 1> typing{{{STDIN_FILENO, POLLIN}}};
    for (std::size_t size = 1; size > 0;) {
      wait_for_any(typing);
      size = read_some(STDIN_FILENO, piece, "stdin");
      write_all(file.get(), {piece.data(), size}, "the input to memory");
    }
    return file;
  }();
  return copy.proc_path();
}

Data arguments_on_stdin(const Problem& problem, std::vector<Diagnostic>& violations) {
  try {
    Data input = input_from_given_file(whole_stdin(), problem, violations);
    for (Diagnostic& violation : violations) violation.place.file = "stdin";
    return input;
  } catch (const InputError& error) {
    const Diagnostic& fault = error.diagnostics().front();
    throw InputError({"stdin", fault.place.line}, fault.message + "; or give --input or --case");
  }
}

bool stdin_is_a_file() {
  struct stat status{};
  return fstat(STDIN_FILENO, &status) == 0 && S_ISREG(status.st_mode);
}

}  // namespace

std::optional<Case> case_to_run(const RunArguments& arguments, const Problem& problem) {
  if (arguments.case_id) return problem.case_meant_by(*arguments.case_id);
  const std::string file = arguments.input_file.value_or("-");
  const bool is_typed_in = isatty(STDIN_FILENO) == 1;
  const bool is_needed_whole = problem.function || !problem.io.input.empty() ||
                               arguments.overrides.interactor || stdin_is_a_file() ||
                               (!is_typed_in && (arguments.watch || arguments.gdb));
  std::vector<Diagnostic> violations;
  Case test = blank_case(problem, std::nullopt);
  if (arguments.input) {
    test.input = input_from_words("--input", *arguments.input, problem, violations);
  } else if (file != "-") {
    test.input = input_from_given_file(file, problem, violations);
  } else if (!is_needed_whole) {
    return std::nullopt;
  } else {
    if (is_typed_in) print_aside("Type the whole input, then Ctrl-D.\n");
    test.input = problem.function ? arguments_on_stdin(problem, violations)
                                  : Data{Blob::file(whole_stdin())};
  }
  print_warnings(violations);
  return test;
}

}  // namespace judge
