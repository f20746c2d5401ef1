#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "base/error.h"
#include "base/text.h"
#include "problem/input/rules.h"
#include "search/draw/derived_rules.h"
#include "search/draw/narrower.h"
#include "search/draw/nodes.h"
#include "search/draw/spacings.h"

namespace judge {
namespace {

constexpr Wide most_bytes_at_all = 2e8;

std::vector<std::int64_t> cells_between(char first, char last) {
  std::vector<std::int64_t> cells(last - first + 1);
  std::iota(cells.begin(), cells.end(), first);
  return cells;
}

std::string pattern_of_any(const Values& strings) {
  std::vector<std::string> alternatives;
  for (const Value& each : strings) {
    std::string& spelled = alternatives.emplace_back();
    for (const char c : each.as<std::string>()) {
      spelled +=
          (c & 0x80) != 0 ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<int>(c));
    }
  }
  return join(alternatives, "|");
}

// Builds a space from its rules. It files each rule as an atom, a collection, a tally, an edge list
// or a property of one slot. It then marks the sizes, and lets the narrower find the first bounds.
class SpaceMaker {
 public:
  explicit SpaceMaker(Space& space) : space_(space), shape_(*space.shape), nodes_(space) {}

  // False if nothing meets the rules.
  bool make() {
    for (int column = 0; column < std::ssize(shape_.columns); ++column) {
      const Column& about = shape_.columns[column];
      space_.slots.push_back({.column = column,
                              .is_real = about.scalar == Scalar::real,
                              .is_size = about.measures >= 0});
    }
    for (const Rule& rule : space_.rules) {
      std::ranges::move(consequences_of(shape_, rule), std::back_inserter(space_.derived));
    }
    for (const Rule& rule : space_.rules) add(rule);
    for (const Rule& rule : space_.derived) add(rule);
    for (int slot = 0; slot < std::ssize(space_.slots); ++slot) choose_characters(slot);
    mark_sizes();
    space_.uses.resize(shape_.columns.size());
    for (Atom& atom : space_.atoms) classify(atom);
    for (Collection& collection : space_.collections) note_barred_pairs(collection);
    space_.spacings = spacings_in(space_);
    return !is_barren_ && find_bounds();
  }

 private:
  Slot& slot(int index) { return space_.slots[index]; }

  void add(const Rule& rule) {
    if (rule.kind == Rule::Kind::condition) return add_condition(rule);
    if (rule.is_of_graph()) return add_edge_list(rule);
    if (!std::ranges::all_of(rule.terms, &Term::is_place))
      return space_.collections.push_back({&rule, {}, reach_of(shape_, rule.members)});
    if (rule.kind == Rule::Kind::rectangular) {
      for (int column = rule.terms[0].column + 1; shape_.columns[column].measures >= 0; ++column) {
        slot(column).is_uniform = true;
      }
      return;
    }
    Collection collection{&rule, {}, reach_of(shape_, rule.members)};
    for (const Term& term : rule.terms) collection.slots.push_back(nodes_.slot_of(term));
    if (rule.terms.size() == 1 && rule.terms[0].is(Term::Kind::cell)) {
      Slot& own = slot(collection.slots[0]);
      own.group = collection.reach.group;
      own.is_permutation |= rule.kind == Rule::Kind::permutation;
      own.is_distinct |= rule.kind != Rule::Kind::sorted;
      if (rule.kind == Rule::Kind::sorted) own.order = 1;
    }
    space_.collections.push_back(std::move(collection));
  }

  void add_edge_list(const Rule& rule) {
    std::vector<int> sizes;
    EdgeList made{.rule = &rule, .reach = reach_of(shape_, rule.members)};
    if (rule.vertices) made.vertices = nodes_.make(*rule.vertices, {}, sizes);
    for (const int size : sizes) slot(size).is_size = true;
    for (const Term& end : rule.terms) made.ends.push_back(nodes_.make(end, rule.members, sizes));
    auto same = std::ranges::find_if(space_.edge_lists, [&](const EdgeList& other) {
      return std::ranges::is_permutation(other.ends, made.ends, {}, &Node::slot, &Node::slot);
    });
    EdgeList& edge_list =
        same == space_.edge_lists.end() ? space_.edge_lists.emplace_back(made) : *same;
    const RuleFunction& function = function_of(rule.kind);
    if (function.is_directed) {
      edge_list.directed = &rule;
      edge_list.head = edge_list.ends[1].slot == made.ends[1].slot ? 1 : 0;
      if (rule.source) edge_list.source = nodes_.make(*rule.source, {}, sizes);
    }
    edge_list.is_tree |= function.is_tree;
    edge_list.is_simple |= rule.kind == Rule::Kind::simple;
    edge_list.is_connected |= function.is_connected;
    edge_list.is_acyclic |= rule.kind == Rule::Kind::acyclic;
  }

