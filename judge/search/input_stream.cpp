#include "search/input_stream.h"

#include <algorithm>

#include "problem/input/form.h"
#include "search/edit.h"

namespace judge {
namespace {

// A larger batch keeps more jobs busy, but draws more inputs that an early failure makes needless.
constexpr int draws_in_a_batch = 32;
// The ceiling on sizes rises by one after this many draws, so the smallest inputs come first.
constexpr int draws_at_each_size = 3;
// Only this many of a suite's fixed styles are tried, because most of them give large inputs.
constexpr std::size_t corners_tried = 10;
// Most draws stay at or below this size, where runs are quick.
constexpr int cheap_size = 35;
// One draw in so many may exceed the cheap size, and one in so many is at the current ceiling.
// Large inputs find overflows and timeouts, but each costs as much as many small ones.
constexpr int draws_for_one_of_any_size = 5;
constexpr int draws_for_one_at_the_ceiling = 16;
// Edits, corners and the sweep start after so many draws, so a common failure is found cheaply.
constexpr int draws_before_edits = 4 * draws_in_a_batch;
constexpr int draws_before_corners = 10 * draws_in_a_batch;
constexpr int draws_before_a_sweep = 32 * draws_in_a_batch;

}  // namespace

std::vector<Data> InputStream::next() {
  const bool sweeps = source_.can_sweep() && (draws_ >= draws_before_a_sweep || source_.is_stale());
  std::vector<Data> inputs = sweeps ? source_.sweep() : next_draws();
  sort_by_size(inputs);
  return inputs;
}

std::vector<Data> InputStream::next_draws() {
  std::vector<Data> inputs;
  if (draws_ == draws_before_corners) inputs = source_.corners(corners_tried);
  std::vector<int> sizes(draws_in_a_batch);
  for (int& size : sizes) {
    const int ceiling = std::min(least_size + draws_++ / draws_at_each_size, greatest_size);
    const int most =
        random_.one_in(draws_for_one_of_any_size) ? ceiling : std::min(ceiling, cheap_size);
    size = random_.one_in(draws_for_one_at_the_ceiling)
               ? ceiling
               : static_cast<int>(random_.between(least_size, most));
  }
  std::ranges::move(next_at(sizes), std::back_inserter(inputs));
  return inputs;
}

std::vector<Data> InputStream::next_at(const std::vector<int>& sizes) {
  std::vector<Data> inputs = inputs_of(source_.draw(sizes));
  if (source_.has_generator() || draws_ < draws_before_edits) return inputs;
  if (!stored_) stored_ = source_.stored_tests();
  std::vector<Data> strays;
  // Two small inputs are added for every three draws. Half of them are edits of stored tests, if
  // the problem has any.
  for (std::size_t i = 0; i < sizes.size() * 2 / 3; ++i) {
    const std::optional<Table> table =
        stored_->empty() || random_.one_in(2)
            ? source_.small_test()
            : edited(*rules_.space(), (*stored_)[random_.below(stored_->size())], random_);
    if (table) strays.push_back(data_of(rules_.problem(), *table));
  }
  std::ranges::move(source_.admit(std::move(strays)), std::back_inserter(inputs));
  return inputs;
}

bool InputStream::has_ended() const {
  return source_.can_sweep() ? source_.is_exhausted() : source_.is_stale();
}

void sort_by_size(std::vector<Data>& inputs) {
  std::ranges::stable_sort(inputs, {}, [](const Data& input) { return input.bytes.stored_size(); });
}

}  // namespace judge
