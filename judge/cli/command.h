#pragma once

// The command line: words come in, and an exit status goes out. The work is done in other modules.
//
// Each command is a `Command`, defined in the file of its name and listed in commands.cpp. It has a
// struct of arguments, and each of its options is bound to a field of that struct:
//
//   {"--seed", "S", "The same seed gives the same cases", whole_number(request.seed, 0)}
//
// parse.h reads the words into those fields, so a bad value is refused before anything runs. The
// help, the manual page and the shells' completions are made from the same list of options.
// command_line.h then runs the command, and turns an exception into a message and a status.
//
// A command that runs programs opens a `Workbench`, hands its request to the module that does the
// work, and prints what `report` makes of the result. Options that several commands share are in
// workbench.h, solution_options.h, problem_options.h and report_files.h.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace judge {

enum class Exit : int {
  done = 0,
  falls_short = 1,
  bad_input = 2,
  cannot_judge = 3,
  interrupted = 130
};

// One use of an option, as the user wrote it.
struct GivenOption {
  std::string name;  // the long one
  std::string value;
};

// What every command is given. A command derives its own struct, with a field for each option.
struct Arguments {
  std::vector<std::string> operands;
  bool json = false;

  // Every option that was given. It serves checks that apply to all commands alike.
  std::vector<GivenOption> given;
  // The options that a suggested command must repeat, ready to paste: " --time-limit 1s".
  std::string kept_options;

  // Each of these is empty if the user left the operand out.
  std::string first_operand() const { return operands.empty() ? "" : operands.front(); }
  std::string problem_before_file() const { return operands.size() > 1 ? operands.front() : ""; }
};

// Stores each use of an option in a field, which must outlive it.
struct Binding {
  std::function<void(const GivenOption&)> store;  // throws InputError for a bad value
  bool repeats = false;
};

inline Binding into(bool& field) {
  return {[&field](const GivenOption&) { field = true; }};
}

template <typename Field>
Binding into(Field& field) {
  return {[&field](const GivenOption& given) { field = given.value; }};
}

template <typename Item>
Binding into(std::vector<Item>& field) {
  return {[&field](const GivenOption& given) { field.emplace_back(given.value); }, true};
}

// `parse` turns the text into the field's value, or throws InputError.
template <typename Field, typename Parse>
Binding into(Field& field, Parse parse) {
  return {[&field, parse](const GivenOption& given) { field = parse(given.value); }};
}

// Throws InputError unless the value is a whole number within the bounds.
std::int64_t whole_number_in(const GivenOption& given, std::int64_t least, std::int64_t most);

template <typename Field>
Binding whole_number(Field& field, std::int64_t least, std::int64_t most = INT64_MAX) {
  return {[=, &field](const GivenOption& given) { field = whole_number_in(given, least, most); }};
}

struct Option {
  std::string name;   // "--jobs"
  std::string value;  // "N"; empty for an option that takes no value
  std::string help;
  Binding binding;
  std::string short_name;
  bool is_required = false;
  bool is_kept = false;  // see Arguments::kept_options
};

// Each of these returns the option with one thing changed.
Option required(Option option);
Option kept(Option option);
Option with_help(Option option, std::string help);

Option json_option(Arguments& arguments);

std::vector<Option> joined(const std::vector<std::vector<Option>>& lists);

// A command's arguments, and the function that runs it on them once they have been read.
struct Action {
  template <typename Own>
  Action(const std::shared_ptr<Own>& own, Exit (*function)(const Own&))
      : arguments(own), run([own, function] { return function(*own); }) {}

  std::shared_ptr<Arguments> arguments;
  std::function<Exit()> run;
};

// A command can be parsed once, since its options write to its own arguments.
struct Command {
  std::string name;
  std::string operands;  // "[PROBLEM] FILE" or "PROBLEM PATH..."; this says how many there may be
  std::string summary;   // empty for a command that only the judge uses, which help does not list
  std::string example;
  std::vector<Option> options;
  Action action;
};

}  // namespace judge
