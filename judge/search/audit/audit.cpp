#include "search/audit/audit.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <mutex>
#include <set>

#include "base/interrupt.h"
#include "base/parallel.h"
#include "formats/native/tests_folder.h"
#include "search/audit/known_suspects.h"
#include "search/audit/mutants.h"
#include "search/audit/witnesses.h"
#include "search/input_source.h"

namespace judge {
namespace {

constexpr const char* own_group = "audit";
// Each subtask's search gets this part of what the whole problem's does.
constexpr int subtask_share = 4;
// A mutant is run on one in so many of the inputs, and an accepted solution on half as many.
constexpr std::size_t inputs_for_a_run = 4;
// Even a short search runs each mutant on this many inputs.
constexpr std::size_t fewest_runs = 100;
// The guard on a scale's time allows this much for each input, which is 30 s by default.
constexpr Duration wall_time_for_an_input{7500};
// One mutant may use this part of that time, so that a slow one leaves time for the others.
constexpr int mutant_share_of_time = 5;

NewCase case_that_closes(const MissingCase& missing) {
  const Suspect& first = missing.catches.front().suspect;
  const std::size_t others = missing.catches.size() - 1;
  return {.input = missing.test.input,
          .output = missing.test.output,
          .note = fmt::format("Found by audit. Catches {}{}.",
                              first.is_mutant() ? "`" + first.change + "`"
                                                : fs::path(first.file).filename().string(),
                              others == 0 ? "" : fmt::format(" and {} more", others))};
}

class Auditor {
 public:
  Auditor(const Problem& problem, const AuditRequest& request, Builder& builder,
          const Settings& settings)
      : problem_(problem),
        request_(request),
        builder_(builder),
        settings_(settings),
        solutions_(solutions_to_defeat(problem, request.against, builder.languages())),
        accepted_(solutions_to_agree_with(problem)) {
    if (!has_solutions() || !problem.reference) require_mutable_reference(problem, builder);
    for (const std::vector<Group>* groups : {&problem.groups, &problem.empty_groups}) {
      for (const Group& group : *groups) {
        if (group.points > 0) scored_.push_back(group.name);
      }
    }
    // The widest subtask comes first. That is the one with the largest input, or else the last by
    // name.
    std::ranges::sort(scored_, [](const auto& a, const auto& b) { return natural_less(b, a); });
    std::map<std::string, Bytes> largest;
    for (const Case& test : problem.cases) {
      Bytes& most = largest[problem.groups[test.group].name];
      most = std::max(most, test.input.bytes.stored_size());
    }
    std::ranges::stable_sort(scored_, std::greater(),
                             [&](const std::string& name) { return largest[name]; });
  }

  Audit run() && {
    const Stopwatch clock;
    try {
      investigate();
    } catch (const std::exception&) {
      if (!is_interrupted()) throw;
      audit_.was_interrupted = true;
    }
    sort_out_survivors();
    if (request_.fixes && !audit_.was_interrupted) store_missing_cases();
    audit_.time = clock.elapsed();
    return std::move(audit_);
  }

 private:
  bool has_solutions() const { return !solutions_.empty() || !accepted_.empty(); }

  void investigate() {
    settings_.progress("compiling", 0, 0);
    audit_.bounds = unreached_bounds(problem_, problem_.cases);
    const Jury jury(problem_, builder_);
    const Reference reference(jury, builder_);
    const Mutants mutants = mutants_if_any(jury, reference);
    audit_.mutants = mutants.suspects.size();
    audit_.unbuilt = mutants.unbuilt;
    audit_.warnings = mutants.warnings;
    const std::vector<Suspect> known =
        build_suspects(problem_, solutions_, builder_, settings_, audit_.warnings);
    const std::vector<Suspect> accepted =
        build_suspects(problem_, accepted_, builder_, settings_, audit_.warnings);
    // The warnings say why each was left out.
    if (mutants.suspects.empty() && known.empty() && accepted.empty())
      throw InputError(audit_.warnings);

    const Case blank = blank_case(problem_, group_to_fix());
    const SuspectRunner runner(jury, reference, blank, mutants.unmutated);
    keep_survivors(mutants.suspects, runner, mutants.cases, survivors_);
    // A solution that fails only in groups with no points has not been stopped.
    keep_survivors(known, runner, cases_among(mutants.cases, scored_), survivors_);
    std::vector<Survivor> agreeing = agreeing_on(mutants.cases, accepted, runner);
    if (!problem_.function && !problem_.input && !problem_.generator) {
      if (survivors_.empty()) return;
      audit_.warnings.push_back({{problem_.folder},
                                 "has no layout and no generator, so no input is sought and every "
                                 "survivor is undecided"});
      return;
    }
    seek_disagreements(runner, blank, budget_for(mutants), agreeing);
    seek_witnesses(runner, blank, budget_for(mutants), survivors_, audit_.search);
    for (const std::string& group : scored_) {
      if (!request_.group && problem_.has_subtasks())
        search_subtask(group, jury, reference, mutants, known);
    }
    hold_witnesses_against(accepted, runner);
  }

