// The half of InputSearch that keeps the budgets, and learns from what it has run.

#include "search/explore/search.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace judge {
namespace {

// Effort is about a microsecond of a usual machine, but it is counted and not timed.
constexpr std::uint64_t effort_of_an_input = 800;
constexpr std::uint64_t bytes_per_unit_of_effort = 10;
constexpr std::uint64_t steps_per_unit_of_effort = 300;

// The effort that each scale may take, for each small input that the search is to try.
constexpr std::array<std::uint64_t, 3> effort_of_a_scale{1500, 1000, 2500};
// Each larger scale tries one input for so many small ones.
constexpr std::size_t small_inputs_per_large = 4;
// Where this many proposals give one new and legal input or none, the space is used up.
constexpr std::size_t proposals_per_input = 4;

// These two are guards. A reference that fails may take its whole time limit each time.
constexpr std::array<std::chrono::seconds, 3> most_time_of_a_scale{
    std::chrono::seconds(60), std::chrono::seconds(20), std::chrono::seconds(30)};
constexpr int most_failures_of_a_scale = 3;
// This guard is for rules that make each cell slow to draw, which the effort does not count.
constexpr std::chrono::seconds most_drawing_time_of_a_scale{60};

// Some rules are met only by chance, which a large draw does not have. A draw that fails has made
// ten large inputs in vain, so a scale ends after this many.
constexpr std::size_t most_failed_middle_draws = 100;
constexpr std::size_t most_failed_full_draws = 8;

// Past this many inputs the search only draws and edits, so that its memory stays bounded.
constexpr std::size_t most_remembered_inputs = 20'000;

// Halving a 64-bit gap takes this many runs.
constexpr std::uint64_t runs_of_a_bisection = 64;
// Small inputs are cheap enough to follow up one border in several places at once.
constexpr std::array<std::size_t, 3> most_bisections_at_once{12, 3, 3};
constexpr std::array<int, 3> most_bisections_of_a_border{4, 1, 1};
// An input looks hard if its appeal is within this of the greatest.
constexpr Wide spread_of_hard_inputs = 6;
// A scale spends this many runs on remembered edits, or fewer if its inputs are large.
constexpr std::size_t most_cheap_tipping_edits = 160;
constexpr std::size_t most_dear_tipping_edits = 12;
// Numbers count as of one magnitude within so many bits.
constexpr int bits_of_a_magnitude = 4;

}  // namespace

InputSearch::InputSearch(const InputRules& rules, InputSource& source, Observer* observer,
                         std::uint64_t seed, std::size_t small_inputs, fs::path folder, int jobs)
    : rules_(rules),
      source_(source),
      observer_(observer != nullptr && observer->can_observe() ? observer : nullptr),
      random_(~seed),
      small_inputs_(small_inputs),
      folder_(std::move(folder)),
      jobs_(jobs) {
  if (!source.has_generator()) make_plan();
}

bool InputSearch::next_scale() {
  if (scale_ == Scale::full) return false;
  const Scale from = scale_;
  scale_ = from == Scale::small && has_middle_ ? Scale::middle : Scale::full;
  most_draws_failed_ = 2 * spent_.failed_draws > spent_.draws;
  agenda_ = {};
  spent_ = {};
  // An input whose size is greatest may be small too, and must then be tried at both scales.
  source_.start_over();
  queue_larger_styles(from);
  return true;
}

std::size_t InputSearch::input_budget() const {
  if (scale_ == Scale::small) return small_inputs_;
  return small_inputs_ / small_inputs_per_large * (has_middle_ ? 1 : 2);
}

std::uint64_t InputSearch::effort_budget() const {
  return small_inputs_ * effort_of_a_scale.at(static_cast<int>(scale_));
}

std::size_t InputSearch::progress() const {
  if (input_budget() == 0) return 100;
  return std::min<std::size_t>(
      std::max({100 * spent_.inputs / input_budget(), 100 * spent_.effort / effort_budget(),
                100 * spent_.proposals / proposals_per_input / input_budget()}),
      100);
}

bool InputSearch::has_given_up_drawing() const {
  if (spent_.drawing_time >= most_drawing_time_of_a_scale) return true;
  if (scale_ == Scale::small || !has_middle_) return false;
  if (scale_ == Scale::middle) return spent_.failed_draws >= most_failed_middle_draws;
  return spent_.failed_draws >= (most_draws_failed_ ? 1 : most_failed_full_draws);
}

bool InputSearch::has_budget() const {
  return !has_given_up_drawing() && progress() < 100 &&
         spent_.failures < most_failures_of_a_scale && !source_.is_stale() &&
         spent_.time < most_time_of_a_scale.at(static_cast<int>(scale_));
}

