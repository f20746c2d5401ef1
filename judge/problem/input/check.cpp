#include "problem/input/check.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problem/input/evaluator.h"
#include "problem/input/graph_check.h"
#include "problem/input/guards.h"

namespace judge {
namespace {

std::string in_brief(const Value& value) { return literal_of(value, 60); }

// The values that a rule such as distinct(x, y) takes together. They are coded as integers that
// have the same order.
struct Members {
  std::size_t width = 0;            // the number of terms in one member
  std::vector<std::int64_t> codes;  // member by member
  bool are_ranks = false;           // If this is false, each number is its own code.

  std::size_t size() const { return codes.size() / width; }
  std::strong_ordering compare(std::size_t a, std::size_t b) const {
    const std::int64_t* cells = codes.data();
    for (std::size_t i = 0; i < width; ++i) {
      if (const auto order = cells[a * width + i] <=> cells[b * width + i]; order != 0)
        return order;
    }
    return std::strong_ordering::equal;
  }

  // Codes each value by its rank. Each value comes with its position in `codes`.
  template <typename T, typename Less>
  void rank(std::vector<std::pair<T, std::size_t>>& values, const Less& less) {
    std::sort(values.begin(), values.end(), [&](const auto& a, const auto& b) {
      throw_if_interrupted();
      return less(a.first, b.first);
    });
    std::int64_t code = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (i > 0 && less(values[i - 1].first, values[i].first)) ++code;
      codes[values[i].second] = code;
    }
  }
};

class Checker {
 public:
  Checker(const Table& table, const Rules& rules)
      : table_(table), shape_(table.shape()), rules_(rules), evaluator_(table) {}

  std::optional<RuleViolation> check(const Rule& rule) {
    if (evaluator_.each(rule.scope, [&] { return keeps(rule); })) return std::nullopt;
    std::string lead = rule.is_written ? fmt::format("breaks {}: ", rule.text) : "";
    if (shape_.has_tests() && rule.scope.axis != 0) {
      lead = fmt::format("test {}{} {}", evaluator_.at.rows[shape_.test_axis] + 1,
                         lead.empty() ? ":" : "", lead);
    } else if (rule.is_written) {
      lead = "the input " + lead;
    }
    rule_violation_.message.insert(0, lead);
    return rule_violation_;
  }

 private:
  bool fault(std::string cause, int column = -1, std::size_t row = 0) {
    rule_violation_ = {std::move(cause), column, row};
    return false;
  }

  // Names a cell with the name's own subscripts, as in "a[3]". If `term` picks a repetition by a
  // subscript, that one is given too.
  std::string spelled(int column, std::size_t row, const Term* term = nullptr) const {
    if (column < 0) return "a value";
    std::string text = shape_.columns[column].name;
    if (shape_.find(text) == nullptr) return "a repeat";
    const Name& name = *shape_.find(text);
    const bool is_of_node = name.type.has_nodes() && column == name.column;
    const int outer = term != nullptr ? std::min(term->start, name.base) : name.base;
    std::vector<std::size_t> subscripts =
        subscripts_of(table_, shape_.columns[column].axis, row, outer);
    if (is_of_node) subscripts.pop_back();
    for (const std::size_t i : subscripts) text += fmt::format("[{}]", i);
    return is_of_node ? text + ".val" : text;
  }

  bool keeps(const Rule& rule) {
    switch (rule.kind) {
      case Rule::Kind::condition:
        return evaluator_.holds(rule.terms[0]).value_or(true) || explain(rule);
      case Rule::Kind::rectangular: return is_rectangular(rule.terms[0]);
      case Rule::Kind::distinct: return gather(rule) && is_distinct(rule);
      case Rule::Kind::sorted: return gather(rule) && is_sorted(rule);
      case Rule::Kind::permutation: return gather(rule) && is_in_range(rule) && is_distinct(rule);
      case Rule::Kind::graph:
      case Rule::Kind::simple:
      case Rule::Kind::connected:
      case Rule::Kind::acyclic:
      case Rule::Kind::tree:
      case Rule::Kind::rooted:
      case Rule::Kind::reachable: break;
    }
    return keeps_graph(rule);
  }

