#include "search/audit/witnesses.h"

#include <algorithm>

#include "base/parallel.h"
#include "search/shrink/shrink.h"

namespace judge {
namespace {

// These limits trade smaller witnesses for a shorter audit. A witness is valid unshrunk too.
constexpr Duration time_to_shrink_one = std::chrono::seconds(5);
constexpr Duration time_to_shrink_all = std::chrono::seconds(20);
// A survivor may share a witness up to this many times the size of its own, plus some bytes.
// Higher values would give fewer cases, but larger ones.
constexpr int most_growth_of_a_witness = 4;
constexpr int spare_witness_bytes = 1000;

using Witness = std::shared_ptr<const TimedCase>;

Bytes size_of_witness(const Witness& witness) { return witness->test.input.bytes.stored_size(); }

class WitnessReducer {
 public:
  WitnessReducer(const SuspectRunner& runner, const InputRules& rules, const Settings& settings,
                 std::vector<Survivor>& survivors)
      : runner_(runner), rules_(rules), settings_(settings) {
    for (Survivor& survivor : survivors) {
      if (survivor.witness) caught_.push_back(&survivor);
    }
    std::ranges::stable_sort(caught_, {},
                             [](const Survivor* each) { return size_of_witness(each->witness); });
  }

  void run() {
    // One shrunk input often serves many survivors, whose own then need no shrinking.
    for (std::size_t i = 0; i < caught_.size(); ++i) {
      settings_.progress("shrinking inputs", i, caught_.size());
      if (std::ranges::any_of(pool_,
                              [&](const Entry& each) { return each.outcomes[i].failed(); })) {
        continue;
      }
      shrink_witness_of(*caught_[i]);
      add_to_pool(caught_[i]->witness);
    }
    cover();
  }

 private:
  struct Entry {
    Witness witness;
    std::vector<RunOutcome> outcomes;  // one for each of `caught_`
  };

  void shrink_witness_of(Survivor& survivor) const {
    const Duration budget = std::min(time_to_shrink_one, time_to_shrink_all - clock_.elapsed());
    // A solution's witness for a limit is not shrunk. Shrinking would end right at the limit, where
    // the next run may pass.
    const bool is_over_a_limit = survivor.failure.verdict == Verdict::time_limit ||
                                 survivor.failure.verdict == Verdict::memory_limit;
    if (budget <= Duration::zero() || (is_over_a_limit && !survivor.suspect.is_mutant())) return;
    Witness smallest;
    RunOutcome last;
    const auto fails_alike = [&](const Data& input) {
      TimedCase timed_case = runner_.case_for(input);
      const RunOutcome outcome = runner_.run_once(survivor.suspect, timed_case);
      if (outcome.verdict != survivor.failure.verdict) return false;
      smallest = std::make_shared<TimedCase>(std::move(timed_case));
      last = outcome;
      return true;
    };
    shrink(rules_, survivor.witness->test.input, fails_alike, budget);
    if (!smallest) return;
    if (const RunOutcome confirmed = runner_.confirm(survivor.suspect, *smallest, last);
        confirmed.failed()) {
      survivor.witness = smallest;
      survivor.failure = confirmed;
    }
  }

  void add_to_pool(const Witness& witness) {
    Entry entry{witness, std::vector<RunOutcome>(caught_.size())};
    run_workers(caught_.size(), settings_.jobs, [&](WorkQueue& queue) {
      while (const std::optional<std::size_t> i = queue.take()) {
        entry.outcomes[*i] = outcome_of(*caught_[*i], witness);
      }
    });
    pool_.push_back(std::move(entry));
  }

  RunOutcome outcome_of(const Survivor& survivor, const Witness& witness) const {
    if (survivor.witness == witness) return survivor.failure;
    // A survivor does not share a witness that is much larger than its own, because a small case is
    // easier to read and fits more subtasks.
    if (size_of_witness(witness).count >
        most_growth_of_a_witness * size_of_witness(survivor.witness).count + spare_witness_bytes)
      return {};
    const RunOutcome outcome = runner_.run_once(survivor.suspect, *witness);
    // A timeout is not counted here, because confirming it would take the whole time limit.
    if (outcome.verdict == Verdict::time_limit) return {};
    return runner_.confirm(survivor.suspect, *witness, outcome);
  }

  // Repeatedly takes the witness that catches the most remaining survivors, until none remains.
  void cover() {
    std::vector<bool> is_covered(caught_.size());
    const auto gain_of = [&](const Entry& entry) {
      std::size_t gain = 0;
      for (std::size_t i = 0; i < caught_.size(); ++i) {
        if (!is_covered[i] && entry.outcomes[i].failed()) ++gain;
      }
      return gain;
    };
    std::ranges::stable_sort(pool_, {},
                             [](const Entry& each) { return size_of_witness(each.witness); });
    while (std::ranges::count(is_covered, false) > 0) {
      const Entry& best = *std::ranges::max_element(pool_, {}, gain_of);
      for (std::size_t i = 0; i < caught_.size(); ++i) {
        if (is_covered[i] || !best.outcomes[i].failed()) continue;
        is_covered[i] = true;
        caught_[i]->witness = best.witness;
        caught_[i]->failure = best.outcomes[i];
      }
    }
  }

  const SuspectRunner& runner_;
  const InputRules& rules_;
  const Settings& settings_;
  Stopwatch clock_;
  std::vector<Survivor*> caught_;
  std::vector<Entry> pool_;
};

}  // namespace

void reduce_witnesses(const SuspectRunner& runner, const InputRules& rules,
                      const Settings& settings, std::vector<Survivor>& survivors) {
  WitnessReducer(runner, rules, settings, survivors).run();
}

}  // namespace judge
