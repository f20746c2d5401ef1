#include "problem/score_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "problem/problem.h"

namespace judge {

bool is_over(double score, double most) { return score > most + 1e-6 * std::max(1.0, most); }

double exact_score(long double computed) {
  const auto score = static_cast<double>(computed);
  const double decimal = std::strtod(fmt::format("{:.12g}", score).c_str(), nullptr);
  return std::abs(decimal - score) <= 1e-15 * std::abs(score) ? decimal : score;
}

ScoreNode flat_score_tree(const Problem& problem, ScoreNode::Points points) {
  using Combine = ScoreNode::Combine;
  const bool is_scored = problem.has_points();
  const ScoreNode pass_or_fail{
      .combine = Combine::all_or_nothing, .most = usual_full_score, .points = points};
  ScoreNode root = is_scored ? ScoreNode{.points = points} : pass_or_fail;
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const Group& group = problem.groups[i];
    ScoreNode& node = root.parts.emplace_back(pass_or_fail);
    node.name = group.name;
    node.parts = {{.group = i}};
    if (!is_scored) continue;
    node.most = node.most_for_a_case = group.points.value_or(0);
    node.combine =
        group.scoring == Scoring::sum && node.most != 0 ? Combine::average : Combine::min;
    node.counts_part_shares = group.scoring != Scoring::all;
    for (const std::string& name : group.required) {
      node.required_groups.push_back(problem.index_of_group(name));
    }
  }
  return root;
}

}  // namespace judge
