#include "formats/pasted/page_names.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

// edges[j] and edges[i] are the same rows.
std::string with_usual_subscripts(const std::string& term) {
  return rewritten(term, R"(\[[a-z]\])", "[i]");
}

}  // namespace

std::vector<Parameter> all_parameters(const Function& function) {
  std::vector<Parameter> parameters = function.parameters;
  for (const Function& method : function.methods ? *function.methods : Methods()) {
    parameters.insert(parameters.end(), method.parameters.begin(), method.parameters.end());
  }
  return parameters;
}

PageNames::PageNames(const Function& function, const std::vector<std::string>& written,
                     const std::vector<std::string>& lines)
    : function_(function), parameters_(all_parameters(function)) {
  for (std::size_t i = 0; i < std::min(written.size(), parameters_.size()); ++i) {
    if (is_free(written[i])) meanings_.emplace(written[i], parameters_[i].name);
  }
  note_shared_parameters();
  read_tuples(lines);
  for (const std::string& line : lines) read_sizes(resolved(line).value_or(""));
}

bool PageNames::is_free(const std::string& name) const {
  return is_identifier(name) && !is_among(name, "i j") &&
         std::ranges::count(parameters_, name, &Parameter::name) == 0;
}

// In a rule, a name that the constructor shares with a method means only the constructor's
// parameter. One that methods share with different types means only the first. The page may mean
// all of them, so such a name is ambiguous.
void PageNames::note_shared_parameters() {
  if (!function_.methods) return;
  const std::size_t constructors = function_.methods->front().parameters.size();
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    for (std::size_t j = i + 1; j < parameters_.size(); ++j) {
      const bool is_apart = i < constructors || parameters_[i].type != parameters_[j].type;
      if (is_apart && parameters_[i].name == parameters_[j].name) {
        ambiguous_.insert(parameters_[i].name);
      }
    }
  }
}

// Reads a line such as "edges[i] = [ui, vi]". The items are left empty unless each is a name.
std::optional<PageNames::Tuple> PageNames::tuple_in(const std::string& line) const {
  const Groups found = whole_match(line, R"((\w+(?:\[[a-z]\])*) ==? [\[(]([^\])]*)[\])])");
  const std::string array = found.empty() ? "" : resolved(found[1]).value_or("");
  if (!type_of(array).is_array()) return std::nullopt;
  std::vector<std::string> items = listed_in(found[2]);
  if (!mentions(found[2], R"(^ ?[A-Za-z_]\w*(?: ?, ?[A-Za-z_]\w*)* ?$)")) items.clear();
  return Tuple{array, items};
}

void PageNames::read_tuples(const std::vector<std::string>& lines) {
  std::vector<Tuple> tuples;
  for (const std::string& line : lines) {
    if (const std::optional<Tuple> tuple = tuple_in(line)) {
      tuple_sizes_[with_usual_subscripts(tuple->array)].insert(tuple->items.size());
      tuples.push_back(*tuple);
    }
  }
  for (const auto& [array, items] : tuples) {
    const bool has_one_form = tuple_sizes_[with_usual_subscripts(array)].size() == 1;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::string meaning = fmt::format("{}[{}]", array, i);
      if (is_among(items[i], "i j")) continue;
      const std::string known =
          is_free(items[i]) ? meanings_.emplace(items[i], meaning).first->second : "";
      if (!has_one_form || with_usual_subscripts(known) != with_usual_subscripts(meaning)) {
        ambiguous_.insert(items[i]);
      }
    }
  }
}

std::optional<std::string> PageNames::rule_of_tuple(const std::string& line) const {
  const std::optional<Tuple> tuple = tuple_in(line);
  if (!tuple || tuple->items.empty()) return std::nullopt;
  const auto sizes = tuple_sizes_.find(with_usual_subscripts(tuple->array));
  if (sizes == tuple_sizes_.end() || sizes->second.size() > 1) return std::nullopt;
  return fmt::format("{}.length == {}", tuple->array, tuple->items.size());
}

