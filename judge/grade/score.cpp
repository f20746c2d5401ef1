#include "grade/score.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <span>

#include "grade/points.h"

namespace judge {
namespace {

using Combine = ScoreNode::Combine;

Verdict verdict_of(std::span<const CaseResult> cases) {
  const auto count = [&](Verdict verdict) {
    return std::ranges::count(cases, verdict, &CaseResult::verdict);
  };
  if (count(Verdict::judge_error) > 0) return Verdict::judge_error;
  const auto failure = std::ranges::find_if(cases, is_failure, &CaseResult::verdict);
  if (failure != cases.end()) return failure->verdict;
  return count(Verdict::skipped) > 0 || cases.empty() ? Verdict::skipped : Verdict::accepted;
}

Mark mark_of_case(const ScoreNode& node, const CaseResult& result) {
  const bool passed = result.verdict == Verdict::accepted;
  double score = node.rejected_score;
  if (node.points == ScoreNode::Points::shares) {
    score = node.most_for_a_case * (node.counts_part_shares ? result.share : result.share == 1);
  } else if (passed) {
    score = result.points.value_or(node.accepted_score.value_or(0));
  }
  return {passed, score, node.most_for_a_case, result.verdict};
}

Verdict failure_among(const ScoreNode& node, std::span<const Mark> marks) {
  for (const Verdict worst : {Verdict::runtime_error, Verdict::memory_limit, Verdict::time_limit}) {
    if (node.names_worst_failure && std::ranges::count(marks, worst, &Mark::verdict) > 0)
      return worst;
  }
  const auto first = std::ranges::find_if(marks, is_failure, &Mark::verdict);
  return first == marks.end() ? Verdict::skipped : first->verdict;
}

// `marks` must not be empty.
Mark mark_of_all(const ScoreNode& node, std::span<const Mark> marks) {
  const auto failure = std::ranges::find(marks, false, &Mark::passed);
  const bool all_pass = failure == marks.end();
  if (node.combine == Combine::all_or_nothing) {
    return {all_pass, all_pass ? node.most : 0, node.most,
            all_pass ? Verdict::accepted : failure_among(node, marks)};
  }
  const std::span<const Mark> counted =
      all_pass || !node.stops_at_failure ? marks : std::span(marks.begin(), failure + 1);
  const bool passed = all_pass || node.passes == ScoreNode::Passes::always ||
                      (node.passes == ScoreNode::Passes::if_any_does &&
                       std::ranges::any_of(counted, &Mark::passed));
  return {passed, combined_score(node.combine, counted, &Mark::score),
          std::min(combined_score(node.combine, marks, &Mark::best), node.most),
          passed ? Verdict::accepted : failure_among(node, counted)};
}

// The results of each group's cases, by the group's index in the problem.
using CasesByGroup = std::map<std::size_t, std::span<const CaseResult>>;

// Marks every node that has a case with a result.
class TreeMarker {
 public:
  TreeMarker(const Problem& problem, CasesByGroup cases)
      : problem_(problem), cases_(std::move(cases)) {
    total = mark(problem.score_tree, "").value_or(Mark());
  }

  Mark total;
  std::map<std::string, Mark, std::less<>> nodes;
  std::map<std::size_t, Mark> groups;
  std::map<std::size_t, std::string> losses;  // why a group scores less than its cases would
  std::string fault;

 private:
  // `blocker` names a group whose failure leaves this node no points.
  std::optional<Mark> mark(const ScoreNode& node, std::string blocker) {
    for (const std::string& name : node.required) {
      if (nodes.contains(name) && !nodes.at(name).passed) blocker = name;
    }
    for (const std::size_t group : node.required_groups) {
      if (!blocker.empty() || cases_[group].empty()) continue;
      if (verdict_of(cases_[group]) != Verdict::accepted) blocker = problem_.groups[group].name;
    }
    const bool is_blocked = !blocker.empty();
    std::vector<Mark> marks;
    for (const ScoreNode& part : node.parts) {
      const std::vector<Mark> more = mark_part(node, part, blocker);
      if (!part.counts) continue;
      marks.insert(marks.end(), more.begin(), more.end());
      if (node.stops_at_failure && blocker.empty() && !std::ranges::all_of(more, &Mark::passed)) {
        blocker = part.group ? node.name : part.name;
      }
    }
    if (marks.empty()) return std::nullopt;
    Mark result = mark_of_all(node, marks);
    if (node.counts && result.passed && is_over(result.score, node.most)) {
      fault = fmt::format("data/{} scores {:g}, over its most of {:g}; mend its settings",
                          node.name, result.score, node.most);
    }
    if (is_blocked) result = {.best = result.best};
    return nodes[node.name] = result;
  }

