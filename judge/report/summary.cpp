#include "report/summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

bool only_repeats_answers(const CaseResult& result) {
  const Evidence* evidence = result.evidence.get();
  if (evidence == nullptr || !evidence->expected || !evidence->got) return false;
  const std::string answers =
      fmt::format("expected {}, got {}", evidence->expected->text, evidence->got->text);
  return result.message == answers || result.message == "line 1, token 1: " + answers;
}

}  // namespace

std::string format_score(double score) { return fmt::format("{}", std::round(score * 100) / 100); }

std::string score_fraction(double score, double max_score) {
  return format_score(score) + "/" + format_score(max_score);
}

bool is_score_known(const Grade& grade) {
  return !grade.has_points || std::ranges::all_of(grade.groups, &GroupResult::is_score_known);
}

std::string shown_score(const Grade& grade) {
  return grade.has_points && is_score_known(grade) ? score_fraction(grade.score, grade.max_score)
                                                   : "";
}

std::string shown_score(const Grade& grade, const GroupResult& group) {
  return grade.has_points && group.is_score_known ? score_fraction(group.score, group.max_score)
                                                  : "";
}

std::span<const CaseResult> cases_of(const Grade& grade, std::size_t group) {
  return {std::ranges::lower_bound(grade.cases, group, {}, &CaseResult::group),
          std::ranges::upper_bound(grade.cases, group, {}, &CaseResult::group)};
}

std::size_t count_with(std::span<const CaseResult> cases, Verdict verdict) {
  return std::ranges::count(cases, verdict, &CaseResult::verdict);
}

bool any_case_ran(const Grade& grade) {
  return count_with(grade.cases, Verdict::skipped) < grade.cases.size();
}

std::string group_note(const Grade& grade, std::size_t index) {
  const GroupResult& group = grade.groups[index];
  const auto cases = cases_of(grade, index);
  std::string note = fmt::format("{}/{}", count_with(cases, Verdict::accepted), cases.size());
  const std::string score = shown_score(grade, group);
  if (!score.empty() && group.max_score > 0) note += ", " + score + " points";
  if (!group.message.empty()) note += "; " + group.message;
  return note;
}

const CaseResult* deciding_case(std::span<const CaseResult> cases) {
  auto found = std::ranges::find(cases, Verdict::judge_error, &CaseResult::verdict);
  if (found == cases.end()) found = std::ranges::find_if(cases, is_failure, &CaseResult::verdict);
  return found == cases.end() ? nullptr : &*found;
}

std::string outcome_of(const Grade& grade) {
  const CaseResult* failure = grade.first_failure();
  if (failure == nullptr) return std::string(verdict_code(grade.verdict));
  return fmt::format("{} on {}", verdict_code(failure->verdict), failure->id);
}

std::vector<Field> fields_of(const CaseResult& result) {
  std::vector<Field> fields;
  if (const Evidence* evidence = result.evidence.get()) {
    fields = evidence->input;
    if (evidence->expected) fields.push_back(*evidence->expected);
    if (evidence->got) fields.push_back(*evidence->got);
    fields.insert(fields.end(), evidence->streams.begin(), evidence->streams.end());
  }
  if (!result.message.empty() && !only_repeats_answers(result)) {
    fields.push_back({"why", result.message});
  }
  return fields;
}

std::string failure_outside_cases(const Grade& grade) {
  std::vector<std::string> parts;
  if (grade.verdict == Verdict::compile_error && !grade.compile.output.empty()) {
    parts.emplace_back(trim_end(grade.compile.output));
  }
  if (!grade.message.empty()) parts.emplace_back(trim_end(grade.message));
  return join(parts, "\n");
}

Place place_to_blame(const Grade& grade, const CaseResult* failure, const std::string& solution) {
  if (failure == nullptr || failure->line == 0) return {solution};
  return {grade.groups.at(failure->group).file, failure->line};
}

std::string shortfall_of(const SolutionCheck& check) {
  if (!check.message.empty()) return check.message;
  return fmt::format("expected {}, got {}", check.expected, outcome_of(check.grade));
}

std::vector<Diagnostic> other_errors(const Verification& verification) {
  std::vector<Diagnostic> errors = verification.errors;
  for (const SolutionCheck& check : verification.solutions) {
    if (check.ok) continue;
    std::erase_if(errors, [&](const Diagnostic& error) {
      return error.message.ends_with(shortfall_of(check));
    });
  }
  return errors;
}

std::string describe_each(const std::vector<Diagnostic>& diagnostics) {
  std::vector<std::string> lines;
  lines.reserve(diagnostics.size());
  for (const Diagnostic& diagnostic : diagnostics) lines.push_back(describe(diagnostic));
  return join(lines, "\n");
}

std::vector<Verification> with_library_notes(std::vector<Verification> all,
                                             const LibraryNotes& notes) {
  if (notes.is_empty()) return all;
  Verification files{
      .name = "other files", .ok = notes.ok, .errors = notes.errors, .warnings = notes.warnings};
  for (const std::vector<Diagnostic>* list : {&notes.ignored, &notes.warnings}) {
    for (const Diagnostic& note : *list) {
      files.solutions.push_back(
          {printable_line(note.place.file), "AC", true, printable_line(note.message)});
    }
  }
  all.push_back(std::move(files));
  return all;
}

}  // namespace judge
