#include "problem/input/evaluator.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "base/error.h"
#include "base/interrupt.h"
#include "problem/input/guards.h"

namespace judge {
namespace {

constexpr double most_subscript_values = 1e9;

}  // namespace

void LoopPosition::seek(const Table& table, int axis, std::size_t row) {
  for (; axis > 0; axis = table.shape().axes[axis].parent) {
    rows[axis] = row;
    const std::size_t last = rows[table.shape().axes[axis].parent];
    const bool stays = table.has_rows_under(axis, last) &&
                       row >= table.rows_under(axis, last).first &&
                       row < table.rows_under(axis, last).end;
    row = stays ? last : table.parent_row(axis, row);
  }
}

bool Evaluator::each(const Loop& loop, const std::function<bool()>& visit) {
  if (loop.axis == loop.from) return each_index(loop, 0, 1, visit);
  const auto [first, end] = table_.rows_within(loop.axis, loop.from, at.rows[loop.from]);
  for (std::size_t row = first; row < end; ++row) {
    at.seek(table_, loop.axis, row);
    if (!each_index(loop, 0, 1, visit)) return false;
  }
  return true;
}

bool Evaluator::each_index(const Loop& loop, std::size_t depth, double count,
                           const std::function<bool()>& visit) {
  if (depth == loop.indices.size()) {
    throw_if_interrupted();
    return visit();
  }
  const Number stated = number(loop.limits[depth]).value_or(Number(0));
  // A limit with no value comes from a subscript that has none, and one visit finds that out.
  const std::int64_t limit = stated.small_integer().value_or(
      stated.is_integer() ? std::numeric_limits<std::int64_t>::max() : 1);
  count *= static_cast<double>(limit);
  // A ragged array may have one long row among very many short ones.
  if (count > most_subscript_values && (loop.limits[depth].path.empty())) {
    throw InputError(
        "a rule's subscripts have over 10^9 values together in this input; use distinct, sorted "
        "or a validator in its place");
  }
  for (std::int64_t i = 0; i < limit; ++i) {
    at.indices[loop.indices[depth]] = i;
    if (!each_index(loop, depth + 1, count, visit)) return false;
  }
  return true;
}

std::optional<std::size_t> Evaluator::row_of(const Term& place) {
  std::size_t row = at.rows[place.start];
  for (std::size_t i = 0; i < place.path.size(); ++i) {
    const Table::Rows rows = table_.rows_under(place.path[i], row);
    const auto subscript = static_cast<std::size_t>(integer(place.parts[i]).value_or(-1));
    if (subscript >= rows.size()) return std::nullopt;
    row = rows.first + subscript;
  }
  // While a text is being read, a count may ask for what another line of an `either` would hold.
  if (row >= table_.filled_rows(place.column) || !table_.is_present(place.column, row))
    return std::nullopt;
  return row;
}

// A place whose subscript has no value, as in a[1 / 0], is not merely absent. A rule about it must
// fail, and not be skipped.
bool Evaluator::has_undefined_subscript(const Term& place) {
  return std::ranges::any_of(place.parts, [&](const Term& subscript) {
    const std::optional<Number> found = number(subscript);
    return found && !found->is_integer();
  });
}

std::optional<std::int64_t> Evaluator::integer(const Term& term) {
  if (term.is(Term::Kind::index)) return at.indices[term.index];
  const std::optional<Number> found = number(term);
  return found ? found->small_integer() : std::nullopt;
}

std::optional<Number> Evaluator::leaf(const Term& term) {
  if (term.is(Term::Kind::index)) return Number(at.indices[term.index]);
  if (term.is(Term::Kind::literal)) {
    if (term.exact) return term.exact;
    return term.literal.is<double>() ? Number::of_double(term.literal.as<double>())
                                     : Number(cell_of(term.literal));
  }
  const std::optional<std::size_t> row = row_of(term);
  if (!row) return has_undefined_subscript(term) ? std::optional(Number::no_value()) : std::nullopt;
  return term.type.is(Scalar::real) ? table_.real_at(term.column, *row)
                                    : Number(table_.cell_at(term.column, *row));
}

std::optional<Number> Evaluator::number(const Term& term) {
  switch (term.family()) {
    case TermFamily::leaf: return leaf(term);
    case TermFamily::total: return total(term);
    case TermFamily::tally: return tally(term);
    case TermFamily::arithmetic: {
      const std::optional<Number> left = number(term.parts[0]);
      if (!left) return std::nullopt;
      const std::optional<Number> right = term.parts.size() > 1 ? number(term.parts[1]) : left;
      return right ? std::optional(left->apply(term.kind, *right)) : std::nullopt;
    }
    case TermFamily::spelling: {
      std::optional<Number> real = leaf(term.parts[0]);
      const std::optional<std::size_t> row = row_of(term.parts[0]);
      if (!row || !real || !real->has_value()) return real;
      return Number(decimals_in(table_.spelling_at(term.parts[0].column, *row)));
    }
    case TermFamily::comparison: {
      // Only `count` uses a condition as a number, and that condition is an equality.
      const std::optional<std::partial_ordering> found = order(term.parts[0], term.parts[1]);
      if (found && *found == std::partial_ordering::unordered) return Number::no_value();
      return Number(found && *found == 0 ? 1 : 0);
    }
    case TermFamily::condition:
    case TermFamily::unbound: break;
  }
  return Number::no_value();
}

void Evaluator::add_up(const Term& term, Memo& memo) {
  const std::optional<Number> next = number(term.parts[0]);
  if (!next) return;
  const Term::Kind step = term.is(Term::Kind::sum)        ? Term::Kind::add
                          : term.is(Term::Kind::least_of) ? Term::Kind::least
                                                          : Term::Kind::greatest;
  memo.total = memo.total ? memo.total->apply(step, *next) : *next;
}

void Evaluator::add_to_tally(const Term& term, Memo& memo) {
  std::optional<std::string> key = text(term);
  if (!key) return;
  memo.lacks_a_value |= *key == Number::no_value().text();
  const auto [found, is_new] = memo.positions.try_emplace(*key, memo.counts.size());
  if (is_new) memo.counts.emplace_back(std::move(*key), 0);
  ++memo.counts[found->second].second;
}

const Evaluator::Memo& Evaluator::memo_of(const Term& term) {
  const auto [found, is_new] = memos_.try_emplace(&term);
  Memo& memo = found->second;
  if (is_new) {
    memo.is_by_tally = is_count_by_tally(table_.shape(), term);
    memo.indices = outer_indices(memo.is_by_tally ? term.parts[0].parts[0] : term);
    std::erase_if(memo.indices, [&](int index) {
      return std::ranges::count(term.loop.indices, index) > 0 ||
             (term.is(Term::Kind::frequency) && index == term.index);
    });
    memo.place.resize(memo.indices.size() + 1);
  }
  bool is_current = !is_new;
  for (std::size_t i = 0; i < memo.place.size(); ++i) {
    const std::int64_t now = i == 0 ? static_cast<std::int64_t>(at.rows[term.loop.from])
                                    : at.indices[memo.indices[i - 1]];
    is_current &= std::exchange(memo.place[i], now) == now;
  }
  if (is_current) return memo;

  memo = {memo.is_by_tally, std::move(memo.indices), std::move(memo.place)};
  if (term.is(Term::Kind::sum)) memo.total = Number(0);
  const LoopPosition before = at;
  each(term.loop, [&] {
    if (term.is_tally()) {
      for (const Term& part : term.parts) add_to_tally(part, memo);
    } else if (memo.is_by_tally) {
      add_to_tally(term.parts[0].parts[0], memo);
    } else {
      add_up(term, memo);
    }
    return true;
  });
  at = before;
  return memo;
}

std::optional<Number> Evaluator::total(const Term& term) {
  const Memo& memo = memo_of(term);
  if (!memo.is_by_tally) return memo.total;
  const std::optional<std::string> sought = text(term.parts[0].parts[1]);
  if (!sought || memo.counts.empty()) return Number(0);
  if (memo.lacks_a_value || *sought == Number::no_value().text()) return Number::no_value();
  const auto found = memo.positions.find(*sought);
  return Number(found == memo.positions.end() ? 0 : memo.counts[found->second].second);
}

std::optional<Number> Evaluator::tally(const Term& term) {
  const Memo& memo = memo_of(term);
  if (term.is(Term::Kind::variety)) return Number(std::ssize(memo.counts));
  if (memo.lacks_a_value) return Number::no_value();
  return Number(memo.counts.at(at.indices[term.index]).second);
}

std::string Evaluator::counted_value(const Term& frequency) {
  return memo_of(frequency).counts.at(at.indices[frequency.index]).first;
}

std::optional<Value> Evaluator::value(const Term& term) {
  if (term.is(Term::Kind::literal)) return term.literal;
  if (term.is_place()) {
    const std::optional<std::size_t> row = row_of(term);
    if (!row) return has_undefined_subscript(term) ? std::optional(null_value()) : std::nullopt;
    if (term.is(Term::Kind::sequence)) return table_.value_at(term.column, *row);
    return scalar_in(term.type.scalar, table_.cell_at(term.column, *row));
  }
  const std::optional<Number> found = number(term);
  if (!found) return std::nullopt;
  if (const std::optional<std::int64_t> small = found->small_integer()) return Value{*small};
  return Value{found->nearest_double()};
}

std::optional<std::string> Evaluator::text(const Term& term) {
  if (term.is_whole_value() || term.type.is(Scalar::character) || term.type.is(Scalar::boolean)) {
    const std::optional<Value> found = value(term);
    if (!found) return std::nullopt;
    return found->is_null() ? Number::no_value().text() : literal_of(*found);
  }
  const std::optional<Number> found = number(term);
  return found ? std::optional(found->text()) : std::nullopt;
}

std::optional<std::partial_ordering> Evaluator::order(const Term& left, const Term& right) {
  if (left.is_whole_value()) {
    const std::optional<Value> a = value(left);
    const std::optional<Value> b = value(right);
    if (!a || !b) return std::nullopt;
    if (a->is_null() || b->is_null()) return std::partial_ordering::unordered;
    return (*a == *b ? 0 : *a < *b ? -1 : 1) <=> 0;
  }
  const std::optional<Number> a = number(left);
  const std::optional<Number> b = number(right);
  if (!a || !b) return std::nullopt;
  return a->compare(*b);
}

// Evaluates `in`, `and` and `or`.
std::optional<bool> Evaluator::holds_for_parts(const Term& condition) {
  const std::vector<Term>& parts = condition.parts;
  const bool is_member = condition.is(Term::Kind::member);
  const bool deciding = !condition.is(Term::Kind::all);
  bool is_silent = is_guard(condition) && !value(parts[0]);
  for (std::size_t i = is_member ? 1 : 0; i < parts.size(); ++i) {
    std::optional<bool> met;
    if (!is_member) {
      met = holds(parts[i]);
    } else if (const std::optional<std::partial_ordering> found = order(parts[0], parts[i])) {
      met = *found == 0;
    }
    if (met == deciding) return deciding;
    is_silent |= !met.has_value();
  }
  return is_silent ? std::nullopt : std::optional(!deciding);
}

std::optional<bool> Evaluator::holds(const Term& condition) {
  const std::vector<Term>& parts = condition.parts;
  if (condition.is_comparison()) {
    const std::optional<std::partial_ordering> found = order(parts[0], parts[1]);
    if (!found) return std::nullopt;
    if (condition.is(Term::Kind::less)) return *found < 0;
    if (condition.is(Term::Kind::at_most)) return *found <= 0;
    return condition.is(Term::Kind::equal) ? *found == 0 : *found < 0 || *found > 0;
  }
  if (!condition.is(Term::Kind::matches) && !condition.is(Term::Kind::prime)) {
    return holds_for_parts(condition);
  }
  const std::optional<Value> found = value(parts[0]);
  if (!found) return std::nullopt;
  if (!condition.pattern) return found->is<std::int64_t>() && is_prime(found->as<std::int64_t>());
  if (found->is<char>()) return condition.pattern->matches({&found->as<char>(), 1});
  return !found->is_null() && condition.pattern->matches(found->as<std::string>());
}

Number constant_value(const Term& term) {
  static const Shape nothing;
  const Table table(nothing);
  return Evaluator(table).number(term).value_or(Number::no_value());
}

// This is the Miller-Rabin test, which these bases make exact below 2^64.
bool is_prime(std::int64_t number) {
  constexpr std::array<std::int64_t, 12> bases{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const std::int64_t base : bases) {
    if (number < 2 || number % base == 0) return number == base;
  }
  const auto times = [number](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<__int128_t>(a) * b % number);
  };
  const int twos = std::countr_zero(static_cast<std::uint64_t>(number - 1));
  return std::ranges::all_of(bases, [&](std::int64_t base) {
    std::int64_t power = 1;
    for (std::int64_t rest = (number - 1) >> twos; rest > 0; rest /= 2, base = times(base, base)) {
      if (rest % 2 == 1) power = times(power, base);
    }
    bool passes = power == 1;
    for (int i = 0; i < twos && !passes; ++i, power = times(power, power))
      passes = power == number - 1;
    return passes;
  });
}

}  // namespace judge
