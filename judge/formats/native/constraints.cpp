#include "formats/native/constraints.h"

#include <fmt/format.h>

#include <cmath>

#include "base/faults.h"
#include "formats/native/vocabulary.h"
#include "formats/native/yaml_value.h"
#include "problem/input/layout.h"
#include "problem/input/rules.h"
#include "problem/input/scanner.h"
#include "problem/interval.h"

namespace judge {
namespace {

// A bound on an integer may be written as 1e9, though a value in a case may not.
Value read_bound(const YamlNode& node, Type type, std::string_view rule) {
  const bool is_integer = type.is(Scalar::int32) || type.is(Scalar::int64);
  if (is_integer && node.is_scalar()) {
    const std::string_view text = node.text();
    const std::size_t mark = text.find_first_of("eE");
    const auto zeros = mark == std::string_view::npos || mark == 0
                           ? std::nullopt
                           : parse_scalar(Scalar::int32, text.substr(mark + 1));
    if (zeros && zeros->as<std::int64_t>() >= 0 && zeros->as<std::int64_t>() < 19) {
      const std::string digits =
          std::string(text.substr(0, mark)).append(zeros->as<std::int64_t>(), '0');
      if (auto value = parse_scalar(type.scalar, digits)) return std::move(*value);
    }
  }
  if (type.is(Scalar::real)) return {node.number()};
  return read_value(node, type, rule);
}

Interval<Value> read_interval(const YamlNode& node, Type type, std::string_view rule) {
  if (!node.is_list() || node.items().size() != 2) node.fail_expecting("two values, [min, max]");
  Interval<Value> interval{read_bound(node.items()[0], type, rule),
                           read_bound(node.items()[1], type, rule)};
  if (interval.most < interval.least) node.fail("the greater bound comes first; write [min, max]");
  return interval;
}

Interval<Value> read_length(const YamlNode& node) {
  constexpr Type whole{Scalar::int32};
  Interval<Value> length = node.is_list() ? read_interval(node, whole, "length")
                                          : Interval<Value>{read_bound(node, whole, "length"),
                                                            read_bound(node, whole, "length")};
  if (length.least.as<std::int64_t>() < 0) node.fail("a length cannot be negative");
  return length;
}

Pattern read_pattern(const YamlNode& node) {
  if (!node.is_scalar()) node.fail_expecting("a pattern in quotes");
  const std::string text(node.text());
  return parsed_at(node, [&] { return Pattern(text); });
}

bool rule_applies(std::string_view rule, Type type) {
  if (rule == "one_of") return true;
  if (rule == "range") {
    return !type.is_array() && !type.is(Scalar::string) && !type.is(Scalar::boolean);
  }
  if (rule == "pattern") return type.is(Scalar::string) || type.is(Scalar::character);
  if (rule == "length") return type.is_array() || type.is(Scalar::string);
  if (rule == "rectangular") return type.depth > 1 || type == Type{Scalar::string, 1};
  return type.is_array();
}

// Translates the map form into the rules that say the same.
class MapReader {
 public:
  explicit MapReader(const Shape& shape) : shape_(shape) {}

  void read(const YamlNode& node, const Term& place, const std::string& text, Type type) {
    node.allow_keys(vocabulary::constraint_keys);
    for (const auto& [key, value] : node.entries()) {
      if (rule_applies(key.text(), type)) continue;
      const bool fits_items = type.is_array() && key.text() != "rectangular";
      key.fail(fmt::format("'{}' does not apply to {}; {}", key.text(), type_name(type),
                           fits_items ? "put it under 'items'" : "remove it"));
    }
    if (const auto range = node.find("range"))
      add_range(read_interval(*range, type, "range"), place, text);
    if (const auto list = node.find("one_of")) {
      Type listed = type;
      ++listed.depth;
      const Value choices = read_value(*list, listed, "one_of");
      if (choices.items().empty()) list->fail("no value can be one of none; list at least one");
      Term member{.kind = Term::Kind::member, .parts = {place}};
      for (const Value& choice : choices.items()) member.parts.push_back(literal_term(choice));
      const std::string shown = literal_of(choices);
      add(member, fmt::format("{} in {{{}}}", text, shown.substr(1, shown.size() - 2)));
    }
    if (const auto pattern = node.find("pattern")) {
      add({.kind = Term::Kind::matches, .parts = {place}, .pattern = read_pattern(*pattern)},
          fmt::format(
              "{} matches \"{}\"", text,
              substitute(pattern->text(),
                         {{"\\\\", "\\\\"}, {"\\\"", "\\\""}, {"\"", "\\\""}, {"\n", "\\n"}})));
    }
    if (const auto length = node.find("length")) {
      add_range(read_length(*length), {.kind = Term::Kind::length, .parts = {place}, .at = 1},
                text + ".length");
    }
    if (const auto items = node.find("items")) {
      const std::string index = next_index(text);
      read(*items, binary_term(Term::Kind::item, place, {.kind = Term::Kind::name, .text = index}),
           fmt::format("{}[{}]", text, index), type.item());
    }
    for (const auto& [key, kind] : {std::pair{"sorted", Rule::Kind::sorted},
                                    {"distinct", Rule::Kind::distinct},
                                    {"rectangular", Rule::Kind::rectangular}}) {
      if (const auto flag = node.find(key); flag && flag->boolean())
        add(place, fmt::format("{}({})", key, text), kind);
    }
  }

  Rules rules;

