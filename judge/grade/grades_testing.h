#pragma once

#include <string>
#include <vector>

#include "grade/score.h"

namespace judge {

// A problem and one solution's results on it, which a test makes up group by group.
class MadeUpGrade {
 public:
  // Each word of `cases` is a verdict's code, or a number, which is the share of an accepted case.
  void add(Group group, const std::string& cases) {
    for (const std::string& word : split_words(cases)) {
      const std::optional<Verdict> verdict = parse_verdict_code(word);
      const double share = verdict ? (verdict == Verdict::accepted ? 1 : 0) : std::stod(word);
      problem.cases.push_back({.group = problem.groups.size()});
      results.push_back({.id = group.name + "/" + std::to_string(results.size() + 1),
                         .group = problem.groups.size(),
                         .verdict = verdict.value_or(Verdict::accepted),
                         .share = share});
    }
    problem.groups.push_back(std::move(group));
    problem.score_tree = flat_score_tree(problem, ScoreNode::Points::shares);
  }

  Grade tallied() const {
    Grade grade{.cases = results};
    tally(problem, grade);
    return grade;
  }

  Problem problem;
  std::vector<CaseResult> results;
};

}  // namespace judge
