#include "authoring/add.h"

#include <fmt/format.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "formats/known_inputs.h"
#include "formats/locate.h"
#include "report/problem_view.h"

namespace judge {
namespace {

struct AddArguments : JudgingArguments {
  AddRequest request{.group = "added"};
  std::optional<std::string> input;
};

AddRequest add_request(const AddArguments& arguments) {
  AddRequest request = arguments.request;
  if (arguments.input.has_value() == request.input_file.has_value()) {
    throw InputError("add takes either --input or --input-file\nExample: " + add_command().example);
  }
  request.input = arguments.input.value_or("");
  if (request.input_file == "-") request.input_file = "/dev/stdin";
  return request;
}

void print_addition_json(const Problem& problem, const AddOutcome& outcome) {
  Json json{{"problem", problem.name}, {"added", outcome.status == AddOutcome::Status::added}};
  if (outcome.status == AddOutcome::Status::replaced) {
    json["replaced"] = true;
    json["changed"] = outcome.changed_ids;
  }
  if (!outcome.unused_options.empty()) json["unused"] = outcome.unused_options;
  if (outcome.status != AddOutcome::Status::refused)
    return write_case_report(json, problem, outcome.test, print);
  json["refused"] = outcome.objections.front().message;
  print(report_json(json));
}

std::string addition_text(const Problem& problem, const AddOutcome& outcome) {
  const bool is_new = outcome.status == AddOutcome::Status::added;
  std::string heading =
      is_new ? fmt::format("Added the case {} to {}{}", outcome.test.id, problem.name,
                           outcome.is_unchecked ? ", unchecked by a reference" : "")
             : fmt::format("{} already has this input, as {}", problem.name, outcome.test.id);
  if (outcome.status == AddOutcome::Status::replaced) {
    heading = fmt::format("Replaced the answer of {} in {}", join(outcome.changed_ids, ", "),
                          problem.name);
  }
  return printable_line(heading) + "\n\n" +
         case_fields_text(problem, outcome.test, style_for(STDOUT_FILENO));
}

Exit run_add(const AddArguments& arguments) {
  AddRequest request = add_request(arguments);
  Workbench bench(arguments);
  const std::string name = arguments.first_operand();
  const fs::path folder = locate_problem(name);
  advise_on_installed_problem(folder);
  request.stamp = stamp_of_cases(folder);
  Problem problem = bench.open(name, request.group);
  const AddOutcome outcome = add_case(problem, request, bench.builder, bench.settings);
  bench.finish();
  const bool is_refused = outcome.status == AddOutcome::Status::refused;
  for (const Diagnostic& objection : outcome.objections) print_aside(describe(objection) + '\n');
  if (is_refused) print_aside("The case was not added.\n");
  if (!is_refused && !request.sample) warn_of_new_cases_worth(problem, request.group);
  if (!is_refused && !outcome.unused_options.empty()) {
    print_warnings({{problem.place_of(outcome.test),
                     fmt::format("{} already has this input, so it did not get {}; edit the case, "
                                 "or remove it and add it again",
                                 outcome.test.id, join(outcome.unused_options, " or "))}});
  }
  if (arguments.json) {
    print_addition_json(problem, outcome);
  } else if (!is_refused) {
    print(addition_text(problem, outcome));
  }
  return is_refused ? Exit::falls_short : Exit::done;
}

}  // namespace

Command add_command() {
  const auto given = std::make_shared<AddArguments>();
  AddRequest& request = given->request;
  return {
      .name = "add",
      .operands = "[PROBLEM]",
      .summary = "Add a case, answered by the reference",
      .example = R"(judge add grid-game --input '["....", "X...", "....", "...X"]')",
      .options = with_judging_options(
          *given,
          {
              {"--input", "VALUE", "The arguments by name, a sole argument bare, or text",
               into(given->input)},
              {"--input-file", "FILE", "The input as text or in the plain form; - for stdin",
               into(request.input_file)},
              {"--output", "VALUE", "The answer that you expect", into(request.output)},
              {"--force", "",
               "Overrule the reference with --output; replace a known input's answer",
               into(request.force)},
              {"--name", "NAME", "The case's name (default: its position)", into(request.name)},
              {"--note", "TEXT", "A remark to keep with it", into(request.note)},
              {"--sample", "", "Show it with the statement", into(request.sample)},
              {"--group", "GROUP", "The group to add it to (default: added)", into(request.group)},
          }),
      .action = {given, run_add}};
}

}  // namespace judge