  // Returns whether the accepted solution's failure is a disagreement. One that passes a limit has
  // given no answer to disagree with.
  bool note_failure(const Survivor& solution) {
    const std::string& file = solution.suspect.file;
    const Verdict verdict = solution.failure.verdict;
    const Data& input = solution.witness->test.input;
    const std::scoped_lock lock(mutex_);
    if (verdict == Verdict::time_limit || verdict == Verdict::memory_limit) {
      audit_.warnings.push_back(
          {{file},
           fmt::format("must be accepted, but gets {} on a legal input of {}",
                       verdict_code(verdict), format_bytes(input.bytes.stored_size()))});
      return false;
    }
    if (std::ranges::none_of(audit_.disagreements, [&](const Survivor& each) {
          return each.suspect.file == file &&
                 problem_.identity_of(each.witness->test.input) == problem_.identity_of(input);
        })) {
      audit_.disagreements.push_back(solution);
    }
    return true;
  }

  // Notes the accepted solutions that fail a case, and returns those that have not disagreed.
  std::vector<Survivor> agreeing_on(const std::vector<TimedCase>& cases,
                                    const std::vector<Suspect>& accepted,
                                    const SuspectRunner& runner) {
    std::vector<Survivor> all(accepted.size());
    for_each_index(all.size(), settings_.jobs, [&](std::size_t i) {
      settings_.progress("running the cases on accepted solutions", i, all.size());
      all[i].suspect = accepted[i];
      for (const TimedCase& timed_case : cases) {
        const RunOutcome outcome = runner.confirm(
            accepted[i], timed_case, runner.run_once(accepted[i], timed_case, *settings_.memory));
        if (!outcome.failed()) continue;
        const Survivor failing{accepted[i], std::make_shared<TimedCase>(timed_case), outcome};
        if (!note_failure(failing)) continue;
        all[i] = failing;
        return;
      }
    });
    std::erase_if(all, [](const Survivor& each) { return each.witness != nullptr; });
    return all;
  }

  void seek_disagreements(const SuspectRunner& runner, const Case& blank, SearchBudget budget,
                          std::vector<Survivor>& agreeing) {
    if (agreeing.empty()) return;
    const InputRules rules(problem_, blank, builder_, settings_.jobs);
    // A small space is worth going through further, since one input in it may be the only one.
    const bool is_small = rules.space() != nullptr && is_small_enough_to_sweep(*rules.space());
    budget.runs_of_the_doubtful =
        is_small ? 2 * budget.runs_of_the_doubtful : budget.runs_of_the_doubtful / 2;
    budget.inputs = std::min(budget.inputs, 2 * budget.runs_of_the_doubtful);
    budget.may_filter = false;
    SearchExtent extent;
    find_witnesses(runner, rules, builder_, budget, settings_, agreeing, extent);
    warn_if_cut_short(extent, "disagreements");
    reduce_witnesses(runner, rules, settings_, agreeing);
    for (const Survivor& solution : agreeing) {
      if (solution.witness) note_failure(solution);
    }
  }

  // Runs the accepted solutions on each witness. If the reference is wrong on a witness, storing it
  // would make that wrong answer the expected one.
  void hold_witnesses_against(const std::vector<Suspect>& accepted, const SuspectRunner& runner) {
    std::set<const TimedCase*> seen;
    for (const Survivor& survivor : survivors_) {
      const std::shared_ptr<const TimedCase>& timed_case = survivor.witness;
      if (!timed_case || !seen.insert(timed_case.get()).second) continue;
      for (const Suspect& solution : accepted) {
        const RunOutcome outcome =
            runner.confirm(solution, *timed_case, runner.run_once(solution, *timed_case));
        if (outcome.failed() && note_failure({solution, timed_case, outcome}))
          disputed_.insert(timed_case.get());
      }
    }
  }

  void warn_if_cut_short(const SearchExtent& extent, std::string_view sought) {
    if (!extent.was_cut_short) return;
    audit_.warnings.push_back(
        {{problem_.folder},
         fmt::format("a guard on time cut the search for {} short, after up to {}; another "
                     "machine may find others",
                     sought, count_of(extent.inputs, "input"))});
  }

