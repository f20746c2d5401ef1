#include "formats/icpc/submissions.h"

#include <algorithm>
#include <cmath>

#include "formats/icpc/expected_results.h"
#include "formats/icpc/programs.h"
#include "formats/verdict_folders.h"
#include "problem/path_pattern.h"

namespace judge::icpc {
namespace {

constexpr std::string_view rule_keys =
    "language entrypoint authors model_solution permitted required score message "
    "use_for_time_limit";

constexpr std::string_view part_keys = "permitted required score message use_for_time_limit";

const Expectation any_result{.scope = Expectation::Scope::every_case};

bool forbids_time_limit(const Expectation& expectation) {
  return std::ranges::count(expectation.permitted, Verdict::time_limit) == 0;
}

bool forbids_time_limit_anywhere(const Expectation& expectation) {
  return expectation.part.empty() && forbids_time_limit(expectation);
}

std::string use_in(const YamlNode& node) {
  const std::vector<std::string> uses{"true", "false", "lower", "upper"};
  return uses.at(node.choice("use_for_time_limit", uses));
}

// `use` is the value of use_for_time_limit; each of these falls back on the rule if it is empty.
bool is_lower_bound(std::string_view use, bool by_rule) {
  return use.empty() ? by_rule : is_among(use, "true lower");
}

bool is_upper_bound(std::string_view use, bool by_rule) {
  return use == "upper" || (by_rule && !is_among(use, "false lower"));
}

bool requires_time_limit(const Expectation& expectation) {
  return expectation.required == std::vector{Verdict::time_limit};
}

bool is_accepted(const KnownSolution& solution) {
  return solution.expectations.front().permitted == std::vector{Verdict::accepted};
}

// Whether some case's best score is not known beforehand, and no bound above it makes up for that.
bool is_open_ended(const ScoreNode& node) {
  return node.counts && std::isinf(node.most) &&
         std::ranges::any_of(node.parts, [&](const ScoreNode& part) {
           return part.group ? std::isinf(node.most_for_a_case) : is_open_ended(part);
         });
}

class SubmissionFinder {
 public:
  SubmissionFinder(PackageFiles& files, const Metadata& metadata, Problem& problem)
      : files_(files), metadata_(metadata), problem_(problem) {}

  void find() {
    const fs::path root = problem_.folder / "submissions";
    if (files_.entries(root).empty()) return;
    if (const auto file = files_.yaml(root / "submissions.yaml")) rules_ = file->entries();
    for (const fs::path& entry : programs_in(files_, root)) {
      if (is_folder(entry)) {
        for (const fs::path& path : programs_in(files_, entry)) add(path);
      } else {
        problem_.note(Severity::skipped,
                      {{entry.string()},
                       "it lies in no verdict's folder; move it into one, such as accepted/"});
      }
    }
    warn_of_idle_rules();
    choose_reference();
  }

 private:
  void add(const fs::path& path) {
    const std::string folder = path.parent_path().filename();
    const Dialect dialect = metadata_.is_legacy ? Dialect::icpc_legacy : Dialect::icpc;
    std::optional<Expectation> usual = expectation_of_folder(folder, dialect);
    if (usual && metadata_.is_legacy) judge_as_kattis_does(*usual);
    if (!usual) usual = expectation_in_comment(path);
    KnownSolution solution{.path = path, .expectations = {usual.value_or(any_result)}};

    time_limit_use_.clear();
    bool is_ruled = usual.has_value();
    for (const auto& [pattern, entry] : rules_) {
      if (!matches(pattern, solution)) continue;
      apply(entry, pattern.text() == folder, solution);
      is_ruled = true;
    }
    const bool is_always_slow = std::ranges::any_of(solution.expectations, [](const auto& rule) {
      return rule.part.empty() && requires_time_limit(rule);
    });
    if (is_upper_bound(time_limit_use_, is_always_slow)) solution.slow_parts.emplace_back("*");
    solution.bounds_time_limit =
        !is_always_slow &&
        is_lower_bound(time_limit_use_, metadata_.is_legacy
                                            ? is_accepted(solution)
                                            : std::ranges::any_of(solution.expectations,
                                                                  forbids_time_limit_anywhere));
    solution.obstacle =
        is_ruled ? obstacle_to(solution)
                 : "its folder names no verdict; " + suggest(folder, verdict_folder_names(dialect));
    problem_.solutions.push_back(std::move(solution));
  }

  static bool matches(const YamlNode& pattern, const KnownSolution& solution) {
    const fs::path& path = solution.path;
    return matches_path(pattern.text(), (path.parent_path().filename() / path.filename()).native());
  }

