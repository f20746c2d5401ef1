#include "search/audit/search.h"

#include <algorithm>
#include <mutex>

#include "base/parallel.h"
#include "base/temp_dir.h"
#include "search/audit/batch_filter.h"
#include "search/explore/search.h"

namespace judge {
namespace {

// A batch filter gives one process this many inputs at most.
constexpr std::size_t largest_search_batch = 256;
// A space that will be gone through whole gets this many draws first, since they find most gaps.
constexpr std::size_t draws_before_a_sweep = 1000;
// At each larger scale, a mutant or an accepted solution gets one run for so many small ones, and
// so many bytes for each small one.
constexpr std::size_t small_runs_per_large = 4;
constexpr std::size_t large_bytes_per_small_run = 8000;

// On small inputs that set no record, such a suspect may use the first share of its runs at once,
// and the second as the search goes on.
constexpr std::size_t first_percent_of_runs = 15;
constexpr std::size_t later_percent_of_runs = 65;
// A solution's CPU time is noise until it is this part of the time limit.
constexpr int least_telling_part_of_the_limit = 50;

// An input that is to be put to the survivors. It gets its answer when that is first needed.
struct Question {
  Data input;
  bool is_telling = true;             // it is worth a run even of those that have few
  std::optional<std::size_t> number;  // in the search
  std::shared_ptr<const TimedCase> timed_case;
};

// A survivor, and what the search for its witness has used at the present scale.
struct Target {
  Survivor* survivor;
  std::optional<std::size_t> guide;  // its number in the Observer, if it is traced
  // If its witness is only just over the time limit, this is the time, and a slower one is sought.
  std::optional<Duration> narrow_time;
  bool has_missed_an_input = false;
  std::size_t runs = 0;
  std::size_t bytes = 0;
  Duration spent{};
  std::vector<std::pair<std::size_t, Duration>> times;  // on the last batch, by input

  bool is_settled() const { return survivor->witness && !narrow_time; }
};

class WitnessSearch {
 public:
  WitnessSearch(const SuspectRunner& runner, const InputRules& rules, Builder& builder,
                const SearchBudget& budget, const Settings& settings,
                std::vector<Survivor>& survivors)
      : runner_(runner),
        budget_(budget),
        settings_(settings),
        source_(rules, builder, budget.seed, settings.jobs),
        search_(rules, source_, observer_for(rules, builder), budget.seed,
                source_.can_sweep() ? std::min(budget.inputs, draws_before_a_sweep) : budget.inputs,
                folder_.path(), settings.jobs) {
    for (Survivor& survivor : survivors) targets_.push_back({&survivor});
    follow_wrong_solutions(builder);
  }

  void run(SearchExtent& extent) {
    search_this_scale(extent);
    if (extent.inputs == 0 && has_ended_) source_.require_a_legal_input();
    extent.had_every_input =
        source_.is_exhausted() && std::ranges::all_of(targets_, [&](const Target& each) {
          const Survivor& survivor = *each.survivor;
          return survivor.witness || survivor.suspect.is_only_slow || !each.has_missed_an_input;
        });
    // Only a slow solution can still be caught by an input that it has not had.
    std::erase_if(targets_, [&](const Target& each) {
      return extent.had_every_input && !each.survivor->suspect.is_only_slow;
    });
    while (search_.next_scale()) {
      for (Target& each : targets_) each = {each.survivor, each.guide, each.narrow_time};
      search_this_scale(extent);
    }
    extent.was_cut_short |= search_.was_cut_short();
  }

 private:
  // A generator's inputs cannot be edited, and a small space is gone through whole.
  Observer* observer_for(const InputRules& rules, Builder& builder) {
    if (source_.has_generator() || source_.can_sweep()) return nullptr;
    return &observer_.emplace(
        rules, runner_.reference(),
        TracedProgram::build(runner_.jury(), reference_of(runner_.problem()), builder),
        settings_.jobs);
  }

