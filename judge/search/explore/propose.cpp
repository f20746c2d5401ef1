// The half of InputSearch that chooses what to try next, and makes it.

#include <algorithm>
#include <bit>
#include <set>

#include "base/parallel.h"
#include "problem/input/form.h"
#include "search/draw/draw.h"
#include "search/draw/restyle.h"
#include "search/draw/styled_values.h"
#include "search/explore/search.h"

namespace judge {
namespace {

using Origin = TriedInput::Origin;

// This holds a few thousand numbers: enough for a quadratic count to stand out.
constexpr std::size_t middle_bytes = 24'000;
// Where the greatest input is huge, only the first few have that size. The others get less, so that
// the suite has room for some of every style.
constexpr std::size_t huge_bytes = 6'000'000;
constexpr std::size_t bytes_after_huge_inputs = 2'000'000;

// A batch is run in parallel. Its size must not depend on the number of jobs, or the search would.
constexpr std::size_t inputs_in_a_batch = 32;
constexpr std::size_t bytes_in_a_batch = 500'000;

constexpr std::size_t most_stored_starts = 64;
constexpr std::size_t most_promoted_of_a_goal = 8;
constexpr int retries_of_a_planned_style = 3;

// Parents are drawn from the goals in these proportions. Small inputs are for logic, and larger
// ones for time, overflow and answers that are hard to find.
constexpr std::array small_goals{Goal::behaviour, Goal::behaviour, Goal::behaviour, Goal::behaviour,
                                 Goal::answer,    Goal::answer,    Goal::border,    Goal::width};
constexpr std::array large_goals{Goal::work,   Goal::work,   Goal::work,  Goal::answer,
                                 Goal::answer, Goal::answer, Goal::width, Goal::behaviour};

// The sizes that a problem's own generator is asked for, by scale.
constexpr std::array<Interval<int>, 3> generator_sizes{{{least_size, 35}, {36, 80}, {100, 100}}};

bool repeats_strings(ValueStyle values) {
  return values == ValueStyle::worded || values == ValueStyle::few;
}

Wide largest_size(const Space& space, const Table& table) {
  std::int64_t largest = 1;
  for (int column = 0; column < std::ssize(space.shape->columns); ++column) {
    if (space.slots[column].is_size && !table[column].empty())
      largest = std::max(largest, table[column][0]);
  }
  return largest;
}

// Says how hard a large input looks, whatever the reference does on it. Solutions have shortcuts
// for equal values, for 0 and 1, and for short ranges, so an input gains by having none of them.
Wide hardness_of(const Space& space, const Table& table) {
  constexpr std::size_t sampled_cells = 64;
  // Ranges that cover everything are worth as much as two columns of different values.
  constexpr int worth_of_whole_ranges = 24;
  Wide hardness = 0;
  for (int column = 0; column < std::ssize(space.shape->columns); ++column) {
    const Table::Cells& cells = table[column];
    if (cells.empty()) continue;
    std::set<std::int64_t> sample;
    Wide mean = 0;
    for (std::size_t i = 0; i < sampled_cells; ++i) {
      // A prime stride does not fall in step with a periodic column.
      const std::size_t row = i * 7919 % cells.size();
      if (table.is_present(column, row)) mean += *sample.insert(cells[row]).first;
    }
    const Slot& about = space.slots[column];
    if (about.is_size) {
      hardness += 2 * std::bit_width(static_cast<std::uint64_t>(cells[0]));
    } else if (about.end_of_range != 0 && about.is_place) {
      hardness += about.end_of_range * worth_of_whole_ranges * mean / sampled_cells /
                  largest_size(space, table);
    } else if (!sample.empty()) {
      const bool is_trivial = *sample.begin() >= -1 && *sample.rbegin() <= 1;
      hardness += 2 * std::bit_width(sample.size()) + (is_trivial ? 0 : 2);
    }
  }
  return hardness;
}

}  // namespace

InputSearch::Proposal InputSearch::drawing(Style style, Origin origin) {
  if (style.slots.empty()) style = with_slot_styles(*rules_.space(), std::move(style), random_);
  return {.made = {.origin = origin, .style = std::move(style), .seed = random_.next()},
          .tries_left = origin == Origin::planned ? retries_of_a_planned_style : 0};
}

InputSearch::Proposal InputSearch::editing(std::size_t parent, Edit edit) const {
  const TriedInput& from = tried_[parent];
  return {.made = {.style = from.style, .seed = from.seed, .edit = edit}, .parent = parent};
}

void InputSearch::make_plan() {
  const Space& space = *rules_.space();
  for (const Table& table : source_.stored_tests()) {
    if (agenda_.queue.size() == most_stored_starts) break;
    agenda_.queue.push_back(
        {.made = {.input = data_of(rules_.problem(), table), .origin = Origin::stored},
         .is_made = true});
  }
  std::vector<Proposal> varied;
  for (const Style& style : source_.suite()) {
    if (style.sizing == Style::Sizing::least || style.tests == Style::Tests::tiny) {
      agenda_.queue.push_back(drawing(style, Origin::planned));
    } else {
      (style.sizing == Style::Sizing::scaled ? varied : large_plan_)
          .push_back(drawing(style, Origin::planned));
    }
  }
  // A suite has room only for the first of these, which must then be of all sizes.
  shuffle_items(varied, random_);
  agenda_.queue.insert(agenda_.queue.end(), varied.begin(), varied.end());
  const Style wide{
      .sizing = Style::Sizing::greatest, .values = ValueStyle::greatest, .bytes = 4 * middle_bytes};
  const std::optional<Table> table = draw_input(space, wide, random_).table;
  has_middle_ =
      !table || data_of(rules_.problem(), *table).bytes.stored_size().count > middle_bytes;
}

// The planned styles take turns with those that hold records at the scale below.
void InputSearch::queue_larger_styles(Scale from) {
  std::vector<Proposal> winners;
  std::vector<std::vector<std::size_t>> holders;
  for (const Goal goal : {Goal::work, Goal::answer, Goal::border, Goal::width})
    holders.push_back(records(from).holders(goal));
  // The borders come in the order of their finding, and those of varied inputs are harder.
  std::ranges::stable_sort(holders[2], {},
                           [&](std::size_t index) { return -tried_[index].appeal; });
  for (std::size_t turn = 0; turn < most_promoted_of_a_goal; ++turn) {
    for (const std::vector<std::size_t>& list : holders) {
      if (turn >= list.size()) continue;
      const TriedInput& winner = tried_[list[turn]];
      if (!winner.style) continue;
      Proposal& larger = winners.emplace_back(Proposal{
          .made = {.origin = Origin::promoted, .style = winner.style, .seed = winner.seed}});
      if (winner.edit && winner.neighbour) larger.next_edits.push_back(*winner.edit);
      Style& style = larger.made.style.value();
      if (style.sizing != Style::Sizing::one_greatest) style.sizing = Style::Sizing::greatest;
      if (style.tests != Style::Tests::most) style.tests = Style::Tests::one;
      if (!winner.edit && allows_many_large_tests(*rules_.space()))
        style.tests = Style::Tests::most;
    }
  }
  const auto add = [&](const Proposal& proposal) {
    const auto same = std::ranges::find(agenda_.queue, proposal.made.seed,
                                        [](const Proposal& each) { return each.made.seed; });
    if (same == agenda_.queue.end()) return agenda_.queue.push_back(proposal);
    same->next_edits.insert(same->next_edits.end(), proposal.next_edits.begin(),
                            proposal.next_edits.end());
    if (proposal.made.origin == Origin::planned) same->made = proposal.made;
  };
  for (std::size_t i = 0; i < std::max(large_plan_.size(), winners.size()); ++i) {
    if (i < large_plan_.size()) add(large_plan_[i]);
    if (i < winners.size()) add(winners[i]);
  }
}

InputSearch::Proposal InputSearch::invent(const std::map<Goal, std::vector<std::size_t>>& parents) {
  const Space& space = *rules_.space();
  const bool is_small = scale_ == Scale::small;
  const auto& goals = is_small ? small_goals : large_goals;
  const std::vector<std::size_t>& list = parents.at(goals.at(random_.below(goals.size())));
  if (list.empty() || random_.one_in(4)) {
    if (is_small) return drawing(small_style(random_), Origin::found);
    Style style = random_.one_in(2)
                      ? corner_style(space, random_)
                      : with_slot_styles(space, any_style(greatest_size, random_), random_);
    style.sizing = Style::Sizing::greatest;
    style.tests = Style::Tests::one;
    while (random_.one_in(2)) style = restyled(space, std::move(style), random_);
    return drawing(std::move(style), Origin::found);
  }
  // At a larger scale the first holders are the most telling, and get most turns.
  const std::size_t index = list[random_.below(
      is_small ? list.size() : 1 + random_.below(std::min<std::size_t>(list.size(), 12)))];
  const TriedInput& parent = tried_[index];
  if (parent.style && (!parent.is_one_test || random_.below(8) < (is_small ? 1U : 5U))) {
    Style style = *parent.style;
    if (style.slots.empty()) style = with_slot_styles(space, std::move(style), random_);
    do {
      style = restyled(space, std::move(style), random_);
    } while (random_.one_in(2));
    return drawing(std::move(style), Origin::found);
  }
  Edit edit{random_.next()};
  if (!parent.gaps.empty() && random_.one_in(is_small ? 4 : 3))
    edit.site = parent.gaps[random_.below(parent.gaps.size())].first;
  return editing(index, edit);
}

std::size_t InputSearch::most_bytes() const {
  if (scale_ != Scale::full) return scale_ == Scale::small ? 2 * small_bytes : middle_bytes;
  const bool is_crowded = spent_.largest > huge_bytes && spent_.bytes > most_bytes_of_a_suite / 3;
  return is_crowded ? bytes_after_huge_inputs : most_drawn_bytes;
}

std::vector<InputSearch::Proposal> InputSearch::propose() {
  const std::size_t usual_bytes = scale_ == Scale::small ? 1
                                  : spent_.inputs == 0   ? bytes_in_a_batch
                                                         : spent_.largest + 1;
  const std::size_t width =
      std::clamp<std::size_t>(bytes_in_a_batch / usual_bytes, 2, inputs_in_a_batch);
  std::vector<Proposal> batch;
  for (const Bisection& pair : std::exchange(agenda_.bisections, {})) {
    batch.push_back(editing(pair.near, {}));
    batch.back().made.edit = tried_[pair.near].edit;
    batch.back().bisection = pair;
  }
  // Once the budget is spent, the queue is still drawn, though not run, until a suite is full.
  while (batch.size() < width && !agenda_.queue.empty() && !has_given_up_drawing() &&
         (has_budget() || spent_.bytes + spent_.wasted_bytes / 2 < most_bytes_of_a_suite)) {
    batch.push_back(std::move(agenda_.queue.front()));
    agenda_.queue.pop_front();
  }
  if (batch.size() < width && has_budget()) {
    std::map<Goal, std::vector<std::size_t>> parents;
    for (const Goal goal : scale_ == Scale::small ? small_goals : large_goals) {
      if (!parents.contains(goal)) parents[goal] = records().holders(goal);
    }
    while (batch.size() < width)
      batch.push_back(source_.has_generator() ? Proposal() : invent(parents));
  }
  for (Proposal& proposal : batch) {
    std::optional<Style>& style = proposal.made.style;
    if (!style || proposal.parent || style->tests == Style::Tests::tiny) continue;
    style->bytes = scale_ == Scale::small ? std::min(style->bytes, most_bytes()) : most_bytes();
    if (scale_ == Scale::middle) style->tests = Style::Tests::one;
  }
  return batch;
}

void InputSearch::realise(Proposal& proposal) const {
  const Problem& problem = rules_.problem();
  const Space& space = *rules_.space();
  TriedInput& made = proposal.made;
  const auto table_at = [&](std::size_t index) {
    return table_of(problem, *space.shape, tried_[index].input);
  };
  std::optional<Table> table;
  if (!proposal.parent) {
    Random random(made.seed);
    Drawn drawn = draw_input(space, made.style.value(), random);
    made.style = std::move(drawn.style);
    table = std::move(drawn.table);
    if (table && repeats_strings(made.style->values) &&
        table->row_count(space.shape->test_axis) == 1) {
      if (std::optional<Table> alike = respelled(space, *table, random)) table = std::move(alike);
    }
  } else if (const std::optional<Table> from = table_at(*proposal.parent);
             !from || !tried_[*proposal.parent].is_one_test) {
    return;
  } else if (const std::optional<Bisection>& pair = proposal.bisection) {
    if (const auto far = table_at(pair->far)) table = between(space, *from, *far, pair->stride);
    proposal.is_divisible = table.has_value();
  } else {
    const auto& [seed, site] = made.edit.value();
    const auto& gaps = tried_[*proposal.parent].gaps;
    const auto gap =
        std::ranges::find(gaps, site, [](const auto& each) { return std::optional(each.first); });
    Random random(seed);
    table = gap == gaps.end() ? edited(space, *from, random)
                              : nudged(space, *from, gap->second, random);
    if (!table) return;
    const int column = proposal.column = first_different_column(*from, *table);
    proposal.is_divisible = between(space, *from, *table, Stride::halfway).has_value();
    if (proposal.is_divisible && space.is_lone(column)) {
      const Wide before = std::abs(static_cast<Wide>((*from)[column][0]));
      const Wide after = std::abs(static_cast<Wide>((*table)[column][0]));
      proposal.magnitude = std::max(before, after);
      proposal.has_grown = after > before;
    }
  }
  if (!table) return;
  proposal.is_made = true;
  made.input = data_of(problem, *table);
  proposal.bytes = made.input.bytes.stored_size().count;
  made.is_one_test = table->row_count(space.shape->test_axis) == 1;
  // Of two small inputs, the shorter is the clearer. Of two large ones, the harder is the better
  // test.
  made.appeal =
      scale_ == Scale::small ? -static_cast<Wide>(proposal.bytes) : hardness_of(space, *table);
}

void InputSearch::make_legal_inputs(std::vector<Proposal>& batch) {
  if (source_.has_generator()) {
    const auto [least, most] = generator_sizes.at(static_cast<int>(scale_));
    // The first inputs are the smallest, since a failure on one of those is the easiest to read.
    const auto ceiling =
        std::min<std::int64_t>(least + static_cast<std::int64_t>(spent_.proposals), most);
    std::vector<int> sizes(batch.size());
    for (int& size : sizes) size = static_cast<int>(random_.between(least, ceiling));
    std::vector<std::optional<Found>> found = source_.draw(sizes);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (auto& each = found[i])
        batch[i] = {.made = {.input = std::move(each->input)}, .is_made = true};
    }
    return;
  }
  std::vector<std::optional<Data>> inputs(batch.size());
  for_each_index(batch.size(), jobs_, [&](std::size_t i) {
    if (batch[i].made.origin == Origin::stored) return;
    realise(batch[i]);
    if (batch[i].is_made) inputs[i] = std::move(batch[i].made.input);
  });
  source_.drop_old_and_illegal(inputs);
  for (std::size_t i = 0; i < batch.size(); ++i) {
    Proposal& proposal = batch[i];
    if (proposal.made.origin == Origin::stored) continue;
    proposal.is_made = inputs[i].has_value();
    if (std::optional<Data>& input = inputs[i]) {
      proposal.made.input = std::move(*input);
    } else if (std::optional<Style>& style = proposal.made.style;
               style && proposal.tries_left > 0) {
      style->slots.clear();
      agenda_.queue.push_front(drawing(*style, proposal.made.origin));
      agenda_.queue.front().tries_left = proposal.tries_left - 1;
    }
  }
}

}  // namespace judge