  // Fills `members_`. Returns false if a member has no value.
  bool gather(const Rule& rule) {
    members_ = {rule.terms.size()};
    std::vector<std::int64_t>& codes = members_.codes;
    std::vector<std::pair<Value, std::size_t>> wholes;
    std::vector<std::pair<Number, std::size_t>> numbers;  // those that are no 64-bit integers
    const bool have_values = evaluator_.each(rule.members, [&] {
      const std::size_t first = codes.size();
      bool has_value = true;
      for (const Term& term : rule.terms) {
        if (term.is_whole_value()) {
          std::optional<Value> value = evaluator_.value(term);
          if (!value) break;
          has_value &= !value->is_null();
          wholes.emplace_back(std::move(*value), codes.size());
          codes.push_back(0);
          continue;
        }
        const std::optional<Number> number = evaluator_.number(term);
        if (!number) break;
        const std::optional<std::int64_t> small = number->small_integer();
        if (!small) numbers.emplace_back(*number, codes.size());
        has_value &= number->has_value();
        codes.push_back(small.value_or(0));
      }
      if (codes.size() == first + members_.width) return has_value;
      codes.resize(first);
      while (!wholes.empty() && wholes.back().second >= first) wholes.pop_back();
      while (!numbers.empty() && numbers.back().second >= first) numbers.pop_back();
      return true;
    });
    if (!have_values) return fault_here(rule, "has no value");
    members_.rank(wholes, std::less<Value>());
    members_.are_ranks = !numbers.empty();
    if (!members_.are_ranks) return true;
    const std::size_t wide = numbers.size();
    for (std::size_t i = 0, next_wide = 0; i < codes.size(); ++i) {
      if (next_wide < wide && numbers[next_wide].second == i) {
        ++next_wide;
      } else if (!rule.terms[i % members_.width].is_whole_value()) {
        numbers.emplace_back(Number(codes[i]), i);
      }
    }
    members_.rank(numbers, [](const Number& a, const Number& b) { return a.compare(b) < 0; });
    return true;
  }

  // Moves the evaluator to the first member for which `is_sought` holds, and says whether there is
  // one.
  bool seek_member(const Rule& rule, const std::function<bool()>& is_sought) {
    const auto exists = [&](const Term& term) { return evaluator_.value(term).has_value(); };
    return !evaluator_.each(
        rule.members, [&] { return !std::ranges::all_of(rule.terms, exists) || !is_sought(); });
  }

  void seek_member(const Rule& rule, std::size_t position) {
    seek_member(rule, [&] { return position-- == 0; });
  }

  // Moves the evaluator to the first member with a number that is not from `rule.first` to `last`.
  bool seek_stray(const Rule& rule, const Number& last) {
    const auto strays = [&](const Number& number) {
      return !number.is_integer() || number.compare(Number(rule.first)) < 0 ||
             number.compare(last) > 0;
    };
    const auto code_strays = [&](std::int64_t code) { return strays(Number(code)); };
    const auto term_strays = [&](const Term& term) {
      return strays(evaluator_.number(term).value_or(last));
    };
    return (members_.are_ranks || std::ranges::any_of(members_.codes, code_strays)) &&
           seek_member(rule, [&] { return std::ranges::any_of(rule.terms, term_strays); });
  }

  std::string shown(const Term& term) {
    if (term.is_whole_value()) return in_brief(evaluator_.value(term).value_or(null_value()));
    return std::string(cut(evaluator_.text(term).value_or("absent"), 60));
  }

  // Shows the member that the evaluator is at.
  std::string shown(const Rule& rule) {
    std::vector<std::string> texts;
    for (const Term& term : rule.terms) texts.push_back(shown(term));
    return join(texts, " ");
  }

  bool fault_here(const Rule& rule, std::string_view cause) {
    const auto place = std::ranges::find_if(rule.terms, &Term::is_place);
    const std::optional<std::size_t> row =
        place == rule.terms.end() ? std::nullopt : evaluator_.row_of(*place);
    const int column = row ? place->column : -1;
    const std::string subject =
        rule.is_of_graph() ? "the edge " + shown(rule) : spelled(column, row.value_or(0));
    return fault(fmt::format("{} {}", subject, cause), column, row.value_or(0));
  }

