#include "formats/icpc/import/groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <memory>
#include <set>

#include "base/text.h"

namespace judge {
namespace {

using Combine = ScoreNode::Combine;
using GroupIndices = std::set<std::size_t>;  // They index the package's groups.

// A native group in the making.
struct FlatGroup {
  std::string name;
  GroupIndices members;
  GroupIndices required;
  std::vector<std::string> arguments;
  double cases = 0;
  double points = 0;
  bool sums = false;
  bool has_shares = false;  // A case may earn a part of its worth.
  double full_points = 0;   // The score.txt of a perfect answer, or 0 if none is read.

  bool is_weakest_link() const { return !sums || cases == 1; }
  bool is_all_or_nothing() const { return is_weakest_link() && !has_shares; }
  double worth_of_case() const { return sums ? points / cases : points; }
};

// A node of the score tree, as groups whose scores add up to the node's.
using Branch = std::vector<FlatGroup>;

double points_of(const Branch& branch) {
  long double total = 0;
  for (const FlatGroup& group : branch) total += group.points;
  return exact_score(total);
}

void scale_to(double points, Branch& branch) {
  const long double before = points_of(branch);
  if (before == 0) return;
  for (FlatGroup& group : branch) group.points = exact_score(group.points / before * points);
}

GroupIndices members_of(const Branch& branch) {
  GroupIndices members;
  for (const FlatGroup& group : branch) members.insert(group.members.begin(), group.members.end());
  return members;
}

void require_of(Branch& branch, const GroupIndices& others) {
  for (FlatGroup& group : branch) group.required.insert(others.begin(), others.end());
}

Branch concatenated(const std::vector<Branch>& branches) {
  Branch all;
  for (const Branch& branch : branches) all.insert(all.end(), branch.begin(), branch.end());
  return all;
}

// Whether `export` wrote this output validator. Its arguments are then RULE WORTH [POINTS].
bool has_exported_validator(const Problem& package) {
  if (!package.interactor && package.checkers.empty()) return false;
  const fs::path script =
      (package.interactor ? *package.interactor : package.checkers.front()).path / "run";
  return fs::is_regular_file(script) &&
         contains(Blob::file(script).head(kibibytes(1).count), "[RULE WORTH [POINTS]]");
}

class TreeFlattener {
 public:
  TreeFlattener(const Problem& package, Draft& draft) : package_(package), draft_(draft) {
    for (std::size_t i = 0; i < package.groups.size(); ++i) {
      plain_.push_back({.name = package.groups[i].name, .members = {i}});
    }
    for (const Case& test : package.cases) {
      ++plain_[test.group].cases;
      plain_[test.group].arguments = package.settings_of(test).checker_arguments;
    }
  }

  Branch flatten() { return package_.has_points() ? flatten(package_.score_tree) : plain_; }

 private:
  void note(const ScoreNode& node, std::string_view change) {
    draft_.omit(fmt::format("The scoring of data/{}: {}", node.name, change));
  }

  Branch flatten(const ScoreNode& node) {
    Branch uncounted;
    std::vector<Branch> parts;
    std::vector<const ScoreNode*> counted;
    for (const ScoreNode& part : node.parts) {
      Branch branch = part.group ? Branch{own_cases(node, *part.group)} : flatten(part);
      if (part.counts) {
        parts.push_back(std::move(branch));
        counted.push_back(&part);
      } else {
        scale_to(0, branch);
        uncounted = concatenated({uncounted, branch});
      }
    }
    if (parts.empty()) return uncounted;
    const bool is_least = node.combine == Combine::min || node.combine == Combine::all_or_nothing;
    Branch branch = is_least ? least_of(node, parts) : total_of(node, counted, parts);
    if (points_of(branch) > node.most + 1e-9) {
      note(node, fmt::format("its parts could earn {:g} points, and are scaled to its most of {:g}",
                             points_of(branch), node.most));
      const double factor = node.most / points_of(branch);
      for (FlatGroup& group : branch) group.full_points = exact_score(group.full_points * factor);
      scale_to(node.most, branch);
    }
    for (const std::string& name : node.required) require_of(branch, members_[name]);
    members_[node.name] = members_of(branch);
    return concatenated({uncounted, branch});
  }

