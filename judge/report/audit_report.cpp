#include "report/audit_report.h"

#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "base/unicode.h"
#include "problem/input/unchecked.h"
#include "report/ci_log.h"
#include "report/problem_view.h"

namespace judge {
namespace {

constexpr std::size_t changes_shown_for_a_case = 4;

Json suspect_fields(const Suspect& suspect) {
  if (!suspect.is_mutant()) return {{"path", suspect.file}};
  return {{"line", suspect.line}, {"change", suspect.change}};
}

Json survivor_fields(const Problem& problem, const MissingCase& missing, const Survivor& survivor) {
  Json json = suspect_fields(survivor.suspect);
  json["input"] = input_json(problem, missing.test.input);
  if (!problem.interactor) json["expected"] = answer_json(problem, missing.test.output);
  json["verdict"] = verdict_code(survivor.failure.verdict);
  json["message"] = survivor.failure.message;
  if (!survivor.group.empty()) json["group"] = survivor.group;
  if (!missing.stored.empty()) json["case"] = missing.stored.front().id;
  return json;
}

std::string suspect_in_words(const Suspect& suspect) {
  if (!suspect.is_mutant()) return printable_line(suspect.file);
  return fmt::format("line {:<4}{}", suspect.line, suspect.change);
}

std::vector<Field> missing_case_fields(const Problem& problem, const MissingCase& missing,
                                       bool lists_all) {
  std::vector<Field> fields;
  std::vector<std::string> lines;
  for (const Survivor& survivor : missing.catches) {
    const std::string line = fmt::format("{}   ({})", suspect_in_words(survivor.suspect),
                                         verdict_code(survivor.failure.verdict));
    if (survivor.suspect.is_mutant()) {
      lines.push_back(line);
    } else {
      fields.push_back({"passes", survivor.group.empty()
                                      ? line
                                      : line + "   in " + printable_line(survivor.group)});
    }
  }
  if (const std::size_t all = lines.size(); !lists_all && all > changes_shown_for_a_case + 1) {
    lines.resize(changes_shown_for_a_case);
    lines.push_back(fmt::format("and {} more", all - changes_shown_for_a_case));
  }
  if (!lines.empty()) fields.insert(fields.begin(), {"gap", join(lines, "\n")});
  for (Field& field : problem.inputs().show("input", missing.test.input))
    fields.push_back(std::move(field));
  if (!problem.interactor)
    fields.push_back(problem.answers().show("expected", missing.test.output).front());
  for (const StoredCase& stored : missing.stored) {
    fields.push_back(
        {"added", printable_line(stored.is_new ? "as " + stored.id
                                               : "no: " + stored.id + " has this input already")});
  }
  if (missing.is_disputed)
    fields.push_back({"disputed", "an accepted solution disagrees, so --fix does not add this"});
  return fields;
}

std::vector<Field> disagreement_fields(const Problem& problem, const Survivor& solution) {
  const Case& test = solution.witness->test;
  std::vector<Field> fields{
      {"disagrees", fmt::format("{}   ({})", suspect_in_words(solution.suspect),
                                verdict_code(solution.failure.verdict))}};
  for (Field& field : problem.inputs().show("input", test.input))
    fields.push_back(std::move(field));
  if (!problem.interactor)
    fields.push_back(problem.answers().show("reference", test.output).front());
  if (!solution.failure.message.empty())
    fields.push_back({"message", printable_line(solution.failure.message)});
  return fields;
}

std::string bound_in_words(const UnreachedBound& unreached) {
  const auto& [of, rule, bound, nearest] = unreached;
  return fmt::format("{} {} {}{}", of, rule == "length" ? "never has the length" : "is never",
                     literal_of(bound, 60),
                     nearest ? "; the nearest is " + literal_of(*nearest, 60) : "");
}

std::vector<Field> remark_fields(const Audit& audit, bool lists_all) {
  std::vector<Field> fields;
  std::vector<std::string> lines;
  for (const Suspect& suspect : audit.unexplained) {
    if (!suspect.is_mutant()) {
      fields.push_back(
          {"passes", suspect_in_words(suspect) + ", and no input was found against it"});
    } else if (lists_all) {
      lines.push_back(suspect_in_words(suspect));
    }
  }
  if (!lines.empty()) fields.push_back({"undecided", join(lines, "\n")});
  lines.clear();
  std::ranges::transform(audit.bounds, std::back_inserter(lines), bound_in_words);
  if (!lines.empty()) fields.push_back({"bounds", join(lines, "\n")});
  return fields;
}

Words added_ids(const Audit& audit) {
  Words ids;
  for (const MissingCase& missing : audit.missing) {
    for (const StoredCase& stored : missing.stored) {
      if (stored.is_new) ids.push_back(stored.id);
    }
  }
  return ids;
}

std::string audit_headline(const Audit& audit) {
  const std::size_t gaps = audit.gaps();
  const std::string counted = gaps == 1 ? "1 GAP" : fmt::format("{} GAPS", gaps);
  if (audit.was_interrupted) return "INTERRUPTED   " + count_of(gaps, "gap") + " so far";
  if (!audit.disagreements.empty())
    return "AN ACCEPTED SOLUTION DISAGREES WITH THE REFERENCE" + (gaps > 0 ? "   " + counted : "");
  if (!audit.leaves_nothing_open()) return gaps > 0 ? counted : "A WRONG SOLUTION PASSES";
  if (audit.missing.empty()) return "NO GAP FOUND";
  return fmt::format("{}   {} added", gaps > 0 ? counted + " CLOSED" : "WRONG SOLUTIONS STOPPED",
                     count_of(added_ids(audit).size(), "case"));
}

std::string audit_summary(const Problem& problem, const Audit& audit) {
  std::vector<std::string> facts{audit_headline(audit),
                                 fmt::format("{}/{} mutants killed", audit.killed, audit.mutants)};
  if (audit.undecided() > 0) {
    const std::string inputs = count_of(audit.search.inputs, "input");
    const char* const all =
        problem.unchecked_constraints.empty() ? ", every legal one" : ", all that the rules allow";
    facts.push_back(fmt::format("{} undecided after {}", audit.undecided(),
                                audit.search.had_every_input ? inputs + all : "up to " + inputs));
  }
  if (audit.unbuilt > 0) facts.push_back(fmt::format("{} not built", audit.unbuilt));
  facts.push_back(format_duration(audit.time));
  return join(facts, "   ") + '\n';
}

}  // namespace

std::string audit_json(const Problem& problem, const Audit& audit) {
  Json json{{"problem", problem.name},
            {"mutants", audit.mutants},
            {"killed", audit.killed},
            {"undecided", audit.undecided()},
            {"timed_out", audit.killed_by_time},
            {"unbuilt", audit.unbuilt},
            {"tried", audit.search.inputs},
            {"exhaustive", audit.search.had_every_input},
            {"unchecked", problem.unchecked_constraints},
            {"interrupted", audit.was_interrupted}};
  for (const char* list : {"gaps", "undecided_mutants", "passing_solutions", "unreached_bounds",
                           "disagreements", "added", "warnings"}) {
    json[list] = Json::array();
  }
  for (const MissingCase& missing : audit.missing) {
    for (const Survivor& survivor : missing.catches) {
      json[survivor.suspect.is_mutant() ? "gaps" : "passing_solutions"].push_back(
          survivor_fields(problem, missing, survivor));
    }
  }
  for (const Survivor& solution : audit.disagreements)
    json["disagreements"].push_back(survivor_fields(problem, {solution.witness->test}, solution));
  json["added"] = added_ids(audit);
  for (const Suspect& suspect : audit.unexplained) {
    Json fields = suspect_fields(suspect);
    if (!suspect.is_mutant()) fields["input"] = nullptr;
    json[suspect.is_mutant() ? "undecided_mutants" : "passing_solutions"].push_back(fields);
  }
  for (const auto& [of, rule, bound, nearest] : audit.bounds) {
    Json fields{{"of", of}, {"rule", rule}, {"bound", json_of(bound)}};
    if (nearest) fields["nearest"] = json_of(*nearest);
    json["unreached_bounds"].push_back(fields);
  }
  for (const Diagnostic& warning : audit.warnings) json["warnings"].push_back(describe(warning));
  return report_json(json);
}

std::string audit_text(const Problem& problem, const Audit& audit, const std::string& fix_command,
                       bool lists_all, const TerminalStyle& style) {
  std::string text = fmt::format("{}  {}  ({})\n\n", printable_line(problem.name),
                                 printable_line(problem.reference.value().filename().string()),
                                 count_of(problem.cases.size(), "case"));
  for (const MissingCase& missing : audit.missing) {
    text += fields_text(missing_case_fields(problem, missing, lists_all), style) + '\n';
  }
  for (const Survivor& solution : audit.disagreements)
    text += fields_text(disagreement_fields(problem, solution), style) + '\n';
  std::vector<Field> remarks = remark_fields(audit, lists_all);
  if (audit.disagreements.empty() && !audit.missing.empty() &&
      audit.missing.front().stored.empty()) {
    remarks.push_back({"fix", fix_command});
  }
  if (!remarks.empty()) text += fields_text(remarks, style) + '\n';
  return inert_in_logs(text + audit_summary(problem, audit) + unchecked_constraints_text(problem));
}

}  // namespace judge
