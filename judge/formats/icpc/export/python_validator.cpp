#include "formats/icpc/export/python_validator.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.h"
#include "formats/icpc/export/python_pattern.h"
#include "formats/icpc/export/resources.h"
#include "problem/input/table.h"

namespace judge::exporter {
namespace {

std::string python_bytes(std::string_view text) {
  std::string spelled = "b\"";
  for (const unsigned char c : text) {
    const bool is_plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    spelled += is_plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\x{:02x}", c);
  }
  return spelled + '"';
}

std::string python_value(const Value& value) {
  if (value.is<double>()) return fmt::format("real(\"{}\")", fixed_digits(value.as<double>()));
  if (value.is<std::string>()) return python_bytes(value.as<std::string>());
  if (!value.is<Values>()) return std::to_string(cell_of(value));
  std::vector<std::string> items;
  for (const Value& item : value.items()) items.push_back(python_value(item));
  return "[" + join(items, ", ") + "]";
}

// Translates the trees of the rules into Python expressions, which call the functions in
// resources/python/constraints.py.in. In that code, `r` holds the current row of each axis, and i0,
// i1 and so on are the free subscripts.
class PythonWriter {
 public:
  PythonWriter(const Shape& shape, const std::function<void(const std::string&)>& leave_out)
      : shape_(shape), leave_out_(leave_out) {}

  std::string rule(const Rule& written) {
    std::string test;
    if (written.kind == Rule::Kind::condition) {
      test = term(written.terms[0]);
    } else if (written.kind == Rule::Kind::rectangular) {
      test = fmt::format("rectangular({})", term(written.terms[0]));
    } else {
      test = fmt::format("is_{}({}, {}, {}, {})", function_of(written.kind).name,
                         "members(" + each(tuple(written.terms), written.members) + ")",
                         written.first, written.vertices ? term(*written.vertices) : "None",
                         written.source ? term(*written.source) : std::to_string(written.first));
      test = fmt::format("has_values(lambda: {})", test);
    }
    return fmt::format("    require(all({}), {})\n", each(test, written.scope),
                       python_bytes("breaks " + written.text));
  }

  std::string steps(const std::vector<LayoutStep>& all) {
    std::vector<std::string> written;
    for (const LayoutStep& step : all) {
      std::vector<std::string> items;
      for (const LayoutItem& item : step.items) {
        items.push_back(item.name < 0
                            ? python_bytes(item.literal)
                            : fmt::format("({}, {})", item.name, item.is_rest_of_line ? 1 : 0));
        if (!item.is_joined) continue;
        // Items that share one word, as in 3/4, are written as a list.
        const std::string last = std::move(items.back());
        items.pop_back();
        std::string& word = items.back();
        word =
            fmt::format("[{}, {}]", word[0] == '[' ? word.substr(1, word.size() - 2) : word, last);
      }
      written.push_back(step.kind == LayoutStep::Kind::line
                            ? fmt::format("(line, [{}])", join(items, ", "))
                        : step.kind == LayoutStep::Kind::repeat
                            ? fmt::format("(repeat, {}, {})", step.axis, steps(step.body))
                            : fmt::format("(either, {}, {})", step.selector, steps(step.body)));
    }
    return "[" + join(written, ", ") + "]";
  }

  std::string count(int axis) {
    if (const auto& stated = shape_.axes[axis].count) return "lambda r: " + term(*stated);
    return shape_.axes[axis].kind == Axis::Kind::tests ? "lambda r: CELLS[0][0]" : "None";
  }

 private:
  std::vector<std::string> terms(const std::vector<Term>& all) {
    std::vector<std::string> written;
    written.reserve(all.size());
    for (const Term& part : all) written.push_back(term(part));
    return written;
  }

  // Returns Python that yields `value` at each step of the loop where it exists.
  std::string each(const std::string& value, const Loop& loop) {
    std::string clauses = fmt::format(" for r in rows({}, {}, r)", loop.from, loop.axis);
    for (std::size_t i = 0; i < loop.indices.size(); ++i) {
      clauses +=
          fmt::format(" for i{} in below(lambda: {})", loop.indices[i], term(loop.limits[i]));
    }
    return fmt::format("existing((lambda: {}){})", value, clauses);
  }

  std::string tuple(const std::vector<Term>& all) {
    return fmt::format("({},)", join(terms(all), ", "));
  }

  // Returns Python that applies `function` to a value over a loop. The result is cached for each
  // place that the loop can be run from.
  std::string total(std::string_view function, const std::string& value, const Term& looping,
                    const std::vector<int>& indices) {
    std::string key = fmt::format("r[{}],", looping.loop.from);
    for (const int index : indices) {
      const bool picks_a_value = looping.is(Term::Kind::frequency) && index == looping.index;
      if (!picks_a_value && std::ranges::count(looping.loop.indices, index) == 0)
        key += fmt::format(" i{},", index);
    }
    return fmt::format("total({}, {}, ({}), lambda: {})", function, totals_++, key,
                       each(value, looping.loop));
  }