  bool is_in_range(const Rule& rule) {
    const std::int64_t last = rule.first + static_cast<std::int64_t>(members_.size()) - 1;
    return !seek_stray(rule, Number(last)) ||
           fault_here(rule,
                      fmt::format("must be from {} to {}, got {}", rule.first, last, shown(rule)));
  }

  bool is_sorted(const Rule& rule) {
    for (std::size_t i = 1; i < members_.size(); ++i) {
      if (members_.compare(i - 1, i) <= 0) continue;
      seek_member(rule, i - 1);
      const std::string before = shown(rule);
      seek_member(rule, i);
      return fault_here(rule, fmt::format("must not be less than the item before it, {}, got {}",
                                          before, shown(rule)));
    }
    return true;
  }

  bool is_distinct(const Rule& rule) {
    std::vector<std::size_t> order(members_.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.data(), order.data() + order.size(), [&](std::size_t a, std::size_t b) {
      throw_if_interrupted();
      return members_.compare(a, b) < 0;
    });
    for (std::size_t i = 1; i < order.size(); ++i) {
      if (members_.compare(order[i - 1], order[i]) != 0) continue;
      seek_member(rule, order[i]);
      return fault_here(rule,
                        fmt::format("must differ from the other items, but item {} is also {}",
                                    order[i - 1], shown(rule)));
    }
    return true;
  }

  bool keeps_graph(const Rule& rule) {
    const std::optional<Number> vertices =
        rule.vertices ? evaluator_.number(*rule.vertices) : std::nullopt;
    const std::optional<Number> source =
        rule.source ? evaluator_.number(*rule.source) : Number(rule.first);
    if (!vertices || !source) return true;
    if (!vertices->is_integer()) return fault("the number of vertices has no whole value");
    const Number last = vertices->apply(Term::Kind::add, Number(rule.first - 1));
    const auto among = [&] {
      return fmt::format("among the {} vertices from {}", cut(vertices->text(), 60), rule.first);
    };
    if (rule.source && (!source->is_integer() || source->compare(Number(rule.first)) < 0 ||
                        source->compare(last) > 0)) {
      return fault(fmt::format("{} is not {}", cut(source->text(), 60), among()));
    }
    if (!gather(rule)) return false;
    if (seek_stray(rule, last)) return fault_here(rule, "has an end that is not " + among());
    // The ends are coded as ranks only if there are more vertices than 64 bits can number, and no
    // list of edges can connect so many.
    const std::optional<std::int64_t> count =
        vertices->compare(Number(0)) < 0 ? 0 : vertices->small_integer();
    if (!count && function_of(rule.kind).is_connected) {
      return fault(fmt::format("{} vertices cannot be joined by {}", cut(vertices->text(), 60),
                               count_of(members_.size(), "edge")));
    }
    std::vector<Edge> edges(members_.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
      edges[i] = {members_.codes[2 * i], members_.codes[2 * i + 1]};
    }
    const std::optional<GraphFault> found =
        graph_fault(rule, count.value_or(0), edges, source->small_integer().value_or(0));
    if (!found) return true;
    if (!found->edge) return fault(found->cause);
    seek_member(rule, *found->edge);
    return fault_here(rule, found->cause);
  }

  // Every array at one depth is as long as the first, and so are the strings at the bottom.
  bool is_rectangular(const Term& array) {
    const std::optional<std::size_t> own_row = evaluator_.row_of(array);
    const int outer = shape_.columns[array.column].axis;
    for (int column = array.column + 1; own_row && shape_.columns[column].measures >= 0; ++column) {
      const auto [first, end] = table_.rows_within(shape_.columns[column].axis, outer, *own_row);
      const Table::Cells& lengths = table_[column];
      for (std::size_t row = first; row < end; ++row) {
        if (lengths[row] == lengths[first]) continue;
        return fault(fmt::format("{} must have length {} like the first row, got {}",
                                 spelled(column, row), lengths[first], lengths[row]),
                     column, row);
      }
    }
    return true;
  }

  // Returns the constant bound that the rule's own line puts on `place`: the lower for side 0, and
  // the upper for side 1.
  const Value* bound_of(const Rule& rule, const Term& place, int side) const {
    for (const Rule& other : rules_) {
      const Term& term = other.terms[0];
      if (other.text != rule.text || !term.is(Term::Kind::at_most)) continue;
      if (term.parts[side].is(Term::Kind::literal) && term.parts[1 - side].at == place.at) {
        return &term.parts[side].literal;
      }
    }
    return nullptr;
  }

