#include "search/draw/graphs.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "base/interrupt.h"
#include "search/draw/styled_values.h"

namespace judge {
namespace {

// Random edges are tried so many times for each edge, plus a spare number for small graphs. More
// tries would complete denser graphs, but take longer to give up on one that cannot exist.
constexpr std::size_t tries_for_a_free_edge = 200;
constexpr std::size_t tries_for_a_limited_edge = 40;
constexpr std::size_t spare_edge_tries = 2000;
// After this many misses in a row, a vertex that needs edges may be joined to any that has room.
constexpr std::size_t misses_among_the_needy = 4;
// After this many misses in a row, the graph is taken to be stuck, and an edge is taken back.
constexpr std::size_t misses_before_an_undo = 20;
// The extra edges of a long shape at first span this many vertices. The span doubles after each
// run of misses, so a dense graph still finds room.
constexpr int first_reach_of_an_edge = 3;
constexpr std::size_t misses_at_one_reach = 12;

std::int64_t vertices_with_edges(const GraphRequest& request) {
  const std::int64_t ends = 2 * static_cast<std::int64_t>(request.edges);
  const bool must_crowd = request.least_degree > 1 && !request.is_connected;
  return std::min(request.vertices, must_crowd ? ends / request.least_degree : ends + 2);
}

// Draws a graph in three steps: it lays a tree or a forest of the requested shape, adds random
// edges until there are enough, and then labels the vertices. Before the labelling, the edges of an
// acyclic graph all run from the lower vertex to the higher, so none closes a cycle.
class GraphDrawer {
 public:
  GraphDrawer(const GraphRequest& request, Random& random)
      : request_(request),
        random_(random),
        count_(vertices_with_edges(request)),
        spine_(std::max<std::int64_t>(count_ / 2, 1)),
        is_limited_(request.least_degree > 1 ||
                    std::min({request.most_degree, request.most_leaving, request.most_entering}) <
                        GraphRequest::no_limit),
        leaving_(is_limited_ ? std::max<std::int64_t>(count_, 0) : 0),
        entering_(leaving_) {}

  std::optional<std::vector<Edge>> draw() && {
    if (request_.edges == 0) return edges_;
    if (count_ < 1) return std::nullopt;
    edges_.reserve(request_.edges);
    const bool has_pieces =
        !request_.is_connected && request_.graph_shape == GraphShape::components;
    piece_ = has_pieces ? random_.between(2, std::max<std::int64_t>(2, count_ / 2)) : count_;
    if (request_.is_connected || request_.graph_shape != GraphShape::random) add_graph_shape();
    if (!(is_limited_ ? add_rest_within_limits() : add_rest())) return std::nullopt;
    label();
    return std::move(edges_);
  }

 private:
  std::int64_t parent_of(std::int64_t vertex) {
    switch (request_.graph_shape) {
      case GraphShape::path:
      case GraphShape::cycle: return vertex - 1;
      case GraphShape::star: return 0;
      case GraphShape::caterpillar:
        return vertex < spine_ ? vertex - 1 : (vertex - spine_) % spine_;
      case GraphShape::broom: return std::min(vertex, spine_) - 1;
      case GraphShape::binary: return (vertex - 1) / 2;
      case GraphShape::deep:
        return random_.between(std::max<std::int64_t>(vertex - 4, 0), vertex - 1);
      default: return random_.between(vertex - vertex % piece_, vertex - 1);
    }
  }

  void add_graph_shape() {
    for (std::int64_t vertex = 1; vertex < count_ && edges_.size() < request_.edges; ++vertex) {
      if (vertex % piece_ == 0) continue;
      std::int64_t parent = parent_of(vertex);
      // A parent that has reached its greatest degree passes the child on to the first vertex with
      // room. Under such a limit a star becomes a shallow tree.
      for (int tries = 0; tries < 4 && !may_leave(parent); ++tries) parent = parent_of(vertex);
      while (first_with_room_ < vertex && !may_leave(first_with_room_)) ++first_with_room_;
      if (!may_leave(parent)) parent = first_with_room_;
      if (parent < vertex) push({parent, vertex});
    }
  }

