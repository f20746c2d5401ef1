#include "problem/input/chain.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/error.h"
#include "problem/input/presence.h"
#include "problem/input/rules.h"
#include "problem/input/scanner.h"

namespace judge {
namespace {

class ChainFollower {
 public:
  ChainFollower(const Shape& shape, const Chain& chain) : shape_(shape), chain_(chain) {
    for (const std::vector<Term>& side : chain.sides) {
      std::vector<Extent>& own = extents_.emplace_back();
      for (const Term& term : side) {
        const std::optional<Rule> alone = bound_alone(binary_term(Term::Kind::equal, term, term));
        own.push_back(alone ? extent_of(shape, *alone) : Extent{});
      }
    }
  }

  ImpliedComparisons follow() && {
    for (std::size_t first = 0; first < chain_.links.size(); ++first) {
      ChainLink whole{Term::Kind::equal};
      for (std::size_t last = first + 1; last < chain_.sides.size(); ++last) {
        const ChainLink& next = chain_.links[last - 1];
        if (next.kind == Term::Kind::unequal) break;
        if (next.orders() && whole.orders() && next.is_reversed != whole.is_reversed) break;
        if (next.orders() && whole.kind != Term::Kind::less) whole = next;
        if (last == first + 1) continue;
        for (std::size_t i = 0; i < chain_.sides[first].size(); ++i) {
          for (std::size_t j = 0; j < chain_.sides[last].size(); ++j) {
            compare({first, i}, {last, j}, whole);
          }
        }
      }
    }
    return std::move(implied_);
  }

 private:
  struct Position {
    std::size_t side;
    std::size_t term;
  };

  const Term& term_at(Position at) const { return chain_.sides[at.side][at.term]; }
  const Extent& extent_at(Position at) const { return extents_[at.side][at.term]; }

  // Returns nothing if the condition's names lie in different repeats, or if it has a free
  // subscript with no range.
  std::optional<Rule> bound_alone(const Term& condition) const {
    try {
      return bind_rule(shape_, {.terms = {condition}, .is_implied = true});
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

  // `whole` is what the links between the two terms amount to, where all the terms between exist.
  void compare(Position first, Position last, ChainLink whole) {
    const Term& left = term_at(first);
    const Term& right = term_at(last);
    if (is_written_constant(left) && is_written_constant(right)) return;
    std::optional<Rule> hint = bound_alone(whole.between(left, right));
    if (!hint) return;
    if (has_a_gap(first, last, extent_of(shape_, *hint))) {
      const ChainLink carried = across_a_gap(first, last, whole);
      implied_.needed.push_back(carried.between(left, right));
      implied_.rules.push_back(bound_alone(implied_.needed.back()).value_or(*hint));
      // A stricter hint would keep the last item of `a[i] < a[i + 1] <= n` from its bound.
      if (carried.kind == whole.kind || has_a_shifted_subscript(first, last)) return;
    } else if (is_unbroken(first, last, extent_of(shape_, *hint))) {
      implied_.needed.push_back(whole.between(left, right));
    }
    // The code that draws inputs carries constant bounds along a chain by itself, and needs no
    // hint.
    if (is_written_constant(left) || is_written_constant(right)) return;
    hint->is_checked = false;
    implied_.rules.push_back(std::move(*hint));
  }

  // Whether a term between the two may be absent where they are present.
  bool has_a_gap(Position first, Position last, const Extent& own) const {
    // `a[i] <= c[0] <= b[j]` is not meant to compare all the pairs of a and b.
    if (own.indices > std::max(extent_at(first).indices, extent_at(last).indices)) return false;
    const bool are_the_ends = first.side == 0 && last.side + 1 == chain_.sides.size();
    bool has_gap = false;
    for (std::size_t side = first.side + 1; side < last.side; ++side) {
      for (const Extent& between : extents_[side]) {
        // The ends of `1 <= a[i] <= n` are only its bounds, so n may be 0 if there are no items.
        if (are_the_ends && between.depth > own.depth) return false;
        has_gap |= between.may_be_absent || !shape_.holds(between.axis, own.axis);
      }
    }
    return has_gap;
  }

  // Whether all the terms between the two are sure to be present where they are.
  bool is_unbroken(Position first, Position last, const Extent& own) const {
    for (std::size_t side = first.side + 1; side < last.side; ++side) {
      for (const Extent& between : extents_[side]) {
        if (between.may_be_absent || between.depth > own.depth) return false;
      }
    }
    return true;
  }

  // With a term missing, only the link beside the bound says whether that bound may be reached:
  // under `a[i] < a[i + 1] <= 9` the last item may be 9. The bound is the side that varies less.
  ChainLink across_a_gap(Position first, Position last, ChainLink whole) const {
    const int lead = extent_at(first).depth - extent_at(last).depth;
    const bool is_strict = (lead > 0 || chain_.links[first.side].kind == Term::Kind::less) &&
                           (lead < 0 || chain_.links[last.side - 1].kind == Term::Kind::less);
    if (whole.orders() && !is_strict) whole.kind = Term::Kind::at_most;
    return whole;
  }

  bool has_a_shifted_subscript(Position first, Position last) const {
    for (std::size_t side = first.side; side <= last.side; ++side) {
      if (std::ranges::any_of(extents_[side], &Extent::is_shifted)) return true;
    }
    return false;
  }

  const Shape& shape_;
  const Chain& chain_;
  std::vector<std::vector<Extent>> extents_;  // one for each term of each side
  ImpliedComparisons implied_;
};

}  // namespace

Term ChainLink::between(const Term& left, const Term& right) const {
  return is_reversed ? binary_term(kind, right, left) : binary_term(kind, left, right);
}

ImpliedComparisons implied_by(const Shape& shape, const Chain& chain) {
  return chain.links.size() < 2 ? ImpliedComparisons{} : ChainFollower(shape, chain).follow();
}

bool is_written_constant(const Term& written) {
  bool has_name = false;
  visit_terms(written, [&](const Term& part) { has_name |= part.is(Term::Kind::name); });
  return !has_name;
}

}  // namespace judge
