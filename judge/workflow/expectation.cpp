#include "workflow/expectation.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

bool is_among(const std::vector<Verdict>& verdicts, Verdict verdict) {
  return std::ranges::count(verdicts, verdict) > 0;
}

std::string outcome_in_words(const CaseResult& result) {
  return fmt::format("{} on {}{}{}", verdict_code(result.verdict), result.id,
                     result.message.empty() ? "" : ": ", result.message);
}

std::string outcome_in_words(const Grade& grade) {
  if (const CaseResult* failure = grade.first_failure()) return outcome_in_words(*failure);
  const bool has_output = grade.verdict == Verdict::compile_error;
  return fmt::format("{}{}{}", verdict_code(grade.verdict), has_output ? "\n" : "",
                     has_output ? trim_end(grade.compile.output) : "");
}

// What it got instead; none if it got what it should.
std::optional<std::string> surprise_in(const Expectation& expectation, const Grade& grade) {
  const bool has_run =
      grade.verdict != Verdict::compile_error && grade.verdict != Verdict::judge_error;
  if (expectation.rule == Expectation::Rule::overall || !has_run) {
    if (is_among(expectation.required, grade.verdict)) return std::nullopt;
    return outcome_in_words(grade);
  }
  if (expectation.rule == Expectation::Rule::partial) {
    if (grade.score > 0 && grade.score < grade.max_score) return std::nullopt;
    return fmt::format("{:g} of {:g} points, with {}", grade.score, grade.max_score,
                       outcome_in_words(grade));
  }
  bool has_required = false;
  for (const CaseResult& result : grade.cases) {
    if (result.verdict == Verdict::skipped) continue;
    if (!is_among(expectation.permitted, result.verdict)) return outcome_in_words(result);
    has_required = has_required || is_among(expectation.required, result.verdict);
  }
  return has_required ? std::nullopt : std::optional(outcome_in_words(grade));
}

}  // namespace

std::string expectation_name(const Expectation& expectation) {
  if (expectation.rule == Expectation::Rule::partial) return "partial";
  std::vector<std::string> codes;
  codes.reserve(expectation.required.size());
  for (const Verdict verdict : expectation.required) codes.emplace_back(verdict_code(verdict));
  return join(codes, " or ");
}

std::optional<std::string> disappointment(const Expectation& expectation, const Grade& grade) {
  const std::optional<std::string> surprise = surprise_in(expectation, grade);
  if (!surprise) return std::nullopt;
  return fmt::format("expected {}, got {}", expectation_name(expectation), *surprise);
}

}  // namespace judge