  std::string total(const Term& written) {
    const Term& inner = written.parts[0];
    if (is_count_by_tally(shape_, written)) {
      const std::string counts =
          total("tally", tuple({inner.parts[0]}), written, outer_indices(inner.parts[0]));
      return fmt::format("look_up({}, lambda: {})", counts, term(inner.parts[1]));
    }
    const std::string value = inner.is_comparison()
                                  ? fmt::format("same({})", join(terms(inner.parts), ", "))
                                  : term(inner);
    return total(fmt::format("{}_of", operator_of(written.kind).name), value, written,
                 outer_indices(written));
  }

  std::string leaf(const Term& written) {
    if (written.exact) return fmt::format("real(\"{}\")", written.exact->text());
    if (written.is(Term::Kind::literal)) return python_value(written.literal);
    if (written.is(Term::Kind::index)) return fmt::format("i{}", written.index);
    std::string row = fmt::format("r[{}]", written.start);
    bool may_lack_a_value = false;
    for (std::size_t i = 0; i < written.parts.size(); ++i) {
      row = fmt::format("step({}, {}, {})", written.path[i], row, term(written.parts[i]));
      may_lack_a_value |= !written.parts[i].is(Term::Kind::index);
    }
    if (shape_.columns[written.column].selector >= 0)
      row = fmt::format("present({}, {})", written.column, row);
    const std::string place = written.is(Term::Kind::cell)
                                  ? fmt::format("CELLS[{}][{}]", written.column, row)
                                  : fmt::format("whole({}, {})", written.column, row);
    return may_lack_a_value ? fmt::format("or_no_value(lambda: {})", place) : place;
  }

  std::string condition(const Term& written) {
    const std::vector<std::string> parts = terms(written.parts);
    if (written.is(Term::Kind::member))
      return fmt::format("({} in [{}])", parts[0], fmt::join(parts.begin() + 1, parts.end(), ", "));
    if (written.is(Term::Kind::prime)) return fmt::format("is_prime({})", parts[0]);
    if (!written.pattern) {
      return fmt::format("decide({}, lambda: {})", written.is(Term::Kind::any) ? "True" : "False",
                         join(parts, ", lambda: "));
    }
    const std::optional<std::string> pattern = python_pattern(written.pattern->text());
    if (!pattern)
      leave_out_(fmt::format("the pattern {}, which Python cannot match", written.pattern->text()));
    return pattern ? fmt::format("matches({}, {})", parts[0], python_bytes(*pattern)) : "True";
  }

  std::string operation(const Term& written) {
    const TermOperator& about = operator_of(written.kind);
    const std::vector<std::string> parts = terms(written.parts);
    // Python's own /, % and != do not behave as a rule's do, so these call the template's
    // functions.
    const bool is_own = written.is(Term::Kind::divide) || written.is(Term::Kind::remainder) ||
                        written.is(Term::Kind::unequal);
    if (about.symbol.empty() || is_own)
      return fmt::format("{}_({})", about.name, join(parts, ", "));
    return fmt::format("({} {} {})", parts[0], about.symbol, parts[1]);
  }

  std::string term(const Term& written) {
    switch (written.family()) {
      case TermFamily::unbound:
      case TermFamily::leaf: break;
      case TermFamily::arithmetic:
      case TermFamily::spelling:
      case TermFamily::comparison: return operation(written);
      case TermFamily::condition: return condition(written);
      case TermFamily::total: return total(written);
      case TermFamily::tally: {
        const std::string each_value =
            fmt::format("list(existing([lambda: {}]))", join(terms(written.parts), ", lambda: "));
        const std::string counts =
            total("frequencies", each_value, written, outer_indices(written));
        return written.is(Term::Kind::variety) ? fmt::format("len({})", counts)
                                               : fmt::format("{}[i{}]", counts, written.index);
      }
    }
    return leaf(written);
  }

  const Shape& shape_;
  const std::function<void(const std::string&)>& leave_out_;
  int totals_ = 0;
};

}  // namespace

std::string python_validator(const Shape& shape, const std::vector<GroupRules>& rules,
                             const std::function<void(const std::string&)>& leave_out) {
  PythonWriter writer(shape, leave_out);
  std::string axes;
  for (int axis = 0; axis < std::ssize(shape.axes); ++axis) {
    const Axis& about = shape.axes[axis];
    axes += fmt::format("    Axis({}, {}, {}, {}),\n", about.parent, about.length,
                        about.kind == Axis::Kind::text ? 1 : 0, writer.count(axis));
  }
  std::string columns;
  for (const Column& column : shape.columns) {
    columns += fmt::format("    Column({}, {}, {}, {}),\n", column.axis, column.measures,
                           column.selector, column.lines);
  }
  std::string names;
  for (const Name& name : shape.names) {
    names += fmt::format("    Name(\"{}\", \"{}\", {}),\n", name.text, type_name(name.type),
                         name.first_column());
  }
  std::string checks;
  for (const auto& [group, own] : rules) {
    if (!group.empty()) checks += fmt::format("    if group == {}:\n", python_bytes(group));
    for (const Rule& rule : own) {
      if (rule.is_checked) checks += (group.empty() ? "" : "    ") + writer.rule(rule);
    }
    if (!group.empty()) checks += "        return\n";
  }
  return substitute(formats_resource("icpc/export/python/constraints.py.in"),
                    {{"@axes@", axes},
                     {"@columns@", columns},
                     {"@names@", names},
                     {"@layout@", writer.steps(shape.layout)},
                     {"@checks@", checks}});
}

}  // namespace judge::exporter
