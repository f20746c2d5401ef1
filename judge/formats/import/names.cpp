#include "formats/import/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "base/names.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

std::string tidy_name(std::string_view name) {
  std::string tidy = printable_line(cut(trim(name), 100));
  std::ranges::replace_if(tidy, [](char c) { return c == '/' || c == '\\' || is_space(c); }, '-');
  if (tidy.starts_with('.')) tidy.front() = '_';
  return tidy.empty() ? "tests" : tidy;
}

std::vector<std::string> ordered_group_names(const std::vector<Group>& groups) {
  UniqueNames unique;
  std::vector<std::string> names;
  names.reserve(groups.size());
  for (const Group& group : groups) names.push_back(unique.claim(tidy_name(group.name)));
  const auto first = names.begin() + (!names.empty() && names.front() == "examples" ? 1 : 0);
  if (std::is_sorted(first, names.end(), natural_less) &&
      std::find(first, names.end(), "examples") == names.end()) {
    return names;
  }
  for (auto name = first; name != names.end(); ++name) {
    *name = fmt::format("{}-{}", name - first + 1, *name);
  }
  return names;
}

// In other formats a requirement is transitive. `requires` is not, so each is spelled out.
void inherit_requirements(Problem& problem) {
  for (Group& group : problem.groups) {
    for (std::size_t i = 0; i < group.required.size(); ++i) {
      const Group other = problem.groups.at(problem.index_of_group(group.required[i]));
      for (const std::string& name : other.required) {
        if (std::ranges::count(group.required, name) == 0) group.required.push_back(name);
      }
    }
  }
}

}  // namespace

void settle_names(Problem& problem) {
  const std::vector<std::string> names = ordered_group_names(problem.groups);
  std::map<std::string, std::string> renamed;
  for (std::size_t i = 0; i < names.size(); ++i) {
    renamed.emplace(std::exchange(problem.groups[i].name, names[i]), names[i]);
  }
  for (Group& group : problem.groups) {
    std::erase_if(group.required, [&](const std::string& name) { return !renamed.contains(name); });
    for (std::string& name : group.required) name = renamed.at(name);
  }
  inherit_requirements(problem);
  std::vector<UniqueNames> case_names(names.size());
  std::vector<std::size_t> counts(names.size());
  for (Case& test : problem.cases) {
    const std::string position = std::to_string(++counts[test.group]);
    test.id = case_names[test.group].claim(test.id.empty() ? position : tidy_name(test.id));
  }
}

}  // namespace judge
