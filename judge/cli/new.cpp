#include "authoring/new.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "problem/input/laid_out.h"
#include "report/json.h"
#include "search/draw/draw.h"

namespace judge {
namespace {

struct NewArguments : Arguments {
  std::optional<std::string> signature;
  std::optional<std::string> layout;
};

std::string small_input(const InputForm& form) {
  const auto space = make_space(form.shape, form.rules);
  Random random(1);
  Drawn drawn;
  // The least input shows little of a layout, and may be empty.
  for (int size = 15; size <= 60 && (!drawn.table || drawn.table->cell_count() < 10); ++size) {
    Drawn next =
        draw_input(*space, {.size = size, .values = ValueStyle::small, .bytes = 200}, random);
    if (next.table || !drawn.table) drawn = std::move(next);
  }
  if (!drawn.table) throw InputError("no sample can be drawn for this layout: " + drawn.obstacle);
  return laid_out(*drawn.table);
}

NewProblem asked_problem(const NewArguments& arguments) {
  const std::string& name = arguments.operands.front();
  if (!arguments.layout) return make_problem(name, arguments.signature);
  if (arguments.signature)
    throw InputError("a function has no layout; give --signature or --layout");
  try {
    return make_laid_out_problem(name, *arguments.layout, small_input);
  } catch (const InputError& error) {
    Diagnostic fault = error.diagnostics().front();
    if (fault.place.file.empty() && fault.place.line > 0) fault.place.file = "--layout";
    throw InputError(std::vector{fault});
  }
}

Exit run_new(const NewArguments& arguments) {
  const NewProblem made = asked_problem(arguments);
  if (arguments.json) {
    print(report_json({{"path", made.folder.native()}, {"files", made.files}}));
  } else {
    print(printable(fmt::format("Made {}\n\n  {}\n\nEdit these, then run: {} verify {}\n",
                                made.folder.string(), join(made.files, "\n  "), own_command(),
                                shell_quote(made.folder.string()))));
  }
  return Exit::done;
}

}  // namespace

Command new_command() {
  const auto given = std::make_shared<NewArguments>();
  return {.name = "new",
          .operands = "NAME",
          .summary = "Make a problem to fill in",
          .example = "judge new pair-sum --signature 'long pairSum(int[] numbers, int target)'",
          .options = {{"--signature", "TEXT", "The function to write (default: stdin and stdout)",
                       into(given->signature)},
                      {"--layout", "TEXT", "The input's lines, such as 'tests t; n; a[n]'",
                       into(given->layout)},
                      json_option(*given)},
          .action = {given, run_new}};
}

}  // namespace judge