  std::vector<Mark> mark_part(const ScoreNode& node, const ScoreNode& part,
                              const std::string& blocker) {
    if (!part.group) {
      const std::optional<Mark> result = mark(part, blocker);
      return result ? std::vector{*result} : std::vector<Mark>();
    }
    std::vector<Mark> marks;
    for (const CaseResult& result : cases_[*part.group])
      marks.push_back(mark_of_case(node, result));
    if (marks.empty() || !node.counts) return marks;
    Mark& own = groups[*part.group] = mark_of_all(node, marks);
    if (!blocker.empty() && own.score != 0) {
      own.score = 0;
      losses[*part.group] = fmt::format("no points, since {} did not pass", blocker);
    }
    return marks;
  }

  const Problem& problem_;
  CasesByGroup cases_;
};

// With no bound on the score, the best that is known is the score itself.
double known_best(const Mark& mark) { return std::isinf(mark.best) ? mark.score : mark.best; }

CasesByGroup by_group(std::span<const CaseResult> cases) {
  CasesByGroup runs;
  while (!cases.empty()) {
    const std::size_t group = cases.front().group;
    const auto last = std::ranges::upper_bound(cases, group, {}, &CaseResult::group);
    runs[group] = {cases.begin(), last};
    cases = {last, cases.end()};
  }
  return runs;
}

// Returns the groups that have a case which was not chosen to run.
std::set<std::size_t> groups_not_run_whole(const Problem& problem, const Grade& grade) {
  std::vector<std::ptrdiff_t> missing(problem.groups.size());
  for (const Case& test : problem.cases) ++missing.at(test.group);
  for (const CaseResult& result : grade.cases) --missing.at(result.group);
  for (const CaseResult& result : grade.unanswered) --missing.at(result.group);
  std::set<std::size_t> groups;
  for (std::size_t i = 0; i < missing.size(); ++i) {
    if (missing[i] > 0) groups.insert(i);
  }
  return groups;
}

CasesByGroup with_failures_in(const std::set<std::size_t>& groups, CasesByGroup runs) {
  static const CaseResult failure{.verdict = Verdict::wrong_answer};
  for (const std::size_t group : groups) runs[group] = {&failure, 1};
  return runs;
}

}  // namespace

void tally(const Problem& problem, Grade& grade) {
  const CasesByGroup runs = by_group(grade.cases);
  TreeMarker marker(problem, runs);
  const std::set<std::size_t> unfinished = groups_not_run_whole(problem, grade);
  // The score of a group that ran whole is known if it stands even when every unfinished group
  // fails.
  TreeMarker worst =
      unfinished.empty() ? marker : TreeMarker(problem, with_failures_in(unfinished, runs));
  auto result = grade.cases.begin();
  for (const auto& [index, cases] : runs) {
    for (std::size_t i = 0; i < cases.size(); ++i) (result++)->group = grade.groups.size();
    const Group& group = problem.groups.at(index);
    const Mark& mark = marker.groups[index];
    const bool is_known = !unfinished.contains(index) && worst.groups[index].score == mark.score;
    grade.groups.push_back({group.name, group.file, verdict_of(cases), mark.score, known_best(mark),
                            marker.losses[index], is_known});
  }
  grade.has_points = problem.has_points();
  const bool is_known = std::ranges::all_of(grade.groups, &GroupResult::is_score_known);
  grade.score = (is_known || !grade.has_points ? marker : worst).total.score;
  grade.max_score = known_best(marker.total);
  grade.verdict = marker.fault.empty() ? verdict_of(grade.cases) : Verdict::judge_error;
  grade.message = marker.fault;
}

std::optional<Mark> mark_of_group(const Problem& problem, const Grade& grade,
                                  std::string_view name) {
  CasesByGroup runs;
  for (const auto& [index, cases] : by_group(grade.cases)) {
    runs[problem.index_of_group(grade.groups.at(index).name)] = cases;
  }
  const TreeMarker marker(problem, runs);
  const auto found = marker.nodes.find(name);
  return found == marker.nodes.end() ? std::nullopt : std::optional(found->second);
}

bool is_lost_by_one_failure(const Problem& problem, std::size_t group) {
  const ScoreNode* node = owner_of(problem.score_tree, group);
  return node == nullptr || !node->counts || node->stops_at_failure ||
         node->combine == Combine::all_or_nothing ||
         (node->combine == Combine::min && node->passes != ScoreNode::Passes::if_any_does &&
          (node->points != ScoreNode::Points::scores || node->least_for_a_case >= 0));
}

}  // namespace judge
