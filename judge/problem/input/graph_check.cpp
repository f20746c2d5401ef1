#include "problem/input/graph_check.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

using Found = std::optional<GraphFault>;

Found loop_or_repeat(const std::vector<Edge>& edges) {
  std::vector<std::pair<Edge, std::size_t>> sorted;
  sorted.reserve(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (edges[i].first == edges[i].second) return GraphFault{"is a loop", i};
    sorted.emplace_back(std::minmax(edges[i].first, edges[i].second), i);
  }
  std::ranges::sort(sorted);
  for (std::size_t i = 1; i < sorted.size(); ++i) {
    if (sorted[i].first != sorted[i - 1].first) continue;
    return GraphFault{"repeats an earlier one", sorted[i].second};
  }
  return std::nullopt;
}

Found unjoined(const Rule& rule, std::int64_t vertices, const std::vector<Edge>& edges) {
  const bool is_tree = function_of(rule.kind).is_tree;
  if (std::ssize(edges) + 1 < vertices || (is_tree && vertices < 1)) {
    return GraphFault{fmt::format("{} vertices cannot be joined by {}", vertices,
                                  count_of(edges.size(), "edge"))};
  }
  Components components(std::max<std::int64_t>(vertices, 0));
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const bool joins = components.join(edges[i].first - rule.first, edges[i].second - rule.first);
    if (is_tree && !joins) return GraphFault{"closes a cycle", i};
  }
  for (std::int64_t vertex = 1; vertex < vertices; ++vertex) {
    if (components.find(vertex) == components.find(0)) continue;
    return GraphFault{fmt::format("no path joins {} and {}", rule.first, vertex + rule.first)};
  }
  return std::nullopt;
}

// Searches depth first. A vertex is identified by its first edge in `order`, since there may be far
// more vertices than edges.
Found directed_cycle(const std::vector<Edge>& edges) {
  enum State : char { unseen, open, done };
  std::vector<std::size_t> order(edges.size());
  std::iota(order.begin(), order.end(), 0);
  const auto source = [&](std::size_t i) { return edges[i].first; };
  std::ranges::stable_sort(order, {}, source);
  const auto first_edge = [&](std::int64_t vertex) -> std::size_t {
    const auto found = std::ranges::lower_bound(order, vertex, {}, source);
    return found != order.end() && source(*found) == vertex ? found - order.begin() : order.size();
  };
  std::vector<State> states(edges.size(), unseen);
  states.push_back(done);
  std::vector<std::pair<std::size_t, std::size_t>> stack;  // a vertex, and its next edge
  const auto enter = [&](std::size_t vertex) {
    if (states[vertex] != unseen) return;
    states[vertex] = open;
    stack.emplace_back(vertex, vertex);
  };
  for (const Edge& edge : edges) {
    for (enter(first_edge(edge.first)); !stack.empty();) {
      const auto [vertex, next] = stack.back();
      if (next == order.size() || source(order[next]) != source(order[vertex])) {
        states[vertex] = done;
        stack.pop_back();
        continue;
      }
      ++stack.back().second;
      const std::size_t target = first_edge(edges[order[next]].second);
      if (states[target] == open) return GraphFault{"closes a directed cycle", order[next]};
      enter(target);
    }
  }
  return std::nullopt;
}

Found unreached(const Rule& rule, std::int64_t vertices, const std::vector<Edge>& edges,
                std::int64_t source) {
  // Once the edges are known to join the vertices, there are few enough of those to list.
  if (Found fault = unjoined(rule, vertices, edges)) return fault;
  const std::size_t none = edges.size();
  std::vector<std::size_t> last_out(vertices, none);
  std::vector<std::size_t> earlier_out(edges.size());
  for (std::size_t i = 0; i < edges.size(); ++i) {
    earlier_out[i] = std::exchange(last_out[edges[i].first - rule.first], i);
  }
  std::vector<bool> is_reached(vertices);
  is_reached[source - rule.first] = true;
  for (std::vector<std::int64_t> waiting{source - rule.first}; !waiting.empty();) {
    const std::int64_t vertex = waiting.back();
    waiting.pop_back();
    for (std::size_t i = last_out[vertex]; i != none; i = earlier_out[i]) {
      const std::int64_t next = edges[i].second - rule.first;
      if (!is_reached[next]) waiting.push_back(next);
      is_reached[next] = true;
    }
  }
  for (std::size_t i = 0; rule.kind == Rule::Kind::rooted && i < edges.size(); ++i) {
    if (is_reached[edges[i].first - rule.first] || !is_reached[edges[i].second - rule.first])
      continue;
    return GraphFault{fmt::format("leads towards {}", source), i};
  }
  const auto missed = std::find(is_reached.begin(), is_reached.end(), false);
  if (missed == is_reached.end()) return std::nullopt;
  return GraphFault{
      fmt::format("no path leads from {} to {}", source, missed - is_reached.begin() + rule.first)};
}

}  // namespace

std::optional<GraphFault> graph_fault(const Rule& rule, std::int64_t vertices,
                                      const std::vector<Edge>& edges, std::int64_t source) {
  switch (rule.kind) {
    case Rule::Kind::simple: return loop_or_repeat(edges);
    case Rule::Kind::acyclic: return directed_cycle(edges);
    case Rule::Kind::connected:
    case Rule::Kind::tree: return unjoined(rule, vertices, edges);
    case Rule::Kind::rooted:
    case Rule::Kind::reachable: return unreached(rule, vertices, edges, source);
    case Rule::Kind::graph:
    case Rule::Kind::condition:
    case Rule::Kind::rectangular:
    case Rule::Kind::distinct:
    case Rule::Kind::sorted:
    case Rule::Kind::permutation: break;
  }
  return std::nullopt;
}

}  // namespace judge
