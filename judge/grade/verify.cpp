#include "grade/verify.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "base/unicode.h"
#include "grade/expectation.h"
#include "grade/known_grade.h"
#include "grade/reference.h"
#include "grade/specimens.h"
#include "grade/validators.h"
#include "problem/input/form.h"

namespace judge {
namespace {

// A known solution on its way to a grade.
struct Entrant {
  KnownSolution solution;
  std::optional<Candidate> candidate;
  std::string skipped_because;
  std::optional<Grade> grade;
};

bool must_be_accepted(const KnownSolution& solution) {
  const Expectation& first = solution.expectations.front();
  const std::vector accepted{Verdict::accepted};
  return first.required == accepted || first.permitted == accepted;
}

class Verifier {
 public:
  Verifier(const Problem& problem, Builder& builder, const Settings& settings,
           VerifyOutcome& outcome, const VerifyOptions& options)
      : problem_(problem),
        builder_(builder),
        settings_(settings),
        outcome_(outcome),
        options_(options) {}

  void check_all() {
    report().case_count = problem_.cases.size();
    report().errors = problem_.violations;
    report().warnings = problem_.warnings;
    for (const Diagnostic& part : problem_.unchecked) {
      report().warnings.push_back({part.place, "skipped: " + part.message});
    }
    if (problem_.cases.empty()) require_judgeable(problem_);
    surviving_faults([&] { check_inputs(); });
    surviving_faults([&] { check_specimen_inputs(); });
    check_answer_sizes();
    surviving_faults([&] { check_solutions(); });
  }

 private:
  Verification& report() { return outcome_.verification; }

  void note_judge_error(const Diagnostic& cause) {
    report().errors.push_back(cause);
    if (outcome_.obstacle != VerifyOutcome::Obstacle::none) return;
    outcome_.obstacle = VerifyOutcome::Obstacle::judge_error;
    outcome_.cause = cause;
  }

  void surviving_faults(const std::function<void()>& step) {
    try {
      step();
    } catch (const JudgeError& error) {
      note_judge_error({.message = error.what()});
    }
  }

  std::vector<Case> cases_within_rules() {
    std::vector<Inspection> found(problem_.cases.size());
    for_each_index(found.size(), settings_.jobs,
                   [&](std::size_t i) { found[i] = inspect_input(problem_, problem_.cases[i]); });
    std::vector<Case> kept;
    for (std::size_t i = 0; i < found.size(); ++i) {
      auto& [fault, extra_blanks] = found[i];
      if (extra_blanks) {
        extra_blanks->message = fmt::format("{} {}", problem_.cases[i].id, extra_blanks->message);
        report().warnings.push_back(*extra_blanks);
      }
      // Loading has listed those that break a function's own rules.
      if (!fault) {
        kept.push_back(problem_.cases[i]);
      } else if (std::ranges::count(problem_.violations, fault->message, &Diagnostic::message) ==
                 0) {
        report().errors.push_back(*fault);
      }
    }
    return kept;
  }

  void check_inputs() {
    if (problem_.validators.empty() && !problem_.input) return;
    settings_.progress(problem_.name + ": validating", 0, 0);
    // A validator may rely on the rules.
    const std::vector<Case> cases = cases_within_rules();
    const Validators validators(problem_, builder_);
    std::ranges::copy(validators.skipped(), std::back_inserter(report().warnings));
    const auto objections = validators.objections(cases, settings_.jobs);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (objections[i].empty()) continue;
      report().errors.push_back(
          {problem_.place_of(cases[i]),
           fmt::format("the validator refuses {}: {}", cases[i].id, objections[i])});
    }
  }

  void check_specimen_inputs() {
    if (problem_.specimens.empty()) return;
    try_validators(problem_, Validators(problem_, builder_), settings_.jobs, report());
  }

  void check_answer_sizes() {
    if (!problem_.is_decided_by_one_output()) return;
    for (const Case& test : problem_.cases) {
      if (test.output.bytes.stored_size() <= problem_.limits.output) continue;
      report().errors.push_back(
          {problem_.place_of(test),
           fmt::format(
               "the expected answer of {} is over the output limit of {}; raise limits.output",
               test.id, format_bytes(problem_.limits.output))});
    }
  }

  std::vector<Entrant> build_entrants() {
    std::vector<Entrant> entrants;
    if (problem_.reference) entrants.push_back({reference_of(problem_)});
    for (const KnownSolution& solution : problem_.solutions) {
      if (solution.path != problem_.reference) entrants.push_back({solution});
    }
    for_each_index(entrants.size(), settings_.jobs, [&](std::size_t i) {
      settings_.progress(problem_.name + ": compiling", i, entrants.size());
      build(entrants[i]);
    });
    return entrants;
  }

  void build(Entrant& entrant) {
    try {
      entrant.candidate = build_known(problem_, entrant.solution, builder_);
    } catch (const MissingToolchain& missing) {
      entrant.skipped_because = missing.what();
    }
  }

