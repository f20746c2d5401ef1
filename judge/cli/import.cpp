#include "formats/import/import.h"
#include "formats/load.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "authoring/refresh.h"
#include "base/text.h"
#include "base/unicode.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "grade/time_limit.h"
#include "languages/catalog.h"
#include "report/json.h"

namespace judge {
namespace {

struct ImportArguments : Arguments {
  fs::path to;
  std::optional<std::string> signature;
  bool listens = false;
  std::optional<std::int64_t> port;
};

std::string imported_text(const Imported& problem) {
  std::string text =
      fmt::format("Made {}  ({})\n\n", printable_line(problem.folder.native()), problem.format);
  const auto add_row = [&](std::string_view label, const std::string& content) {
    if (!content.empty()) text += fmt::format("  {:<10} {}\n", label, printable_line(content));
  };
  add_row("title", problem.title);
  add_row("function", problem.signature);
  if (problem.io != IoFiles()) add_row("files", "a solution " + problem.io.in_words());
  add_row("cases", fmt::format("{}{}{}", problem.case_count, problem.groups.empty() ? "" : " in ",
                               cut(join(problem.groups, ", "), 200)));
  if (problem.solution_count > 0) add_row("solutions", std::to_string(problem.solution_count));
  if (const std::size_t count = problem.unchecked_constraints.size(); count > 0) {
    add_row("unchecked", count_of(count, "constraint") + " in words, listed in problem.yaml");
  }
  if (!problem.omissions.empty()) text += "\nNot carried over, or to be checked:\n";
  for (const std::string& omission : problem.omissions)
    text += "  - " + printable_line(omission) + '\n';
  const bool can_verify = problem.solution_count > 0;
  return text + fmt::format("\nNext: {} {} {}{}\n", own_command(), can_verify ? "verify" : "submit",
                            printable_line(shell_quote(problem.folder.native())),
                            can_verify ? "" : " FILE");
}

std::string imported_json(const std::vector<Imported>& problems) {
  const auto imported_fields = [](const Imported& problem) -> Json {
    return {{"path", problem.folder.native()},
            {"from", problem.format},
            {"title", problem.title},
            {"signature", problem.signature},
            {"cases", problem.case_count},
            {"solutions", problem.solution_count},
            {"groups", problem.groups},
            {"omitted", problem.omissions},
            {"unchecked", problem.unchecked_constraints}};
  };
  return report_json({{"problems", json_list(problems, imported_fields)}});
}

void answer_blank_cases(const fs::path& folder) {
  Workbench bench;
  Problem problem = load_problem(folder);
  const RefreshOutcome outcome = refresh_cases(problem, {.writes = true, .fills_blanks_only = true},
                                               bench.builder, bench.settings);
  if (outcome.faults.empty()) return;
  throw InputError("the package's tests cannot be made here, so download a full package (Linux): " +
                   outcome.faults.front().message);
}

void make_listed_cases(Problem& package) {
  Workbench bench;
  make_recipe_cases(package, bench.builder, bench.settings,
                    [](const Case&) { return CaseNeed::bytes; });
}

std::optional<Duration> derived_time_limit(const fs::path& package) {
  try {
    Workbench bench;
    Problem problem = load_problem(package);
    make_recipe_cases(problem, bench.builder, bench.settings);
    settle_limits(problem, bench.builder, bench.settings);
    if (!problem.terms.time_limit_rule) return problem.limits.time;
  } catch (const JudgeError& error) {
    print_warnings({{.message = error.what()}});
  } catch (const InputError& error) {
    print_warnings(error.diagnostics());
  }
  return std::nullopt;
}

void note_unknown_languages(const Catalog& languages, Imported& problem) {
  std::vector<std::string> names;
  for (const fs::path& program : problem.programs) {
    if (program.has_extension() && languages.of_file(program) == nullptr) {
      names.push_back(program.filename());
    }
  }
  if (names.empty()) return;
  problem.omissions.push_back("Programs in no language that the judge knows: " + join(names, ", "));
}

void listen_for_problems(const ImportArguments& arguments, const fs::path& to,
                         const std::function<void(const Imported&)>& report) {
  const auto ready = [](std::uint16_t bound) {
    print_aside(fmt::format(
        "Listening on port {}. Click Competitive Companion's plus on a problem or a contest.\n",
        bound));
  };
  const auto refused = [](const std::string& cause) {
    print_aside("Ignored a request: " + printable_line(cut(cause, 200)) + '\n');
  };
  import_from_browser(to, std::optional<std::uint16_t>(arguments.port), {ready, refused, report});
}

void check_import_call(const ImportArguments& arguments) {
  const bool listens = arguments.listens;
  if (listens == !arguments.operands.empty()) {
    throw InputError("import takes either a SOURCE (- for stdin) or --listen");
  }
  if (!listens && arguments.port) throw InputError("--port goes only with --listen");
  if (listens && arguments.signature) {
    throw InputError("the browser sends stdin/stdout problems; leave out --signature");
  }
}

Exit run_import(const ImportArguments& arguments) {
  check_import_call(arguments);
  fs::path to = arguments.to.lexically_normal();
  if (!to.has_filename()) to = to.parent_path();
  std::vector<Imported> made;
  const Catalog languages;
  const auto report = [&](Imported problem) {
    note_unknown_languages(languages, problem);
    if (!arguments.json) print((made.empty() ? "" : "\n") + imported_text(problem));
    made.push_back(std::move(problem));
  };
  if (arguments.listens) {
    listen_for_problems(arguments, to, report);
  } else {
    const ImportOptions options{arguments.signature, derived_time_limit, answer_blank_cases,
                                make_listed_cases};
    for (const Imported& problem : import_source(arguments.operands.front(), to, options))
      report(problem);
  }
  if (arguments.json) print(imported_json(made));
  return Exit::done;
}

}  // namespace

Command import_command() {
  const auto given = std::make_shared<ImportArguments>();
  return {
      .name = "import",
      .operands = "[SOURCE]",
      .summary = "Make a problem from a package, a folder of tests, a pasted page or the browser",
      .example = "judge import examples.txt --to problems/pair-sum --signature 'int f(int[] a)'",
      .options = {required({"--to", "DIR",
                            "The problem folder to make; for a contest, the folder of them",
                            into(given->to)}),
                  {"--signature", "TEXT", "The function that pasted examples call",
                   into(given->signature)},
                  {"--listen", "", "Wait for the Competitive Companion extension",
                   into(given->listens)},
                  {"--port", "N", "The port to listen on (default: one that it sends to)",
                   whole_number(given->port, 0, UINT16_MAX)},
                  json_option(*given)},
      .action = {given, run_import}};
}

}  // namespace judge
