#include "formats/native/expect.h"

#include <fmt/format.h>

#include "base/faults.h"
#include "base/text.h"
#include "formats/native/vocabulary.h"
#include "problem/path_pattern.h"

namespace judge {
namespace {

Expectation expected_score(const YamlNode& node) {
  const std::vector<YamlNode> ends = node.one_or_many();
  if (ends.empty() || ends.size() > 2 || ends.front().number() > ends.back().number()) {
    node.fail_expecting("a score, or [least, most]");
  }
  return {.score = {{ends.front().number(), ends.back().number()}}};
}

Expectation expected_in_group(const YamlNode& group, const YamlNode& verdicts) {
  Expectation expectation{.part = std::string(group.text())};
  for (const YamlNode& code : verdicts.one_or_many()) {
    expectation.required.push_back(
        static_cast<Verdict>(code.choice("verdict", vocabulary::case_verdicts)));
  }
  if (expectation.required.empty()) verdicts.fail_expecting("a verdict, such as AC or [TLE, MLE]");
  return expectation;
}

std::vector<Expectation> expectations_at(const YamlNode& node) {
  if (!node.is_map()) node.fail_expecting("{score: 50}, or {groups: {small: AC}}");
  node.allow_keys(vocabulary::expectation_keys);
  std::vector<Expectation> all;
  if (const auto score = node.find("score")) all.push_back(expected_score(*score));
  if (const auto groups = node.find("groups")) {
    for (const auto& [group, verdicts] : groups->entries()) {
      all.push_back(expected_in_group(group, verdicts));
    }
  }
  return all;
}

void apply_to_matches(const YamlNode& pattern, const std::vector<Expectation>& expectations,
                      Problem& problem) {
  std::vector<std::string> others;
  for (KnownSolution& solution : problem.solutions) {
    const std::string name = solution.path.parent_path().filename() / solution.path.filename();
    if (name != pattern.text() && !matches_path(pattern.text(), name)) {
      others.push_back(name);
      continue;
    }
    solution.expectations.insert(solution.expectations.end(), expectations.begin(),
                                 expectations.end());
  }
  if (others.size() < problem.solutions.size()) return;
  problem.note(Severity::fails_verify,
               pattern.diagnostic(
                   fmt::format("no solution under submissions/ matches '{}'; {}", pattern.text(),
                               others.empty() ? "add one" : suggest(pattern.text(), others))));
}

}  // namespace

void read_expectations(const YamlNode& expect, Problem& problem) {
  Faults faults;
  for (const auto& entry : expect.entries()) {
    faults.attempt([&] { apply_to_matches(entry.first, expectations_at(entry.second), problem); });
  }
  faults.throw_if_any();
}

}  // namespace judge