  FlatGroup own_cases(const ScoreNode& node, std::size_t index) {
    FlatGroup group = plain_[index];
    group.sums = node.combine != Combine::min && node.combine != Combine::all_or_nothing;
    group.has_shares = node.points == ScoreNode::Points::scores &&
                       (package_.interactor || !package_.checkers.empty());
    if (is_exported_ && group.arguments.size() > 1) {
      // Without POINTS it gives shares, which suit a group of any worth.
      group.arguments.resize(2);
      group.has_shares = group.arguments.front() == "share";
    }
    if (!node.counts) return group;
    double each = node.most_for_a_case;
    if (std::isinf(each) || each < 0) {
      each = each < 0 ? 0 : node.accepted_score.value_or(1);
      note(node, fmt::format("a case's score was unbounded or negative, and is now from 0 to {:g}",
                             each));
    }
    if (node.rejected_score != 0) {
      note(node, fmt::format("a failed case scored {:g}, and now scores 0", node.rejected_score));
    }
    if (group.has_shares && !is_exported_) group.full_points = each;
    const bool adds = group.sums && node.combine != Combine::max;
    group.points = exact_score(adds ? each * group.cases : each);
    return group;
  }

  // Makes one group of the parts, if each is one group and they are alike.
  static std::optional<FlatGroup> merged(const ScoreNode& node, const std::vector<Branch>& parts) {
    if (node.name.empty()) return std::nullopt;
    FlatGroup all = parts.front().front();
    all.name = node.name;
    all.cases = 0;
    for (const Branch& part : parts) {
      const FlatGroup& one = part.front();
      if (part.size() > 1 || !one.is_weakest_link() || one.points != all.points ||
          one.has_shares != all.has_shares || one.full_points != all.full_points ||
          one.arguments != all.arguments || one.required != all.required) {
        return std::nullopt;
      }
      all.cases += one.cases;
      all.members.insert(one.members.begin(), one.members.end());
    }
    return all;
  }

  // One part keeps the points, and requires the others.
  Branch least_of(const ScoreNode& node, std::vector<Branch>& parts) {
    if (node.combine == Combine::all_or_nothing) {
      const Branch groups = concatenated(parts);
      parts.clear();
      for (FlatGroup group : groups) {
        group.sums = group.has_shares = false;
        group.full_points = 0;
        group.points = node.most;
        parts.push_back({group});
      }
    }
    if (parts.size() == 1) return parts.front();
    if (auto all = merged(node, parts)) {
      all->sums = false;
      return {*all};
    }
    const auto is_gate = [](const Branch& part) {
      return part.size() == 1 && part.front().is_all_or_nothing();
    };
    const double least = points_of(std::ranges::min(parts, {}, points_of));
    Branch& paying = *std::find_if_not(parts.begin(), parts.end() - 1, is_gate);
    bool is_exact = is_gate(paying) || points_of(paying) == least;
    scale_to(least, paying);
    for (Branch& part : parts) {
      if (&part == &paying) continue;
      is_exact = is_exact && is_gate(part);
      scale_to(0, part);
      require_of(paying, members_of(part));
      for (FlatGroup& group : part) {
        for (const std::size_t index : members_of(paying)) group.required.erase(index);
      }
    }
    if (!is_exact && least > 0) {
      note(node, fmt::format("it scored the least of its parts; now one part has its {:g} points, "
                             "and earns them only if the others pass",
                             least));
    }
    return concatenated(parts);
  }

  // Whether the node passes only if all its cases do, which is what `requires` asks.
  static bool needs_every_case(const ScoreNode& node) {
    return node.passes == ScoreNode::Passes::if_all_do &&
           std::ranges::all_of(node.parts, needs_every_case);
  }

  void stop_at_failures(const ScoreNode& node, const std::vector<const ScoreNode*>& nodes,
                        std::vector<Branch>& parts) {
    GroupIndices earlier;
    bool is_loose = false;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (points_of(parts[i]) > 0) {
        require_of(parts[i], earlier);
        if (is_loose || (nodes[i]->group && parts[i].front().cases > 1)) {
          note(node, "what followed a failure scored nothing, and now keeps its points");
        }
      }
      if (needs_every_case(*nodes[i])) {
        earlier.merge(members_of(parts[i]));
      } else {
        is_loose = is_loose || nodes[i]->passes != ScoreNode::Passes::always;
      }
    }
  }

