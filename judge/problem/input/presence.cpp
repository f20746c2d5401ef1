#include "problem/input/presence.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

namespace judge {
namespace {

// A sum of multiples of terms.
class LinearForm {
 public:
  explicit LinearForm(const Shape& shape) : shape_(shape) {}

  void add(const Term& term, long double times) {
    const auto is_integer = [](const Term& part) {
      return part.is(Term::Kind::literal) && part.literal.is<std::int64_t>();
    };
    const auto value = [](const Term& part) {
      return static_cast<long double>(part.literal.as<std::int64_t>());
    };
    if (is_integer(term)) {
      constant_ += times * value(term);
    } else if (term.is(Term::Kind::index)) {
      indices_[term.index] += times;
    } else if (term.is(Term::Kind::add) || term.is(Term::Kind::subtract)) {
      add(term.parts[0], times);
      add(term.parts[1], term.is(Term::Kind::add) ? times : -times);
    } else if (term.is(Term::Kind::multiply) && std::ranges::any_of(term.parts, is_integer)) {
      const std::size_t factor = is_integer(term.parts[0]) ? 0 : 1;
      add(term.parts[1 - factor], times * value(term.parts[factor]));
    } else if (const Term* count = count_of_length(term)) {
      add(*count, times);
    } else {
      others_[key_of(term)] += times;
    }
  }

  // Free subscripts are never negative.
  bool is_always_at_least(long double least) const {
    return constant_ >= least &&
           std::ranges::all_of(indices_, [](const auto& each) { return each.second >= 0; }) &&
           std::ranges::all_of(others_, [](const auto& each) { return each.second == 0; });
  }

 private:
  // If the term is a length, returns the layout's count for it, provided that the count means the
  // same where the term stands.
  const Term* count_of_length(const Term& term) const {
    const int axis = term.is(Term::Kind::cell) ? shape_.columns[term.column].measures : -1;
    if (axis < 0) return nullptr;
    const std::optional<Term>& count = shape_.axes[axis].count;
    if (!count) return nullptr;
    bool is_at_hand = true;
    visit_terms(*count,
                [&](const Term& part) { is_at_hand &= shape_.holds(part.start, term.start); });
    return is_at_hand ? &*count : nullptr;
  }

  const Shape& shape_;
  long double constant_ = 0;
  std::map<int, long double> indices_;
  std::map<std::string, long double> others_;
};

bool is_always_out_of_range(const Shape& shape, const Term& place, std::size_t step) {
  LinearForm negated(shape);
  negated.add(place.parts[step], -1);
  if (negated.is_always_at_least(1)) return true;
  Term length{.kind = Term::Kind::cell,
              .parts = place.parts,
              .column = shape.axes[place.path[step]].length,
              .start = place.start};
  length.parts.resize(step);
  // No length is negative, so a[2 * n] is as far out as a[n].
  LinearForm excess(shape);
  excess.add(place.parts[step], 1);
  for (int lengths = 1; lengths <= 4; ++lengths) {
    excess.add(length, -1);
    if (excess.is_always_at_least(0)) return true;
  }
  return false;
}

// Returns a bit mask of the lines of the `either` with that selector on which the term has a value,
// or the condition can fail.
std::uint64_t lines_with(const Shape& shape, int selector, const Term& term) {
  std::uint64_t lines = ~std::uint64_t{0};
  if (term.is_total() || term.is_tally()) return lines;
  if (term.is_place() && shape.columns[term.column].selector == selector &&
      term.start == shape.columns[selector].axis) {
    lines = shape.columns[term.column].lines;
  }
  const bool needs_one = term.is(Term::Kind::all);
  if (needs_one) lines = 0;
  for (const Term& part : term.parts) {
    const std::uint64_t own = lines_with(shape, selector, part);
    lines = needs_one ? lines | own : lines & own;
  }
  return lines;
}

}  // namespace

Extent extent_of(const Shape& shape, const Rule& rule) {
  Extent extent{rule.scope.axis, rule.scope.indices.size()};
  bool is_constant = true;
  visit_terms(rule.terms[0], [&](const Term& term) {
    extent.may_be_absent |=
        term.is(Term::Kind::least_of) || term.is(Term::Kind::greatest_of) || term.is_tally();
    if (!term.is_place()) return;
    is_constant = false;
    extent.may_be_absent |= !term.path.empty() || shape.columns[term.column].selector >= 0;
    for (const Term& subscript : term.parts) {
      extent.is_shifted |= subscript.family() == TermFamily::arithmetic;
    }
  });
  extent.depth = is_constant ? -1 : static_cast<int>(extent.indices);
  for (int axis = extent.axis; axis > 0; axis = shape.axes[axis].parent) ++extent.depth;
  return extent;
}

const Term* item_that_never_exists(const Shape& shape, const Rule& rule) {
  const Term* found = nullptr;
  const auto look = [&](const Term& term) {
    for (std::size_t step = 0; found == nullptr && step < term.path.size(); ++step) {
      if (is_always_out_of_range(shape, term, step)) found = &term;
    }
  };
  for (const Term& term : rule.terms) visit_terms(term, look);
  if (rule.vertices) visit_terms(*rule.vertices, look);
  if (rule.source) visit_terms(*rule.source, look);
  return found;
}

bool names_never_meet(const Shape& shape, const Rule& rule) {
  for (int selector = 0; selector < std::ssize(shape.columns); ++selector) {
    if (shape.columns[selector].choices == 0) continue;
    std::uint64_t lines = ~std::uint64_t{0};
    for (const Term& term : rule.terms) lines &= lines_with(shape, selector, term);
    if (lines == 0) return true;
  }
  return false;
}

}  // namespace judge