  // A template may well have a rule for one of the format's folders that is still empty.
  void warn_of_idle_rules() {
    for (const auto& rule : rules_) {
      const YamlNode& pattern = rule.first;
      const auto is_matched = [&](const KnownSolution& one) { return matches(pattern, one); };
      if (std::ranges::none_of(problem_.solutions, is_matched) &&
          !expectation_of_folder(pattern.text(), Dialect::icpc)) {
        problem_.warn(pattern.diagnostic("this rule matches no submission; correct its path"));
      }
    }
  }

  // verifyproblem looks at the grader's verdict alone, and gives a failing solution more time.
  void judge_as_kattis_does(Expectation& expectation) const {
    expectation.yields_to_overall_verdict = !expectation.is_partial;
    const auto needs = [&](Verdict verdict) {
      return std::ranges::count(expectation.required, verdict) > 0;
    };
    if (needs(Verdict::accepted) || needs(Verdict::time_limit)) return;
    expectation.extra_time = metadata_.time_safety_margin;
    // verifyproblem's default memory limit is half of the one that the format calls typical.
    if (needs(Verdict::memory_limit) && !metadata_.gives_memory_limit)
      expectation.less_memory = mebibytes(1024);
  }

  // An entry for a whole folder changes that folder's rule. Any other adds a rule.
  void apply(const YamlNode& entry, bool is_for_folder, KnownSolution& solution) {
    Expectation& first = solution.expectations.front();
    const bool has_no_rule = first.required.empty() && first.permitted == any_result.permitted &&
                             !first.score && first.message.empty();
    const bool replaces = first.scope == any_result.scope && (is_for_folder || has_no_rule);
    apply_rule_keys(entry, replaces ? first : solution.expectations.emplace_back(any_result));
    for (const auto& [key, value] : entry.entries()) {
      const std::string_view name = key.text();
      if (name == "language") solution.language = language_id(value.text());
      if (name == "entrypoint") solution.entry = value.text();
      if (name == "model_solution" && value.boolean()) model_ = solution.path;
      if (name == "use_for_time_limit") time_limit_use_ = use_in(value);
      if (is_among(name, rule_keys)) continue;
      if (!value.is_map()) key.fail("unknown key; " + suggest(name, split_words(rule_keys)));
      value.allow_keys(split_words(part_keys));
      Expectation& part = solution.expectations.emplace_back(any_result);
      part.part = name;
      apply_rule_keys(value, part);
      const auto stated = value.find("use_for_time_limit");
      const std::string use = stated ? use_in(*stated) : time_limit_use_ == "false" ? "false" : "";
      if (is_upper_bound(use, requires_time_limit(part))) {
        solution.slow_parts.emplace_back(name);
      } else if (is_lower_bound(use, forbids_time_limit(part))) {
        solution.timed_parts.emplace_back(name);
      }
    }
  }

  std::string obstacle_to(const KnownSolution& solution) {
    if (solution.expectations.front().is_partial) {
      if (!problem_.has_points()) return "it expects a partial score, and none is given here";
      if (metadata_.lower_score_is_better || is_open_ended(problem_.score_tree)) {
        return "it expects a partial score, and the best score is not known";
      }
    }
    return solution.language.empty() ? python_2_obstacle(files_, solution.path) : "";
  }

  // The reference is the model solution if the package names one. Otherwise it is the accepted
  // solution that is likeliest to be fast and to have its toolchain here.
  void choose_reference() {
    const std::vector<std::string> preferred =
        split_words(".cpp .cc .cxx .c++ .c .py .java .rs .go .js .kt");
    std::ptrdiff_t best = PTRDIFF_MAX;
    for (const KnownSolution& solution : problem_.solutions) {
      if (!is_accepted(solution) || !solution.obstacle.empty()) continue;
      const std::vector<fs::path> sources =
          is_folder(solution.path) ? files_.files_under(solution.path) : std::vector{solution.path};
      for (const fs::path& source : sources) {
        const auto place = std::ranges::find(preferred, extension_of(source));
        const bool is_model = solution.path == model_ && place != preferred.end();
        const std::ptrdiff_t rank = is_model ? -1 : place - preferred.begin();
        if (rank < best) problem_.reference = solution.path;
        best = std::min(best, rank);
      }
    }
  }

  PackageFiles& files_;
  const Metadata& metadata_;
  Problem& problem_;
  std::vector<std::pair<YamlNode, YamlNode>> rules_;
  std::string time_limit_use_;  // This is use_for_time_limit for the current solution.
  fs::path model_;
};

}  // namespace

void find_submissions(PackageFiles& files, const Metadata& metadata, Problem& problem) {
  SubmissionFinder(files, metadata, problem).find();
}

}  // namespace judge::icpc
