#include "grade/compare/pairing.h"

// Items are split into clusters between which nothing can match: by shape, then at wide gaps in
// each of their numbers. Most clusters are then one pair, or pair up once they are sorted.

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace judge {
namespace {

struct PairingItem {
  const Outline* outline;
  std::size_t index;
  bool is_expected;
};

using Cluster = std::span<PairingItem>;

auto number_on(std::size_t axis) {
  return [axis](const PairingItem& item) { return item.outline->numbers[axis]; };
}

// Finds a bipartite matching by augmenting paths. The two sides have one size, and are sorted along
// `axis`.
class Matching {
 public:
  Matching(Cluster expected, Cluster got, std::size_t axis, const Tolerance& tolerance,
           const ItemsMatch& match)
      : expected_(expected),
        got_(got),
        axis_(axis),
        tolerance_(tolerance),
        match_(match),
        partner_of_expected_(got.size(), none),
        partner_of_got_(got.size(), none),
        reached_in_(got.size(), none),
        reached_from_(got.size(), none) {}

  std::optional<Unpaired> complete() {
    for (std::size_t i = 0; i < got_.size(); ++i) {
      if (fits(i, i)) partner_of_expected_[i] = partner_of_got_[i] = i;
    }
    for (std::size_t i = 0; i < got_.size(); ++i) {
      if (partner_of_expected_[i] == none && !augment(i)) return Unpaired{true, expected_[i].index};
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  bool fits(std::size_t expected, std::size_t got) const {
    return match_(expected_[expected].index, got_[got].index);
  }

  bool augment(std::size_t start) {
    std::vector<std::size_t> queue{start};
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const std::size_t from = queue[head];
      const auto number = number_on(axis_);
      const double centre = number(expected_[from]);
      const double reach = tolerance_.reach(centre);
      std::size_t to = std::ranges::lower_bound(got_, centre - reach, {}, number) - got_.begin();
      for (; to < got_.size() && number(got_[to]) <= centre + reach; ++to) {
        if (reached_in_[to] == start || !may_fit(from, to) || !fits(from, to)) continue;
        reached_in_[to] = start;
        reached_from_[to] = from;
        if (partner_of_got_[to] == none) {
          flip_path(to);
          return true;
        }
        queue.push_back(partner_of_got_[to]);
      }
    }
    return false;
  }

  bool may_fit(std::size_t expected, std::size_t got) const {
    return std::ranges::equal(expected_[expected].outline->numbers, got_[got].outline->numbers,
                              [&](double left, double right) {
                                return std::abs(left - right) <= tolerance_.reach(left);
                              });
  }

  void flip_path(std::size_t got) {
    while (got != none) {
      const std::size_t expected = reached_from_[got];
      partner_of_got_[got] = expected;
      std::swap(got, partner_of_expected_[expected]);
    }
  }

  Cluster expected_;
  Cluster got_;
  std::size_t axis_;
  const Tolerance& tolerance_;
  const ItemsMatch& match_;
  std::vector<std::size_t> partner_of_expected_;
  std::vector<std::size_t> partner_of_got_;
  std::vector<std::size_t> reached_in_;  // the search that last reached each item of `got_`
  std::vector<std::size_t> reached_from_;
};

// Returns the axis along which the fewest items are within reach of each other.
std::size_t widest_axis(Cluster cluster, const Tolerance& tolerance) {
  std::size_t widest = 0;
  double greatest_width = 0;
  for (std::size_t axis = 0; axis < cluster.front().outline->numbers.size(); ++axis) {
    const auto number = number_on(axis);
    const auto [least, most] = std::ranges::minmax(cluster, {}, number);
    const double width = (number(most) - number(least)) /
                         std::max(tolerance.reach(number(least)), tolerance.reach(number(most)));
    if (width > greatest_width) {
      greatest_width = width;
      widest = axis;
    }
  }
  return widest;
}

std::optional<Unpaired> pair_cluster(Cluster cluster, const Tolerance& tolerance,
                                     const ItemsMatch& match) {
  const auto middle =
      std::partition(cluster.begin(), cluster.end(), std::mem_fn(&PairingItem::is_expected));
  const Cluster expected(cluster.begin(), middle);
  const Cluster got(middle, cluster.end());
  if (expected.size() != got.size()) {
    const Cluster larger = expected.size() > got.size() ? expected : got;
    const PairingItem last = std::ranges::max(larger, {}, &PairingItem::index);
    return Unpaired{last.is_expected, last.index};
  }
  if (cluster.front().outline->numbers.empty()) return std::nullopt;
  const std::size_t axis = widest_axis(cluster, tolerance);
  std::ranges::sort(expected, {}, number_on(axis));
  std::ranges::sort(got, {}, number_on(axis));
  return Matching(expected, got, axis, tolerance, match).complete();
}

template <typename IsBoundary>
void split_cluster(Cluster cluster, IsBoundary is_boundary, std::vector<Cluster>& parts) {
  while (!cluster.empty()) {
    std::size_t size = 1;
    while (size < cluster.size() && !is_boundary(cluster[size - 1], cluster[size])) ++size;
    parts.push_back(cluster.first(size));
    cluster = cluster.subspan(size);
  }
}

std::vector<Cluster> split_at_gaps(Cluster same_shape, const Tolerance& tolerance) {
  std::vector<Cluster> clusters{same_shape};
  const std::size_t axes = same_shape.front().outline->numbers.size();
  for (std::size_t axis = 0; axis < axes; ++axis) {
    const auto number = number_on(axis);
    const auto is_gap = [&](const PairingItem& low, const PairingItem& high) {
      return number(high) - number(low) >
             std::max(tolerance.reach(number(low)), tolerance.reach(number(high)));
    };
    std::vector<Cluster> parts;
    for (const Cluster cluster : clusters) {
      std::ranges::sort(cluster, {}, number);
      split_cluster(cluster, is_gap, parts);
    }
    clusters = std::move(parts);
  }
  return clusters;
}

}  // namespace

std::optional<Unpaired> find_unpaired(const std::vector<Outline>& expected,
                                      const std::vector<Outline>& got, const Tolerance& tolerance,
                                      const ItemsMatch& match) {
  std::vector<PairingItem> items;
  items.reserve(expected.size() + got.size());
  for (std::size_t i = 0; i < expected.size(); ++i) items.push_back({&expected[i], i, true});
  for (std::size_t i = 0; i < got.size(); ++i) items.push_back({&got[i], i, false});
  const auto precedes = [](const PairingItem& left, const PairingItem& right) {
    return left.outline->shape < right.outline->shape;
  };
  std::ranges::sort(items, precedes);
  std::vector<Cluster> shapes;
  split_cluster(items, precedes, shapes);

  // An item that should not be there points at the bug better than one that is missing.
  const auto rank = [](Unpaired item) { return std::pair(item.is_expected, item.index); };
  std::optional<Unpaired> first;
  for (const Cluster same_shape : shapes) {
    for (const Cluster cluster : split_at_gaps(same_shape, tolerance)) {
      const auto unpaired = pair_cluster(cluster, tolerance, match);
      if (unpaired && (!first || rank(*unpaired) < rank(*first))) first = unpaired;
    }
  }
  return first;
}

}  // namespace judge
