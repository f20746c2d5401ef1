#include <fmt/format.h>

#include <map>

#include "base/text.h"
#include "search/draw/listing.h"
#include "search/draw/narrower.h"

namespace judge {
namespace {

// Counts are capped here, so that their products stay finite.
constexpr Wide vast_count = 1e300L;
// Counting gives up after this many steps, so that it is quick and ends alike on every machine.
constexpr std::int64_t most_counting_steps = 1'200'000;
// Each choice of a size is charged this many steps, because it settles all the bounds again.
constexpr int steps_of_a_settling = 50;

std::string missing_bound(const Space& space, int slot) {
  const Slot& about = space.slots[slot];
  const Column& column = space.column_of(slot);
  const Span span = space.bounds[slot];
  if (span.is_empty() ||
      (column.axis > 0 &&
       space.bounds[space.shape->axes[column.axis].length].most <=
           static_cast<Wide>(about.position < 0 ? space.slots_in(about.column).size() - 1 : 0)))
    return "";
  if (column.scalar == Scalar::character)
    return about.is_stated
               ? ""
               : space.name_of(space.shape->axes[column.axis].kind == Axis::Kind::text ? slot - 1
                                                                                       : slot) +
                     " has no pattern";
  if (space.capacity(slot, span) != boundless) return "";
  if (about.is_real) return space.name_of(slot) + " is a double with no one_of";
  return space.name_of(slot) + (column.measures >= 0 ? " has no length" : " has no range");
}

// Counts the inputs of a space. For each choice of the sizes, it multiplies the numbers of values
// that the other cells may take, and it adds up those products.
class SpaceCounter {
 public:
  explicit SpaceCounter(const Space& space)
      : space_(space), shape_(*space.shape), nothing_(shape_), narrower_(space, nothing_) {}

  SpaceSize count() && {
    add_from(0);
    return size_;
  }

 private:
  void add_from(int slot) {
    const auto is_fixed_early = [&] {
      const int axis = shape_.columns[slot].axis;
      return space_.slots[slot].is_size &&
             (axis == 0 || (space_.slots[slot].is_uniform && !shape_.has_tests())) &&
             !narrower_.bounds[slot].is_empty() &&
             narrower_.bounds[shape_.axes[std::max(axis, 1)].length].most >= (axis == 0 ? 0 : 1);
    };
    while (slot < std::ssize(shape_.columns) && !is_fixed_early()) ++slot;
    if (slot == std::ssize(shape_.columns)) {
      size_.count = std::min(size_.count + rows(0), vast_count);
      return;
    }
    const std::vector<Span> before = narrower_.bounds;
    for (Wide value = before[slot].least; value <= before[slot].most; ++value) {
      if (size_.count > most_listed_candidates || (steps_left_ -= steps_of_a_settling) < 0)
        size_.is_complete = false;
      if (!size_.is_complete) break;
      narrower_.bounds = before;
      narrower_.bounds[slot] = narrower_.trimmed(slot, Span::of(value));
      if (!narrower_.bounds[slot].is_empty() && narrower_.settle(Narrower::Stage::whole_input))
        add_from(slot + 1);
    }
  }

  // How many different rows the axis may have.
  Wide rows(int axis) {
    Wide count = 1;
    for (int column = 0; column < std::ssize(shape_.columns); ++column) {
      if (shape_.columns[column].axis != axis) continue;
      const Wide own = shape_.columns[column].measures >= 0
                           ? sequences(column)
                           : space_.capacity(column, narrower_.bounds[column]);
      count = std::min(count * std::max<Wide>(own, shape_.columns[column].selector >= 0 ? 1 : 0),
                       vast_count);
    }
    return count;
  }

  Wide sequences(int length) {
    const int axis = shape_.columns[length].measures;
    const Span lengths = narrower_.bounds[length];
    if (space_.slots[length].automaton) return texts(*space_.slots[length].automaton, lengths);
    if (!space_.slots[length].members.empty()) return space_.slots[length].members.size();
    bool is_distinct =
        shape_.axes[axis].kind != Axis::Kind::repeat && space_.slots[length + 1].is_distinct;
    bool is_sorted = false;
    for (const Collection& each : space_.collections) {
      const bool is_of_whole_rows =
          shape_.axes[axis].kind != Axis::Kind::repeat && each.slots == std::vector{length + 1};
      if (is_of_whole_rows)
        (each.rule->kind == Rule::Kind::sorted ? is_sorted : is_distinct) = true;
    }
    const Wide items = rows(axis);
    const std::vector<int> positions = shape_.axes[axis].kind == Axis::Kind::array
                                           ? space_.slots_in(length + 1)
                                           : std::vector<int>();
    Wide total = 0;
    Wide of_length = 1;
    for (std::size_t used = 0; used <= lengths.most && of_length > 0; ++used) {
      if (used >= lengths.least) total += of_length;
      if (of_length >= vast_count || --steps_left_ < 0) {
        size_.is_complete = false;
        return of_length;
      }
      const bool has_own = used + 1 < positions.size() &&
                           std::cmp_equal(space_.slots[positions[used]].position, used);
      const Wide next =
          has_own ? space_.capacity(positions[used], narrower_.bounds[positions[used]]) : items;
      of_length *= is_distinct ? next - used : is_sorted ? next + used : next;
      if (is_sorted) of_length /= used + 1;
    }
    return total;
  }

  // Counts by sets of positions, so that a string with two ways to match counts once.
  Wide texts(const Automaton& automaton, Span lengths) {
    std::map<Automaton::State, Wide> ways = {{automaton.start(), 1}};
    Wide total = 0;
    for (std::size_t length = 0; length <= lengths.most && size_.is_complete; ++length) {
      std::map<Automaton::State, Wide> longer;
      for (const auto& [state, prefixes] : ways) {
        if (length >= lengths.least && automaton.can_end_in(state, 0)) total += prefixes;
        for (const char byte : automaton.alphabet())
          longer[automaton.after(state, byte)] += prefixes;
        steps_left_ -= 4 * std::ssize(automaton.alphabet());
        if (steps_left_ < 0 || prefixes >= vast_count) size_.is_complete = false;
      }
      longer.erase(Automaton::State{});
      ways = std::move(longer);
    }
    return total;
  }

  const Space& space_;
  const Shape& shape_;
  const Table nothing_;
  Narrower narrower_;
  SpaceSize size_;
  std::int64_t steps_left_ = most_counting_steps;
};

}  // namespace

std::string count_in_words(Wide count) {
  if (count >= 1e15L) return substitute(fmt::format("{:.1e}", count), {{"+", ""}});
  std::string digits = fmt::format("{:.0f}", count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

bool SpaceSize::is_at_most(Wide limit) const {
  return unbounded.empty() && is_complete && count <= limit;
}

std::string SpaceSize::text() const {
  if (!is_complete && count < most_listed_candidates) return "too many inputs to count";
  const char* hedge = !is_complete ? "more than " : count >= 1e15L ? "about " : "";
  return fmt::format("{}{} input{}", hedge, count_in_words(count), count == 1 ? "" : "s");
}

SpaceSize size_of(const Space& space) {
  for (int slot = 0; slot < std::ssize(space.slots); ++slot) {
    if (space.slots[slot].column < 0) continue;
    if (std::string why = missing_bound(space, slot); !why.empty())
      return {.unbounded = std::move(why)};
  }
  return SpaceCounter(space).count();
}

}  // namespace judge
