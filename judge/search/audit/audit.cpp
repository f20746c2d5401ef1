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
#include "search/audit/climb.h"
#include "search/audit/known_suspects.h"
#include "search/audit/mutants.h"
#include "search/audit/witnesses.h"

namespace judge {
namespace {

constexpr const char* own_group = "audit";
// Each subtask's search gets this part of what the whole problem's does.
constexpr int subtask_share = 4;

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
        solutions_(solutions_to_defeat(problem, request.against, builder.languages())) {
    if (solutions_.empty() || !problem.reference) require_mutable_reference(problem, builder);
    for (const std::vector<Group>* groups : {&problem.groups, &problem.empty_groups}) {
      for (const Group& group : *groups) {
        if (group.points > 0) scored_.push_back(group.name);
      }
    }
    // The widest comes first: the one with the largest input, or else the last by name.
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

    const Case blank = blank_case(problem_, group_to_fix());
    const Trial trial(jury, reference, blank, mutants.unmutated);
    keep_survivors(mutants.suspects, trial, mutants.cases, survivors_);
    // A solution that fails only where no points are at stake has not been stopped.
    keep_survivors(known, trial, cases_among(mutants.cases, scored_), survivors_);
    if (!problem_.function && !problem_.input && !problem_.generator) {
      if (survivors_.empty()) return;
      audit_.warnings.push_back({{problem_.folder},
                                 "has no layout and no generator, so no input is sought and every "
                                 "survivor is undecided"});
      return;
    }
    seek_witnesses(trial, blank, budget_for(mutants), survivors_, audit_.search);
    for (const std::string& group : scored_) {
      if (!request_.group && problem_.has_subtasks())
        search_subtask(group, jury, reference, mutants, known);
    }
  }

  std::optional<std::string> group_to_fix() const {
    if (request_.group || !request_.fixes || !scored_.empty()) return request_.group;
    return own_group;
  }

  // With solutions to defeat, a reference that cannot be mutated is no reason to stop.
  Mutants mutants_if_any(const Jury& jury, const Reference& reference) {
    try {
      require_mutable_reference(problem_, builder_);
      return build_mutants(jury, reference, builder_, settings_);
    } catch (const InputError& error) {
      if (solutions_.empty()) throw;
      Mutants none{.unmutated = build_known(problem_, reference_of(problem_), builder_).program,
                   .warnings = error.diagnostics()};
      for (const Case& test : problem_.cases) none.cases.push_back({test});
      return none;
    }
  }

  // With no groups named, all of them.
  std::vector<Probe> cases_among(std::vector<Probe> cases, const Words& groups) const {
    std::erase_if(cases, [&](const Probe& probe) {
      return !groups.empty() &&
             std::ranges::count(groups, problem_.groups[probe.test.group].name) == 0;
    });
    return cases;
  }

  void keep_survivors(const std::vector<Suspect>& suspects, const Trial& trial,
                      const std::vector<Probe>& cases, std::vector<Survivor>& survivors) {
    std::mutex mutex;
    for_each_index(suspects.size(), settings_.jobs, [&](std::size_t i) {
      const Suspect& suspect = suspects[i];
      settings_.progress(suspect.is_mutant() ? "running the cases on mutants"
                                             : "running the cases on wrong solutions",
                         i, suspects.size());
      Hearing hearing;
      for (auto probe = cases.begin(); probe != cases.end() && !hearing.failed(); ++probe) {
        hearing = trial.hear(suspect, *probe, *settings_.memory);
      }
      const std::scoped_lock lock(mutex);
      if (!hearing.failed()) {
        survivors.push_back({suspect});
      } else if (suspect.is_mutant()) {
        ++audit_.killed;
        if (hearing.verdict == Verdict::time_limit) ++audit_.killed_by_time;
      }
    });
    std::ranges::sort(survivors, {}, [](const Survivor& each) {
      return std::tuple(!each.suspect.is_mutant(), each.suspect.line, each.suspect.change,
                        each.suspect.file, each.suspect.selector);
    });
  }

  void seek_witnesses(const Trial& trial, const Case& blank, const SearchBudget& budget,
                      std::vector<Survivor>& survivors, SearchExtent& extent) {
    if (survivors.empty()) return;
    settings_.progress("compiling", 0, 0);
    const InputRules rules(problem_, blank, builder_, settings_.jobs);
    InputStream stream(rules, builder_, request_.seed, settings_.jobs);
    find_witnesses(trial, stream, budget, settings_, survivors, extent);
    // A source of its own, since slow solutions have not had the inputs that the stream has given.
    InputSource source(rules, builder_, request_.seed, settings_.jobs);
    climb_to_witnesses(trial, source, budget, settings_, survivors);
    reduce_witnesses(trial, rules, settings_, survivors);
  }

