#include "grade/expectation.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "grade/score.h"
#include "problem/path_pattern.h"

namespace judge {
namespace {

constexpr double score_slack = 1e-6;

bool is_among(const std::vector<Verdict>& verdicts, Verdict verdict) {
  return std::ranges::count(verdicts, verdict) > 0;
}

std::string outcome_in_words(const CaseResult& result) {
  return fmt::format("{} on {}{}{}", verdict_code(result.verdict), result.id,
                     result.message.empty() ? "" : ": ", result.message);
}

std::string outcome_in_words(const Grade& grade) {
  if (const CaseResult* failure = grade.first_failure()) return outcome_in_words(*failure);
  if (!grade.message.empty())
    return fmt::format("{}: {}", verdict_code(grade.verdict), grade.message);
  const bool has_output = grade.verdict == Verdict::compile_error;
  return fmt::format("{}{}{}", verdict_code(grade.verdict), has_output ? "\n" : "",
                     has_output ? trim_end(grade.compile.output) : "");
}

// Returns the results that the expectation is about.
std::vector<const CaseResult*> results_under(const Expectation& expectation, const Grade& grade) {
  std::vector<const CaseResult*> results;
  for (const CaseResult& result : grade.cases) {
    if (result.verdict == Verdict::skipped) continue;
    if (!expectation.part.empty() && !matches_path(expectation.part, result.id)) continue;
    if (expectation.scope == Expectation::Scope::first_failure && is_failure(result.verdict)) {
      return {&result};
    }
    results.push_back(&result);
  }
  return results;
}

// Says what the solution got instead, or returns nothing if its verdicts are as expected.
std::optional<std::string> surprise_in_verdicts(const Expectation& expectation,
                                                const Grade& grade) {
  if (grade.verdict == Verdict::compile_error || grade.verdict == Verdict::judge_error) {
    if (is_among(expectation.required, grade.verdict)) return std::nullopt;
    return outcome_in_words(grade);
  }
  const std::vector<const CaseResult*> results = results_under(expectation, grade);
  if (results.empty()) return "no case of that name";
  bool has_required = expectation.required.empty();
  bool has_message = false;
  for (const CaseResult* result : results) {
    if (!is_among(expectation.permitted, result->verdict)) return outcome_in_words(*result);
    has_required = has_required || is_among(expectation.required, result->verdict);
    has_message = has_message || contains(result->message, expectation.message);
  }
  if (!has_required) {
    return expectation.part.empty() ? outcome_in_words(grade) : outcome_in_words(*results.front());
  }
  if (has_message) return std::nullopt;
  return fmt::format("no message from the checker with \"{}\"",
                     printable_line(expectation.message));
}

bool has_partial_score(const Problem& problem, const Grade& grade) {
  // Where points are not shares, a solution can be accepted with none.
  const bool counts =
      grade.score > 0 || (problem.score_tree.points != ScoreNode::Points::shares &&
                          mark_of_group(problem, grade, "").value_or(Mark()).passed);
  return counts && grade.score < grade.max_score - score_slack;
}

std::optional<std::string> surprise_in_score(const Problem& problem, const Expectation& expectation,
                                             const Grade& grade) {
  if (expectation.is_partial && !has_partial_score(problem, grade)) {
    return fmt::format("expected partial, got {:g} of {:g} points, with {}", grade.score,
                       grade.max_score, outcome_in_words(grade));
  }
  if (!expectation.score) return std::nullopt;
  const double least = expectation.score->least;
  const double most = expectation.score->most;
  const auto surprise = [&](std::string_view where, double score) -> std::optional<std::string> {
    if (score >= least - score_slack && score <= most + score_slack) return std::nullopt;
    const std::string top = least == most ? "" : fmt::format(" to {:g}", most);
    return fmt::format("expected a score of {:g}{}{}, got {:g}", least, top, printable_line(where),
                       score);
  };
  if (expectation.part.empty()) return surprise("", grade.score);
  if (const auto mark = mark_of_group(problem, grade, expectation.part)) {
    return surprise(" in " + expectation.part, mark->score);
  }
  for (const GroupResult& group : grade.groups) {
    if (!matches_path(expectation.part, group.name)) continue;
    if (auto found = surprise(" in " + group.name, group.score)) return found;
  }
  return std::nullopt;
}

bool is_overall_verdict_required(const Problem& problem, const Expectation& expectation,
                                 const Grade& grade) {
  if (!expectation.yields_to_overall_verdict || !expectation.message.empty()) return false;
  if (grade.verdict == Verdict::compile_error || grade.verdict == Verdict::judge_error)
    return false;
  const Verdict verdict = mark_of_group(problem, grade, "").value_or(Mark()).verdict;
  // A grader may call a solution accepted that fails whole groups.
  const bool falls_short =
      verdict == Verdict::accepted && grade.score < grade.max_score - score_slack;
  return is_among(expectation.required, verdict) && !falls_short;
}

// Returns the grade as it would be if every skipped case had this verdict and this message.
Grade with_skipped_cases_as(const Problem& problem, const Grade& grade, Verdict verdict,
                            const std::string& message) {
  Grade filled{.cases = grade.cases};
  std::vector<std::size_t> groups;
  groups.reserve(grade.groups.size());
  for (const GroupResult& group : grade.groups)
    groups.push_back(problem.index_of_group(group.name));
  for (CaseResult& result : filled.cases) {
    result.group = groups.at(result.group);
    if (result.verdict != Verdict::skipped) continue;
    result.verdict = verdict;
    result.share = verdict == Verdict::accepted ? 1 : 0;
    result.message = message;
  }
  tally(problem, filled);
  return filled;
}

}  // namespace

std::string expectation_name(const Expectation& expectation) {
  if (expectation.is_partial) return "partial";
  std::vector<Verdict> verdicts =
      expectation.required.empty() ? expectation.permitted : expectation.required;
  // These come with WA and RE in an ICPC package, which has no names of its own for them.
  if (expectation.scope == Expectation::Scope::every_case) {
    std::erase(verdicts, Verdict::memory_limit);
    std::erase(verdicts, Verdict::output_limit);
  }
  std::vector<std::string> codes;
  codes.reserve(verdicts.size());
  for (const Verdict verdict : verdicts) codes.emplace_back(verdict_code(verdict));
  return join(codes, " or ");
}

std::optional<std::string> forgiven_surprise(const Problem& problem, const KnownSolution& solution,
                                             const Grade& grade) {
  const Expectation& expectation = solution.expectations.front();
  const std::optional<std::string> surprise = surprise_in_verdicts(expectation, grade);
  if (!surprise || !is_overall_verdict_required(problem, expectation, grade)) return std::nullopt;
  return fmt::format("is {} overall, as expected, but also gets {}", expectation_name(expectation),
                     *surprise);
}

// An expectation is about which verdicts occur and how high the score is. So the extremes show all
// that the skipped cases could do to it, and we try giving all of them each verdict in turn.
bool is_settled(const Problem& problem, const KnownSolution& solution, const Grade& grade,
                bool is_strict) {
  if (grade.verdict == Verdict::compile_error || grade.verdict == Verdict::judge_error ||
      std::ranges::count(grade.cases, Verdict::skipped, &CaseResult::verdict) == 0) {
    return true;
  }
  bool all_stay_met = true;
  for (const Expectation& rule : solution.expectations) {
    const KnownSolution held_to_one{.expectations = {rule}};
    const auto standing = [&](const Grade& outcome) {
      return std::pair(unmet_expectation(problem, held_to_one, outcome).has_value(),
                       is_strict && forgiven_surprise(problem, held_to_one, outcome));
    };
    const auto now = standing(grade);
    const bool stays = std::ranges::all_of(Expectation().permitted, [&](Verdict verdict) {
      return standing(with_skipped_cases_as(problem, grade, verdict, rule.message)) == now;
    });
    const bool is_broken = now.first;
    if (stays && is_broken) return true;
    all_stay_met = all_stay_met && stays;
  }
  return all_stay_met;
}

bool needs_every_case(const KnownSolution& solution) {
  return std::ranges::any_of(solution.expectations, [](const Expectation& expectation) {
    if (expectation.scope != Expectation::Scope::every_case) return false;
    if (!expectation.part.empty()) return true;
    const auto permits = [&](Verdict verdict) { return is_among(expectation.permitted, verdict); };
    const bool is_met_by_one_timeout =
        permits(Verdict::wrong_answer) && permits(Verdict::runtime_error) &&
        expectation.message.empty() &&
        (expectation.required.empty() || is_among(expectation.required, Verdict::time_limit));
    return permits(Verdict::time_limit) && !is_met_by_one_timeout;
  });
}

std::optional<std::string> unmet_expectation(const Problem& problem, const KnownSolution& solution,
                                             const Grade& grade) {
  for (const Expectation& expectation : solution.expectations) {
    if (const std::optional<std::string> surprise = surprise_in_verdicts(expectation, grade);
        surprise && !is_overall_verdict_required(problem, expectation, grade)) {
      const std::string where = expectation.part.empty() ? "" : " in " + expectation.part;
      return fmt::format("expected {}{}, got {}", expectation_name(expectation),
                         printable_line(where), *surprise);
    }
    if (auto surprise = surprise_in_score(problem, expectation, grade)) return surprise;
  }
  return std::nullopt;
}

}  // namespace judge
