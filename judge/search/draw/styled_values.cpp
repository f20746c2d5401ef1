#include "search/draw/styled_values.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <unordered_set>

#include "problem/input/evaluator.h"
#include "search/draw/mixture.h"

namespace judge {
namespace {

// Values are handled by their rank from 0, which keeps all of 64 bits free of overflow.
using Rank = std::uint64_t;
using Ranks = std::vector<Rank>;

class ValueMaker {
 public:
  ValueMaker(const ValueGrid& value_grid, Random& random)
      : grid_(value_grid),
        random_(random),
        count_(value_grid.rows * value_grid.columns),
        last_(rank_of(value_grid.values.most)),
        origin_(value_grid.are_choices ? 0 : rank_of(0)) {}

  Integers values(ValueStyle value_style) {
    Ranks ranks = value_style == ValueStyle::varied ? varied() : patterned(value_style);
    arrange(value_style, ranks);
    return integers(ranks);
  }

  Integers distinct_values(ValueStyle value_style) {
    const bool is_varied = value_style == ValueStyle::varied;
    if (is_varied) value_style = random_.one_in(2) ? ValueStyle::random : any_value_style(random_);
    auto [least, most] =
        within(is_varied ? std::max<Rank>(count_, reach_at(item_size(), last_)) : last_);
    if (value_style == ValueStyle::small) most = within(count_).most, least = most - (count_ - 1);
    if (value_style == ValueStyle::least || value_style == ValueStyle::near_least)
      least = 0, most = count_ - 1;
    if (value_style == ValueStyle::greatest || value_style == ValueStyle::near_greatest)
      most = last_, least = last_ - (count_ - 1);
    Ranks ranks = sample(least, most);
    if (const Rank step = colliding_step();
        value_style == ValueStyle::colliding && last_ / step >= count_) {
      for (std::size_t i = 0; i < count_; ++i) ranks[i] = i * step;
    }
    shuffle_items(ranks, random_);
    arrange(value_style == ValueStyle::least        ? ValueStyle::ascending
            : value_style == ValueStyle::greatest   ? ValueStyle::descending
            : value_style == ValueStyle::palindrome ? ValueStyle::random
                                                    : value_style,
            ranks);
    return integers(ranks);
  }

 private:
  Rank rank_of(std::int64_t value) const {
    return static_cast<Rank>(std::clamp(value, grid_.values.least, grid_.values.most)) -
           static_cast<Rank>(grid_.values.least);
  }

  std::int64_t value_of(Rank rank) const {
    return static_cast<std::int64_t>(static_cast<Rank>(grid_.values.least) + rank);
  }

  Integers integers(const Ranks& ranks) const {
    Integers all(ranks.size());
    std::ranges::transform(ranks, all.begin(), [&](Rank rank) { return value_of(rank); });
    return all;
  }

  // The ranks within `reach` of the simplest value's.
  Interval<Rank> within(Rank reach) const {
    return {origin_ - std::min(origin_, reach), origin_ + std::min(last_ - origin_, reach)};
  }

  Rank among(Interval<Rank> ranks) {
    return ranks.least + random_.below(ranks.most - ranks.least + 1);
  }
  Rank any() { return among({0, last_}); }
  Rank inset() { return random_.below(std::min<Rank>(last_, 4) + 1); }

  // Picks `count_` different ranks between the bounds, by Floyd's sampling algorithm.
  Ranks sample(Rank least, Rank most) {
    Ranks ranks(count_);
    std::iota(ranks.begin(), ranks.end(), least);
    if (most - least == count_ - 1) return ranks;
    std::unordered_set<Rank> taken(2 * count_);
    for (std::size_t i = 0; i < count_; ++i) {
      const Rank top = most - (count_ - 1 - i);
      ranks[i] = among({least, top});
      if (!taken.insert(ranks[i]).second) taken.insert(ranks[i] = top);
    }
    return ranks;
  }