  // A wrong solution should lose each subtask in which some input defeats it. Where none is found,
  // it may have earned the points.
  void search_subtask(const std::string& group, const Jury& jury, const Reference& reference,
                      const Mutants& mutants, std::vector<Suspect> known) {
    const Case blank = blank_case(problem_, group);
    const InputRules rules(problem_, blank, builder_, settings_.jobs);
    std::vector<Probe> cases = cases_among(mutants.cases, {group});
    std::set<const Probe*> seen;
    for (const Survivor& survivor : survivors_) {
      if (!survivor.witness) {
        std::erase_if(
            known, [&](const Suspect& each) { return each.program == survivor.suspect.program; });
      } else if (seen.insert(survivor.witness.get()).second &&
                 rules.objections({survivor.witness->test.input})[0].empty()) {
        cases.push_back(*survivor.witness);
      }
    }
    const Trial trial(jury, reference, blank, mutants.unmutated);
    std::vector<Survivor> passing;
    keep_survivors(known, trial, cases, passing);
    SearchBudget budget = budget_for(mutants);
    budget.inputs = budget.inputs / subtask_share + 1;
    budget.for_each_survivor /= subtask_share;
    budget.wall_time /= subtask_share;
    SearchExtent extent;
    seek_witnesses(trial, blank, budget, passing, extent);
    for (Survivor& survivor : passing) {
      survivor.group = group;
      if (survivor.witness) survivors_.push_back(std::move(survivor));
    }
  }

  SearchBudget budget_for(const Mutants& mutants) const {
    // Times vary. A fix looks further, so that the audit after it finds nothing new by luck.
    const auto effort_for = [&](std::size_t inputs) {
      return static_cast<Duration::rep>(inputs) * (request_.fixes ? 3 : 2) / 2;
    };
    // The clock guards against a slow generator. A short search should not depend on the load.
    const Duration wall_time =
        effort_for(std::max(request_.inputs, AuditRequest().inputs)) * Duration(7500);
    const Duration quickest = mutants.cases.front().usual_time;
    return {.inputs = request_.inputs,
            .for_each_survivor = effort_for(request_.inputs) * (Duration(250) + quickest / 200),
            .wall_time = wall_time,
            .may_screen = !mutants.keeps_state && !problem_.interactor &&
                          mutants.unmutated->calling() == Calling::function};
  }

  void sort_out_survivors() {
    std::map<const Probe*, std::size_t> places;
    for (const Survivor& survivor : survivors_) {
      if (!survivor.witness) {
        audit_.unexplained.push_back(survivor.suspect);
        continue;
      }
      const auto [place, is_new] = places.emplace(survivor.witness.get(), audit_.missing.size());
      if (is_new) audit_.missing.push_back({survivor.witness->test});
      audit_.missing[place->second].catches.push_back(survivor);
    }
  }

  void store_in(const std::string& group, const std::function<bool(const MissingCase&)>& belongs) {
    std::vector<MissingCase*> chosen;
    std::vector<NewCase> cases;
    for (MissingCase& missing : audit_.missing) {
      if (!belongs(missing)) continue;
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
      // Pairs of files take no new case.
      if (group == pairs_group && problem_.find_group(group)->file.empty()) continue;
      const InputRules rules(problem_, blank_case(problem_, group), builder_, settings_.jobs);
      store_in(group, [&](const MissingCase& missing) {
        return rules.objections({missing.test.input})[0].empty();
      });
    }
    store_in(request_.group.value_or(own_group),
             [](const MissingCase& missing) { return missing.stored.empty(); });
    std::vector<Case> all = problem_.cases;
    for (const MissingCase& missing : audit_.missing) all.push_back(missing.test);
    audit_.bounds = unreached_bounds(problem_, all);
  }

  const Problem& problem_;
  const AuditRequest& request_;
  Builder& builder_;
  const Settings& settings_;
  std::vector<KnownSolution> solutions_;
  Words scored_;  // the groups that are worth points
  Audit audit_;
  std::vector<Survivor> survivors_;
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
  return std::ranges::all_of(missing, was_added) &&
         std::ranges::all_of(unexplained, &Suspect::is_mutant);
}

Audit audit(const Problem& problem, const AuditRequest& request, Builder& builder,
            const Settings& settings) {
  require_judgeable(problem);
  if (request.fixes) check_storable(problem, request.group.value_or(own_group));
  return Auditor(problem, request, builder, settings).run();
}

}  // namespace judge