std::optional<InputSearch::Batch> InputSearch::next() {
  const bool is_full = scale_ == Scale::small && tried_.size() > most_remembered_inputs &&
                       agenda_.bisections.empty() && remembered_ == 0;
  if (is_full) remembered_ = tried_.size();
  const bool forgets = scale_ == Scale::small && remembered_ > 0;
  if (forgets) tried_.resize(remembered_);
  const bool observes =
      observer_ != nullptr && !forgets && (has_budget() || !agenda_.bisections.empty());
  std::vector<Proposal> batch = propose();
  if (batch.empty()) return std::nullopt;
  const std::clock_t start = std::clock();
  make_legal_inputs(batch);
  spent_.drawing_time += Duration(std::chrono::seconds(std::clock() - start)) / CLOCKS_PER_SEC;
  spent_.proposals += batch.size();
  for (const Proposal& proposal : batch) {
    if (proposal.made.style && !proposal.parent) {
      ++spent_.draws;
      if (proposal.bytes == 0 && !proposal.is_made) ++spent_.failed_draws;
    }
    // A try that came to nothing has cost about as much as one that did not.
    const std::size_t usual = scale_ == Scale::full ? spent_.bytes / (spent_.inputs + 1) : 0;
    const std::size_t wasted = proposal.is_made ? 0 : proposal.bytes > 0 ? proposal.bytes : usual;
    spent_.wasted_bytes += wasted;
    spent_.effort += wasted / bytes_per_unit_of_effort;
    // Nothing lies between the two, so they are the border.
    if (proposal.bisection && !proposal.is_divisible) note_border(*proposal.bisection);
  }
  std::erase_if(batch, [](const Proposal& proposal) { return !proposal.is_made; });

  std::vector<Data> inputs;
  for (Proposal& proposal : batch) {
    const fs::path file = folder_ / fmt::format("tried-{}.in", files_++);
    Data& input = proposal.made.input;
    inputs.push_back(input = set_aside(rules_.problem().inputs(), std::move(input), file));
  }
  const std::vector<Observation> seen =
      observes ? observer_->observe(inputs) : std::vector<Observation>(inputs.size());
  const std::size_t first = tried_.size();
  for (std::size_t i = 0; i < batch.size(); ++i) learn(batch[i], seen[i]);
  if (spent_.time >= most_time_of_a_scale.at(static_cast<int>(scale_)) ||
      spent_.drawing_time >= most_drawing_time_of_a_scale) {
    was_cut_short_ = true;
    agenda_.bisections.clear();
  }
  return Batch{first, tried_.size()};
}

void InputSearch::learn(Proposal& proposal, const Observation& seen) {
  const std::size_t index = tried_.size();
  TriedInput& tried = tried_.emplace_back(std::move(proposal.made));
  const std::size_t bytes = tried.input.bytes.stored_size().count;
  // What the reference does on every input, such as filling a table, is not charged, so that a
  // reference that is slow to start gets the same search.
  if (seen.answer) least_steps_ = std::min(least_steps_, seen.steps);
  const std::uint64_t effort =
      effort_of_an_input + bytes / bytes_per_unit_of_effort +
      (seen.answer ? (seen.steps - least_steps_) / steps_per_unit_of_effort : 0);
  ++spent_.inputs;
  spent_.bytes += bytes;
  spent_.largest = std::max(spent_.largest, bytes);
  spent_.effort += effort;
  spent_.time += seen.time;

  tried.scale = scale_;
  tried.answer = seen.answer;
  tried.fails_the_reference = !seen.fault.empty();
  if (tried.fails_the_reference) ++spent_.failures;
  if (fault_.empty() && tried.origin != TriedInput::Origin::planned) fault_ = seen.fault;
  tried.sets_a_record = records().offer_all(seen, tried.appeal, index, tried.behaviours);
  if (!seen.answer) return;
  note_gaps(seen.sites, tried);
  for (const Edit& edit : proposal.next_edits) agenda_.queue.push_front(editing(index, edit));
  if (!proposal.parent && scale_ != Scale::small && tried.is_one_test) queue_tipping_edits(index);
  if (proposal.bisection) {
    continue_bisection(*proposal.bisection, index);
  } else if (proposal.parent) {
    compare_with_parent(proposal, index, effort);
  }
}

// A draw gets these edits if it looks hard and yet has the commonest kind of answer.
void InputSearch::queue_tipping_edits(std::size_t index) {
  const TriedInput& tried = tried_[index];
  const std::size_t alike = ++agenda_.drawn_kinds[tried.answer.value().kind];
  agenda_.greatest_appeal = std::max(agenda_.greatest_appeal, tried.appeal);
  const bool is_commonest = std::ranges::all_of(
      agenda_.drawn_kinds, [&](const auto& kind) { return kind.second <= alike; });
  const bool is_dear = tried.input.bytes.stored_size() > largest_held_data;
  if (!is_commonest || tried.appeal < agenda_.greatest_appeal - spread_of_hard_inputs ||
      spent_.tipping_edits >= (is_dear ? most_dear_tipping_edits : most_cheap_tipping_edits))
    return;
  // On a large input, an edit must have succeeded more often than by luck.
  for (const Edit& edit : tipping_edits_.best(tried.gaps, is_dear ? 2 : 4, is_dear ? 3 : 1)) {
    agenda_.queue.push_front(editing(index, edit));
    ++spent_.tipping_edits;
  }
}

