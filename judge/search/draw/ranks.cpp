#include "search/draw/ranks.h"

#include <algorithm>

namespace judge {
namespace {

// Returns the rank of the next node down a path. That node is the first or the last of those that
// have no rank yet.
std::int64_t rank_on_path(GraphShape graph_shape, std::int64_t step, std::int64_t nodes,
                          Random& random) {
  switch (graph_shape) {
    case GraphShape::path:
    case GraphShape::cycle: return step;
    case GraphShape::caterpillar: return step % 2 == 1 ? step : nodes;
    case GraphShape::broom: return std::min(step, nodes / 2);
    case GraphShape::deep: return step + random.between(0, 8);
    case GraphShape::binary:
    case GraphShape::star: return 0;
    default: return random.between(0, nodes);
  }
}

}  // namespace

std::vector<std::int64_t> styled_ranks(const Style& style, std::size_t nodes, Random& random) {
  std::vector<std::int64_t> ranks(nodes);
  for (std::size_t step = 0, first = 0, end = nodes; first < end; ++step) {
    const bool takes_first =
        style.labels == Labels::shuffled ? random.one_in(2) : style.labels == Labels::in_order;
    ranks[takes_first ? first++ : --end] =
        rank_on_path(style.graph_shape, static_cast<std::int64_t>(step), std::ssize(ranks), random);
  }
  return ranks;
}

}  // namespace judge
