// This part of Filler meets the rules that cannot be met one cell at a time: patterns, graphs,
// distinct tuples and conditions on every pair of items.

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <unordered_map>

#include "base/interrupt.h"
#include "search/draw/derived_rules.h"
#include "search/draw/filler.h"
#include "search/draw/graphs.h"
#include "search/draw/nodes.h"

namespace judge {
namespace {

// Repeated members are drawn again so many times for each different member seen, plus a spare
// number. Past that, too few unused values are left for chance to find them.
constexpr std::size_t redraws_for_a_member = 40;
constexpr std::size_t spare_redraws = 400;
// One random redraw costs about as much as trying this many listed tuples.
constexpr std::size_t tuples_for_a_redraw = 8;
// Each pass over the pairs of items may break pairs that it has passed, so passes repeat. They stop
// at any of these limits, each of which is about a second's work on a large input.
constexpr std::size_t most_mended_pairs = 4'000'000;
constexpr std::size_t most_redraws_for_pairs = 400'000;
constexpr int most_passes_over_pairs = 200;

// Turns a tree into each vertex's parent, for a root that is given.
Integers parents_from(std::int64_t root, const std::vector<Edge>& edges) {
  Integers others(edges.size() + 1);  // the xor of each vertex's neighbours
  Integers degrees(edges.size() + 1);
  for (const auto& [from, to] : edges) {
    others[from] ^= to, others[to] ^= from;
    ++degrees[from], ++degrees[to];
  }
  for (std::int64_t leaf = 0; leaf < std::ssize(others); ++leaf) {
    for (std::int64_t vertex = leaf; vertex != root && degrees[vertex] == 1;
         vertex = others[vertex]) {
      degrees[vertex] = 0;
      --degrees[others[vertex]];
      others[others[vertex]] ^= vertex;
    }
  }
  return others;
}

}  // namespace

void Filler::fit_patterns(int slot, const Rows& rows) {
  const int axis = space_.column_of(slot).axis;
  if (shape_.axes[axis].kind != Axis::Kind::text || !space_.slots[slot - 1].automaton) return;
  Table::Cells& cells = table[slot];
  for (std::size_t i = 0; i < rows.size();) {
    const auto [first, end] = table.rows_under(axis, table.parent_row(axis, rows[i]));
    std::string text(cells.data() + first, cells.data() + end);
    space_.slots[slot - 1].automaton->fit(text, random_);
    std::ranges::transform(text, cells.data() + first, [](unsigned char c) { return c; });
    i += end - first;
  }
}

void Filler::request_ends(const EdgeList& edge_list, GraphRequest& request, std::size_t& head) {
  const auto as_count = [](Wide bound) {
    return bound < 1e18L ? static_cast<std::int64_t>(std::max<Wide>(bound, 0))
                         : GraphRequest::no_limit;
  };
  const std::array slots{edge_list.ends[0].slot, edge_list.ends[1].slot};
  std::array most{GraphRequest::no_limit, GraphRequest::no_limit};
  for (const Tally& tally : space_.tallies) {
    const Span times = narrower.times_of(tally);
    for (const std::size_t end : {0, 1}) {
      if (tally.slots == std::vector{slots[end]}) most[end] = as_count(times.most);
    }
    const auto is_end = [&](int slot) { return slot < 0 || std::ranges::count(slots, slot) > 0; };
    if (tally.slots.size() != 2 || !std::ranges::all_of(tally.slots, is_end)) continue;
    request.least_degree = as_count(times.least);
    request.most_degree = as_count(times.most);
  }
  for (const std::size_t end : {0, 1}) {
    if (edge_list.ends[end].is(Term::Kind::cell) && space_.slots[slots[end]].is_distinct)
      most[end] = 1;
  }
  // A graph shape has at most one edge into each vertex, so its edges lead to the end whose values
  // may repeat less often.
  head = edge_list.directed != nullptr ? edge_list.head : most[0] < most[1] ? 0 : 1;
  if (!edge_list.ends[0].is(Term::Kind::cell)) head = 0;
  if (!edge_list.ends[1].is(Term::Kind::cell)) head = 1;
  request.most_leaving = most[1 - head];
  request.most_entering = most[head];
  request.is_directed =
      edge_list.directed != nullptr || std::ranges::min(most) < GraphRequest::no_limit;
}

void Filler::fill_edges(const EdgeList& edge_list) {
  const bool has_both =
      edge_list.ends[0].is(Term::Kind::cell) && edge_list.ends[1].is(Term::Kind::cell);
  const std::size_t own_end = edge_list.ends[1].is(Term::Kind::cell) ? 1 : 0;
  const std::array slots{edge_list.ends[has_both ? 0 : own_end].slot, edge_list.ends[own_end].slot};
  const std::array rows{space_.rows_of(slots[0], table), space_.rows_of(slots[1], table)};
  if (rows[0].size() != rows[1].size()) throw DeadEnd{slots[1]};
  std::vector<ColumnUse> uses = space_.uses[space_.slots[slots[1]].column];
  std::erase_if(uses, [](const ColumnUse& use) {
    return use.atom->is_in_bounds || use.atom->rule->is_implied;
  });
  const std::int64_t offset = edge_list.rule->first;
  const auto lay = [&](std::size_t i, Edge edge) {
    put(slots[0], rows[0][i], edge.first + offset);
    put(slots[1], rows[1][i], edge.second + offset);
    return uses.empty() ||
           !narrower.narrow_cell(slots[1], rows[1][i], Span::of(edge.second + offset), uses)
                .is_empty();
  };
  const int axis = space_.column_of(slots[1]).axis;
  const int group = edge_list.reach.group;
  GraphRequest for_ends{.graph_shape = style_.graph_shape,
                        .labels = style_.labels,
                        .is_connected = edge_list.is_connected,
                        .is_acyclic = edge_list.is_acyclic};
  std::size_t head = 1;
  request_ends(edge_list, for_ends, head);
  // A list of parents leaves out the root, which is the first vertex or the last.
  const std::optional<Subscript> child = subscript_of(*edge_list.ends[1 - own_end].term);
  const std::int64_t skipped = child ? child->offset - offset : -1;
  for (std::size_t first = 0, end = 0; first < rows[1].size(); first = end) {
    const std::size_t last =
        table.rows_within(axis, group, group_row(axis, rows[1][first], group)).end;
    end = std::ranges::lower_bound(rows[1], last) - rows[1].begin();
    narrower.narrow_cell(slots[1], rows[1][first], {}, uses);
    const Span vertices = narrower.value_beside(edge_list.vertices);
    if (!vertices.is_point() || vertices.least > 9e18L) throw DeadEnd{slots[1]};
    const bool has_source = edge_list.source.term != nullptr;
    const Span source = has_source ? narrower.value_beside(edge_list.source) : Span::none();
    const bool is_strict = edge_list.is_simple || edge_list.is_tree;
    const bool is_one_way =
        has_both && vertices.least > 1 && !(lay(first, {0, 1}) && lay(first, {1, 0}));
    GraphRequest request = for_ends;
    request.vertices = static_cast<std::int64_t>(vertices.least);
    request.edges = end - first;
    request.allows_loops = !is_strict && !edge_list.is_acyclic && lay(first, {0, 0});
    request.allows_repeats = !is_strict && !edge_list.bars_repeats;
    request.allows_both_ways = !is_strict && !is_one_way;
    if (request.is_directed && is_one_way) {
      request.slope = lay(first, {0, 1}) == (head == 1) ? 1 : -1;
      request.is_acyclic = true;
    }
    // A rule that relates a parent to its position in the list nearly always says that the parent
    // comes before its child, so the tree is drawn that way.
    if (!has_both && !uses.empty()) {
      request.is_directed = true;
      request.slope = skipped == 1 ? 1 : -1;
    }
    if (edge_list.directed != nullptr) request.root = 0;
    if (request.is_directed && !has_both) request.root = skipped == 1 ? 0 : request.vertices - 1;
    if (has_source && request.slope != 0 && edge_list.source.is(Term::Kind::cell) &&
        space_.is_lone(edge_list.source.slot)) {
      // Only the first or the last vertex can reach all the others.
      request.root = request.slope > 0 ? 0 : request.vertices - 1;
      put(edge_list.source.slot, 0, *request.root + offset);
    } else if (has_source) {
      if (!source.is_point() || source.least < offset || source.least >= vertices.least + offset)
        throw DeadEnd{slots[1]};
      request.root = static_cast<std::int64_t>(source.least) - offset;
    }
    const auto edges = draw_graph(request, random_);
    if (!edges) throw DeadEnd{slots[1]};
    if (has_both) {
      for (std::size_t i = first; i < end; ++i) {
        Edge edge = (*edges)[i - first];
        if (head == 0) std::swap(edge.first, edge.second);
        if (!lay(i, edge)) lay(i, {edge.second, edge.first});
      }
      continue;
    }
    // The other end is a subscript, as in tree(n, i + 2, p[i]): each row holds a vertex's parent.
    if (skipped < 0 || skipped > 1 || vertices.least != end - first + 1) throw DeadEnd{slots[1]};
    const Integers parents = parents_from(skipped == 1 ? 0 : std::ssize(*edges), *edges);
    for (std::size_t i = first; i < end; ++i)
      put(slots[1], rows[1][i], parents[i - first + skipped] + offset);
  }
}

void Filler::dictate_neighbours(const EdgeList& edge_list, int slot) {
  const std::size_t listed_end = edge_list.ends[1].is(Term::Kind::cell) ? 1 : 0;
  const Node& listed = edge_list.ends[listed_end];
  const std::optional<Subscript> owner = subscript_of(*edge_list.ends[1 - listed_end].term);
  const auto [group, members] = edge_list.reach;
  const bool has_structure = edge_list.is_connected || edge_list.is_acyclic || edge_list.is_simple;
  const std::int64_t first = edge_list.rule->first;
  if (!has_structure || !listed.is(Term::Kind::cell) || !owner || owner->offset != first ||
      members <= 0 || group != shape_.test_axis)
    return;
  const Axis& list = shape_.axes[members];
  const Span vertices = narrower.bounds_of(edge_list.vertices);
  const Table::Cells& counts = table[slot];
  if (slot != (list.count ? list.count->column : list.length) || list.parent == group ||
      shape_.columns[slot].axis != list.parent || vertices != Span::of(counts.size()))
    return;

  GraphRequest request{.vertices = std::ssize(counts),
                       .graph_shape = style_.graph_shape,
                       .labels = style_.labels,
                       .is_connected = edge_list.is_connected,
                       .is_acyclic = edge_list.is_acyclic,
                       .allows_loops = false,
                       .allows_repeats = false,
                       .allows_both_ways = !edge_list.is_acyclic && !edge_list.is_simple,
                       .is_directed = true};
  const bool leads_to_list = edge_list.directed == nullptr || edge_list.head == listed_end;
  if (edge_list.directed != nullptr) request.root = 0;
  if (edge_list.source.term != nullptr) {
    const Wide source = narrower.bounds_of(edge_list.source).least - first;
    request.root = static_cast<std::int64_t>(Span{0, vertices.least - 1}.nearest(source));
  }
  // A rule such as c[i][j] > i + 1 says which way the edges slope.
  for (const auto& [atom, cell] : space_.uses[listed.term->column]) {
    if (!atom->condition.term->is_ordering()) continue;
    const bool is_greater = cell == &atom->condition.parts[1];
    if (!subscript_of(*atom->condition.parts[is_greater ? 0 : 1].term)) continue;
    request.slope = is_greater == leads_to_list ? 1 : -1;
    request.is_acyclic = true;
    request.allows_both_ways = false;
  }
  const Wide n = vertices.least;
  const Wide longest = std::min(narrower.bounds[slot].most, n - 1);
  if (longest < n - 1) {
    (leads_to_list ? request.most_leaving : request.most_entering) =
        static_cast<std::int64_t>(longest);
  }
  // The counts as they were filled keep to any bound on their sum, so that sum is kept if it can
  // be. Edges that run only one way between two vertices are sure to fit only in half of the room.
  const Wide room = std::floor(n * longest / (request.allows_both_ways ? 1 : 2));
  const Wide most = edge_list.is_tree || style_.is_stretched ? n - 1
                    : style_.is_sparse                       ? 2 * n
                                                             : room;
  const Span edge_counts{edge_list.is_connected ? n - 1 : 0, std::min(most, room)};
  request.edges = static_cast<std::size_t>(
      edge_counts.nearest(std::accumulate(counts.begin(), counts.end(), Wide{0})));
  const std::optional<std::vector<Edge>> edges = draw_graph(request, random_);
  if (!edges) throw DeadEnd{slot};

  std::vector<Integers> lists(counts.size());
  for (auto [from, to] : *edges) {
    if (!leads_to_list) std::swap(from, to);
    lists.at(from).push_back(to + first);
  }
  if (!dictated_) dictated_.emplace(shape_);
  Table::Cells& neighbours = (*dictated_)[listed.term->column];
  for (std::size_t vertex = 0; vertex < lists.size(); ++vertex) {
    put(slot, vertex, lists[vertex].size());
    if (space_.slots[listed.slot].order > 0) std::ranges::sort(lists[vertex]);
    neighbours.insert(neighbours.end(), lists[vertex].begin(), lists[vertex].end());
  }
}

// Adds the cells that a term names where the evaluator stands. A string or an array gives its
// items.
void Filler::add_cells_of(const Term& term, Evaluator& evaluator, SlotRows& cells) const {
  if (term.is_total() || term.is_tally()) return;
  if (!term.is_place()) {
    for (const Term& part : term.parts) add_cells_of(part, evaluator, cells);
    return;
  }
  const std::optional<std::size_t> row = evaluator.row_of(term);
  if (!row) return;
  const int column = term.is(Term::Kind::cell) ? term.column : shape_.find(term.text)->column;
  const auto [first, end] =
      table.rows_within(shape_.columns[column].axis, shape_.columns[term.column].axis, *row);
  for (std::size_t leaf = first; leaf < end; ++leaf) {
    const int slot = space_.slot_at(table, column, leaf);
    if (end == first + 1 && std::ranges::count(cells, std::pair(slot, Rows{leaf})) > 0) return;
    if (leaf == first || cells.back().first != slot) cells.emplace_back(slot, Rows());
    cells.back().second.push_back(leaf);
  }
}

// Draws the cells again, at random. Sizes and scalars stay, since other cells depend on them.
void Filler::redraw(const SlotRows& cells, bool keeps_order) {
  throw_if_interrupted();
  const auto stays = [&](int slot) {
    return space_.slots[slot].is_size || space_.is_lone(slot) ||
           (space_.slots[slot].order != 0 && keeps_order);
  };
  for (const auto& [slot, rows] : cells) {
    for (const std::size_t row : rows) narrower.known[space_.slots[slot].column][row] = stays(slot);
  }
  for (const auto& [slot, rows] : cells) {
    if (!stays(slot))
      fill(slot, rows, ValueStyle::random, space_.usual(slot, narrower.bounds[slot]));
  }
}

// A condition such as `i == j or x[i] != x[j]` compares each cell with many others, and so did not
// narrow it. Wherever it fails, one of its cells is drawn again.
void Filler::mend_pairs(const Atom& atom) {
  const Rule& rule = *atom.rule;
  if (rule.scope.indices.size() < 2 || !rule.is_checked) return;
  bool may_fail = !atom.slots.empty();
  visit_terms(rule.terms[0], [&](const Term& term) {
    may_fail &= !term.is_place() || outer_indices(term).size() < rule.scope.indices.size();
  });
  Evaluator evaluator(table);
  std::size_t redraws_left =
      std::min(redraws_for_a_member * table.cell_count() + spare_redraws, most_redraws_for_pairs);
  std::size_t pairs = 0;
  for (int pass = 0; may_fail && pass < most_passes_over_pairs && pairs < most_mended_pairs;
       ++pass) {
    may_fail = false;
    evaluator.each(rule.scope, [&] {
      for (++pairs; !evaluator.holds(rule.terms[0]).value_or(true); may_fail = true) {
        SlotRows cells;
        add_cells_of(rule.terms[0], evaluator, cells);
        if (cells.empty() || redraws_left-- == 0) throw DeadEnd{atom.slots[0]};
        redraw({cells[random_.below(cells.size())]}, false);
      }
      return true;
    });
  }
}

// Numbers the ways to give each cell a value within its bounds, and returns those numbers in a
// random order. Returns none if there are more than `most`, or unless each slot has one free
// integer cell.
Integers Filler::all_tuples(const SlotRows& cells, std::size_t most) {
  Wide count = 1;
  for (const auto& [slot, rows] : cells) {
    const Slot& about = space_.slots[slot];
    if (rows.size() > 1 || about.is_real || about.is_size || about.order != 0 ||
        space_.is_lone(slot) || !about.choices.empty())
      return {};
    count *= space_.capacity(slot, narrower.bounds[slot]);
  }
  Integers tuples(count <= most ? static_cast<std::size_t>(count) : 0);
  std::iota(tuples.begin(), tuples.end(), 0);
  shuffle_items(tuples, random_);
  return tuples;
}

// Gives the cells the values that all_tuples() numbered so, and says whether the rules allow them.
bool Filler::put_tuple(const SlotRows& cells, std::int64_t tuple) {
  for (const auto& [slot, rows] : cells) {
    const Span span = narrower.bounds[slot];
    const auto values = static_cast<std::int64_t>(span.most - span.least + 1);
    put(slot, rows[0], span.least + tuple % values);
    tuple /= values;
  }
  return std::ranges::all_of(cells, [&](const auto& cell) {
    const int column = space_.slots[cell.first].column;
    const std::size_t row = cell.second[0];
    return !narrower.narrow_cell(cell.first, row, Span::of(table[column][row]), space_.uses[column])
                .is_empty();
  });
}

// A member that has occurred often enough already is drawn again, at random. Where that has cost as
// much as trying every possible member would, it takes the next of those that is not yet tried.
void Filler::limit_repeats(const Collection& collection, Wide most_times) {
  const Rule& rule = *collection.rule;
  Evaluator evaluator(table);
  evaluator.each(rule.scope, [&] {
    std::unordered_map<std::uint64_t, int> seen;
    std::size_t tries = 0;
    Integers untried;
    return evaluator.each(rule.members, [&] {
      for (;; ++tries) {
        std::uint64_t hash = 0;
        for (const Term& term : rule.terms) {
          const std::optional<std::int64_t> integer =
              term.is_whole_value() ? std::nullopt : evaluator.integer(term);
          const std::optional<std::string> text = integer ? "" : evaluator.text(term);
          if (!text) return true;
          hash = Random(hash ^ integer.value_or(0)).next();
          for (const unsigned char c : *text) hash = Random(hash ^ c).next();
        }
        if (++seen[hash] <= most_times) return true;
        SlotRows cells;
        for (const Term& term : rule.terms) add_cells_of(term, evaluator, cells);
        if (cells.empty() || tries > redraws_for_a_member * seen.size() + spare_redraws)
          throw DeadEnd{collection.slots.empty() ? -1 : collection.slots[0]};
        if (untried.empty() && std::has_single_bit(tries))
          untried = all_tuples(cells, tuples_for_a_redraw * tries);
        bool is_put = false;
        for (; !is_put && !untried.empty(); untried.pop_back())
          is_put = put_tuple(cells, untried.back());
        if (!is_put) redraw(cells, rule.terms.size() > 1);
      }
    });
  });
}

void Filler::put_in_order(const Collection& collection) {
  const Rule& rule = *collection.rule;
  const int axis = collection.reach.members;
  Evaluator evaluator(table);
  Values keys;
  evaluator.each(rule.scope, [&] {
    return evaluator.each(rule.members, [&] {
      Values key;
      for (const Term& term : rule.terms) key.push_back(evaluator.value(term).value_or(Value{}));
      keys.push_back({std::move(key)});
      return true;
    });
  });
  if (axis <= shape_.test_axis || keys.size() != table.row_count(axis)) return;
  table = table.with_rows(axis, [&](std::size_t, Table::Rows rows) {
    Rows order(rows.size());
    std::iota(order.begin(), order.end(), rows.first);
    std::ranges::stable_sort(order,
                             [&](std::size_t a, std::size_t b) { return keys[a] < keys[b]; });
    return order;
  });
}

void Filler::mend_collection(const Collection& collection) {
  const Rule& rule = *collection.rule;
  const bool is_of_one_cell = rule.terms.size() == 1 && rule.terms[0].is(Term::Kind::cell);
  if (rule.kind == Rule::Kind::sorted && !is_of_one_cell) put_in_order(collection);
  const auto is_in_bounds = [](const ColumnUse& use) { return use.atom->is_in_bounds; };
  const bool is_met =
      is_of_one_cell &&
      std::ranges::all_of(space_.uses[space_.slots[collection.slots[0]].column], is_in_bounds);
  if (rule.kind != Rule::Kind::sorted && !is_met && collection.reach.group >= shape_.test_axis)
    limit_repeats(collection, 1);
}

void Filler::mend_tally_of_words(const Tally& tally) {
  const Term& condition = tally.rule->terms[0];
  const Term* counted = bounded_tally(condition, 0);
  if (counted == nullptr) counted = bounded_tally(condition, 1);
  const Term& word = counted->parts[0];
  const bool is_of_a_row = outer_indices(*counted).size() > 1;
  if (!word.is(Term::Kind::sequence) || is_of_a_row || tally.reach.group < shape_.test_axis) return;
  const Rule words{
      .terms = {word}, .scope = {.axis = counted->loop.from}, .members = counted->loop};
  limit_repeats({&words, {word.column}, tally.reach}, narrower.times_of(tally).most);
}

}  // namespace judge