  std::optional<std::string> group_to_fix() const {
    if (request_.group || !request_.fixes || !scored_.empty()) return request_.group;
    return own_group;
  }

  // With solutions to try, a reference that cannot be mutated is no reason to stop.
  Mutants mutants_if_any(const Jury& jury, const Reference& reference) {
    try {
      require_mutable_reference(problem_, builder_);
      return build_mutants(jury, reference, builder_, settings_);
    } catch (const InputError& error) {
      if (!has_solutions()) throw;
      Mutants none{.unmutated = build_known(problem_, reference_of(problem_), builder_).program,
                   .warnings = error.diagnostics()};
      for (const Case& test : problem_.cases) none.cases.push_back({test});
      return none;
    }
  }

  // Returns the cases in these groups, or all the cases if no group is named.
  std::vector<TimedCase> cases_among(std::vector<TimedCase> cases, const Words& groups) const {
    std::erase_if(cases, [&](const TimedCase& timed_case) {
      return !groups.empty() &&
             std::ranges::count(groups, problem_.groups[timed_case.test.group].name) == 0;
    });
    return cases;
  }

  void keep_survivors(const std::vector<Suspect>& suspects, const SuspectRunner& runner,
                      const std::vector<TimedCase>& cases, std::vector<Survivor>& survivors) {
    for_each_index(suspects.size(), settings_.jobs, [&](std::size_t i) {
      const Suspect& suspect = suspects[i];
      settings_.progress(suspect.is_mutant() ? "running the cases on mutants"
                                             : "running the cases on wrong solutions",
                         i, suspects.size());
      RunOutcome outcome;
      for (auto timed_case = cases.begin(); timed_case != cases.end() && !outcome.failed();
           ++timed_case) {
        outcome = runner.run_once(suspect, *timed_case, *settings_.memory);
      }
      const std::scoped_lock lock(mutex_);
      if (!outcome.failed()) {
        survivors.push_back({suspect});
      } else if (suspect.is_mutant()) {
        ++audit_.killed;
        if (outcome.verdict == Verdict::time_limit) ++audit_.killed_by_time;
      }
    });
    std::ranges::sort(survivors, {}, [](const Survivor& each) {
      return std::tuple(!each.suspect.is_mutant(), each.suspect.line, each.suspect.change,
                        each.suspect.file, each.suspect.selector);
    });
  }

  void seek_witnesses(const SuspectRunner& runner, const Case& blank, const SearchBudget& budget,
                      std::vector<Survivor>& survivors, SearchExtent& extent) {
    if (survivors.empty()) return;
    settings_.progress("compiling", 0, 0);
    const InputRules rules(problem_, blank, builder_, settings_.jobs);
    find_witnesses(runner, rules, builder_, budget, settings_, survivors, extent);
    warn_if_cut_short(extent, "missing cases");
    reduce_witnesses(runner, rules, settings_, survivors);
  }

  // A wrong solution should lose each subtask in which some input defeats it. Where none is found,
  // it may have earned the points.
  void search_subtask(const std::string& group, const Jury& jury, const Reference& reference,
                      const Mutants& mutants, std::vector<Suspect> known) {
    const Case blank = blank_case(problem_, group);
    const InputRules rules(problem_, blank, builder_, settings_.jobs);
    std::vector<TimedCase> cases = cases_among(mutants.cases, {group});
    std::set<const TimedCase*> seen;
    for (const Survivor& survivor : survivors_) {
      if (!survivor.witness) {
        std::erase_if(
            known, [&](const Suspect& each) { return each.program == survivor.suspect.program; });
      } else if (seen.insert(survivor.witness.get()).second &&
                 rules.objections({survivor.witness->test.input})[0].empty()) {
        cases.push_back(*survivor.witness);
      }
    }
    const SuspectRunner runner(jury, reference, blank, mutants.unmutated);
    std::vector<Survivor> passing;
    keep_survivors(known, runner, cases, passing);
    SearchBudget budget = budget_for(mutants);
    budget.inputs = budget.inputs / subtask_share + 1;
    budget.wall_time /= subtask_share;
    SearchExtent extent;
    seek_witnesses(runner, blank, budget, passing, extent);
    for (Survivor& survivor : passing) {
      survivor.group = group;
      if (survivor.witness) survivors_.push_back(std::move(survivor));
    }
  }