  // Puts in words what a condition with constants asks of one place. Returns "" for any other
  // condition.
  std::string demand_on(const Rule& rule, const Term& place, bool is_length) const {
    const Term& term = rule.terms[0];
    if (term.pattern) return "must match " + term.pattern->text();
    Values constants;
    for (const Term& part : term.parts) {
      if (part.is(Term::Kind::literal)) constants.push_back(part.literal);
      if (!part.is(Term::Kind::literal) && &part != &place) return "";
    }
    if (term.is(Term::Kind::member)) return "must be one of " + in_brief({constants});
    if (term.is(Term::Kind::equal) && is_length)
      return "must have length " + in_brief(constants[0]);
    const Value* least = bound_of(rule, place, 0);
    const Value* most = bound_of(rule, place, 1);
    if (least == nullptr || most == nullptr) return "";
    return fmt::format("must {} from {} to {}", is_length ? "have a length" : "be",
                       in_brief(*least), in_brief(*most));
  }

  bool explain(const Rule& rule) {
    std::vector<const Term*> named;
    add_named(rule.terms[0], named);
    std::vector<std::string> facts;
    fault("");
    for (const Term* term : named) {
      const std::string value = shown(*term);
      const std::optional<std::size_t> found =
          term->is_place() ? evaluator_.row_of(*term) : std::nullopt;
      if (!found) {
        const std::string fact = fmt::format("{} is {}", subject_of(*term), value);
        if (std::ranges::count(facts, fact) == 0) facts.push_back(fact);
        continue;
      }
      const std::size_t row = *found;
      const Column& column = shape_.columns[term->column];
      if (rule_violation_.column < 0 || column.axis >= shape_.columns[rule_violation_.column].axis)
        fault("", term->column, row);
      const bool is_length = term->is(Term::Kind::cell) && column.measures > shape_.test_axis;
      const std::string name = spelled(term->column, row, term);
      const std::string demand = rule.is_written ? "" : demand_on(rule, *term, is_length);
      const std::string fact =
          demand.empty() ? fmt::format("{}{} is {}", name, is_length ? ".length" : "", value)
                         : fmt::format("{} {}, got {}", name, demand, value);
      if (std::ranges::count(facts, fact) == 0) facts.push_back(fact);
    }
    rule_violation_.message = facts.empty() ? "it never holds" : join(facts, ", ");
    return false;
  }

  // Names a term that is not a single cell of the input.
  std::string subject_of(const Term& term) {
    if (term.is(Term::Kind::decimals)) return "its number of decimals";
    if (term.is_tally()) {
      return fmt::format("the {} of {}", term.text, cut(evaluator_.counted_value(term), 60));
    }
    return (term.is_total() ? "the " : "") + term.text;
  }

  static void add_named(const Term& term, std::vector<const Term*>& named) {
    if (is_guard(term)) return;
    if (term.is(Term::Kind::decimals)) named.push_back(term.parts.data());
    if (term.is_place() || term.is_total() || term.is_tally() || term.is(Term::Kind::index) ||
        term.is(Term::Kind::decimals))
      return named.push_back(&term);
    for (const Term& part : term.parts) add_named(part, named);
  }

  const Table& table_;
  const Shape& shape_;
  const Rules& rules_;
  Evaluator evaluator_;
  Members members_;
  RuleViolation rule_violation_;
};

}  // namespace

std::optional<RuleViolation> first_rule_violation(const Table& table, const Rules& rules) {
  Checker checker(table, rules);
  for (const Rule& rule : rules) {
    if (!rule.is_checked) continue;
    if (std::optional<RuleViolation> rule_violation = checker.check(rule)) return rule_violation;
  }
  return std::nullopt;
}

std::vector<std::size_t> subscripts_of(const Table& table, int axis, std::size_t row, int outer) {
  std::vector<std::size_t> subscripts;
  for (; axis != outer; axis = table.shape().axes[axis].parent) {
    const std::size_t parent = table.parent_row(axis, row);
    subscripts.insert(subscripts.begin(), row - table.rows_under(axis, parent).first);
    row = parent;
  }
  return subscripts;
}

}  // namespace judge
