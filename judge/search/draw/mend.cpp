// This part of Filler meets the rules that cannot be met one cell at a time: patterns, counts,
// graphs and distinct tuples.

#include <algorithm>
#include <array>
#include <unordered_map>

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

void Filler::fit_count(const Total& total, const Rows& rows) {
  const int slot = total.slots[0];
  const Slot& about = space_.slots[slot];
  const int axis = space_.column_of(slot).axis;
  const auto counted_by = [&](const Total& each) {
    return cell_holding(about, each.inner.parts[1].constant);
  };
  const auto is_counted = [&](std::int64_t cell) {
    return std::ranges::any_of(space_.totals, [&](const Total& each) {
      return each.inner.is(Term::Kind::equal) && each.slots == total.slots &&
             counted_by(each) == cell;
    });
  };
  const Span span = space_.usual(slot, narrower.bounds[slot]);
  Integers others = about.choices;
  if (others.empty()) others = {cell_holding(about, span.least), cell_holding(about, span.most)};
  if (!std::ranges::all_of(others, is_counted)) std::erase_if(others, is_counted);
  std::erase(others, counted_by(total));
  Table::Cells& cells = table[about.column];
  const int group = std::max(total.reach.group, shape_.test_axis);
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::lower_bound(
        first, rows.end(), table.rows_within(axis, group, group_row(axis, *first, group)).end);
    Rows order(first, end);
    first = end;
    shuffle_items(order, random_);
    // Half of the time, alternate counts are met from opposite ends of the rows. That puts a maze's
    // start and goal far apart.
    if (random_.one_in(2))
      std::ranges::sort(order, {},
                        [&](std::size_t row) { return total.slot % 2 == 0 ? row : ~row; });
    auto count = static_cast<Wide>(
        std::ranges::count(order, counted_by(total), [&](std::size_t row) { return cells[row]; }));
    const Wide wanted = narrower.bounds[total.slot].nearest(count);
    for (const bool takes_counted : {false, true}) {
      for (std::size_t i = 0; i < order.size() && count != wanted; ++i) {
        std::int64_t& cell = cells[count > wanted ? order[order.size() - 1 - i] : order[i]];
        if (count > wanted && cell == counted_by(total) && !others.empty()) {
          cell = others[random_.below(others.size())], --count;
        } else if (count < wanted && cell != counted_by(total) &&
                   (takes_counted || !is_counted(cell))) {
          cell = counted_by(total), ++count;
        }
      }
    }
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
    if (!edge_list.is_tree || skipped < 0 || skipped > 1 || vertices.least != end - first + 1)
      throw DeadEnd{slots[1]};
    const Integers parents = parents_from(skipped == 1 ? 0 : std::ssize(*edges), *edges);
    for (std::size_t i = first; i < end; ++i)
      put(slots[1], rows[1][i], parents[i - first + skipped] + offset);
  }
}

// A member that has occurred often enough already is drawn again, at random.
void Filler::limit_repeats(const Collection& collection, Wide most_times) {
  const Rule& rule = *collection.rule;
  Evaluator evaluator(table);
  evaluator.each(rule.scope, [&] {
    std::unordered_map<std::uint64_t, int> seen;
    std::size_t tries = 0;
    return evaluator.each(rule.members, [&] {
      std::vector<std::pair<int, Rows>> cells;  // by slot
      for (std::size_t i = 0; i < rule.terms.size(); ++i) {
        const Term& term = rule.terms[i];
        const std::optional<std::size_t> row = evaluator.row_of(term);
        if (!row) return true;
        const int column = term.is(Term::Kind::cell) ? term.column : shape_.find(term.text)->column;
        const auto [first, end] =
            table.rows_within(shape_.columns[column].axis, shape_.columns[term.column].axis, *row);
        for (std::size_t leaf = first; leaf < end; ++leaf) {
          const int slot = space_.slot_at(table, column, leaf);
          if (cells.empty() || cells.back().first != slot) cells.emplace_back(slot, Rows());
          cells.back().second.push_back(leaf);
        }
      }
      for (;; ++tries) {
        std::uint64_t hash = 0;
        for (const auto& [slot, rows] : cells) {
          for (const std::size_t row : rows)
            hash = Random(hash ^ table[space_.slots[slot].column][row]).next();
        }
        if (++seen[hash] <= most_times) return true;
        if (tries > redraws_for_a_member * seen.size() + spare_redraws)
          throw DeadEnd{collection.slots[0]};
        const auto stays = [&](int slot) {
          return space_.slots[slot].is_size ||
                 (space_.slots[slot].order != 0 && rule.terms.size() > 1);
        };
        for (const auto& [slot, rows] : cells) {
          for (const std::size_t row : rows)
            narrower.known[space_.slots[slot].column][row] = stays(slot);
        }
        for (const auto& [slot, rows] : cells) {
          if (!stays(slot))
            fill(slot, rows, ValueStyle::random, space_.usual(slot, narrower.bounds[slot]));
        }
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
  const bool is_of_one_cell = rule.terms.size() == 1 && !rule.terms[0].is(Term::Kind::sequence);
  if (rule.kind == Rule::Kind::sorted && !is_of_one_cell) put_in_order(collection);
  const bool is_met =
      is_of_one_cell && space_.uses[space_.slots[collection.slots[0]].column].empty();
  if (rule.kind == Rule::Kind::distinct && !is_met && collection.reach.group >= shape_.test_axis)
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