  // Returns a number of buckets that libstdc++'s unordered_map has on its way to `count_` keys.
  // Multiples of that number all fall into one bucket.
  Rank colliding_step() const {
    constexpr std::array<Rank, 10> buckets{172933, 85229, 42043, 20753, 10273,
                                           5087,   2357,  1109,  541,   257};
    const auto fits = [&](Rank step) { return step <= count_ && last_ / step >= step / 2; };
    const auto* const found = std::ranges::find_if(buckets, fits);
    return found == buckets.end() ? 13 : *found;
  }

  Rank near_a_power(Rank reach) {
    if (reach < 2) return any();
    return within((Rank{1} << random_.below(std::bit_width(reach))) + random_.below(3) - 1).most;
  }

  // Returns a rank at or next to a square or a power of ten. Code that counts digits, or tries
  // divisors up to the root, tends to go wrong there.
  Rank near_a_round_number(Rank reach) {
    Rank round = 10;
    if (random_.one_in(2)) {
      round = 1 + random_.below(Rank{1} << (std::bit_width(reach) / 2));
      round *= round;
    } else {
      while (round <= reach / 10) round *= 10;
    }
    const Rank off = random_.one_in(2) ? 1 : random_.below(3);
    return rank_of(static_cast<std::int64_t>(std::min<Rank>(round + off - 1, INT64_MAX)));
  }

  Rank prime_from(Rank rank) const {
    for (Rank tried = rank; tried > origin_; --tried) {
      if (is_prime(value_of(tried))) return tried;
    }
    return rank;
  }

  // Draws one rank. It usually lies within the size's reach of the simplest value, and now and then
  // at or next to a bound.
  Rank scalar(int size) {
    if (grid_.are_choices) return any();
    if (random_.one_in(8)) {
      const Rank off = random_.one_in(3) ? std::min<Rank>(last_, 1) : 0;
      return random_.one_in(2) ? off : last_ - off;
    }
    const Rank reach = std::max<Rank>(reach_at(size, last_), 2);
    if (reach <= 4 || !random_.one_in(5)) return among(within(reach));
    return random_.one_in(2) ? near_a_power(reach) : near_a_round_number(reach);
  }

  // Even a short array must be able to hold large values, and a long one small values.
  int item_size() {
    if (random_.one_in(2)) return grid_.size;
    return random_.one_in(2) ? greatest_size : static_cast<int>(random_.between(1, greatest_size));
  }

  // Returns the ranks that a mixture's colours stand for. The first is the background.
  Ranks palette(std::size_t count) {
    Ranks colours;
    if (last_ < std::max<std::size_t>(count, 4)) {
      colours.resize(last_ + 1);
      std::iota(colours.begin(), colours.end(), 0);
      shuffle_items(colours, random_);
      colours.resize(std::min(count, colours.size()));
    } else {
      for (const int size = item_size(); colours.size() < count;) colours.push_back(scalar(size));
    }
    if (random_.one_in(2)) {
      if (const auto simplest = std::ranges::find(colours, origin_); simplest != colours.end())
        *simplest = colours.front();
      colours.front() = origin_;
    } else if (!grid_.are_choices && random_.one_in(2)) {
      std::ranges::sort(colours);
    }
    return colours;
  }

  Ranks varied() {
    if (count_ == 1) return {scalar(random_.one_in(4) ? item_size() : grid_.size)};
    const Ranks colours = palette(random_.one_in(2) ? count_ + 2 : 2 + random_.below(3));
    Ranks ranks;
    for (const std::size_t colour :
         paint_mixture(grid_.rows, grid_.columns, colours.size(), random_)) {
      ranks.push_back(colours[colour]);
    }
    return ranks;
  }

