#include <algorithm>
#include <nlohmann/json.hpp>
#include "base/error.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "formats/load.h"
#include "formats/locate.h"
#include "languages/catalog.h"
#include "languages/reading.h"
#include "languages/skeleton.h"
#include "problem/input/description.h"
#include "problem/input/form.h"
#include "report/json.h"
#include "search/draw/space.h"

namespace judge {
namespace {

struct StartArguments : Arguments {
  std::string language = "cpp";
};

// Returns the integers that the rules keep small enough for a double to hold exactly.
std::set<std::string> small_integers(const InputForm& form) {
  const auto space = make_space(form.shape, form.rules);
  std::set<std::string> names;
  for (const Name& name : form.shape->names) {
    const auto is_small = [&](int slot) {
      const Span span = space->bounds[slot];
      return span.least >= -0x1p53L && span.most <= 0x1p53L;
    };
    if (name.type.scalar == Scalar::int64 &&
        std::ranges::all_of(space->slots_in(name.column), is_small)) {
      names.insert(name.text);
    }
  }
  return names;
}

std::string starting_source(const Language& language, const Problem& problem) {
  if (problem.input && !shown_layout(problem).empty()) {
    const InputForm& form = *problem.input;
    if (auto source = reading_program(language, *form.shape, small_integers(form))) return *source;
    print_warnings({{{problem.folder.string()}, "no reading code can be written for its layout"}});
  }
  if (const auto fault =
          problem.function ? naming_fault(language, *problem.function) : std::nullopt) {
    throw InputError(
        *fault +
        "; choose another language, or write a program that reads the arguments from stdin");
  }
  return skeleton_of(language, problem.function);
}

Exit run_start(const StartArguments& arguments) {
  const Catalog catalog;
  const Language& language = catalog.named(arguments.language);
  const Problem problem = load_problem_settings(locate_problem(arguments.first_operand()));
  const std::string skeleton = starting_source(language, problem);
  if (arguments.json) {
    print(report_json({{"language", language.id}, {"source", skeleton}}));
  } else {
    print_verbatim(skeleton);
  }
  return Exit::done;
}

}  // namespace

Command start_command() {
  const auto given = std::make_shared<StartArguments>();
  return {.name = "start",
          .operands = "[PROBLEM]",
          .summary = "Print a skeleton to start a solution from",
          .example = "judge start grid-game --language python > mine.py",
          .options = {{"--language", "L", "Its language (default: cpp)", into(given->language)},
                      json_option(*given)},
          .action = {given, run_start}};
}

}  // namespace judge
