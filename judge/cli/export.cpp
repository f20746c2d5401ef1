#include "formats/icpc/export/export.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "base/unicode.h"
#include "cli/command_line.h"
#include "cli/commands.h"
#include "cli/console.h"
#include "cli/workbench.h"
#include "report/json.h"

namespace judge {
namespace {

struct ExportArguments : JudgingArguments {
  fs::path destination;
  Dialect version = Dialect::icpc_legacy;
};

fs::path export_destination(fs::path path) {
  if (!path.has_filename()) path = path.parent_path();
  if (!path.empty() && path.filename() != "." && path.filename() != "..") return path;
  throw InputError("--to takes the name of a new folder or .zip, as in --to gridgame.zip");
}

Dialect export_version(const std::string& name) {
  if (name == "legacy") return Dialect::icpc_legacy;
  if (name == "2025-09") return Dialect::icpc;
  throw InputError(fmt::format("--format takes legacy or 2025-09, not '{}'", name));
}

std::string export_json(const Problem& problem, const fs::path& path,
                        const ExportOutcome& outcome) {
  Json json{{"path", path.native()},
            {"cases", problem.cases.size()},
            {"submissions", Json::array()},
            {"left_out", Json::array()},
            {"caveats", Json::array()}};
  for (const auto& [original, exported] : outcome.submissions) {
    json["submissions"].push_back({{"original", original}, {"path", exported}});
  }
  for (const Diagnostic& part : outcome.left_out) {
    json["left_out"].push_back({{"file", part.place.file}, {"message", part.message}});
  }
  for (const auto& [system, message] : outcome.caveats) {
    json["caveats"].push_back({{"system", system}, {"message", message}});
  }
  return report_json(json);
}

std::string export_text(const Problem& problem, const fs::path& path,
                        const ExportOutcome& outcome) {
  std::string text =
      fmt::format("Made {}: {}, {}\n", path.string(), count_of(problem.cases.size(), "case"),
                  count_of(outcome.submissions.size(), "submission"));
  if (!outcome.left_out.empty()) text += "\nLeft out:\n";
  for (const Diagnostic& part : outcome.left_out) {
    text += fmt::format("  {}: {}\n", part.place.file, part.message);
  }
  if (!outcome.caveats.empty()) text += "\nWhere it will differ:\n";
  for (const auto& [system, message] : outcome.caveats) {
    text += fmt::format("  {}: {}\n", system, message);
  }
  return printable(text);
}

Exit run_export(const ExportArguments& arguments) {
  const fs::path& destination = arguments.destination;
  Workbench bench(arguments);
  Problem problem = bench.open(arguments.first_operand());
  const ExportOutcome outcome =
      export_problem(problem, destination, arguments.version, bench.builder, bench.settings);
  bench.finish();
  if (!outcome.faults.empty()) {
    report_faults(outcome.faults, arguments.json);
    print_aside("judge: nothing was exported; mend the problem until `verify` passes its cases\n");
    return Exit::falls_short;
  }
  print((arguments.json ? export_json : export_text)(problem, destination, outcome));
  return Exit::done;
}

}  // namespace

Command export_command() {
  const auto given = std::make_shared<ExportArguments>();
  return {.name = "export",
          .operands = "[PROBLEM]",
          .summary = "Write a problem as an ICPC package, for DOMjudge or Kattis",
          .example = "judge export grid-game --to gridgame.zip",
          .options = with_judging_options(
              *given, {required({"--to", "DIR", "The folder or .zip to make",
                                 into(given->destination, export_destination)}),
                       {"--format", "VERSION", "legacy (the default) or 2025-09",
                        into(given->version, export_version)}}),
          .action = {given, run_export}};
}

}  // namespace judge