  void add_condition(const Rule& rule) {
    const Term& term = rule.terms[0];
    Atom atom{.rule = &rule};
    const Term& subject = term.parts[0];
    // The implied pattern that keeps a separator out of a word is not used for drawing, because it
    // allows almost any character. The final check still enforces it.
    if (rule.is_implied && term.pattern) return;
    if (bounds_decimals(term) || bounds_a_tally(rule)) return;
    const bool is_of_text = term.is(Term::Kind::matches) || subject.is_whole_value();
    if (is_of_text && subject.is_place() && restricts_whole(term)) return;
    atom.condition = nodes_.make(term, rule.scope, atom.slots);
    const std::vector<Node>& parts = atom.condition.parts;
    if (term.is(Term::Kind::member) && parts[0].covers && subject.is_place() &&
        are_literals(term)) {
      std::vector<std::int64_t> cells;
      for (std::size_t i = 1; i < parts.size(); ++i) {
        cells.push_back(cell_holding(slot(parts[0].slot), parts[i].constant));
      }
      restrict(parts[0].slot, cells);
    }
    if (term.is_ordering()) note_range(parts[0], parts[1]);
    space_.atoms.push_back(std::move(atom));
  }

  // Notes a rule such as `decimals(x) <= 2`, and says whether this is one.
  bool bounds_decimals(const Term& term) {
    if (!term.is_ordering() && !term.is(Term::Kind::equal)) return false;
    for (const std::size_t side : {0, 1}) {
      const Term& other = term.parts[1 - side];
      if (!term.parts[side].is(Term::Kind::decimals) || !other.is(Term::Kind::literal) ||
          !other.literal.is<std::int64_t>()) {
        continue;
      }
      const auto bound = static_cast<Wide>(other.literal.as<std::int64_t>());
      const Wide gap = term.is(Term::Kind::less) ? 1 : 0;
      const Span stated = term.is(Term::Kind::equal) ? Span::of(bound)
                          : side == 0                ? Span{0, bound - gap}
                                                     : Span{bound + gap, boundless};
      Slot& own = slot(nodes_.slot_of(term.parts[side].parts[0]));
      own.decimals = own.decimals & stated;
      return true;
    }
    return false;
  }

  // Notes a rule such as `frequency(a) <= k`, and says whether this is one.
  bool bounds_a_tally(const Rule& rule) {
    const Term& term = rule.terms[0];
    for (std::size_t side = 0; side < 2; ++side) {
      const Term* counted = bounded_tally(term, side);
      if (counted == nullptr) continue;
      Tally made{.rule = &rule, .reach = reach_of(shape_, counted->loop)};
      for (const Term& part : counted->parts) {
        made.slots.push_back(part.is(Term::Kind::cell) ? nodes_.slot_of(part) : -1);
      }
      const auto same = std::ranges::find_if(space_.tallies, [&](const Tally& other) {
        return std::ranges::is_permutation(other.slots, made.slots) &&
               other.reach.group == made.reach.group;
      });
      Tally& tally = same == space_.tallies.end() ? space_.tallies.emplace_back(made) : *same;
      const Node bound = nodes_.make(term.parts[1 - side], rule.scope, tally.bounding_slots);
      const int gap = term.is(Term::Kind::less) ? 1 : 0;
      const bool is_exact = term.is(Term::Kind::equal);
      const Term& own = term.parts[side];
      if ((side == 0 || is_exact) && !own.is(Term::Kind::least_of)) {
        tally.at_most.push_back({bound, -gap});
      }
      if ((side == 1 || is_exact) && !own.is(Term::Kind::greatest_of)) {
        tally.at_least.push_back({bound, gap});
      }
      return true;
    }
    return false;
  }

  static bool are_literals(const Term& term) {
    return std::all_of(term.parts.begin() + 1, term.parts.end(),
                       [](const Term& part) { return part.is(Term::Kind::literal); });
  }

  void restrict(int index, std::vector<std::int64_t> cells) {
    Slot& own = slot(index);
    std::erase_if(cells, [&](std::int64_t cell) {
      return !own.choices.empty() && std::ranges::count(own.choices, cell) == 0;
    });
    std::ranges::sort(cells, {}, [&](std::int64_t cell) { return value_in(own, cell); });
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    is_barren_ |= cells.empty() && space_.is_lone(index);
    if (!cells.empty()) own.choices = std::move(cells);
  }

