#include "report/generate_report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "base/unicode.h"
#include "problem/input/unchecked.h"
#include "report/json.h"

namespace judge {
namespace {

Json reached_json(const Generation& outcome) {
  Json json = Json::object();
  for (const ReachedSize& size : outcome.reached) {
    json[size.name] = {{"least", size.least},
                       {"greatest", size.greatest},
                       {"bound", size.bound ? Json(*size.bound) : Json(nullptr)}};
  }
  return json;
}

std::string spread_in_words(const AnswerSpread& spread) {
  std::string text = fmt::format("{} different", spread.different);
  if (spread.most_alike < 2) return text;
  return text + fmt::format("; {} {} have {}", spread.most_alike,
                            spread.goes_by_lines ? "lines" : "cases",
                            spread.commonest.empty() ? "the same one" : spread.commonest);
}

std::string lines_text(const Generation& outcome) {
  if (!outcome.lines_not_run) return "  the reference's lines could not be counted\n";
  const std::vector<int>& lines = *outcome.lines_not_run;
  if (lines.empty()) return "  the cases run every line of the reference\n";
  Words runs;
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (last + 1 < lines.size() && lines[last + 1] == lines[last] + 1) ++last;
    runs.push_back(first == last ? std::to_string(lines[first])
                                 : fmt::format("{}-{}", lines[first], lines[last]));
  }
  return fmt::format("  no case runs {} {} of the reference\n",
                     lines.size() == 1 ? "line" : "lines", join(runs, ", "));
}

std::string reach_text(const Generation& outcome) {
  std::string text;
  for (const ReachedSize& size : outcome.reached) {
    text += fmt::format("  {} is {} to {}; {}\n", size.name, size.least, size.greatest,
                        size.bound ? fmt::format("its bound is {}", *size.bound)
                                   : std::string("no rule bounds it"));
  }
  if (outcome.answers.cases > 1) text += "  answers: " + spread_in_words(outcome.answers) + '\n';
  if (const AnswerSpread& largest = outcome.answers_of_the_largest; largest.cases > 1) {
    text += fmt::format("  answers of the {} largest cases: {}\n", largest.cases,
                        spread_in_words(largest));
  }
  return text + lines_text(outcome);
}

}  // namespace

std::string generation_json(const Problem& problem, const GenerateRequest& request,
                            const Generation& outcome, std::size_t total) {
  return report_json(
      {{"problem", problem.name},
       {"group", request.group},
       {"seed", request.seed},
       {"added", outcome.ids.size()},
       {"removed", outcome.removed},
       {"total", total},
       {"reached", reached_json(outcome)},
       {"lines_not_run", outcome.lines_not_run ? Json(*outcome.lines_not_run) : Json(nullptr)},
       {"exhaustive", outcome.is_exhaustive},
       {"unchecked", problem.unchecked_constraints},
       {"interrupted", outcome.was_interrupted},
       {"cases", outcome.ids}});
}

std::string generation_text(const Problem& problem, const GenerateRequest& request,
                            const Generation& outcome, std::size_t total) {
  const std::vector<std::string>& ids = outcome.ids;
  std::string text = problem.name + ": ";
  if (outcome.removed > 0) text += "removed " + count_of(outcome.removed, "generated case") + "; ";
  if (outcome.was_interrupted) {
    return printable(text + fmt::format("interrupted with {} found; no case was added\n",
                                        count_of(outcome.found, "new input")));
  }
  if (ids.empty()) {
    text += "no case added";
  } else if (ids.size() == 1) {
    text += "added " + ids.front();
  } else {
    text += fmt::format("added {} cases, {} to {}", ids.size(), ids.front(), ids.back());
  }
  text += fmt::format("; it has {} in all\n", total) + reach_text(outcome);
  if (outcome.found > ids.size()) {
    text += fmt::format("Another command added {} of its inputs meanwhile.\n",
                        outcome.found - ids.size());
  }
  if (outcome.is_exhaustive) {
    text += problem.unchecked_constraints.empty() && request.more_rules.empty()
                ? "Every legal input is now a case.\n"
                : "Every input that the rules allow is now a case.\n";
  } else if (outcome.found < request.least_count()) {
    text += fmt::format("That is short of {}: further tries gave only old or illegal inputs.\n",
                        request.least_count());
  }
  return printable(text) + unchecked_constraints_text(problem);
}

}  // namespace judge
