#include "report/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "report/ci_log.h"
#include "report/group_table.h"
#include "report/ink.h"
#include "report/summary.h"

namespace judge {
namespace {

template <typename Items, typename Name>
std::size_t widest(const Items& items, Name name) {
  std::size_t width = 0;
  for (const auto& item : items) {
    width = std::max(width, shown_width(printable_line(item.*name)));
  }
  return width;
}

std::string indented(std::string_view text, std::size_t depth) {
  const std::string shown = inert_in_logs(printable(text));
  std::string lines;
  for (const std::string_view line : split_lines(shown)) {
    lines += fmt::format("{:{}}{}\n", "", line.empty() ? 0 : depth, line);
  }
  return lines;
}

std::string title_line(const Grade& grade, const TerminalStyle& style) {
  std::vector<std::string> notes;
  if (!grade.language_name.empty()) notes.push_back(grade.language_name);
  if (const EntryReport& entry = grade.entry; entry.kind == "function") {
    notes.push_back(entry.name.empty() ? "run as a function" : "calls " + entry.name);
  } else if (entry.was_chosen) {
    notes.emplace_back("run as a program");
  } else if (!entry.name.empty()) {
    notes.push_back("starts in " + entry.name);
  }
  if (grade.compile.cached) {
    notes.emplace_back("cached build");
  } else if (grade.compile.time > Duration::zero() && grade.verdict != Verdict::compile_error) {
    notes.push_back("compiled in " + format_duration(grade.compile.time));
  }
  if (grade.isolation == "none") notes.emplace_back("not isolated");
  return fmt::format(
      "{}  {}{}\n", paint(printable_line(grade.problem), Ink::bold, style),
      printable_line(grade.submission),
      notes.empty() ? "" : paint("  (" + join(notes, ", ") + ")", Ink::faint, style));
}

// Returns a line for each case. The stderr of `detailed`, which may be null, is left out here
// because the failure's details show it.
std::string case_lines(std::span<const CaseResult> cases, const CaseResult* detailed,
                       const TerminalStyle& style) {
  const std::size_t id_width = widest(cases, &CaseResult::id);
  std::string text;
  for (const CaseResult& result : cases) {
    const bool ran = result.verdict != Verdict::skipped;
    const std::string_view message = result.message;
    text += columns_line(
        {"  " + padded(result.id, id_width),
         paint(padded(verdict_code(result.verdict), 4), ink_for(result.verdict), style),
         ran ? fmt::format("{:>7}", format_duration(result.cpu_time)) : "",
         ran ? fmt::format("{:>9}", format_bytes(result.memory)) : "",
         printable_line(cut(message.substr(0, message.find('\n')), 100))});
    if (!result.errors.empty() && &result != detailed)
      text += indented(fields_text({{"stderr", result.errors}}, {}), 2);
  }
  return text;
}

std::string group_line(const Grade& grade, std::size_t index, const TerminalStyle& style) {
  const GroupResult& group = grade.groups[index];
  const auto cases = cases_of(grade, index);
  const std::size_t count_width = 2 * std::to_string(grade.cases.size()).size() + 1;
  const std::string count =
      fmt::format("{}/{}", count_with(cases, Verdict::accepted), cases.size());
  std::vector<std::string> parts{
      padded(group.name, widest(grade.groups, &GroupResult::name)),
      paint(fmt::format("{:>{}}", count, count_width), ink_for(group.verdict), style)};
  if (grade.has_points) {
    const std::string score = shown_score(grade, group);
    const std::string points = score.empty() ? "not scored" : score + " points";
    parts.push_back(fmt::format("{:>14}", group.max_score > 0 ? points : ""));
  }
  if (const CaseResult* failure = deciding_case(cases)) {
    parts.push_back(paint(verdict_code(failure->verdict), ink_for(failure->verdict), style) +
                    " on " + printable_line(failure->id));
  }
  if (const std::size_t skipped = count_with(cases, Verdict::skipped); skipped > 0) {
    parts.push_back(paint(fmt::format("{} not run", skipped), Ink::faint, style));
  }
  parts.push_back(printable_line(group.message));
  return columns_line(parts);
}

std::string failure_block(const CaseResult& failure, const NextSteps& steps,
                          const TerminalStyle& style) {
  std::vector<Field> fields = fields_of(failure);
  if (!steps.again.empty()) fields.push_back({"again", steps.again});
  if (!steps.shrink.empty()) fields.push_back({"shrink", steps.shrink});
  return fields.empty() ? "" : "\n" + fields_text(fields, style) + "\n";
}

std::string groups_text(const Grade& grade, const NextSteps& steps, const TerminalStyle& style) {
  const CaseResult* failure = grade.first_failure();
  std::string text;
  for (std::size_t group = 0; group < grade.groups.size(); ++group) {
    if (cases_of(grade, group).empty()) continue;
    text += group_line(grade, group, style);
    if (style.every_case) text += case_lines(cases_of(grade, group), failure, style);
    if (failure != nullptr && failure->group == group)
      text += failure_block(*failure, steps, style);
  }
  return text;
}

std::string unanswered_text(const Grade& grade, const TerminalStyle& style) {
  std::string text;
  for (const CaseResult& result : grade.unanswered) {
    text += columns_line({printable_line(result.id), paint("has no answer", Ink::yellow, style),
                          format_duration(result.cpu_time), format_bytes(result.memory)});
    text += "\n" + fields_text(fields_of(result), style) + "\n";
  }
  return text;
}

std::string verdict_line(const Grade& grade, bool ran, const TerminalStyle& style) {
  std::vector<std::string> parts{
      paint(paint(verdict_name(grade.verdict), ink_for(grade.verdict), style), Ink::bold, style)};
  if (ran) parts.push_back(fmt::format("{}/{}", grade.passed(), grade.cases.size()));
  if (const std::string score = shown_score(grade); !score.empty())
    parts.push_back("score " + score);
  if (ran) {
    parts.push_back("slowest " + format_duration(grade.slowest()));
    parts.push_back("peak " + format_bytes(grade.peak_memory()));
  }
  return columns_line(parts);
}

std::string solution_lines(const SolutionCheck& check, std::size_t path_width,
                           const TerminalStyle& style) {
  const Grade& grade = check.grade;
  const bool skipped = grade.verdict == Verdict::skipped;
  const std::string mark = !check.ok ? paint("FAIL", Ink::red, style)
                           : skipped ? paint("skip", Ink::yellow, style)
                                     : paint("ok  ", Ink::green, style);
  std::string text = columns_line(
      {"  " + mark + "  " + padded(check.path, path_width),
       skipped ? "" : printable_line(outcome_of(grade)),
       grade.has_points && !skipped ? "score " + score_fraction(grade.score, grade.max_score) : "",
       grade.verdict == Verdict::accepted ? "slowest " + format_duration(grade.slowest()) : ""});
  // The check's message is not repeated here, since it is among the problem's errors or warnings.
  const bool shows_case = !check.ok && grade.first_failure() != nullptr;
  return shows_case ? text + indented(evidence_text(grade), 6) : text;
}

std::string diagnostic_lines(const std::vector<Diagnostic>& diagnostics, const std::string& label) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += "  " + label + ": " + indented(describe(diagnostic), 2).erase(0, 2);
  }
  return text;
}

}  // namespace