  // Notes a rule that gives a pattern, or a list of the whole strings or arrays that are allowed,
  // and says whether that is enough to meet it.
  bool restricts_whole(const Term& term) {
    const Term& subject = term.parts[0];
    if (!std::ranges::all_of(subject.parts,
                             [](const Term& part) { return part.is(Term::Kind::index); }) &&
        nodes_.slot_of(subject) == subject.column) {
      return false;
    }
    const int index = nodes_.slot_of(subject);
    if (term.pattern && subject.is(Term::Kind::cell)) {
      std::vector<std::int64_t> cells = cells_between(0, '\x7f');
      std::erase_if(cells, [&](std::int64_t c) {
        return !term.pattern->matches(std::string(1, static_cast<char>(c)));
      });
      restrict(index, cells);
      return true;
    }
    if (term.pattern && !slot(index).automaton) {
      slot(index).automaton = std::make_shared<Automaton>(*term.pattern);
      return true;
    }
    if (!(term.is(Term::Kind::member) || term.is(Term::Kind::equal)) || !are_literals(term))
      return false;
    slot(index).members.clear();
    for (std::size_t i = 1; i < term.parts.size(); ++i)
      slot(index).members.push_back(term.parts[i].literal);
    if (subject.type.is(Scalar::string)) {
      slot(index).automaton =
          std::make_shared<Automaton>(Pattern(pattern_of_any(slot(index).members)));
      return true;
    }
    Table all(shape_);
    for (const Value& member : slot(index).members) all.add_value(index, member);
    for (int column = index; column <= shape_.find(subject.text)->column; ++column) {
      if (!all[column].empty()) restrict(column, all[column]);
    }
    return true;
  }

  void note_range(const Node& low, const Node& high) {
    if (!low.is(Term::Kind::cell) || !high.is(Term::Kind::cell) || low.slot == high.slot ||
        space_.column_of(low.slot).axis != space_.column_of(high.slot).axis)
      return;
    if (slot(low.slot).end_of_range == 0) slot(low.slot).end_of_range = -1;
    slot(high.slot).end_of_range = 1;
  }

  void note_barred_pairs(Collection& pairs) {
    const auto is_whole_number = [](const Term& term) {
      return term.is(Term::Kind::cell) && !term.type.is(Scalar::real);
    };
    if (pairs.slots.size() != 2 || !std::ranges::all_of(pairs.rule->terms, is_whole_number)) return;
    const auto are_the_pair = [&](const std::vector<Node>& nodes) {
      return std::ranges::all_of(nodes, &Node::covers) &&
             std::ranges::is_permutation(nodes, pairs.slots, {}, &Node::slot);
    };
    for (const Atom& atom : space_.atoms) {
      const Node& condition = atom.condition;
      if (atom.rule->scope.indices.size() > 1 || !are_the_pair(condition.parts)) continue;
      pairs.bars_equal_pairs |= condition.is(Term::Kind::less) || condition.is(Term::Kind::unequal);
      pairs.bars_reversed_pairs |= condition.term->is_ordering();
    }
    for (const EdgeList& edge_list : space_.edge_lists) {
      if (edge_list.is_acyclic && are_the_pair(edge_list.ends))
        pairs.bars_equal_pairs = pairs.bars_reversed_pairs = true;
    }
  }

  // Notes the patterns and the constants that a condition compares whole strings with.
  void note_spellings(const Node& condition) {
    for (const Node& word : condition.parts) {
      if (!word.is(Term::Kind::sequence) || !word.term->type.is(Scalar::string)) continue;
      auto& spellings = slot(word.slot).spellings;
      const auto add = [&](const Pattern& pattern) {
        spellings.push_back(std::make_shared<Automaton>(pattern));
      };
      if (spellings.empty() && slot(word.slot).automaton)
        spellings.push_back(slot(word.slot).automaton);
      if (spellings.empty()) add(Pattern("[a-z]*"));
      if (condition.term->pattern) add(*condition.term->pattern);
      for (const Term& other : condition.term->parts) {
        if (other.is(Term::Kind::literal) && !condition.is(Term::Kind::unequal))
          add(Pattern(pattern_of_any({other.literal})));
      }
    }
  }

  // Whether a rule asks for characters in the slot that need not be letters.
  bool names_characters(int index) const {
    bool is_named = false;
    for (const Atom& atom : space_.atoms) {
      visit_nodes(atom.condition, [&](const Node& node) {
        const auto is_constant = [&](const Node& part) {
          return part.is(Term::Kind::literal) &&
                 (node.term->is_ordering() || !Span{'a', 'z'}.has(part.constant));
        };
        is_named |= node.term->is_condition() && !node.is(Term::Kind::unequal) &&
                    std::ranges::count(node.parts, index, &Node::slot) > 0 &&
                    (node.term->pattern || std::ranges::any_of(node.parts, is_constant));
      });
    }
    return is_named;
  }

