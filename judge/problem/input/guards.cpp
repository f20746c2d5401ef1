#include "problem/input/guards.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace judge {
namespace {

// The subscript of a[p[i]] is a value of the input, so its item does not limit i.
bool has_a_free_subscript(const Term& subscript) {
  return subscript.is(Term::Kind::index) ||
         (subscript.family() == TermFamily::arithmetic &&
          std::ranges::any_of(subscript.parts, has_a_free_subscript));
}

bool is_shifted(const Term& place) {
  return std::ranges::any_of(place.parts, [](const Term& subscript) {
    return !subscript.is(Term::Kind::index) && has_a_free_subscript(subscript);
  });
}

// Returns the items that limit the free subscripts. The row of a total is given as its length.
std::vector<Term> items_in(const Term& term, bool wants_only_rows = false) {
  if (term.is_total() || term.is_tally()) {
    const std::vector<Term>& limits = term.loop.limits;
    const bool has_a_row = term.loop.axis == term.loop.from && !limits.empty() &&
                           limits[0].is_place() && is_shifted(limits[0]);
    return has_a_row ? std::vector{limits[0]} : std::vector<Term>();
  }
  std::vector<Term> items;
  if (!wants_only_rows && term.is_place() && std::ranges::any_of(term.parts, has_a_free_subscript))
    items.push_back(term);
  for (const Term& part : term.parts)
    std::ranges::move(items_in(part, wants_only_rows), std::back_inserter(items));
  return items;
}

bool always_exist_together(const std::vector<Term>& items) {
  return std::ranges::all_of(items, [&](const Term& item) {
    return !is_shifted(item) && item.path == items[0].path &&
           std::ranges::equal(item.parts, items[0].parts,
                              [](const Term& a, const Term& b) { return key_of(a) == key_of(b); });
  });
}

// Whether the condition bounds an item that its chain also compares with another item, as `1 <=`
// does in `1 <= a[i] < a[i + 1]`. Such a bound holds even where the other item is missing.
bool is_bound_of_a_chain(const Term& condition, const std::vector<Term>& all) {
  const auto has_items = [](const Term& side) { return !items_in(side).empty(); };
  if (!condition.is_comparison() || std::ranges::count_if(condition.parts, has_items) != 1)
    return false;
  const std::size_t at = std::ranges::find_if(condition.parts, has_items)->at;
  return std::ranges::any_of(all, [&](const Term& link) {
    return link.is_comparison() && std::ranges::all_of(link.parts, has_items) &&
           std::ranges::count(link.parts, at, &Term::at) > 0;
  });
}

Term or_missing(Term condition, const std::vector<Term>& items) {
  if (items.empty()) return condition;
  Term any{.kind = Term::Kind::any, .parts = {std::move(condition)}};
  for (const Term& item : items) {
    const Term guard{.kind = Term::Kind::member, .parts = {item}};
    if (std::ranges::none_of(any.parts, [&](const Term& t) { return key_of(t) == key_of(guard); }))
      any.parts.push_back(guard);
  }
  return any;
}

Term guarded_alternative(const Term& alternative) {
  if (!alternative.is(Term::Kind::all)) return or_missing(alternative, items_in(alternative, true));
  Term bounds{.kind = Term::Kind::all};
  Term rest = bounds;
  for (const Term& part : alternative.parts)
    (is_bound_of_a_chain(part, alternative.parts) ? bounds : rest).parts.push_back(part);
  bounds.parts.push_back(or_missing(std::move(rest), items_in(alternative)));
  return bounds;
}

}  // namespace

Term with_guards(Term condition) {
  if (always_exist_together(items_in(condition))) return condition;
  if (!condition.is(Term::Kind::any)) return guarded_alternative(condition);
  for (Term& alternative : condition.parts) alternative = guarded_alternative(alternative);
  return condition;
}

}  // namespace judge