TerminalStyle style_for(int fd) {
  return {.colour = isatty(fd) == 1 && environment_value("NO_COLOR").empty() &&
                    environment_value("TERM") != "dumb"};
}

std::string fields_text(const std::vector<Field>& fields, const TerminalStyle& style) {
  const std::size_t width = widest(fields, &Field::label) + 2;
  std::string text;
  for (const Field& field : fields) {
    const std::string value = field.text.empty() ? "(nothing)" : field.text;
    const std::string lines = indented(value, width + 2);
    text += "  " + paint(padded(field.label, width), Ink::faint, style);
    text += lines.substr(lines.starts_with('\n') ? 0 : width + 2);
  }
  return inert_in_logs(text);
}

std::string evidence_text(const Grade& grade) {
  const CaseResult* failure = grade.first_failure();
  return failure != nullptr ? fields_text(fields_of(*failure), {})
                            : indented(failure_outside_cases(grade), 2);
}

std::string grade_text(const Grade& grade, const NextSteps& steps, const TerminalStyle& style) {
  const bool ran = any_case_ran(grade);
  std::string text = title_line(grade, style) + '\n';
  if (const std::string cause = failure_outside_cases(grade); !cause.empty()) {
    text += indented(cause, 2) + '\n';
  }
  if (ran) text += groups_text(grade, steps, style);
  if (!text.ends_with("\n\n")) text += '\n';
  text += unanswered_text(grade, style);
  if (const std::string warnings = compiler_warnings_text(grade);
      !warnings.empty() && grade.first_failure() != nullptr) {
    text += warnings + '\n';
  }
  if (grade.cases.empty() && !grade.unanswered.empty()) {
    return inert_in_logs(
        text + columns_line({paint("NOT JUDGED", Ink::yellow, style), "no input has an answer"}));
  }
  return inert_in_logs(text + verdict_line(grade, ran, style));
}

