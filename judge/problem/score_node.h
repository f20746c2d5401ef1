#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace judge {

struct Problem;

constexpr double usual_full_score = 100;
constexpr double unbounded_score = std::numeric_limits<double>::infinity();

// A node of the tree by which a problem is scored. It combines the results of its own cases and of
// its subgroups into one result. An ICPC package may nest groups to any depth; a native problem's
// tree has depth one.
struct ScoreNode {
  enum class Combine : char { sum, average, min, max, all_or_nothing };
  enum class Passes : char { if_all_do, if_any_does, always };
  // What the points that a checker gives mean for a case.
  enum class Points : char {
    ignored,
    scores,  // They are the case's score, if it is accepted.
    // They are a share of the case's worth, up to 1, whatever its verdict. Either all the nodes of
    // a tree use shares or none does.
    shares,
  };

  std::string name;
  // The parts are in running order. A part whose `group` is set is no subgroup: it stands for this
  // node's own cases in that entry of Problem::groups.
  std::vector<ScoreNode> parts;
  std::optional<std::size_t> group;

  Combine combine = Combine::sum;
  Passes passes = Passes::if_all_do;
  bool stops_at_failure = false;     // Whatever follows a failed case or part does not count.
  bool names_worst_failure = false;  // Its verdict is the worst failure, and not the first.
  bool counts = true;                // Whether it counts in its parent's result.
  double most = unbounded_score;
  std::vector<std::string> required;         // These nodes must pass for this one to score.
  std::vector<std::size_t> required_groups;  // So must the cases of these groups.

  // The remaining fields say what each of the node's own cases scores.
  Points points = Points::ignored;
  bool counts_part_shares = true;        // If this is false, a share below 1 earns nothing.
  std::optional<double> accepted_score;  // If this is unset, the checker must give points.
  double rejected_score = 0;
  double most_for_a_case = 0;
  double least_for_a_case = 0;
};

// Makes a tree of depth one from the problem's groups. A problem with no points is passed or failed
// as a whole.
ScoreNode flat_score_tree(const Problem& problem, ScoreNode::Points points);

// Whether the score exceeds `most` by more than rounding explains.
bool is_over(double score, double most);

// Removes floating-point noise from a score, so that 0.1 + 0.2 gives 0.3. A result that is not
// within rounding error of a short decimal stays as it is.
double exact_score(long double computed);

// Returns the least, the greatest, the sum or the average of the items' scores. There must be one.
template <typename Items, typename ScoreOf = std::identity>
double combined_score(ScoreNode::Combine how, const Items& items, ScoreOf score_of = {}) {
  using Combine = ScoreNode::Combine;
  if (how == Combine::min)
    return exact_score(std::invoke(score_of, *std::ranges::min_element(items, {}, score_of)));
  if (how == Combine::max)
    return exact_score(std::invoke(score_of, *std::ranges::max_element(items, {}, score_of)));
  long double sum = 0;
  for (const auto& item : items) sum += std::invoke(score_of, item);
  return exact_score(how == Combine::average ? sum / items.size() : sum);
}

}  // namespace judge
