#include "authoring/refresh.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "authoring/answered.h"
#include "authoring/legality.h"
#include "authoring/recipes.h"
#include "base/parallel.h"

namespace judge {
namespace {

// Returns a copy of the answer that survives the rewriting of its file. A small answer goes to
// memory, since there may be too many to hold a descriptor for each.
Data held(const Data& answer) {
  const Blob& bytes = answer.bytes;
  if (bytes.stored_size() < mebibytes(1)) return {Blob(bytes.read_all()), answer.form};
  if (bytes.path().empty()) return answer;
  return {Blob::open_file(open_for_reading(bytes.path())).as_text(), answer.form};
}

class Refresher {
 public:
  Refresher(Problem& problem, const RefreshRequest& request, Builder& builder,
            const Settings& settings)
      : problem_(problem), request_(request), builder_(builder), settings_(settings) {}

  RefreshOutcome run() {
    for (const std::string& name : request_.groups)
      groups_.push_back(group_meant_by(problem_, name));
    std::vector<const Case*> stored;
    std::vector<Case*> made;
    for (Case& test : problem_.cases) {
      if (!is_chosen(test.id)) continue;
      if (test.recipe) {
        made.push_back(&test);
      } else if (!request_.fills_blanks_only || test.output.bytes.stored_size().count == 0) {
        stored.push_back(&test);
      }
    }
    result_.case_count = stored.size() + made.size();
    answer_again(legal_among(stored));
    try {
      compare_with_lock(made);
    } catch (const UnansweredCase& error) {
      result_.faults.push_back(error.diagnostics().front());
    }
    if (request_.writes && result_.faults.empty()) write();
    return std::move(result_);
  }

 private:
  bool is_chosen(const std::string& id) const {
    return groups_.empty() || std::ranges::any_of(groups_, [&](const std::string& name) {
             return lies_in_group(id, name);
           });
  }

  // Reports the cases that break the rules or a validator, and returns the others.
  template <typename CasePointer>
  std::vector<CasePointer> legal_among(const std::vector<CasePointer>& cases) {
    // An import keeps the cases as they came, for `verify` to judge.
    if (request_.fills_blanks_only) return cases;
    const Legality legality =
        check_legality(problem_, {cases.begin(), cases.end()}, builder_, settings_);
    if (result_.warnings.empty()) result_.warnings = legality.skipped;
    std::vector<CasePointer> legal;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (const std::optional<Illegality>& illegal = legality.by_case[i]) {
        result_.faults.push_back(illegal->fault);
        ++result_.illegal_count;
      } else {
        legal.push_back(cases[i]);
      }
    }
    return legal;
  }

  bool is_kept(const Case& test) const {
    return test.sample && request_.groups.empty() && !request_.fills_blanks_only;
  }

  void answer_again(const std::vector<const Case*>& cases) {
    if (cases.empty()) return;
    const Jury jury(problem_, builder_);
    const Reference reference(jury, builder_, generous_limits(problem_.limits));
    std::vector<CaseChange> changes(cases.size());
    std::vector<std::string> faults(cases.size());
    for_each_index(cases.size(), settings_.jobs, [&](std::size_t i) {
      settings_.progress("running the reference", i, cases.size());
      try {
        changes[i] = change_to(*cases[i], jury, reference);
      } catch (const ProblemFault& fault) {
        faults[i] = fault.what();
      }
    });
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const Case& test = *cases[i];
      if (!faults[i].empty()) {
        result_.faults.push_back({problem_.place_of(test), test.id + ": " + faults[i]});
      } else if (changes[i].output || changes[i].dialogue) {
        result_.stale.push_back({.id = test.id,
                                 .stored = changes[i],
                                 .old_output = held(test.output),
                                 .is_kept = is_kept(test)});
      }
    }
  }