  Branch total_of(const ScoreNode& node, const std::vector<const ScoreNode*>& nodes,
                  std::vector<Branch>& parts) {
    double terms = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      terms += nodes[i]->group ? parts[i].front().cases : 1;
    }
    if (node.stops_at_failure) stop_at_failures(node, nodes, parts);
    Branch branch = concatenated(parts);
    if (node.combine == Combine::sum || terms == 1 || points_of(branch) == 0) return branch;
    if (node.combine == Combine::max) {
      note(node, "it scored the best of its parts, which now share its points");
      scale_to(points_of(std::ranges::max(parts, {}, points_of)), branch);
      return branch;
    }
    if (node.stops_at_failure) {
      note(node, "its average ended at the first failure, and is now over all its parts");
    }
    if (auto all = merged(node, parts); all && all->cases == terms) {
      all->sums = true;
      return {*all};
    }
    scale_to(points_of(branch) / terms, branch);
    return branch;
  }

  const Problem& package_;
  Draft& draft_;
  const bool is_exported_ = has_exported_validator(package_);
  Branch plain_;                                 // These are the package's groups, without points.
  std::map<std::string, GroupIndices> members_;  // It has each node that is flattened already.
};

std::string native_group_name(std::string_view name) {
  if (name == "sample") return "examples";
  if (name.starts_with("secret/")) name.remove_prefix(7);
  return std::string(name);
}

// A native checker's points are out of its one full_points, or else out of the case's worth.
std::optional<double> common_full_points(Branch groups, Draft& draft) {
  std::erase_if(groups, [](const FlatGroup& one) { return one.points * one.full_points == 0; });
  if (groups.empty()) return std::nullopt;
  const double first = groups.front().full_points;
  if (std::ranges::count(groups, first, &FlatGroup::full_points) == std::ssize(groups))
    return first;
  for (const FlatGroup& group : groups) {
    if (std::abs(group.full_points - group.worth_of_case()) < 1e-9) continue;
    draft.omit(fmt::format(
        "The scoring of data/{}: score.txt was out of {:g}, and is now out of {:g}; make the "
        "output validator write a share to score_multiplier.txt",
        group.name, group.full_points, group.worth_of_case()));
  }
  return std::nullopt;
}

}  // namespace

FlatGroups add_icpc_groups(const Problem& package, Draft& draft) {
  const Branch groups = TreeFlattener(package, draft).flatten();
  FlatGroups flat{.homes = std::vector<std::size_t>(package.groups.size()),
                  .full_points = common_full_points(groups, draft)};
  const bool share_arguments = std::ranges::count(groups, groups.back().arguments,
                                                  &FlatGroup::arguments) == std::ssize(groups);
  if (share_arguments) flat.arguments = groups.back().arguments;
  for (const FlatGroup& group : groups) {
    for (const std::size_t index : group.members) flat.homes[index] = draft.problem.groups.size();
    Group& native = draft.problem.groups.emplace_back(Group{.name = native_group_name(group.name)});
    if (!share_arguments) {
      native.settings =
          std::make_shared<CaseSettings>(CaseSettings{.checker_arguments = group.arguments});
    }
    if (package.has_points()) native.points = group.points;
    if (group.points == 0) continue;
    native.scoring = group.sums ? Scoring::sum : group.has_shares ? Scoring::min : Scoring::all;
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    GroupIndices homes;
    for (const std::size_t index : groups[i].required) homes.insert(flat.homes[index]);
    for (const std::size_t home : homes) {
      draft.problem.groups[i].required.push_back(draft.problem.groups[home].name);
      if (std::ranges::includes(groups[i].required, groups[home].members)) continue;
      draft.omit(fmt::format("The scoring of data/{}: it required a part of {}, and now all of it",
                             groups[i].name, groups[home].name));
    }
  }
  return flat;
}

}  // namespace judge