  std::int64_t degree(std::int64_t vertex) const { return leaving_[vertex] + entering_[vertex]; }

  bool may_leave(std::int64_t vertex) const {
    return !is_limited_ ||
           (leaving_[vertex] < request_.most_leaving && degree(vertex) < request_.most_degree);
  }

  bool may_enter(std::int64_t vertex) const {
    return !is_limited_ ||
           (entering_[vertex] < request_.most_entering && degree(vertex) < request_.most_degree);
  }

  void push(Edge edge) {
    edges_.push_back(edge);
    if (is_limited_) ++leaving_[edge.first], ++entering_[edge.second];
  }

  std::int64_t key_for(Edge edge) const {
    if (!request_.allows_both_ways && edge.first > edge.second) std::swap(edge.first, edge.second);
    return edge.first * count_ + edge.second;
  }

  // Returns a random vertex of the pool that `suits` accepts, and drops the others that it meets.
  template <typename Suits>
  std::optional<std::int64_t> any_of(Integers& pool, const Suits& suits) {
    while (!pool.empty()) {
      std::swap(pool[random_.below(pool.size())], pool.back());
      if (suits(pool.back())) return pool.back();
      pool.pop_back();
    }
    return std::nullopt;
  }

  // Joins vertices that have room, first those that need more edges. Where the last of them cannot
  // be joined, an earlier edge is taken back to make room.
  bool add_rest_within_limits() {
    const std::size_t graph_shape = edges_.size();
    if (graph_shape == request_.edges) return true;
    for (std::size_t i = 0; !request_.allows_repeats && i < graph_shape; ++i)
      taken_.insert(key_for(edges_[i]));
    Integers tails(count_);
    std::iota(tails.begin(), tails.end(), 0);
    Integers heads = tails;
    Integers needy = request_.least_degree > 1 ? tails : Integers();
    const auto needs = [&](std::int64_t vertex) { return degree(vertex) < request_.least_degree; };
    for (std::size_t tries = 0, misses = 0; edges_.size() < request_.edges; ++tries) {
      throw_if_interrupted();
      if (tries > tries_for_a_limited_edge * request_.edges + spare_edge_tries) return false;
      std::optional<std::int64_t> from = any_of(needy, needs);
      std::optional<std::int64_t> to =
          misses < misses_among_the_needy ? any_of(needy, needs) : std::nullopt;
      if (!from) from = any_of(tails, [&](std::int64_t vertex) { return may_leave(vertex); });
      if (!to) to = any_of(heads, [&](std::int64_t vertex) { return may_enter(vertex); });
      misses = from && to && add({*from, *to}) ? 0 : misses + 1;
      if (misses < misses_before_an_undo || edges_.size() == graph_shape) continue;
      misses = 0;
      std::swap(edges_[graph_shape + random_.below(edges_.size() - graph_shape)], edges_.back());
      const Edge undone = edges_.back();
      edges_.pop_back();
      taken_.erase(key_for(undone));
      --leaving_[undone.first], --entering_[undone.second];
      for (Integers* pool : {&tails, &heads, &needy})
        pool->insert(pool->end(), {undone.first, undone.second});
    }
    return true;
  }

  bool add(Edge edge) {
    if (edge.first == edge.second && !request_.allows_loops) return false;
    if (request_.is_acyclic && edge.first > edge.second) std::swap(edge.first, edge.second);
    if (!may_leave(edge.first) || !may_enter(edge.second)) return false;
    if (is_limited_ && edge.first == edge.second && degree(edge.first) + 1 == request_.most_degree)
      return false;
    if (!request_.allows_repeats && !taken_.insert(key_for(edge)).second) return false;
    push(edge);
    return true;
  }

