#include "formats/icpc/scoring.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "problem/value.h"

namespace judge::icpc {
namespace {

using Combine = ScoreNode::Combine;
using Points = ScoreNode::Points;

double end_of_range(const YamlNode& node, std::size_t which) {
  const std::vector<std::string> ends = words_in(node);
  const std::string word = ends.size() == 2 ? ends[which] : "";
  if (is_among(word, "inf +inf")) return unbounded_score;
  if (word == "-inf") return -unbounded_score;
  const auto end = parse_scalar(Scalar::real, word);
  if (!end || !std::isfinite(end->as<double>())) node.fail_expecting("two numbers, like 0 100");
  return end->as<double>();
}

void apply_grader_flags(const YamlNode& flags, ScoreNode& node) {
  bool any_is_enough = false;
  for (const std::string& flag : words_in(flags)) {
    constexpr std::string_view known =
        "sum avg min max worst_error first_error no_errors always_accept accept_if_any_accepted "
        "ignore_sample";
    if (!is_among(flag, known)) {
      flags.fail(fmt::format("the default grader has no flag '{}'; {}", flag,
                             suggest(flag, split_words(known))));
    }
    if (flag == "sum") node.combine = Combine::sum;
    if (flag == "avg") node.combine = Combine::average;
    if (flag == "min") node.combine = Combine::min;
    if (flag == "max") node.combine = Combine::max;
    if (contains(flag, "_error")) node.passes = ScoreNode::Passes::if_all_do;
    if (contains(flag, "_error")) node.names_worst_failure = flag != "first_error";
    if (flag == "always_accept") node.passes = ScoreNode::Passes::always;
    any_is_enough |= flag == "accept_if_any_accepted";
  }
  if (any_is_enough && node.passes != ScoreNode::Passes::always) {
    node.passes = ScoreNode::Passes::if_any_does;
  }
}

// The 2023-07 draft has these keys under `scoring`, by other names.
std::optional<YamlNode> score_key(const GroupKeys& keys, std::string_view name,
                                  std::string_view draft_name) {
  if (auto node = keys.find_own(name)) return node;
  const auto draft = keys.find_own("scoring");
  return draft ? draft->find(draft_name) : std::nullopt;
}

std::size_t count_own_cases(const ScoreNode& node, const std::vector<std::size_t>& sizes) {
  std::size_t count = 0;
  for (const ScoreNode& part : node.parts) count += part.group ? sizes.at(*part.group) : 0;
  return count;
}

// Returns the worth of each case, and of each subgroup that does not state its own.
double even_share(const ScoreNode& node, const std::vector<std::size_t>& sizes) {
  if (node.combine != Combine::sum) return node.most;
  double left = node.most;
  std::size_t takers = count_own_cases(node, sizes);
  for (const ScoreNode& part : node.parts) {
    if (part.group) continue;
    if (std::isinf(part.most)) ++takers;
    if (!std::isinf(part.most)) left -= part.most;
  }
  return takers == 0 ? 0 : std::max(left, 0.0) / static_cast<double>(takers);
}

}  // namespace

bool has_grader_keys(const GroupKeys& keys) {
  return std::ranges::any_of(
      split_words("on_reject grader_flags accept_score range"),
      [&](const std::string& key) { return keys.find_own(key).has_value(); });
}

ScoreNode legacy_score_node(const std::string& name, const GroupKeys& keys,
                            const Metadata& metadata) {
  ScoreNode node{.name = name,
                 .stops_at_failure = true,
                 .names_worst_failure = true,
                 .points = metadata.validator_gives_scores ? Points::scores : Points::ignored,
                 .accepted_score = 1,
                 .least_for_a_case = -unbounded_score};
  if (const auto value = keys.find("on_reject")) {
    node.stops_at_failure = value->choice("on_reject", {"break", "continue"}) == 0;
  }
  if (const auto value = keys.find("grader_flags")) apply_grader_flags(*value, node);
  if (const auto value = keys.find("accept_score")) node.accepted_score = value->number();
  if (const auto value = keys.find("reject_score")) node.rejected_score = value->number();
  if (const auto value = keys.find("range")) {
    node.most = end_of_range(*value, 1);
    node.least_for_a_case = std::min(end_of_range(*value, 0), 0.0);
  }
  node.most_for_a_case = node.points == Points::scores ? node.most : *node.accepted_score;
  return node;
}

ScoreNode current_score_node(const std::string& name, const GroupKeys& keys) {
  ScoreNode node{.name = name};
  if (name.empty()) return node;
  if (name == "secret") node.most = usual_full_score;
  if (name != "secret") node.combine = Combine::all_or_nothing;
  if (name == "sample") {
    node.counts = false;
    node.most = 0;
    return node;
  }
  if (const auto value = score_key(keys, "max_score", "score")) {
    node.most = value->text() == "unbounded" ? unbounded_score : value->number();
    if (node.most < 0) value->fail_expecting("a score of 0 or more, or unbounded");
  }
  if (const auto value = score_key(keys, "score_aggregation", "aggregation")) {
    node.combine = std::array{Combine::all_or_nothing, Combine::sum, Combine::min}.at(
        value->choice("aggregation", {"pass-fail", "sum", "min"}));
  }
  if (const auto value = score_key(keys, "require_pass", "require_pass")) {
    node.required = words_in(*value);
  }
  if (node.combine != Combine::all_or_nothing) node.points = Points::scores;
  return node;
}

void share_out_points(ScoreNode& node, const std::vector<std::size_t>& sizes) {
  if (node.combine == Combine::all_or_nothing && std::isinf(node.most)) {
    throw InputError(fmt::format("the group {} is pass-fail, so it needs a max_score", node.name));
  }
  const double share = even_share(node, sizes);
  node.most_for_a_case = share;
  if (!std::isinf(share)) node.accepted_score = share;
  for (ScoreNode& part : node.parts) {
    if (part.group) continue;
    if (std::isinf(part.most)) part.most = share;
    share_out_points(part, sizes);
  }
}

double require_scores_in_range(const ScoreNode& node, const std::vector<std::size_t>& sizes) {
  std::vector<double> scores;
  for (const ScoreNode& part : node.parts) {
    if (!part.counts) continue;
    if (part.group) {
      scores.insert(scores.end(), sizes.at(*part.group), node.accepted_score.value_or(0));
    } else {
      scores.push_back(require_scores_in_range(part, sizes));
    }
  }
  if (scores.empty()) return 0;
  const double best = combined_score(node.combine, scores);
  if (is_over(best, node.most)) {
    throw InputError(
        fmt::format("with the new cases data/{} would score {:g}, over its most of {:g}; first "
                    "change `accept_score`, `grader_flags` or `range`",
                    node.name, best, node.most));
  }
  return best;
}

void approximate_groups(const ScoreNode& node, const std::vector<std::size_t>& sizes,
                        std::vector<Group>& groups) {
  const bool is_weakest_link =
      node.combine == Combine::min || node.combine == Combine::all_or_nothing;
  for (const ScoreNode& part : node.parts) {
    if (!part.group) {
      approximate_groups(part, sizes, groups);
      continue;
    }
    Group& group = groups.at(*part.group);
    const double each =
        std::isinf(node.most_for_a_case) ? node.accepted_score.value_or(1) : node.most_for_a_case;
    const auto cases = static_cast<double>(node.combine == Combine::sum ? sizes[*part.group] : 1);
    group.points = node.counts ? std::min(exact_score(each * cases), node.most) : 0;
    group.required = node.required;
    group.scoring = node.points == Points::scores ? Scoring::min : Scoring::all;
    if (!is_weakest_link) group.scoring = Scoring::sum;
  }
}

}  // namespace judge::icpc
