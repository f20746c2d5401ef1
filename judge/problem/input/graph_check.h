#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "problem/input/term.h"

namespace judge {

using Edge = std::pair<std::int64_t, std::int64_t>;

// A disjoint-set union of vertices that are numbered from 0.
class Components {
 public:
  explicit Components(std::size_t count) : parents_(count) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::size_t find(std::size_t vertex) {
    while (parents_[vertex] != vertex) vertex = parents_[vertex] = parents_[parents_[vertex]];
    return vertex;
  }

  // Merges the set of `other` into that of `kept`, which keeps its representative. Returns false if
  // they were one set already.
  bool join(std::size_t kept, std::size_t other) {
    const std::size_t into = find(kept);
    return std::exchange(parents_[find(other)], into) != into;
  }

 private:
  std::vector<std::size_t> parents_;
};

struct GraphFault {
  std::string cause;  // With an edge, this says what is wrong with it: "is a loop".
  std::optional<std::size_t> edge;
};

// The caller must have checked that the edges' ends and the source are among the vertices.
std::optional<GraphFault> graph_fault(const Rule& rule, std::int64_t vertices,
                                      const std::vector<Edge>& edges, std::int64_t source);

}  // namespace judge