  bool add_rest() {
    if (edges_.size() == request_.edges) return true;
    for (std::size_t i = 0; !request_.allows_repeats && i < edges_.size(); ++i) {
      taken_.insert(key_for(edges_[i]));
    }
    if (request_.graph_shape == GraphShape::cycle && !request_.is_acyclic) add({count_ - 1, 0});
    // Edges between distant vertices would be shortcuts through a long shape, so at first the extra
    // edges join near neighbours.
    const bool is_long = request_.graph_shape == GraphShape::path ||
                         request_.graph_shape == GraphShape::cycle ||
                         request_.graph_shape == GraphShape::deep;
    std::int64_t reach = is_long ? first_reach_of_an_edge : piece_;
    std::size_t misses = 0;
    for (std::size_t tries = 0; edges_.size() < request_.edges; ++tries) {
      throw_if_interrupted();
      if (tries > tries_for_a_free_edge * request_.edges + spare_edge_tries) return false;
      const std::int64_t from = random_.between(0, count_ - 1);
      const std::int64_t first =
          is_long ? std::max<std::int64_t>(from - reach, 0) : from - from % reach;
      const std::int64_t to =
          random_.between(first, std::min((is_long ? from + 1 : first) + reach, count_) - 1);
      misses = add({from, to}) ? 0 : misses + 1;
      if (misses % misses_at_one_reach == misses_at_one_reach - 1)
        reach = std::min(2 * reach, count_);
    }
    return true;
  }

  // The labels rise or fall from the root's, and go round from the last vertex to the first.
  void label_from_root() {
    const bool falls =
        request_.slope == 0 ? request_.labels == Labels::reversed : request_.slope < 0;
    const std::int64_t count = request_.vertices;
    const std::int64_t root = request_.root.value_or(falls ? count - 1 : 0);
    const auto label_of = [&](std::int64_t vertex) {
      if (falls) return vertex > root ? root - vertex + count : root - vertex;
      return vertex >= count - root ? vertex - (count - root) : root + vertex;
    };
    for (Edge& edge : edges_) edge = {label_of(edge.first), label_of(edge.second)};
    if (request_.labels == Labels::reversed) std::ranges::reverse(edges_);
    if (request_.labels == Labels::shuffled) shuffle_items(edges_, random_);
  }

  void label() {
    if (request_.is_directed && (request_.slope != 0 || request_.labels != Labels::shuffled))
      return label_from_root();
    if (request_.labels == Labels::in_order) return;
    if (request_.labels == Labels::reversed) {
      for (auto& [from, to] : edges_)
        from = request_.vertices - 1 - from, to = request_.vertices - 1 - to;
      std::ranges::reverse(edges_);
      return;
    }
    Integers labels = styled_distinct_values(
        ValueStyle::random,
        {.columns = static_cast<std::size_t>(count_), .values = {0, request_.vertices - 1}},
        random_);
    // Problems often ask about the way from the first vertex to the last, which should be long.
    if (count_ == request_.vertices && random_.one_in(2)) {
      std::swap(*std::ranges::min_element(labels), labels.front());
      std::swap(*std::ranges::max_element(labels), labels.back());
    }
    if (const auto holder = std::ranges::find(labels, request_.root.value_or(-1));
        holder != labels.end())
      std::swap(*holder, labels.front());
    const bool turns = !request_.is_directed && !request_.is_acyclic &&
                       (request_.allows_repeats || !request_.allows_both_ways);
    const bool turns_any =
        turns && (request_.edges + 1 == static_cast<std::size_t>(count_) || random_.one_in(2));
    for (auto& [from, to] : edges_) {
      from = labels[from];
      to = labels[to];
      if (turns_any && random_.one_in(2)) std::swap(from, to);
    }
    shuffle_items(edges_, random_);
  }

  const GraphRequest& request_;
  Random& random_;
  std::int64_t count_;  // This many vertices may get edges.
  std::int64_t spine_;
  bool is_limited_;   // A rule limits the degrees.
  Integers leaving_;  // The degrees are counted, by vertex, only if they are limited.
  Integers entering_;
  std::int64_t first_with_room_ = 0;
  std::int64_t piece_ = 1;
  std::vector<Edge> edges_;
  std::unordered_set<std::int64_t> taken_;
};

}  // namespace

std::optional<std::vector<Edge>> draw_graph(const GraphRequest& request, Random& random) {
  return GraphDrawer(request, random).draw();
}

}  // namespace judge
