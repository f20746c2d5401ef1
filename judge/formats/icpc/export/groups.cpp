#include "formats/icpc/export/groups.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/icpc/export/cases.h"
#include "formats/icpc/export/input_validators.h"

namespace judge::exporter {
namespace {

// A ScoredCases is one group's cases and what they score in one folder of the package. That folder
// belongs to their own group, or to a group that requires it.
struct ScoredCases {
  const CaseList& cases;
  ShareRule rule = ShareRule::verdict;
  double points = 0;
  bool sums = false;
};

class GroupWriter {
 public:
  GroupWriter(const Package& package, const Validation& validation)
      : package_(package), problem_(package.problem), validation_(validation), files_(package) {}

  void write() {
    const CaseList samples = shown_cases(problem_);
    files_.write("data/sample", samples);
    const bool has_dialogues = write_dialogues(package_);
    long double total = 0;
    for (std::size_t i = 0; i < secret_.size(); ++i) {
      if (secret_[i].empty()) continue;
      total += problem_.groups[i].points.value_or(0);
      if (!problem_.has_points()) {
        files_.write(folder_of(i), secret_[i]);
        write_keys(folder_of(i), input_flags(secret_[i]));
      } else {
        package_.is_legacy() ? write_legacy_group(i) : write_current_group(i);
      }
    }
    if (!problem_.has_points()) return write_keys("data/sample", input_flags(samples));
    if (!package_.is_legacy()) {
      package_.write("data/secret/test_group.yaml", fmt::format("max_score: {:.0f}\n", total));
      const bool has_rule = !samples.empty() && validation_.takes_rules;
      return write_keys("data/sample",
                        (has_rule ? validator_args({samples}) : "") + input_flags(samples));
    }
    const double most = exact_score(total);
    write_grading("data", "continue", "ignore_sample", most);
    write_grading("data/secret", "continue", "sum first_error accept_if_any_accepted", most);
    if (!samples.empty()) return write_case_grading("data/sample", {samples});
    // A folder of dialogues alone must not inherit ignore_sample, which is only for the root.
    if (has_dialogues) write_grading("data/sample", "continue", "sum", 0);
  }

 private:
  fs::path folder_of(std::size_t group) const { return group_folder(package_, group); }

  void write_keys(const fs::path& folder, const std::string& keys) const {
    if (!keys.empty())
      package_.write(folder / (package_.is_legacy() ? "testdata.yaml" : "test_group.yaml"), keys);
  }

  // Returns the YAML line that tells the validators the group of these cases, if all are of one
  // group.
  std::string input_flags(const CaseList& cases) const {
    if (cases.empty() || cases.front()->group != cases.back()->group) return "";
    const std::string word = group_word(problem_, cases.front()->group);
    if (word.empty()) return "";
    return package_.is_legacy() ? fmt::format("input_validator_flags: --group {}\n", word)
                                : fmt::format("input_validator_args: [--group, \"{}\"]\n", word);
  }

  ScoredCases own_scored_cases(std::size_t index) const {
    const Group& group = problem_.groups[index];
    const ShareRule rule = share_rule_of(group);
    return {secret_[index], rule, group.points.value_or(0),
            rule == ShareRule::share && group.scoring == Scoring::sum};
  }

  std::vector<std::size_t> required_by(std::size_t index) const {
    std::vector<std::size_t> required;
    for (std::size_t i = 0; i < secret_.size(); ++i) {
      const bool is_named =
          std::ranges::count(problem_.groups[index].required, problem_.groups[i].name);
      if (is_named && !secret_[i].empty()) required.push_back(i);
    }
    return required;
  }

  // Returns the arguments RULE and WORTH of judge_run.sh.
  Words rule_words(const ScoredCases& scored) const {
    const ScoredCases own = own_scored_cases(scored.cases.at(0)->group);
    const double parts = own.sums ? static_cast<double>(own.cases.size()) : 1;
    return {std::array{"verdict", "whole", "share"}.at(static_cast<std::size_t>(scored.rule)),
            fmt::format("{}", own.points == 0 ? usual_full_score : own.points / parts)};
  }

  // The legacy format has no `requires`. So the group scores the least of its parts: first the
  // groups that it requires, each worth all of its points, and then its own cases.
  void write_legacy_group(std::size_t index) {
    const ScoredCases own = own_scored_cases(index);
    const std::vector<std::size_t> required = required_by(index);
    const fs::path folder = folder_of(index);
    if (required.empty()) return write_legacy_cases(folder, own);
    write_grading(folder, "break", "min first_error", own.points);
    const std::size_t parts = required.size() + 1;
    for (std::size_t i = 0; i < required.size(); ++i) {
      write_legacy_cases(folder / numbered(i, parts, problem_.groups[required[i]].name),
                         {secret_[required[i]], ShareRule::verdict, own.points});
    }
    write_legacy_cases(folder / numbered(parts - 1, parts, "own"), own);
  }