  // One package that cannot be judged here is no reason to fail a whole contest.
  bool skips_every_solution() {
    if (!problem_.forgives_missing_tools) return false;
    try {
      const Jury jury(problem_, builder_);
      return false;
    } catch (const MissingToolchain& missing) {
      report().warnings.push_back(
          {{problem_.folder.string()}, std::string("skipped: ") + missing.what()});
    }
    for (const KnownSolution& solution : problem_.solutions) {
      report().solutions.push_back(skipped(solution, "the problem cannot be judged here"));
    }
    return true;
  }

  SolutionCheck skipped(const KnownSolution& solution, const std::string& why) const {
    return {.path = printable_line(solution.path.lexically_relative(problem_.folder).string()),
            .expected = expectation_name(solution.expectations.front()),
            .ok = true,
            .message = why};
  }

  void check_solutions() {
    if (skips_every_solution()) return;
    std::vector<Entrant> entrants = build_entrants();
    const auto proves_the_cases = [](const Entrant& entrant) {
      return entrant.candidate && must_be_accepted(entrant.solution);
    };
    if (problem_.reference && !entrants.front().candidate &&
        std::ranges::none_of(entrants, proves_the_cases)) {
      note_judge_error(
          {{problem_.reference->string()}, "cannot be run: " + entrants.front().skipped_because});
    } else if (std::ranges::none_of(entrants, proves_the_cases)) {
      report().errors.push_back({{problem_.folder.string()},
                                 "has no reference solution, and none in submissions/accepted/ "
                                 "that runs here, to check the cases with; add one"});
    }
    const Jury jury(problem_, builder_);
    surviving_faults([&] { try_checker(jury, report()); });
    for_each_index(entrants.size(), settings_.jobs, [&](std::size_t i) { run(entrants[i], jury); });
    for (Entrant& entrant : entrants) report().solutions.push_back(check(entrant));
  }

  void run(Entrant& entrant, const Jury& jury) const {
    if (!entrant.candidate) return;
    const std::string activity = problem_.name + ": " + skipped(entrant.solution, "").path;
    const auto progress = [&](std::string_view, std::size_t done, std::size_t total) {
      settings_.progress(activity, done, total);
    };
    const auto timed = options_.accepted.find(entrant.solution.path);
    entrant.grade = timed != options_.accepted.end()
                        ? timed->second
                        : grade_known(jury, entrant.solution, *entrant.candidate,
                                      {.cases = all_cases(problem_),
                                       .jobs = settings_.jobs,
                                       .run_all = options_.run_all,
                                       .progress = progress});
    entrant.candidate.reset();
  }

  SolutionCheck check(Entrant& entrant) {
    const KnownSolution& solution = entrant.solution;
    SolutionCheck result = skipped(solution, entrant.skipped_because);
    if (!entrant.grade) {
      report().warnings.push_back({{solution.path.string()}, "skipped: " + result.message});
      return result;
    }
    result.grade = std::move(*entrant.grade);
    const std::optional<std::string> fault = unmet_expectation(problem_, solution, result.grade);
    result.ok = !fault;
    result.message = fault.value_or("");
    if (fault) note_failure(solution, result);
    if (!fault) note_doubts(solution, result.grade);
    return result;
  }

  // When a right solution fails, either it or the case is wrong, so the case is the place.
  void note_failure(const KnownSolution& solution, const SolutionCheck& result) {
    const CaseResult* failure = result.grade.first_failure();
    Diagnostic fault{{solution.path.string()}, result.message};
    if (failure != nullptr && must_be_accepted(solution)) {
      fault = {problem_.place_of(problem_.find_case(failure->id)),
               result.path + ": " + result.message};
    }
    if (result.grade.verdict == Verdict::judge_error) return note_judge_error(fault);
    report().errors.push_back(std::move(fault));
  }

  void note_doubts(const KnownSolution& solution, const Grade& grade) {
    const auto warn = [&](std::string message) {
      report().warnings.push_back({{solution.path.string()}, std::move(message)});
    };
    const std::string limit = format_duration(problem_.limits.time);
    if (const auto surprise = forgiven_surprise(problem_, solution, grade)) warn(*surprise);
    if (grade.limits.memory < problem_.limits.memory && grade.verdict == Verdict::memory_limit) {
      warn(fmt::format("is as expected only with {}, not {}; set limits.memory",
                       format_bytes(grade.limits.memory), format_bytes(problem_.limits.memory)));
    } else if (grade.limits.time > problem_.limits.time) {
      warn(fmt::format("is as expected only with {}, over the time limit of {}",
                       format_duration(grade.limits.time), limit));
    }
    if (solution.path == problem_.reference && 2 * grade.slowest() > problem_.limits.time) {
      warn(fmt::format("takes {}, over half the time limit of {}; it may fail on a slower machine",
                       format_duration(grade.slowest()), limit));
    }
  }

  const Problem& problem_;
  Builder& builder_;
  const Settings& settings_;
  VerifyOutcome& outcome_;
  const VerifyOptions& options_;
};

}  // namespace

void verify(const Problem& problem, Builder& builder, const Settings& settings,
            VerifyOutcome& outcome, const VerifyOptions& options) {
  const SharedCores cores(settings.jobs);
  Verifier(problem, builder, settings, outcome, options).check_all();
}

}  // namespace judge
