#pragma once

// What a chain of comparisons, such as `1 <= l <= r <= n`, says beyond its written links.

#include <vector>

#include "problem/input/shape.h"

namespace judge {

struct ChainLink {
  Term::Kind kind;
  bool is_reversed = false;  // `>` or `>=`

  bool orders() const { return kind == Term::Kind::less || kind == Term::Kind::at_most; }
  Term between(const Term& left, const Term& right) const;
};

// Its terms are as the parser leaves them. Each side lists the terms between two links.
struct Chain {
  std::vector<std::vector<Term>> sides;
  std::vector<ChainLink> links;
};

struct ImpliedComparisons {
  Rules rules;  // they are bound, and have no text
  // Those of them that must be checked, because a term between their two sides may be absent. They
  // are not bound.
  std::vector<Term> needed;
};

// Compares each two terms that are not neighbours, and that the links between them put in order.
ImpliedComparisons implied_by(const Shape& shape, const Chain& chain);

// Whether a term, as the parser leaves it, names nothing.
bool is_written_constant(const Term& written);

}  // namespace judge
