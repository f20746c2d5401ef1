#include "grade/twins.h"

#include <sys/stat.h>

#include <tuple>

#include "grade/points.h"

namespace judge {
namespace {

using FileIdentity = std::pair<dev_t, ino_t>;

std::optional<FileIdentity> identity_of_file(const Data& data) {
  struct stat status{};
  if (stat(data.bytes.path().c_str(), &status) != 0) return std::nullopt;
  return FileIdentity(status.st_dev, status.st_ino);
}

bool are_run_alike(const CaseSettings& one, const CaseSettings& other) {
  return one.files.empty() && other.files.empty() &&
         std::tie(one.comparison, one.checker_arguments, one.solution_arguments) ==
             std::tie(other.comparison, other.checker_arguments, other.solution_arguments);
}

}  // namespace

Twins twins_among(const Problem& problem, const std::vector<const Case*>& cases) {
  Twins twins;
  std::map<std::pair<FileIdentity, FileIdentity>, const Case*> firsts;
  for (const Case* test : cases) {
    // What a checker's points are worth depends on the group.
    const ScoreNode* node = owner_of(problem.score_tree, test->group);
    if (node == nullptr || node->points != ScoreNode::Points::ignored) continue;
    const auto input = identity_of_file(test->input);
    const auto answer = identity_of_file(test->output);
    if (!input || !answer) continue;
    const Case* first = firsts.try_emplace({*input, *answer}, test).first->second;
    if (first != test && are_run_alike(problem.settings_of(*first), problem.settings_of(*test))) {
      twins[first] = twins[test] = first;
    }
  }
  return twins;
}

}  // namespace judge