  void follow_wrong_solutions(Builder& builder) {
    if (!observer_) return;
    std::vector<std::optional<TracedProgram>> traced(targets_.size());
    for_each_index(traced.size(), settings_.jobs, [&](std::size_t i) {
      const std::optional<KnownSolution>& wrong = targets_[i].survivor->suspect.wrong;
      if (auto built = wrong ? TracedProgram::build(runner_.jury(), *wrong, builder) : std::nullopt)
        traced[i].emplace(std::move(*built));
    });
    for (std::size_t i = 0; i < traced.size(); ++i) {
      if (auto& program = traced[i]) targets_[i].guide = observer_->follow(std::move(*program));
    }
  }

  bool is_small() const { return search_.scale() == Scale::small; }
  bool has_time() const { return clock_.elapsed() < budget_.wall_time; }

  bool has_runs_left(const Target& target) const {
    const Suspect& suspect = target.survivor->suspect;
    const std::size_t runs = budget_.runs_of_the_doubtful;
    if (target.is_settled()) return false;
    if (suspect.wrong)
      return !is_small() || (!suspect.is_only_slow && target.runs < 2 * budget_.inputs);
    if (is_small()) return target.runs < runs;
    return target.runs < runs / small_runs_per_large &&
           target.bytes < runs * large_bytes_per_small_run;
  }

  bool is_still_sought(const Target& target) const {
    return has_runs_left(target) && has_time() &&
           (!target.survivor->suspect.is_mutant() || target.spent < budget_.for_each_mutant);
  }

  // One that has few runs spreads them over the search, and saves the rest for the telling inputs.
  bool is_due(const Target& target, const Question& question) const {
    if (question.is_telling || target.survivor->suspect.wrong) return true;
    const std::size_t percent =
        first_percent_of_runs + later_percent_of_runs * search_.progress() / 100;
    return is_small() && 100 * target.runs < budget_.runs_of_the_doubtful * percent;
  }

  void search_this_scale(SearchExtent& extent) {
    clock_ = {};
    has_ended_ = false;
    const auto is_open = [&](const Target& each) { return is_still_sought(each); };
    while (!has_ended_ && std::ranges::any_of(targets_, is_open)) {
      const std::string sought = count_of(std::ranges::count_if(targets_, is_open), "survivor");
      if (is_small()) {
        settings_.progress("seeking inputs for " + sought, extent.inputs,
                           source_.can_sweep() ? 0 : budget_.inputs);
      } else {
        settings_.progress("trying larger inputs on " + sought, search_.progress(), 100);
      }
      std::vector<Question> batch =
          next_questions(is_small() ? std::min(extent.inputs, largest_search_batch) : 0);
      ask(batch);
      if (is_small()) extent.inputs += batch.size();
    }
    extent.was_cut_short |= std::ranges::any_of(targets_, [&](const Target& each) {
      return !each.survivor->witness && has_runs_left(each) && !is_still_sought(each) &&
             !has_ended_;
    });
  }

  std::vector<Question> next_questions(std::size_t wanted) {
    std::vector<Question> batch;
    do {
      if (const std::optional<InputSearch::Batch> found = search_.next()) {
        for (std::size_t i = found->first; i < found->end; ++i) {
          const TriedInput& tried = search_.tried()[i];
          if (tried.origin == TriedInput::Origin::stored) continue;
          const bool is_telling =
              !tried.answer || tried.sets_a_record || tried.origin != TriedInput::Origin::found;
          // A witness outlives the search, and so the file that a large input waits in.
          batch.push_back({{Blob(tried.input.bytes.read_all()), tried.input.form}, is_telling, i});
        }
      } else if (is_small() && source_.can_sweep() && !source_.is_exhausted()) {
        for (Data& input : source_.sweep()) batch.push_back({std::move(input)});
      } else {
        has_ended_ = true;
      }
    } while (batch.size() < wanted && !has_ended_ && has_time());
    for (Question& each : batch)
      each.input = as_read_by(runner_.unmutated(), runner_.problem(), each.input);
    std::ranges::stable_sort(batch, {},
                             [](const Question& each) { return each.input.bytes.stored_size(); });
    return batch;
  }