  void choose_characters(int index) {
    if (slot(index).column < 0) return;
    const int column = slot(index).column;
    if (shape_.columns[column].scalar != Scalar::character) return;
    std::vector<std::int64_t>& choices = slot(index).choices;
    const bool is_in_text = shape_.axes[shape_.columns[column].axis].kind == Axis::Kind::text;
    const bool is_named = names_characters(index);
    if (is_in_text && slot(column - 1).automaton) {
      choices.clear();
      for (const unsigned char c : slot(column - 1).automaton->alphabet()) choices.push_back(c);
      std::ranges::sort(choices);
    } else if (choices.empty() && index != column) {
      choices = slot(column).choices;
    } else if (choices.empty()) {
      choices = is_named ? cells_between(' ', '~') : cells_between('a', 'z');
      return void(slot(index).is_stated = is_named);
    } else if (const auto printable = std::ranges::count_if(
                   choices, [](std::int64_t c) { return c >= ' ' && c <= '~'; });
               printable > 0 && choices.size() > 32) {
      std::erase_if(choices, [](std::int64_t c) { return c < ' ' || c > '~'; });
    }
    slot(index).is_stated = true;
  }

  void mark_sizes() {
    const auto is_size = [&](int index) { return slot(index).is_size; };
    for (int pass = 0; pass < 3; ++pass) {
      for (const Atom& atom : space_.atoms) {
        if (!atom.condition.is(Term::Kind::equal) || !std::ranges::any_of(atom.slots, is_size))
          continue;
        const auto is_length = [&](int index) {
          return slot(index).column >= 0 && space_.column_of(index).measures >= 0;
        };
        const auto is_lone = [&](int index) {
          return slot(index).column < 0 || space_.is_lone(index);
        };
        const bool has_length = std::ranges::any_of(atom.slots, is_length);
        if (!has_length && !std::ranges::all_of(atom.slots, is_lone)) continue;
        // The items of a sum are sizes in `repeat sum(k)`, but not in `sum(a) % n == 0`.
        const bool counts_rows = has_length && !atom.condition.parts[0].is(Term::Kind::remainder);
        for (const int index : atom.slots) {
          if (counts_rows || slot(index).column >= 0) slot(index).is_size = !slot(index).is_real;
        }
      }
    }
    for (const Total& total : space_.totals) {
      for (const int index : total.slots)
        slot(index).is_size |= slot(total.slot).is_size && !slot(index).is_real;
    }
  }

  void classify(Atom& atom) {
    const Node& condition = atom.condition;
    const auto is_fixed_early = [&](const Node& side) {
      bool is_fixed = true;
      visit_nodes(side, [&](const Node& node) {
        is_fixed &= !node.is(Term::Kind::index) && !node.term->is_total() &&
                    !node.term->is_tally() &&
                    (!node.is(Term::Kind::cell) || space_.is_lone(node.slot));
      });
      return is_fixed;
    };
    const bool gives_bounds = condition.term->is_ordering() || condition.is(Term::Kind::equal);
    for (std::size_t side = 0; side < 2 && gives_bounds; ++side) {
      const Node& own = condition.parts[side];
      const Node& other = condition.parts[1 - side];
      if (!own.covers || !own.needs.empty()) continue;
      atom.is_settled |= other.is(Term::Kind::literal);
      slot(own.slot).is_stated |= other.is(Term::Kind::literal);
      if (own.term->is_total() || !is_fixed_early(other)) continue;
      atom.is_in_bounds = true;
      slot(own.slot).is_place |= side == 0 && std::ranges::any_of(atom.slots, [&](int index) {
                                   return index != own.slot && slot(index).is_size;
                                 });
    }
    if (condition.is(Term::Kind::member) && condition.parts[0].covers &&
        are_literals(*condition.term)) {
      atom.is_in_bounds = slot(condition.parts[0].slot).is_stated = true;
    }
    visit_nodes(condition, [&](const Node& node) {
      atom.is_over_tests |= shape_.has_tests() && node.term->is_total() && node.term->start == 0;
      if (node.term->is_condition()) note_spellings(node);
      if (!node.term->is_place() || atom.is_settled) return;
      std::vector<ColumnUse>& uses = space_.uses[node.term->column];
      const auto is_same = [&](const ColumnUse& use) {
        return use.atom == &atom && key_of(*use.cell->term) == key_of(*node.term);
      };
      if (std::ranges::none_of(uses, is_same)) uses.push_back({&atom, &node});
    });
  }