std::string compiler_warnings_text(const Grade& grade) {
  constexpr std::size_t most_shown = 5;
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(grade.compile.output)) {
    const bool is_users =
        line.starts_with(grade.submission + ':') ||
        !(line.starts_with('/') || line.starts_with(' ') || line.starts_with("judge_"));
    if (!is_users || !contains(line, ": warning: ") || lines.size() == most_shown) continue;
    if (std::ranges::count(lines, cut(line, 300)) == 0) lines.push_back(cut(line, 300));
  }
  return indented(join(lines, "\n"), 0);
}

std::string run_text(const CaseResult& result, const TerminalStyle& style) {
  const bool ended_well = result.verdict == Verdict::accepted;
  const bool ran = result.verdict != Verdict::compile_error;
  return indented(result.message, 0) +
         columns_line({paint(ended_well ? "FINISHED" : verdict_name(result.verdict),
                             ink_for(result.verdict), style),
                       ran ? format_duration(result.cpu_time) : "",
                       ran ? format_bytes(result.memory) : ""});
}

std::string search_text(const Grade& heading, const std::vector<Field>& fields,
                        std::vector<std::string> facts, const TerminalStyle& style) {
  if (heading.verdict != Verdict::skipped) {
    facts.insert(facts.begin(), std::string(trim_end(verdict_line(heading, false, style))));
  }
  const std::string failure = fields.empty() ? "" : fields_text(fields, style) + '\n';
  return inert_in_logs(title_line(heading, style) + '\n' + failure + columns_line(facts));
}

std::string verification_text(const Verification& verification, const TerminalStyle& style) {
  std::string text =
      columns_line({paint(printable_line(verification.name), Ink::bold, style),
                    verification.is_unjudged() ? paint("NOT JUDGED", Ink::yellow, style)
                    : verification.ok          ? paint("ok", Ink::green, style)
                                               : paint("FAILED", Ink::red, style),
                    count_of(verification.case_count, "case"), format_duration(verification.time)});
  const std::size_t path_width = widest(verification.solutions, &SolutionCheck::path);
  for (const SolutionCheck& check : verification.solutions) {
    text += solution_lines(check, path_width, style);
  }
  text += group_table_text(group_table(verification), style);
  text += indented(time_limits_in_words(verification), 2);
  text += diagnostic_lines(verification.errors, paint("error", Ink::red, style));
  text += diagnostic_lines(verification.warnings, paint("warning", Ink::yellow, style));
  if (!text.ends_with("\n\n")) text += '\n';
  return inert_in_logs(text);
}

std::string remembered_runs_text(const RunCounts& runs) {
  if (runs.remembered == 0) return "";
  return fmt::format("remembered {} of {}; --fresh makes them again\n", runs.remembered,
                     count_of(runs.made + runs.remembered, "run"));
}

std::string library_notes_text(const LibraryNotes& notes, const TerminalStyle& style) {
  if (notes.is_empty()) return "";
  return inert_in_logs(columns_line({paint("other files", Ink::bold, style)}) +
                       diagnostic_lines(notes.errors, paint("error", Ink::red, style)) +
                       diagnostic_lines(notes.warnings, paint("warning", Ink::yellow, style)) +
                       diagnostic_lines(notes.ignored, paint("skip", Ink::yellow, style)) + '\n');
}

std::string verification_summary(const std::vector<Verification>& all, const TerminalStyle& style,
                                 const LibraryNotes& notes) {
  std::vector<std::string> failed;
  std::vector<std::string> unjudged;
  std::size_t warnings = notes.warnings.size();
  for (const Verification& problem : all) {
    if (problem.is_unjudged()) unjudged.push_back(printable_line(problem.name));
    if (!problem.ok) failed.push_back(printable_line(problem.name));
    warnings += problem.warnings.size();
  }
  const std::string problems = count_of(all.size(), "problem");
  return inert_in_logs(columns_line(
      {!failed.empty() || !notes.ok           ? paint("FAILED", Ink::red, style)
       : unjudged.empty() && notes.is_empty() ? paint("VERIFIED", Ink::green, style)
                                              : paint("INCOMPLETE", Ink::yellow, style),
       failed.empty() ? problems
                      : fmt::format("{} of {}: {}", failed.size(), problems, join(failed, ", ")),
       unjudged.empty() ? "" : "not judged: " + join(unjudged, ", "),
       notes.errors.empty() ? "" : count_of(notes.errors.size(), "unreadable file"),
       notes.ignored.empty() ? "" : count_of(notes.ignored.size(), "ignored file"),
       warnings > 0 ? count_of(warnings, "warning") : ""}));
}

}  // namespace judge