  CaseChange change_to(const Case& test, const Jury& jury, const Reference& reference) const {
    Case fresh = test;
    fresh.output = reference.answer(test);
    if (problem_.interactor) {
      // A dialogue may have been written by hand, so it is replaced only on request.
      if (!test.sample || request_.groups.empty() || test.line == 0) return {};
      std::string dialogue = reference.dialogue(test);
      if (dialogue == test.dialogue) return {};
      return {.test = &test, .dialogue = std::move(dialogue)};
    }
    if (are_equally_right(jury, test, fresh.output)) return {};
    // A multi-pass case's answer may be notes for the checker, which no pass prints. It stays if
    // the reference is accepted with it.
    if (problem_.passes > 1 && test.output.bytes.stored_size().count > 0 &&
        reference.examiner().examine(test).ruling.verdict == Verdict::accepted) {
      return {};
    }
    require_sound_answer(jury, fresh);
    return {.test = &test, .output = held(fresh.output)};
  }

  void compare_with_lock(const std::vector<Case*>& cases) {
    const DigestsById lock = read_lock_file(problem_.folder);
    const DigestsById made = make_cases(problem_, cases, Cache::used, builder_, settings_);
    std::vector<Case*> differing;
    for (Case* test : legal_among(cases)) {
      StaleCase stale{.id = test->id, .new_digests = made.at(test->id)};
      if (lock.contains(test->id)) stale.old_digests = lock.at(test->id);
      if (stale.old_digests == stale.new_digests) continue;
      stale.is_kept = stale.old_digests && is_kept(*test);
      result_.stale.push_back(std::move(stale));
      differing.push_back(test);
    }
    for (const auto& [id, digests] : lock) {
      if (is_chosen(id) && !made.contains(id)) {
        result_.stale.push_back({.id = id, .old_digests = digests});
      }
    }
    check_repeatable(differing, made);
  }

  // Makes the cases a second time, so that the lock never records the digest of a random case.
  void check_repeatable(const std::vector<Case*>& cases, const DigestsById& first) {
    if (cases.empty()) return;
    // Waiting for the next second exposes a generator that is seeded by time(). That clock lags a
    // little, hence the margin.
    using namespace std::chrono;
    std::this_thread::sleep_until(ceil<seconds>(system_clock::now()) + milliseconds(20));
    const DigestsById second = make_cases(problem_, cases, Cache::ignored, builder_, settings_);
    for (const Case* test : cases) {
      if (first.at(test->id) == second.at(test->id)) continue;
      const bool is_input = first.at(test->id).input != second.at(test->id).input;
      result_.faults.push_back(
          {problem_.place_of(*test),
           fmt::format("the {} is not deterministic: two runs gave {} different {}",
                       is_input ? "generator" : "reference", test->id,
                       is_input ? "inputs; seed it from its arguments alone"
                                : "answers; give it a fixed seed")});
    }
  }

  // That file is written by hand, and may hide the answer, so the answer is never copied into it.
  void warn_of_statement_answer(const Case& test) {
    const fs::path file = fs::path(test.input.bytes.path()).replace_extension(".ans.statement");
    if (!test.shown_output || !is_file(file)) return;
    result_.warnings.push_back(
        {{file.string()}, "is shown in place of an answer that has changed; bring it up to date"});
  }

  void write() {
    std::vector<CaseChange> changes;
    LockChanges lock_changes;
    for (const StaleCase& stale : result_.stale) {
      if (stale.is_kept) continue;
      if (stale.stored.test != nullptr) {
        changes.push_back(stale.stored);
        warn_of_statement_answer(*stale.stored.test);
      } else {
        lock_changes[stale.id] = stale.new_digests;
      }
    }
    if (!changes.empty() || !lock_changes.empty()) change_cases(problem_, changes, lock_changes);
  }

  Problem& problem_;
  const RefreshRequest& request_;
  Builder& builder_;
  const Settings& settings_;
  std::vector<std::string> groups_;
  RefreshOutcome result_;
};

}  // namespace

RefreshOutcome refresh_cases(Problem& problem, const RefreshRequest& request, Builder& builder,
                             const Settings& settings) {
  for (const Case& test : problem.cases) {
    if (!test.recipe || test.recipe->tool == CaseRecipe::Tool::judge) continue;
    throw InputError({test.recipe->place.file},
                     "defines the cases, so the judge stores no answer or lock to refresh; "
                     "`judge verify` makes the cases and checks them");
  }
  if (request.writes) problem.require_one_reference();
  return Refresher(problem, request, builder, settings).run();
}

}  // namespace judge