  // Cases that score one by one get a subgroup each. DOMjudge gives a group of cases its
  // accept_score only if all pass, and leaves a failed case out of a group whose other cases have a
  // score.txt. It does combine subgroups as the format says.
  void write_legacy_cases(const fs::path& folder, const ScoredCases& scored) {
    if (scored.points == 0 || scored.cases.size() == 1 ||
        !(scored.sums || validation_.gives_scores)) {
      files_.write(folder, scored.cases);
      return write_case_grading(folder, scored);
    }
    write_grading(folder, scored.sums ? "continue" : "break",
                  scored.sums ? "avg first_error accept_if_any_accepted" : "min first_error",
                  scored.points);
    for (const fs::path& part : files_.write_apart(folder, scored.cases)) {
      write_case_grading(part, scored);
    }
  }

  void write_case_grading(const fs::path& folder, const ScoredCases& scored) const {
    std::string more = fmt::format("accept_score: {}\n", scored.points);
    if (validation_.takes_rules) {
      Words flags = rule_words(scored);
      if (validation_.gives_scores) flags.push_back(fmt::format("{}", scored.points));
      more += fmt::format("output_validator_flags: {}\n", join(flags, " "));
    }
    more += input_flags(scored.cases);
    write_grading(folder, "break", "min first_error", scored.points, more);
  }

  void write_grading(const fs::path& folder, std::string_view on_reject, std::string_view flags,
                     double most, std::string_view more = "") const {
    package_.write(folder / "testdata.yaml",
                   fmt::format("on_reject: {}\ngrader_flags: {}\nrange: 0 {}\n{}", on_reject, flags,
                               most, more));
  }

  // require_pass takes only an earlier pass-fail group, and inherits what that one requires.
  bool can_require(std::size_t index, std::size_t other) const {
    const ShareRule rule = share_rule_of(problem_.groups[other]);
    // A program with the ICPC protocol may accept a case in part. That meets a requirement here,
    // yet earns no points.
    const auto accepts_in_part = [](const ProblemProgram& program) {
      return program.protocol == Protocol::feedback;
    };
    const bool passes_alike =
        rule == ShareRule::verdict ||
        (rule == ShareRule::whole && std::ranges::none_of(problem_.checkers, accepts_in_part) &&
         !(problem_.interactor && accepts_in_part(*problem_.interactor)));
    return other < index && passes_alike &&
           std::ranges::includes(required_by(index), required_by(other));
  }

  // Where require_pass cannot name a group, it names a copy of that group's cases that is worth no
  // points.
  void write_current_group(std::size_t index) {
    const Group& group = problem_.groups[index];
    const ScoredCases own = own_scored_cases(index);
    if (own.points != std::floor(own.points)) {
      throw InputError(
          {group.file.empty() ? problem_.folder.string() : group.file},
          fmt::format("{} has {} points, and the 2025-09 format takes only whole ones; "
                      "scale them, or use --format legacy",
                      group.name, own.points));
    }
    Words names;
    for (const std::size_t other : required_by(index)) {
      fs::path folder = folder_of(other);
      if (!can_require(index, other)) {
        // "2--needs" sorts before any "2-name".
        folder = fmt::format("data/secret/{}--needs-{}", numbered(index, secret_.size(), ""),
                             folder.filename().string());
        write_current_cases(folder, {secret_[other]}, {});
      }
      names.push_back(folder.lexically_relative("data"));
    }
    write_current_cases(folder_of(index), own, names);
  }

  void write_current_cases(const fs::path& folder, const ScoredCases& scored,
                           const Words& required) {
    files_.write(folder, scored.cases);
    const char* combination = scored.rule != ShareRule::share ? "pass-fail"
                              : scored.sums                   ? "sum"
                                                              : "min";
    std::string text =
        fmt::format("max_score: {:.0f}\nscore_aggregation: {}\n", scored.points, combination);
    if (!required.empty()) text += fmt::format("require_pass: [{}]\n", join(required, ", "));
    if (validation_.takes_rules) text += validator_args(scored);
    package_.write(folder / "test_group.yaml", text + input_flags(scored.cases));
  }

  std::string validator_args(const ScoredCases& scored) const {
    return fmt::format("output_validator_args: [\"{}\"]\n", join(rule_words(scored), "\", \""));
  }

  const Package& package_;
  const Problem& problem_;
  const Validation& validation_;
  CaseFiles files_;
  std::vector<CaseList> secret_ = secret_cases(problem_);
};

}  // namespace

fs::path group_folder(const Package& package, std::size_t group) {
  const std::vector<Group>& groups = package.problem.groups;
  const std::string& name = groups[group].name;
  const bool needs_a_word = !package.is_legacy() && std::ranges::all_of(name, is_digit);
  return "data/secret/" + numbered(group, groups.size(), needs_a_word ? "group" + name : name);
}

void write_groups(const Package& package, const Validation& validation) {
  GroupWriter(package, validation).write();
}

}  // namespace judge::exporter