  void ask(std::vector<Question>& batch) {
    has_mutants_ = std::ranges::any_of(targets_, [&](const Target& each) {
      return each.survivor->suspect.is_mutant() && is_still_sought(each);
    });
    std::optional<BatchFilter> batch_filter;
    if (budget_.may_filter && has_mutants_ && is_small() && !batch.empty()) {
      std::vector<Data> inputs;
      inputs.reserve(batch.size());
      for (const Question& each : batch) inputs.push_back(each.input);
      batch_filter.emplace(runner_, inputs);
    }
    std::vector<std::mutex> mutexes(batch.size());
    for_each_index(targets_.size(), settings_.jobs,
                   [&](std::size_t i) { ask_one(targets_[i], batch, mutexes, batch_filter); });
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      Target& target = targets_[i];
      for (const auto& [input, time] : std::exchange(target.times, {}))
        search_.report_work(input, i, time);
      if (target.is_settled() && target.guide && observer_) observer_->unfollow(*target.guide);
    }
  }

  std::shared_ptr<const TimedCase> case_of(Question& question, std::mutex& mutex) const {
    const std::scoped_lock lock(mutex);
    if (!question.timed_case) {
      question.timed_case =
          std::make_shared<TimedCase>(has_mutants_ ? runner_.case_for(question.input)
                                                   : runner_.untimed_case_for(question.input));
    }
    return question.timed_case;
  }

  void ask_one(Target& target, std::vector<Question>& batch, std::vector<std::mutex>& mutexes,
               const std::optional<BatchFilter>& batch_filter) const {
    const Suspect& suspect = target.survivor->suspect;
    std::vector<bool> agrees(batch.size());
    if (batch_filter && suspect.is_mutant() && is_still_sought(target)) {
      agrees = batch_filter->agreements(suspect, target.spent);
      ++target.runs;
    }
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (agrees[i]) continue;
      if (!is_still_sought(target) || !is_due(target, batch[i])) {
        target.has_missed_an_input = true;
        continue;
      }
      const std::shared_ptr<const TimedCase> timed_case = case_of(batch[i], mutexes[i]);
      const RunOutcome first = runner_.run_once(suspect, *timed_case);
      const RunOutcome sure = runner_.confirm(suspect, *timed_case, first);
      ++target.runs;
      target.bytes += batch[i].input.bytes.stored_size().count;
      target.spent += sure.cost;
      const std::optional<Duration> narrow_time = runner_.narrow_time(suspect, *timed_case, sure);
      if (sure.failed() && (!narrow_time || narrow_time > target.narrow_time)) {
        std::tie(target.survivor->witness, target.survivor->failure) = std::pair(timed_case, sure);
        target.narrow_time = narrow_time;
      }
      // The clock is the only measure of an untraced solution, and of any at full size.
      const bool is_timed =
          suspect.wrong && !is_small() && (!target.guide || search_.scale() == Scale::full);
      if (const auto& number = batch[i].number;
          is_timed && number &&
          least_telling_part_of_the_limit * first.cost > runner_.problem().limits.time)
        target.times.emplace_back(*number, narrow_time.value_or(first.cost));
    }
  }

  const SuspectRunner& runner_;
  const SearchBudget& budget_;
  const Settings& settings_;
  InputSource source_;
  std::optional<Observer> observer_;
  TempDir folder_;
  InputSearch search_;
  std::vector<Target> targets_;
  Stopwatch clock_;
  bool has_ended_ = false;  // the present scale
  bool has_mutants_ = false;
};

}  // namespace

void find_witnesses(const SuspectRunner& runner, const InputRules& rules, Builder& builder,
                    const SearchBudget& budget, const Settings& settings,
                    std::vector<Survivor>& survivors, SearchExtent& extent) {
  WitnessSearch(runner, rules, builder, budget, settings, survivors).run(extent);
}

}  // namespace judge
