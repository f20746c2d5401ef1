#include "grade/score.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "grade/score_tree.h"

namespace judge {
namespace {

constexpr double score_without_points = 100;

Verdict verdict_of(std::span<const CaseResult> cases) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(cases, verdict, &CaseResult::verdict);
  };
  if (count(Verdict::judge_error) > 0) return Verdict::judge_error;
  const auto failure = std::ranges::find_if(cases, is_failure, &CaseResult::verdict);
  if (failure != cases.end()) return failure->verdict;
  return count(Verdict::skipped) > 0 || cases.empty() ? Verdict::skipped : Verdict::accepted;
}

double share_of(Scoring scoring, std::span<const CaseResult> cases) {
  double sum = 0;
  double least = 1;
  for (const CaseResult& result : cases) {
    sum += result.share;
    least = std::min(least, result.share);
  }
  if (scoring == Scoring::sum) return sum / static_cast<double>(cases.size());
  return scoring == Scoring::min || least == 1 ? least : 0;
}

GroupResult result_of(const Group& group, std::span<const CaseResult> cases, bool has_points) {
  GroupResult result{.name = group.name, .file = group.file, .verdict = verdict_of(cases)};
  if (has_points) {
    result.max_score = group.points.value_or(0);
    result.score = result.max_score * share_of(group.scoring, cases);
  } else {
    result.max_score = score_without_points;
    result.score = result.verdict == Verdict::accepted ? score_without_points : 0;
  }
  return result;
}

void apply_requirements(const Group& group, GroupResult& result,
                        const std::vector<GroupResult>& all) {
  for (const std::string& name : group.required) {
    const auto other = std::ranges::find(all, name, &GroupResult::name);
    if (other != all.end() && other->verdict != Verdict::accepted && result.score > 0) {
      result.score = 0;
      result.message = fmt::format("no points, since {} did not pass", name);
    }
  }
}

}  // namespace

bool is_lost_by_one_failure(const Problem& problem, std::size_t index) {
  if (problem.score_tree) return is_settled_by_a_failure(*problem.score_tree, index);
  const Group& group = problem.groups.at(index);
  return group.scoring != Scoring::sum || group.points.value_or(0) == 0;
}

void settle_share(const Problem& problem, const Case& test, Ruling& ruling) {
  if (problem.score_tree) return settle_points(*problem.score_tree, test.group, ruling);
  if (!ruling.points || problem.is_package) return;
  const Group group = test.group < problem.groups.size() ? problem.groups[test.group] : Group();
  double worth = group.points.value_or(0);
  if (group.scoring == Scoring::sum) {
    worth /=
        static_cast<double>(std::ranges::upper_bound(problem.cases, test.group, {}, &Case::group) -
                            std::ranges::lower_bound(problem.cases, test.group, {}, &Case::group));
  }
  if (worth == 0) worth = score_without_points;
  ruling.share = *ruling.points <= 1 ? *ruling.points : *ruling.points / worth;
  if (ruling.share > 1 + 1e-9) {
    ruling = {Verdict::judge_error,
              fmt::format("the checker gave {} points to a case worth {}", *ruling.points, worth)};
  } else if (ruling.share > 1 - 1e-9) {
    ruling.share = 1;
    ruling.verdict = Verdict::accepted;
  }
}

void tally(const Problem& problem, Grade& grade) {
  grade.has_points = std::ranges::any_of(
      problem.groups, [](const Group& group) { return group.points.has_value(); });
  std::vector<std::size_t> origins;
  for (auto first = grade.cases.begin(); first != grade.cases.end();) {
    const std::size_t index = first->group;
    const auto last = std::find_if(first, grade.cases.end(),
                                   [&](const CaseResult& result) { return result.group != index; });
    origins.push_back(index);
    grade.groups.push_back(result_of(problem.groups.at(index), {first, last}, grade.has_points));
    for (; first != last; ++first) first->group = origins.size() - 1;
  }

  grade.verdict = verdict_of(grade.cases);
  if (problem.score_tree) return score_by_tree(*problem.score_tree, origins, grade);
  grade.max_score = grade.has_points ? 0 : score_without_points;
  grade.score = grade.verdict == Verdict::accepted ? grade.max_score : 0;
  for (std::size_t i = 0; grade.has_points && i < origins.size(); ++i) {
    apply_requirements(problem.groups[origins[i]], grade.groups[i], grade.groups);
    grade.score += grade.groups[i].score;
    grade.max_score += grade.groups[i].max_score;
  }
}

}  // namespace judge