// Defines `name` as `term` plus `more`, if `term` is an int parameter, or the length of a parameter
// or of its rows.
void PageNames::define_size(const std::string& name, const std::string& term,
                            const std::string& more) {
  const Groups length = whole_match(term, R"((\w+(?:\[[a-z0]\])?)\.length)");
  const Type type = type_of(length.empty() ? term : length[1]);
  const bool is_size = length.empty() ? is_identifier(term) && type.is(Scalar::int32)
                                      : type.is_array() || type.is(Scalar::string);
  if (is_size && is_free(name)) {
    meanings_.emplace(name, more.empty() ? term : fmt::format("({}{})", term, more));
  }
}

void PageNames::read_sizes(const std::string& line) {
  // This reads lines such as "1 <= n == nums.length <= 9". In "n == grid[i].length == grid.length",
  // the term with no subscript defines n.
  const Groups run =
      whole_match(line, R"((?:[^=<]* <=? )?([\w.\[\]]+(?: ==? [\w.\[\]]+)+)(?: <.*)?)");
  std::vector<std::string> sides = split_words(run.empty() ? "" : substitute(run[1], {{"=", ""}}));
  std::stable_partition(sides.begin(), sides.end(),
                        [](const std::string& side) { return !contains(side, "["); });
  for (const std::string& name : sides) {
    for (const std::string& term : sides) define_size(name, term);
  }
  if (const Groups size = whole_match(line, R"((\w+) == (\w+\.length) \+ 1)"); !size.empty()) {
    define_size(size[1], size[2], " + 1");
  }
  if (const Groups size = whole_match(line, R"((\w+\.length) == (\w+) - 1)"); !size.empty()) {
    define_size(size[2], size[1], " + 1");
  }
  if (const Groups size =
          whole_match(line, R"((\w+) will contain exactly (\w+) (?:element|character)s)");
      !size.empty()) {
    define_size(size[2], size[1] + ".length");
  }
  if (const Groups size =
          whole_match(line, R"(The number of nodes in the (?:tree|list|linked list) is (\w+))");
      !size.empty() && nodes().size() == 1) {
    define_size(size[1], nodes().front() + ".length");
  }
}

std::optional<std::string> PageNames::resolved(const std::string& line) const {
  std::vector<std::string> values = nodes();
  for (std::string& name : values) name += ".val";
  const std::vector<Groups> pieces =
      all_matches(line, R"('.'|"[^"]*"|\w*[Nn]ode\.val|\.?\w+|(?s:.))");
  bool has_items = contains(line, "[");
  for (const Groups& piece : pieces) {
    if (ambiguous_.contains(piece[0])) return std::nullopt;
    const auto found = meanings_.find(piece[0]);
    if (found == meanings_.end() || !found->second.ends_with(']')) continue;
    has_items = true;
    // A paste loses subscripts, so "xi + 1" may be the next x as well as x plus one.
    if (mentions(line, "\\b" + piece[0] + R"( ?[-+] ?(?:\d|[a-z]\b))")) return std::nullopt;
  }
  std::string text;
  for (const Groups& piece : pieces) {
    const auto found = meanings_.find(piece[0]);
    if (piece[0].ends_with("ode.val") && !values.empty()) {
      text += join(values, ", ");
    } else if (found == meanings_.end()) {
      text += piece[0];
    } else {
      // In a line with other subscripts, the i of a row's length would tie the row to them, so row
      // 0 is used.
      const bool is_apart = has_items && !contains(line, found->second);
      text +=
          is_apart ? rewritten(found->second, R"(\[[a-z]\]\.length)", "[0].length") : found->second;
    }
  }
  return text;
}

Type PageNames::type_of(const std::string& term) const {
  const Type nothing{.kind = Type::Kind::nothing};
  const auto found =
      std::ranges::find(parameters_, term.substr(0, term.find('[')), &Parameter::name);
  if (found == parameters_.end() || (contains(term, "[") && !term.ends_with(']'))) return nothing;
  Type type = found->type;
  for (auto left = std::ranges::count(term, '['); left > 0; --left) {
    if (!type.is_array() && !type.is(Scalar::string)) return nothing;
    type = type.is_array() ? type.item() : Type{Scalar::character};
  }
  return type;
}

std::vector<std::string> PageNames::nodes() const {
  std::vector<std::string> names;
  for (const auto& [name, type] : parameters_) {
    if (type.is_node()) names.push_back(name);
  }
  return names;
}

}  // namespace judge
