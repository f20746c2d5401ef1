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
  bool allows_both_ways = true;  // The graph may have both `u v` and `v u`.

  // The edges of a directed graph's shape lead away from one vertex, which is `root` if that is
  // given.
  bool is_directed = false;
  std::optional<std::int64_t> root;
  // The slope is 1 if edges must lead to greater vertices, -1 if to lesser ones, and otherwise 0.
  int slope = 0;

  // These limits apply to each vertex that has an edge.
  std::int64_t least_degree = 1;
  std::int64_t most_degree = no_limit;
  std::int64_t most_leaving = no_limit;
  std::int64_t most_entering = no_limit;

  static constexpr std::int64_t no_limit = std::numeric_limits<std::int64_t>::max();
};

// Draws a graph whose vertices are numbered from 0. The requested shape is laid first, and the
// remaining edges are random. Returns none if a bounded number of tries finds no such graph.
std::optional<std::vector<Edge>> draw_graph(const GraphRequest& request, Random& random);

}  // namespace judge
