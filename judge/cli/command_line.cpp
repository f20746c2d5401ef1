#include "cli/command_line.h"

#include <algorithm>

#include "base/interrupt.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/parse.h"
#include "cli/report_files.h"
#include "formats/format.h"
#include "formats/locate.h"
#include "report/github.h"
#include "report/json.h"

namespace judge {
namespace {

Exit fail(Exit exit, const std::vector<Diagnostic>& faults, bool as_json) {
  report_faults(faults, as_json);
  if (exit != Exit::interrupted) report_to_github(faults);
  return exit;
}

// Users often name the file before the problem, so that order is accepted too.
void put_problem_first(std::vector<std::string>& operands) {
  if (operands.size() != 2) return;
  const auto is_source = [](const fs::path& path) {
    return is_file(path) && !has_extension_among(path, ".yaml .yml");
  };
  const bool second_is_no_file = !is_source(operands[1]);
  if (second_is_no_file && (is_source(operands[0]) ||
                            (is_problem_folder(operands[1]) && !is_problem_folder(operands[0])))) {
    std::swap(operands[0], operands[1]);
  }
}

// In a problem's folder, a case's id may come first. The empty name stands for that problem.
void supply_enclosing_problem(std::vector<std::string>& operands) {
  if (operands.empty() || !contains(operands[0], "/") || !enclosing_problem()) return;
  try {
    locate_problem(operands[0]);
  } catch (const InputError&) {
    operands.insert(operands.begin(), "");
  }
}

}  // namespace

void report_faults(const std::vector<Diagnostic>& faults, bool as_json) {
  for (const Diagnostic& fault : faults) {
    print_aside((fault.place.file.empty() ? "judge: " : "") + describe(fault) + "\n");
  }
  try {
    if (as_json) print(error_json(faults.front()));
  } catch (const JudgeError&) {
    // The message has already gone to stderr.
  }
}

Exit run_command_line(const std::vector<std::string>& words) {
  const bool as_json = std::ranges::count(words, "--json") > 0;
  try {
    const std::vector<Command> commands = all_commands();
    const Call call = parse_call(commands, words);
    if (call.command != nullptr) {
      Arguments& arguments = *call.command->action.arguments;
      const std::string& form = call.command->operands;
      if (form == "[PROBLEM] FILE") put_problem_first(arguments.operands);
      if (form == "[PROBLEM] [ID...]" ||
          (form == "[PROBLEM] [ID]" && arguments.operands.size() == 1))
        supply_enclosing_problem(arguments.operands);
      check_report_paths(arguments);
      return call.command->action.run();
    }
    print(call.text);
    return Exit::done;
  } catch (const InputError& error) {
    return fail(Exit::bad_input, error.diagnostics(), as_json);
  } catch (const std::exception& error) {
    // Ctrl-C can also surface as a failed system call.
    if (is_interrupted()) return fail(Exit::interrupted, {{.message = "interrupted"}}, as_json);
    return fail(Exit::cannot_judge, {{.message = error.what()}}, as_json);
  }
}

}  // namespace judge