  // Moves the bounds of a double inwards, to where it has no more decimals than it may.
  void keep_to_decimals(int index) {
    const Wide units = space_.units_in_one(index);
    Span& span = space_.bounds[index];
    if (units == boundless || span.is_empty()) return;
    const auto inwards = [&](Wide least) -> Wide {
      if (std::abs(least) * units > 1e15L) return least;
      const auto nearest = static_cast<double>(std::round(least * units));
      const auto unit = static_cast<double>(units);
      return (nearest + (nearest / unit < static_cast<double>(least) ? 1 : 0)) / unit;
    };
    span = {inwards(span.least), 0 - inwards(-span.most)};
  }

  bool find_bounds() {
    for (const Slot& each : space_.slots) {
      const Column about = each.column < 0 ? Column{} : shape_.columns[each.column];
      space_.bounds.push_back(about.choices > 0 ? Span{0, static_cast<Wide>(about.choices - 1)}
                              : about.is_rank   ? Span{0, 999'999}
                              : about.scalar == Scalar::boolean ? Span{0, 1}
                              : about.measures >= 0             ? Span{0, boundless}
                                                                : Span{});
    }
    for (EdgeList& edge_list : space_.edge_lists) {
      edge_list.bars_repeats = std::ranges::any_of(space_.collections, [&](const Collection& each) {
        const std::vector ends{edge_list.ends[0].slot, edge_list.ends[1].slot};
        const bool is_of_records = each.slots.size() == 1 && ends[0] >= 0 &&
                                   slot(ends[0]).position >= 0 &&
                                   each.slots[0] + 1 == slot(ends[0]).column;
        return each.rule->kind == Rule::Kind::distinct &&
               (is_of_records || std::ranges::is_permutation(each.slots, ends));
      });
    }
    const Table nothing(shape_);
    Narrower narrower(space_, nothing);
    if (!narrower.settle(Narrower::Stage::first)) return false;
    space_.bounds = narrower.bounds;
    for (int index = 0; index < std::ssize(space_.slots); ++index) keep_to_decimals(index);
    for (const Spacing& spacing : space_.spacings) {
      const Wide gap = narrower.gap_of(spacing);
      if (gap < 0) continue;
      Slot& own = slot(spacing.slot);
      own.order = spacing.order;
      own.group = spacing.reach.group;
      own.is_distinct |= gap > 0 || spacing.strict_links > 0;
    }
    for (int column = 0; column < std::ssize(shape_.columns); ++column) {
      const Span span = space_.usual(column, space_.bounds[column]);
      const Column& about = shape_.columns[column];
      const bool is_one_byte = about.measures >= 0 ||
                               shape_.axes[about.axis].kind == Axis::Kind::text || span.is_empty();
      const Wide digits =
          static_cast<Wide>(fmt::formatted_size("{:.0f}", std::max(-span.least, span.most)));
      space_.widths.push_back(is_one_byte ? 1 : std::min<Wide>(digits, 19) + 1);
    }
    if (narrower.least_bytes() > most_bytes_at_all) {
      throw InputError(
          fmt::format("even the smallest input is too large to make: it has about {:.0f} bytes",
                      narrower.least_bytes()));
    }
    return true;
  }

  Space& space_;
  const Shape& shape_;
  NodeMaker nodes_;
  bool is_barren_ = false;
};

std::shared_ptr<Space> space_if_any(const std::shared_ptr<const Shape>& shape, Rules rules) {
  const auto space = std::make_shared<Space>(Space{shape, std::move(rules)});
  std::ranges::move(rules_of_layout(*shape), std::back_inserter(space->rules));
  return SpaceMaker(*space).make() ? space : nullptr;
}

}  // namespace

std::shared_ptr<const Space> make_space(const std::shared_ptr<const Shape>& shape, Rules rules,
                                        Vocabulary vocabulary) {
  if (const auto space = space_if_any(shape, rules)) {
    space->vocabulary = std::move(vocabulary);
    return space;
  }
  // Only the rules that the contradiction needs are named.
  constexpr std::size_t most_tried = 100;
  const std::vector<std::string> lines = rule_lines(rules);
  for (std::size_t i = 0; i < std::min(lines.size(), most_tried); ++i) {
    Rules others = rules;
    std::erase_if(others, [&](const Rule& rule) { return rule.text == lines[i]; });
    if (!space_if_any(shape, others)) rules = std::move(others);
  }
  throw InputError("no input can meet these rules together: " + join(rule_lines(rules), "; "));
}

}  // namespace judge