  Ranks patterned(ValueStyle value_style) {
    Ranks few(value_style == ValueStyle::primes ? std::min<std::size_t>(count_, 200)
                                                : 2 + random_.below(4));
    for (Rank& rank : few) rank = any();
    if (value_style == ValueStyle::primes) {
      few[0] = last_;
      for (Rank& rank : few) rank = prime_from(rank);
    }
    const std::size_t peak =
        std::array{count_ - 1, std::size_t{0}, random_.below(count_)}[random_.below(3)];
    const Rank step = colliding_step();
    // Multiples of the step collide in a hash table, and so do their sums.
    const Rank first = origin_ + (step - static_cast<Rank>(value_of(origin_)) % step) % step;
    const Rank multiples = first > last_ ? 0 : (last_ - first) / step + 1;
    const bool is_flipped = random_.one_in(2);
    const auto either = [&](bool is_high) { return is_high != is_flipped ? last_ : 0; };
    Ranks ranks(count_);
    for (std::size_t i = 0; i < count_; ++i) {
      const std::size_t row = i / grid_.columns;
      const std::size_t column = i % grid_.columns;
      ranks[i] = [&]() -> Rank {
        switch (value_style) {
          case ValueStyle::least: return 0;
          case ValueStyle::greatest: return last_;
          case ValueStyle::near_least: return inset();
          case ValueStyle::near_greatest: return last_ - inset();
          case ValueStyle::equal: return few[0];
          case ValueStyle::few:
          case ValueStyle::primes: return few[count_ == 1 ? 0 : random_.below(few.size())];
          case ValueStyle::extremes: return either(random_.one_in(2));
          case ValueStyle::negative: return origin_ > 0 ? random_.below(origin_) : any();
          case ValueStyle::small: return among(within(count_ == 1 ? 12 : 3));
          case ValueStyle::alternating: return either((row + column) % 2 == 1);
          case ValueStyle::one_peak: return i == peak ? last_ : 0;
          case ValueStyle::powers: return near_a_power(last_ - origin_);
          case ValueStyle::colliding: return multiples == 0 ? any() : first + i % multiples * step;
          case ValueStyle::middle: return last_ / 2;
          case ValueStyle::periodic: return few[i % few.size()];
          case ValueStyle::fibonacci:
            return either(static_cast<Rank>((i + 2) * 0.6180339887498949) ==
                          static_cast<Rank>((i + 1) * 0.6180339887498949));
          case ValueStyle::thue_morse: return either(std::popcount(i) % 2 == 1);
          case ValueStyle::snake:
            return either(row % 2 == 0 || column == (row % 4 == 1 ? grid_.columns - 1 : 0));
          default: return any();
        }
      }();
    }
    return ranks;
  }

  void arrange(ValueStyle value_style, Ranks& ranks) const {
    if (value_style == ValueStyle::ascending || value_style == ValueStyle::descending ||
        value_style == ValueStyle::organ_pipe) {
      std::ranges::sort(ranks);
    }
    if (value_style == ValueStyle::descending) std::ranges::reverse(ranks);
    if (value_style == ValueStyle::palindrome)
      std::copy_n(ranks.begin(), count_ / 2, ranks.rbegin());
    if (value_style != ValueStyle::organ_pipe) return;
    const Ranks sorted = ranks;
    for (std::size_t i = 0; i < count_; ++i)
      ranks[i % 2 == 0 ? i / 2 : count_ - 1 - i / 2] = sorted[i];
  }

  const ValueGrid& grid_;
  Random& random_;
  std::size_t count_;
  Rank last_;
  Rank origin_;  // This is the rank of the simplest value, the one nearest to 0.
};

}  // namespace

std::uint64_t reach_at(int size, std::uint64_t span) {
  if (size >= greatest_size) return span;
  constexpr std::uint64_t steps = greatest_size - least_size;
  const std::uint64_t progress =
      std::bit_width(span) * static_cast<std::uint64_t>(size - least_size);
  const std::uint64_t power = std::uint64_t{1} << progress / steps;
  const std::uint64_t part = progress % steps;
  return std::min(span, power - 1 + power / steps * part + power % steps * part / steps);
}

Integers styled_values(ValueStyle value_style, const ValueGrid& value_grid, Random& random) {
  return ValueMaker(value_grid, random).values(value_style);
}

Integers styled_distinct_values(ValueStyle value_style, const ValueGrid& value_grid,
                                Random& random) {
  return ValueMaker(value_grid, random).distinct_values(value_style);
}

}  // namespace judge
