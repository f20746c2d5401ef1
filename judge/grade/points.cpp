#include "grade/points.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace judge {
namespace {

double worth_of_case(const Problem& problem, const ScoreNode* node, std::size_t group) {
  if (node == nullptr || node->most_for_a_case == 0) return usual_full_score;
  if (node->combine != ScoreNode::Combine::average) return node->most_for_a_case;
  const auto cases = std::ranges::upper_bound(problem.cases, group, {}, &Case::group) -
                     std::ranges::lower_bound(problem.cases, group, {}, &Case::group);
  return node->most_for_a_case / static_cast<double>(cases);
}

// Whether reading the points as a share of the case would give another verdict or score.
bool could_be_a_share(double points, double worth, bool counts_part_shares) {
  if (points == 0 || points > 1 || worth == 1) return false;
  return counts_part_shares || points >= std::min(worth, 1.0);
}

void read_as_share(const Problem& problem, const ScoreNode* node, const Case& test,
                   Ruling& ruling) {
  const double points = ruling.points.value_or(0);
  const double worth = ruling.is_scale_stated ? 1 : worth_of_case(problem, node, test.group);
  const bool counts_part_shares =
      node != nullptr && node->most_for_a_case > 0 && node->counts_part_shares;
  if (could_be_a_share(points, worth, counts_part_shares)) {
    ruling = {
        Verdict::judge_error,
        fmt::format("the {0} gave a score of {1:g}, which could mean {2:g}% of the case or {1:g} "
                    "of its {3:g} points; in problem.yaml, set {0}.full_points to what a "
                    "perfect answer gets (1 if its scores are shares)",
                    problem.checkers.empty() ? "interactor" : "checker", points, 100 * points,
                    worth)};
    return;
  }
  ruling.share = exact_score(points / worth);
  if (ruling.share > 1 + 1e-9) {
    ruling = {Verdict::judge_error,
              fmt::format("the checker gave {} points to a case worth {}", points, worth)};
  } else if (ruling.share > 1 - 1e-9) {
    ruling.share = 1;
    ruling.verdict = Verdict::accepted;
  }
}

void read_as_score(const ScoreNode& node, Ruling& ruling) {
  if (!ruling.points && !node.accepted_score) {
    ruling = {Verdict::judge_error, "the score has no bound, so the checker must write score.txt"};
    return;
  }
  const double points =
      ruling.points.value_or(exact_score(ruling.share * node.accepted_score.value_or(0)));
  const double most = node.most_for_a_case;
  if (is_over(points, most)) {
    ruling = {Verdict::judge_error,
              fmt::format("the checker gave {:g} points to a case worth {:g}", points, most)};
    return;
  }
  ruling.points = points;
  ruling.share =
      std::isinf(most) || most <= 0 ? 1 : std::clamp(exact_score(points / most), 0.0, 1.0);
}

}  // namespace

const ScoreNode* owner_of(const ScoreNode& node, std::size_t group) {
  for (const ScoreNode& part : node.parts) {
    if (part.group == group) return &node;
    if (const ScoreNode* owner = owner_of(part, group)) return owner;
  }
  return nullptr;
}

void settle_share(const Problem& problem, const Case& test, Ruling& ruling) {
  using Points = ScoreNode::Points;
  if (ruling.next) return;  // The last pass gives the score.
  ruling.raw_ruling =
      RawRuling{ruling.verdict, ruling.share, ruling.points, ruling.is_scale_stated};
  const ScoreNode* node = owner_of(problem.score_tree, test.group);
  const bool takes_scores = node != nullptr && node->points == Points::scores;
  if (const double least = takes_scores ? node->least_for_a_case : 0;
      ruling.points && *ruling.points < least) {
    ruling = {Verdict::judge_error,
              fmt::format("the checker gave {:g} points, which is out of range: the least is {:g}",
                          *ruling.points, least)};
    return;
  }
  if (problem.score_tree.points == Points::shares) {
    if (!ruling.points) return;
    return read_as_share(problem, node, test, ruling);
  }
  if (node == nullptr || !problem.has_points() || ruling.verdict != Verdict::accepted) return;
  if (node->points == Points::scores && node->counts) return read_as_score(*node, ruling);
  ruling.points.reset();
  ruling.share = 1;
}

}  // namespace judge
