#include "problem/input/term.h"

#include <fmt/format.h>

#include <algorithm>

#include "problem/input/shape.h"

namespace judge {

std::string key_of(const Term& term, bool tells_indices_apart) {
  const bool is_named = term.family() == TermFamily::unbound;
  std::string key =
      fmt::format("{} {} {} {} {} {}(", static_cast<int>(term.kind), term.column, term.loop.from,
                  tells_indices_apart ? term.index : 0, is_named ? term.text : "",
                  term.exact ? term.exact->text() : literal_of(term.literal));
  for (const Term& part : term.parts) key += key_of(part, tells_indices_apart);
  return key + ')';
}

std::vector<int> outer_indices(const Term& term) {
  std::vector<int> own;
  std::vector<int> outer;
  visit_terms(term, [&](const Term& part) {
    own.insert(own.end(), part.loop.indices.begin(), part.loop.indices.end());
    if (!part.is(Term::Kind::index) && !part.is(Term::Kind::frequency)) return;
    if (std::ranges::count(own, part.index) + std::ranges::count(outer, part.index) == 0) {
      outer.push_back(part.index);
    }
  });
  return outer;
}

bool is_count_by_tally(const Shape& shape, const Term& term) {
  if (!term.is(Term::Kind::sum) || !term.parts[0].is(Term::Kind::equal)) return false;
  const Term& sought = term.parts[0].parts[1];
  bool stays_in_the_loop = true;
  bool is_in_another_repeat = false;
  visit_terms(sought, [&](const Term& part) {
    stays_in_the_loop &= shape.holds(part.start, term.loop.from);
    is_in_another_repeat |= !shape.holds(part.start, term.loop.axis);
  });
  const std::vector<int> of_counted = outer_indices(term.parts[0].parts[0]);
  bool moves_by_itself = false;
  for (const int index : outer_indices(sought)) {
    stays_in_the_loop &= std::ranges::count(term.loop.indices, index) == 0;
    moves_by_itself |= std::ranges::count(of_counted, index) == 0;
  }
  return is_in_another_repeat || (stays_in_the_loop && moves_by_itself);
}

}  // namespace judge
