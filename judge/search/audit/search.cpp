#include "search/audit/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/parallel.h"
#include "search/audit/screen.h"

namespace judge {
namespace {

constexpr std::size_t largest_search_batch = 256;
constexpr Bytes large_input_bytes_per_draw = kibibytes(2);
constexpr int small_input_size = 20;

// Inputs, each of which gets its answer when it is first needed. Thread-safe.
class ProbeBatch {
 public:
  ProbeBatch(const Trial& trial, std::vector<Data> inputs)
      : trial_(trial), inputs_(std::move(inputs)), slots_(inputs_.size()) {}

  const std::vector<Data>& inputs() const { return inputs_; }

  std::shared_ptr<const Probe> at(std::size_t index) {
    auto& [mutex, probe] = slots_[index];
    const std::scoped_lock lock(mutex);
    if (!probe) probe = std::make_shared<Probe>(trial_.probe_for(inputs_[index]));
    return probe;
  }

 private:
  const Trial& trial_;
  std::vector<Data> inputs_;
  std::vector<std::pair<std::mutex, std::shared_ptr<const Probe>>> slots_;
};

class WitnessSearch {
 public:
  WitnessSearch(const Trial& trial, InputStream& stream, const SearchBudget& budget,
                const Settings& settings)
      : trial_(trial), stream_(stream), budget_(budget), settings_(settings) {}

  void run(std::vector<Survivor>& survivors, SearchExtent& extent) {
    const auto is_open = [&](const Survivor& each) { return is_still_sought(each); };
    const bool goes_through_all = stream_.source().can_sweep();
    while (std::ranges::any_of(survivors, is_open) && !stream_.has_ended() &&
           (extent.inputs < budget_.inputs || goes_through_all)) {
      settings_.progress(
          "seeking inputs for " + count_of(std::ranges::count_if(survivors, is_open), "survivor"),
          extent.inputs, goes_through_all ? 0 : budget_.inputs);
      ProbeBatch batch(trial_, next_inputs(std::min(extent.inputs, largest_search_batch)));
      std::optional<Screen> screen;
      if (budget_.may_screen && !batch.inputs().empty()) screen.emplace(trial_, batch.inputs());
      run_workers(survivors.size(), settings_.jobs, [&](WorkQueue& queue) {
        while (const std::optional<std::size_t> i = queue.take()) {
          if (is_still_sought(survivors[*i])) try_batch(survivors[*i], batch, screen);
        }
      });
      extent.inputs += batch.inputs().size();
    }
    extent.had_every_input =
        stream_.source().is_exhausted() &&
        std::ranges::all_of(survivors, [&](const Survivor& each) {
          return each.witness || each.suspect.is_only_slow || is_still_sought(each);
        });
    extent.was_cut_short = std::ranges::any_of(survivors, [&](const Survivor& each) {
      return has_runs_left(each) && !is_still_sought(each);
    });
    if (extent.inputs == 0 && stream_.has_ended()) stream_.source().require_a_legal_input();
  }

 private:
  bool has_time() const { return clock_.elapsed() < budget_.wall_time; }

  bool has_runs_left(const Survivor& survivor) const {
    const Suspect& suspect = survivor.suspect;
    return !survivor.witness && !suspect.is_only_slow &&
           survivor.runs <
               (suspect.is_mutant() ? budget_.runs_of_a_mutant : budget_.runs_of_a_solution);
  }

  bool is_still_sought(const Survivor& survivor) const {
    return has_runs_left(survivor) && has_time() &&
           (!survivor.suspect.is_mutant() || survivor.spent < budget_.for_each_mutant);
  }

  std::vector<Data> next_inputs(std::size_t wanted) {
    std::vector<Data> inputs;
    const std::uint64_t bytes_before = bytes_drawn_;
    do {
      for (const Data& input : draw_some()) {
        bytes_drawn_ += input.bytes.stored_size().count;
        inputs.push_back(as_read_by(trial_.unmutated(), trial_.problem(), input));
      }
    } while (inputs.size() < wanted && bytes_drawn_ - bytes_before < mebibytes(1).count &&
             !stream_.has_ended() && has_time());
    sort_by_size(inputs);
    return inputs;
  }

  // Once large inputs have had their share, only small ones are drawn.
  std::vector<Data> draw_some() {
    if (stream_.source().can_sweep() ||
        bytes_drawn_ < budget_.inputs * large_input_bytes_per_draw.count) {
      return stream_.next();
    }
    std::vector<int> sizes;
    for (int size = 1; size <= small_input_size; ++size) sizes.push_back(size);
    return stream_.next_at(sizes);
  }

  void try_batch(Survivor& survivor, ProbeBatch& batch, const std::optional<Screen>& screen) const {
    const Suspect& suspect = survivor.suspect;
    const std::vector<bool> agrees = screen && suspect.is_mutant()
                                         ? screen->agreements(suspect, survivor.spent)
                                         : std::vector<bool>(batch.inputs().size());
    if (screen && suspect.is_mutant()) ++survivor.runs;
    for (std::size_t i = 0; i < agrees.size() && is_still_sought(survivor); ++i) {
      if (agrees[i]) continue;
      const std::shared_ptr<const Probe> probe = batch.at(i);
      const Hearing hearing = trial_.confirm(suspect, *probe, trial_.hear(suspect, *probe));
      ++survivor.runs;
      survivor.spent += hearing.cost;
      if (!hearing.failed()) continue;
      survivor.witness = probe;
      survivor.failure = hearing;
    }
  }

  const Trial& trial_;
  InputStream& stream_;
  const SearchBudget& budget_;
  const Settings& settings_;
  Stopwatch clock_;
  std::uint64_t bytes_drawn_ = 0;
};

}  // namespace

void find_witnesses(const Trial& trial, InputStream& stream, const SearchBudget& budget,
                    const Settings& settings, std::vector<Survivor>& survivors,
                    SearchExtent& extent) {
  WitnessSearch(trial, stream, budget, settings).run(survivors, extent);
}

}  // namespace judge
