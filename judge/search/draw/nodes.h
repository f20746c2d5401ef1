#pragma once

#include <map>
#include <optional>
#include <string>

#include "search/draw/space.h"

namespace judge {

// `i + 2` is the free subscript i with the offset 2, and `2` has no free subscript.
struct Subscript {
  int index = -1;
  std::int64_t offset = 0;
};

std::optional<Subscript> subscript_of(const Term& term);

// Makes the nodes of a space, with the slots and the totals that they need.
class NodeMaker {
 public:
  explicit NodeMaker(Space& space) : space_(space), shape_(*space.shape) {}

  // The term must outlive the space. `slots` gets each slot that it names.
  Node make(const Term& term, const Loop& loop, std::vector<int>& slots);
  int slot_of(const Term& place);

 private:
  Node node_of(const Term& term, const Loop& loop, std::vector<int>& slots);
  int slot_of_total(const Term& term);
  void find_cover(Node& node, const std::vector<const Term*>& cells) const;

  Space& space_;
  const Shape& shape_;
  std::map<std::string, int> totals_;  // Equal sums share one slot, and so share their bounds.
};

template <typename Visit>
void visit_nodes(const Node& node, const Visit& visit) {
  visit(node);
  for (const Node& part : node.parts) visit_nodes(part, visit);
}

}  // namespace judge
