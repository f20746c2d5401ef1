#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "problem/input/graph_check.h"
#include "search/draw/style.h"

namespace judge {

struct GraphRequest {
  std::int64_t vertices = 0;
  std::size_t edges = 0;
  GraphShape graph_shape = GraphShape::random;
  Labels labels = Labels::shuffled;
  bool is_connected = false;
  bool is_acyclic = false;
  bool allows_loops = true;
  bool allows_repeats = true;
  bool allows_both_ways = true;  // u v beside v u

  // A directed graph's figure leads away from one vertex, which is `root` if that is given.
  bool is_directed = false;
  std::optional<std::int64_t> root;
  int slope = 0;  // 1 if its edges must lead to greater vertices, and -1 if to lesser ones

  // For each vertex that has an edge.
  std::int64_t least_degree = 1;
  std::int64_t most_degree = no_limit;
  std::int64_t most_leaving = no_limit;
  std::int64_t most_entering = no_limit;

  static constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
};

// On the vertices from 0; none if there is no such graph. The figure is its first edges, and the
// rest are random.
std::optional<std::vector<Edge>> draw_graph(const GraphRequest& request, Random& random);

}  // namespace judge
