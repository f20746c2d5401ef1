#include "search/draw/restyle.h"

#include <algorithm>
#include <array>
#include <functional>

namespace judge {
namespace {

// Small factors give parities and common divisors. The large ones are sizes of hash tables.
constexpr std::array<std::int64_t, 10> factors{2, 2, 3, 6, 10, 12, 720, 1 << 16, 107'897, 172'933};

constexpr std::array corners{ValueStyle::least, ValueStyle::greatest, ValueStyle::random};

template <typename Items>
auto one_among(const Items& items, Random& random) {
  return items[random.below(items.size())];
}

bool takes_a_factor(const Slot& slot) { return !slot.is_size && !slot.is_place; }

void restyle_slot(const Slot& about, SlotStyle& own, Random& random) {
  const auto any_reach = [&] {
    return random.one_in(4) ? greatest_size : static_cast<int>(random.between(1, greatest_size));
  };
  if (about.is_size) {
    own.reach = any_reach();
    return;
  }
  switch (random.below(8)) {
    case 0: own.reach = any_reach(); break;
    case 1: own = {.values = ValueStyle::random, .reach = any_reach(), .seed = own.seed}; break;
    case 2: own.avoids_negatives = !own.avoids_negatives; [[fallthrough]];
    case 3: own.seed = random.next(); break;
    case 4:
    case 5: own.values = one_among(corners, random); break;
    default: own.values = any_value_style(random);
  }
}

}  // namespace

Style with_slot_styles(const Space& space, Style style, Random& random) {
  style.slots.resize(space.slots.size());
  for (SlotStyle& slot : style.slots) slot.seed = random.next();
  return style;
}

Style corner_style(const Space& space, Random& random) {
  Style style = with_slot_styles(space, any_style(greatest_size, random), random);
  const std::int64_t factor = random.one_in(3) ? one_among(factors, random) : 1;
  for (std::size_t slot = 0; slot < style.slots.size(); ++slot) {
    if (!takes_a_factor(space.slots[slot])) continue;
    style.slots[slot].values = one_among(corners, random);
    style.slots[slot].factor = factor;
  }
  return style;
}

Style restyled(const Space& space, Style style, Random& random) {
  const Style fresh = any_style(greatest_size, random);
  const auto some_slot = [&](const auto& has) { return std::ranges::any_of(space.slots, has); };
  const auto some_column = [&](const auto& has) {
    return std::ranges::any_of(space.shape->columns, has);
  };
  // Only the changes that this space has a use for are offered.
  std::vector<std::function<void()>> changes{[&] {
    style.values = any_value_style(random);
    for (SlotStyle& slot : style.slots) slot.values.reset();
  }};
  std::vector<int> sizes{-1};
  for (int slot = space.shape->has_tests() ? 1 : 0; slot < std::ssize(space.slots); ++slot) {
    const Slot& about = space.slots[slot];
    if (about.column < 0 || space.bounds[slot].is_point()) continue;
    const Column& column = space.column_of(slot);
    const bool follows_a_count = column.measures >= 0 && space.shape->axes[column.measures].count;
    if (follows_a_count || column.choices > 0) continue;
    if (about.is_size) sizes.push_back(slot);
    changes.insert(changes.end(), about.is_size || about.is_place ? 1 : 2,
                   [&, slot] { restyle_slot(space.slots[slot], style.slots[slot], random); });
  }
  changes.emplace_back([&] {
    const std::int64_t factor = one_among(factors, random);
    for (std::size_t slot = 0; slot < style.slots.size(); ++slot) {
      if (takes_a_factor(space.slots[slot]))
        style.slots[slot].factor = random.one_in(6) ? 1 : factor;
    }
  });
  if (sizes.size() > 2) {
    changes.emplace_back([&] {
      style.sizing = Style::Sizing::greatest;
      style.focus = one_among(sizes, random);
    });
  }
  if (!space.edge_lists.empty() || some_column(&Column::is_rank)) {
    changes.insert(changes.end(), 2, [&] { style.graph_shape = fresh.graph_shape; });
    changes.emplace_back([&] { style.labels = fresh.labels; });
    changes.emplace_back([&] {
      style.is_stretched = random.one_in(3);
      style.is_sparse = !style.is_stretched && random.one_in(2);
    });
  }
  if (some_slot(&Slot::end_of_range)) changes.emplace_back([&] { style.ranges = fresh.ranges; });
  if (some_column(&Column::choices))
    changes.emplace_back([&] { style.lines = any_value_style(random); });
  one_among(changes, random)();
  return style;
}

}  // namespace judge