  SearchBudget budget_for(const Mutants& mutants) const {
    // A fix looks further, so that the audit after it finds nothing new by luck.
    const auto effort_for = [&](std::size_t inputs) {
      return static_cast<Duration::rep>(inputs) * (request_.fixes ? 3 : 2) / 2;
    };
    // The clock guards against a slow generator. A short search should not depend on the load.
    const Duration wall_time =
        effort_for(std::max(request_.inputs, AuditRequest().inputs)) * wall_time_for_an_input;
    const std::size_t runs = std::max(
        static_cast<std::size_t>(effort_for(request_.inputs)) / inputs_for_a_run, fewest_runs);
    return {.seed = request_.seed,
            .inputs = request_.inputs,
            .runs_of_the_doubtful = runs,
            .for_each_mutant = wall_time / mutant_share_of_time,
            .wall_time = wall_time,
            .may_filter = !mutants.keeps_state && !problem_.interactor &&
                          mutants.unmutated->calling() == Calling::function};
  }

  void sort_out_survivors() {
    std::ranges::stable_sort(audit_.disagreements, {},
                             [](const Survivor& each) { return each.suspect.file; });
    std::map<const TimedCase*, std::size_t> places;
    for (const Survivor& survivor : survivors_) {
      if (!survivor.witness) {
        audit_.unexplained.push_back(survivor.suspect);
        continue;
      }
      const auto [place, is_new] = places.emplace(survivor.witness.get(), audit_.missing.size());
      if (is_new) audit_.missing.push_back({survivor.witness->test});
      audit_.missing[place->second].is_disputed = disputed_.contains(survivor.witness.get());
      audit_.missing[place->second].catches.push_back(survivor);
    }
  }

  void store_in(const std::string& group, const std::function<bool(const MissingCase&)>& belongs) {
    std::vector<MissingCase*> chosen;
    std::vector<NewCase> cases;
    for (MissingCase& missing : audit_.missing) {
      if (missing.is_disputed || !belongs(missing)) continue;
      chosen.push_back(&missing);
      cases.push_back(case_that_closes(missing));
    }
    if (cases.empty()) return;
    const std::vector<StoredCase> stored = store_cases(problem_, group, cases);
    for (std::size_t i = 0; i < stored.size(); ++i) {
      if (stored[i].is_new || chosen[i]->stored.empty()) chosen[i]->stored.push_back(stored[i]);
    }
  }

  void store_missing_cases() {
    if (audit_.missing.empty()) return;
    for (const std::string& group : request_.group ? Words() : scored_) {
      // A group that is made of loose pairs of files cannot take a new case.
      if (group == pairs_group && problem_.find_group(group)->file.empty()) continue;
      const InputRules rules(problem_, blank_case(problem_, group), builder_, settings_.jobs);
      store_in(group, [&](const MissingCase& missing) {
        return rules.objections({missing.test.input})[0].empty();
      });
    }
    store_in(request_.group.value_or(own_group),
             [](const MissingCase& missing) { return missing.stored.empty(); });
    std::vector<Case> all = problem_.cases;
    for (const MissingCase& missing : audit_.missing) {
      if (!missing.is_disputed) all.push_back(missing.test);
    }
    audit_.bounds = unreached_bounds(problem_, all);
  }

  const Problem& problem_;
  const AuditRequest& request_;
  Builder& builder_;
  const Settings& settings_;
  std::vector<KnownSolution> solutions_;
  std::vector<KnownSolution> accepted_;
  Words scored_;  // the groups that are worth points
  Audit audit_;
  std::vector<Survivor> survivors_;
  std::set<const TimedCase*> disputed_;  // the witnesses on which an accepted solution disagrees
  std::mutex mutex_;
};

}  // namespace

std::size_t Audit::gaps() const {
  std::size_t count = 0;
  for (const MissingCase& each : missing) {
    count += std::ranges::count_if(each.catches, &Suspect::is_mutant, &Survivor::suspect);
  }
  return count;
}

bool Audit::leaves_nothing_open() const {
  const auto was_added = [](const MissingCase& each) {
    return std::ranges::any_of(each.stored, &StoredCase::is_new);
  };
  return disagreements.empty() && std::ranges::all_of(missing, was_added) &&
         std::ranges::all_of(unexplained, &Suspect::is_mutant);
}

Audit audit(const Problem& problem, const AuditRequest& request, Builder& builder,
            const Settings& settings) {
  require_judgeable(problem);
  if (request.fixes) check_storable(problem, request.group.value_or(own_group));
  return Auditor(problem, request, builder, settings).run();
}

}  // namespace judge
