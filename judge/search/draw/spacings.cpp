#include "search/draw/spacings.h"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "search/draw/nodes.h"

namespace judge {
namespace {

// An ordering between two cells. Its spacing names the lower cell's slot, and has the order 0 if
// both cells are in one row.
struct CellOrdering {
  Spacing spacing;
  int higher_slot;
};

void add_summands(const Node& node, int sign, std::vector<Summand>& summands) {
  if (!node.is(Term::Kind::add) && !node.is(Term::Kind::subtract))
    return summands.push_back({node, sign});
  add_summands(node.parts[0], sign, summands);
  add_summands(node.parts[1], node.is(Term::Kind::add) ? sign : -sign, summands);
}

// Returns a spacing with no gap, if the two cells run over one row or over neighbouring rows.
std::optional<Spacing> spacing_between(const Space& space, const Node& low, const Node& high) {
  if (!low.is(Term::Kind::cell) || !high.is(Term::Kind::cell)) return std::nullopt;
  const std::vector<int>& path = low.term->path;
  if (path != high.term->path || space.column_of(low.slot).axis != space.column_of(high.slot).axis)
    return std::nullopt;
  Spacing spacing{low.slot};
  const bool are_of_records =
      std::min(space.slots[low.slot].position, space.slots[high.slot].position) >= 0;
  for (std::size_t i = 0; i < path.size() - (are_of_records ? 1 : 0); ++i) {
    const std::optional<Subscript> a = subscript_of(low.term->parts[i]);
    const std::optional<Subscript> b = subscript_of(high.term->parts[i]);
    if (!a || !b || a->index < 0 || a->index != b->index) return std::nullopt;
    if (a->offset == b->offset) continue;
    if (spacing.order != 0 || std::abs(a->offset - b->offset) != 1) return std::nullopt;
    spacing.order = a->offset < b->offset ? 1 : -1;
    spacing.reach = {space.shape->axes[path[i]].parent, path[i]};
  }
  return spacing;
}

// Reads an atom as `low + gap <= high`, for each choice of the two cells.
void add_orderings(const Space& space, const Atom& atom, std::vector<CellOrdering>& orderings) {
  std::vector<Summand> summands;
  add_summands(atom.condition.parts[0], 1, summands);
  add_summands(atom.condition.parts[1], -1, summands);
  for (const Summand& low : summands) {
    for (const Summand& high : summands) {
      std::optional<Spacing> spacing =
          low.sign > high.sign ? spacing_between(space, low.term, high.term) : std::nullopt;
      if (!spacing) continue;
      spacing->strict_links = atom.condition.is(Term::Kind::less) ? 1 : 0;
      for (const Summand& other : summands) {
        if (&other != &low && &other != &high) spacing->gap.push_back(other);
      }
      orderings.push_back({std::move(*spacing), high.term.slot});
    }
  }
}

}  // namespace

std::vector<Spacing> spacings_in(const Space& space) {
  std::vector<CellOrdering> orderings;
  for (const Atom& atom : space.atoms) {
    if (atom.condition.term->is_ordering()) add_orderings(space, atom, orderings);
  }
  std::vector<Spacing> spacings;
  for (const auto& [across, higher_slot] : orderings) {
    if (across.order == 0) continue;
    if (across.slot == higher_slot) spacings.push_back(across);
    for (const auto& [within, back_to] : orderings) {
      if (within.order != 0 || within.slot != higher_slot || back_to != across.slot) continue;
      // The slot that is filled first leaves room for the other, whose cells then fall between.
      Spacing& both = spacings.emplace_back(across);
      both.slot = std::min(across.slot, higher_slot);
      both.strict_links += within.strict_links;
      both.gap.insert(both.gap.end(), within.gap.begin(), within.gap.end());
    }
  }
  return spacings;
}

}  // namespace judge