 private:
  void add(const Term& term, const std::string& text, Rule::Kind kind = Rule::Kind::condition) {
    rules.push_back(
        bind_rule(shape_, {.kind = kind, .terms = {term}, .text = text, .is_written = false}));
  }

  void add_range(const Interval<Value>& range, const Term& place, const std::string& name) {
    const Term least = literal_term(range.least);
    if (place.is(Term::Kind::length) && range.least == range.most) {
      return add(binary_term(Term::Kind::equal, place, least),
                 name + " == " + literal_of(range.least));
    }
    const std::string text =
        fmt::format("{} <= {} <= {}", literal_of(range.least), name, literal_of(range.most));
    add(binary_term(Term::Kind::at_most, least, place), text);
    add(binary_term(Term::Kind::at_most, place, literal_term(range.most)), text);
  }

  // Returns the first of i, j, k and so on that is not taken.
  std::string next_index(const std::string& text) const {
    for (int i = 0;; ++i) {
      std::string name = i < 3 ? std::string(1, static_cast<char>('i' + i)) : fmt::format("i{}", i);
      if (shape_.find(name) == nullptr && !contains(text, '[' + name + ']')) return name;
    }
  }

  const Shape& shape_;
};

// Runs a parser of the node's text, and moves its error to where that text stands in the file.
template <typename Parse>
auto parsed_in_place(const YamlNode& node, const Parse& parse) {
  const std::string text = node.prose();
  const std::string_view file = node.source().text();
  const auto is_joined = [&](std::string_view line) {
    return !contains(file.substr(node.offset()), line);
  };
  if (node.is_folded() || (file.substr(node.offset()).starts_with('>') &&
                           std::ranges::any_of(split_lines(text), is_joined))) {
    node.fail("YAML joins these lines into one; to keep them apart, put '|' after the key");
  }
  try {
    return parse(text);
  } catch (const InputError& error) {
    const Diagnostic& inner = error.diagnostics().front();
    const bool is_block = file[node.offset()] == '|';
    const std::size_t from =
        is_block ? node.source().start_of_line(node.line() + std::max(inner.place.line, 1))
                 : node.offset();
    const std::size_t at =
        inner.excerpt.empty() ? std::string_view::npos : file.find(inner.excerpt, from);
    if (at > file.find('\n', from)) node.fail(inner.message);
    Diagnostic placed = node.source().diagnostic(at, inner.message);
    placed.place.column += inner.place.column - 1;
    throw InputError({placed});
  }
}

// YAML ends an item of [...] at a comma, where a rule might have gone on to list more terms.
void refuse_split_rules(const YamlNode& list, const Shape& shape) {
  if (!list.is_list() || !list.is_flow()) return;
  const std::string_view file = list.source().text();
  const auto is_unquoted = [&](const YamlNode& item) {
    return item.is_scalar() && file[item.offset()] != '"' && file[item.offset()] != '\'';
  };
  const std::vector<YamlNode> items = list.items();
  for (std::size_t i = 1; i < items.size(); ++i) {
    if (!is_unquoted(items[i - 1]) || !is_unquoted(items[i]) ||
        items[i - 1].line() != items[i].line()) {
      continue;
    }
    const std::string whole = fmt::format("{}, {}", items[i - 1].prose(), items[i].prose());
    try {
      parse_rules(shape, whole);
    } catch (const InputError&) {
      continue;
    }
    items[i - 1].fail(fmt::format(
        "'{}' can be one rule, but YAML splits it at the comma; put each rule in quotes", whole));
  }
}

}  // namespace

Rules read_constraints(const YamlNode& node, const std::shared_ptr<const Shape>& shape) {
  if (node.is_empty()) return {};
  if (!shape) {
    node.fail(
        "constraints are on the names of a layout or a function; add 'input', add 'function', or "
        "write a validator");
  }
  Faults faults;
  if (!node.is_map()) {
    refuse_split_rules(node, *shape);
    Rules rules;
    for (const YamlNode& lines : node.one_or_many()) {
      const auto parse = [&](const std::string& text) { return parse_rules(*shape, text); };
      faults.attempt(
          [&] { std::ranges::move(parsed_in_place(lines, parse), std::back_inserter(rules)); });
      if (const std::string excess = excess_of(rules); !excess.empty()) lines.fail(excess);
    }
    faults.throw_if_any();
    return rules;
  }
  std::vector<std::string> names;
  for (const Name& name : shape->names) names.push_back(name.text);
  node.allow_keys(names);
  MapReader reader(*shape);
  for (const Name& name : shape->names) {
    const auto rules = node.find(name.text);
    if (!rules) continue;
    faults.attempt([&] {
      reader.read(*rules, {.kind = Term::Kind::name, .text = name.text, .at = 1}, name.text,
                  name.type);
    });
  }
  faults.throw_if_any();
  return std::move(reader.rules);
}

std::shared_ptr<const InputForm> read_input_form(const YamlNode& root, const Problem& problem) {
  InputForm form{shape_of(problem)};
  if (const auto layout = root.find("input")) {
    if (problem.function)
      layout->fail("a function's input is its parameters; remove 'input' or 'function'");
    if (!layout->is_scalar()) layout->fail_expecting("a layout, on the lines below 'input: |'");
    form.shape = std::make_shared<Shape>(parsed_in_place(*layout, parse_layout));
  }
  if (const auto node = root.find("constraints")) form.rules = read_constraints(*node, form.shape);
  return form.shape ? std::make_shared<InputForm>(std::move(form)) : nullptr;
}

}  // namespace judge
