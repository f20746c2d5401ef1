#include "formats/native/group_order.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "base/faults.h"
#include "base/text.h"

namespace judge {
namespace {

using GroupsByName = std::map<std::string, const GroupContent*>;

bool runs_before(const GroupContent& left, const GroupContent& right) {
  if (right.group.name == "examples") return false;
  return left.group.name == "examples" || natural_less(left.group.name, right.group.name);
}

GroupsByName index_by_name(const std::vector<GroupContent>& groups) {
  GroupsByName by_name;
  for (const GroupContent& content : groups) {
    const auto [other, is_new] = by_name.emplace(content.group.name, &content);
    if (is_new) continue;
    const std::string& file = content.group.file;
    throw InputError({other->second->group.file},
                     fmt::format("the group '{}' is also made by {}; rename this file",
                                 other->first, file.empty() ? "the .in and .out pairs" : file));
  }
  return by_name;
}

bool depends_on(const GroupsByName& groups, const std::string& from, const std::string& target) {
  std::set<std::string> seen;
  for (std::vector<std::string> open{from}; !open.empty();) {
    const std::string name = std::move(open.back());
    open.pop_back();
    if (name == target) return true;
    if (!groups.contains(name) || !seen.insert(name).second) continue;
    std::ranges::copy(groups.at(name)->group.required, std::back_inserter(open));
  }
  return false;
}

void check_requirements(const GroupContent& content, const GroupsByName& groups) {
  for (std::size_t i = 0; i < content.group.required.size(); ++i) {
    const std::string& name = content.group.required[i];
    const Place& place = content.requirement_places[i];
    if (!groups.contains(name)) {
      std::vector<std::string> names;
      for (const auto& entry : groups) names.push_back(entry.first);
      throw InputError(place,
                       fmt::format("there is no group '{}'; {}", name, suggest(name, names)));
    }
    if (depends_on(groups, name, content.group.name)) {
      throw InputError(place, fmt::format("by requiring '{}', the group '{}' requires itself; "
                                          "break the circle",
                                          name, content.group.name));
    }
  }
}

}  // namespace

void add_groups_in_order(std::vector<GroupContent> groups, Problem& problem) {
  std::ranges::stable_sort(groups, runs_before);
  const GroupsByName by_name = index_by_name(groups);
  Faults faults;
  std::size_t case_count = 0;
  for (const GroupContent& content : groups) {
    faults.attempt([&] { check_requirements(content, by_name); });
    case_count += content.cases.size();
  }
  faults.throw_if_any();

  for (GroupContent& content : groups) {
    std::erase_if(content.group.required,
                  [&](const std::string& name) { return by_name.at(name)->cases.empty(); });
  }
  problem.cases.reserve(case_count);
  for (GroupContent& content : groups) {
    if (content.cases.empty()) {
      problem.warn(
          {{content.group.file}, "holds no cases, so its group is left out; add one or remove it"});
      problem.empty_groups.push_back(std::move(content.group));
      continue;
    }
    for (Case& test : content.cases) test.group = problem.groups.size();
    problem.groups.push_back(std::move(content.group));
    std::ranges::move(content.cases, std::back_inserter(problem.cases));
    problem.note_all(Severity::illegal_case, content.violations);
    problem.note_all(Severity::warning, content.warnings);
  }
}

}  // namespace judge