// A gap that is the same on every input is between constants, and no edit can close it.
void InputSearch::note_gaps(const std::vector<Site>& sites, TriedInput& tried) {
  for (const Site& site : sites) {
    if (site.outcomes == 0) continue;
    std::optional<std::int64_t>& only = only_gaps_.try_emplace(site.id, site.gap).first->second;
    if (only != site.gap) only.reset();
    if (!only && site.gap != 0 && (site.outcomes & Site::equal) == 0)
      tried.gaps.emplace_back(site.id, site.gap);
  }
}

void InputSearch::compare_with_parent(const Proposal& proposal, std::size_t index,
                                      std::uint64_t effort) {
  const std::size_t parent = proposal.parent.value();
  const AnswerFacts& own = tried_[index].answer.value();
  const AnswerFacts& before = tried_[parent].answer.value();
  Bisection pair{index, parent, proposal.column, own.kind != before.kind, proposal.magnitude};
  // Nearly any edit can tip a small input, so only a nudge says something there.
  if (const Edit& edit = tried_[index].edit.value(); scale_ != Scale::small || edit.site)
    tipping_edits_.note(edit, pair.goes_by_kind);
  std::uint64_t key = 0;
  if (pair.goes_by_kind) {
    const std::hash<std::string> hash;
    key = key_of({hash(own.kind) ^ hash(before.kind), static_cast<std::uint64_t>(pair.column)});
  } else if (own.digest != before.digest && proposal.magnitude > 0 && !own.has_decimals) {
    // The step nearest to the greater number is sought, since rounding errors grow with it.
    if (!proposal.has_grown) std::swap(pair.near, pair.far);
    pair.stride = Stride::one_step;
    key = key_of({static_cast<std::uint64_t>(pair.column), 0,
                  static_cast<std::uint64_t>(std::ilogb(pair.magnitude) / bits_of_a_magnitude)});
  } else {
    return;
  }
  const int scale = static_cast<int>(scale_);
  const bool is_affordable = spent_.effort + 4 * runs_of_a_bisection * effort < effort_budget();
  if (proposal.is_divisible && is_affordable && has_budget() &&
      agenda_.bisections.size() < most_bisections_at_once.at(scale) &&
      agenda_.bisections_begun[key]++ < most_bisections_of_a_border.at(scale)) {
    agenda_.bisections.push_back(pair);
  }
  // A larger input that one change has tipped over is telling even with a gap left.
  if (pair.goes_by_kind && (!proposal.is_divisible || scale_ != Scale::small)) note_border(pair);
}

void InputSearch::continue_bisection(Bisection pair, std::size_t middle) {
  const AnswerFacts& own = tried_[middle].answer.value();
  const AnswerFacts& near = tried_[pair.near].answer.value();
  const bool is_alike = pair.goes_by_kind ? own.kind == near.kind : own.digest == near.digest;
  // An answer that changes with every number has no steps.
  if (!is_alike && pair.stride == Stride::one_step) return;
  (is_alike ? pair.near : pair.far) = middle;
  pair.stride = Stride::halfway;
  agenda_.bisections.push_back(pair);
}

void InputSearch::note_border(const Bisection& pair) {
  if (pair.stride == Stride::one_step) return;
  // One border may hide several, so a few pairs are kept for each.
  constexpr std::size_t pairs_of_a_border = 6;
  const auto [holder, other] = std::minmax(pair.near, pair.far, std::greater());
  const std::uint64_t place =
      (scale_ == Scale::small ? holder : tried_[holder].seed) % pairs_of_a_border;
  const std::hash<std::string> hash;
  const std::uint64_t key =
      key_of({hash(tried_[holder].answer.value().kind), hash(tried_[other].answer.value().kind),
              static_cast<std::uint64_t>(pair.column), place});
  const bool is_kept =
      pair.goes_by_kind ? records().offer(Goal::border, key, 0, tried_[holder].appeal, holder)
                        : records().offer(Goal::step, key_of({holder}), pair.magnitude, 0, holder);
  if (is_kept) tried_[holder].neighbour = other;
}

void InputSearch::report_work(std::size_t input, std::uint64_t solution, Duration time) {
  if (!tried_[input].answer) return;
  records().offer(Goal::work, key_of({solution, 2}),
                  static_cast<Wide>(time.count()) * steps_per_unit_of_effort, 0, input);
}

}  // namespace judge
