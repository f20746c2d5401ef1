#include "formats/native/yaml_value.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "base/text.h"
#include "base/unicode.h"
#include "problem/calls.h"
#include "problem/input/check.h"
#include "problem/input/form.h"
#include "problem/tree.h"

namespace judge {
namespace {

std::string_view words_for(Type type) {
  if (type.is_node())
    return type.has_trees() ? "a list by levels, such as [1, null, 2]" : "a list such as [1, 2]";
  if (type.is_array()) return "a list such as [a, b]";
  switch (type.scalar) {
    case Scalar::boolean: return "true or false";
    case Scalar::character: return "one ASCII character";
    case Scalar::int32: return "a whole decimal number that fits 32 bits";
    case Scalar::int64: return "a whole decimal number that fits 64 bits";
    case Scalar::real: return "a number";
    case Scalar::string: break;
  }
  return "text, in quotes if it is empty or begins with a sign such as # or [";
}

std::optional<Value> read_yaml_scalar(Scalar scalar, std::string_view text) {
  if (scalar == Scalar::boolean) return parse_scalar(scalar, to_lower(text));
  if (scalar == Scalar::real) {
    const std::string word = to_lower(text);
    if (word == ".inf" || word == "+.inf" || word == "-.inf" || word == ".nan") {
      return parse_scalar(scalar, substitute(word, {{".", ""}}));
    }
  }
  return parse_scalar(scalar, text);
}

std::vector<YamlNode> argument_nodes(const YamlNode& input, const Function& function) {
  if (!input.is_map() && function.parameters.size() == 1) return {input};
  std::vector<std::string> names;
  for (const Parameter& parameter : function.parameters) names.push_back(parameter.name);
  if (!input.is_map() && !names.empty()) {
    input.fail_expecting(
        fmt::format("the arguments by name, as in {{{}: ...}}", join(names, ": ..., ")));
  }
  input.allow_keys(names);
  std::vector<YamlNode> nodes;
  for (const std::string& name : names) {
    const auto node = input.find(name);
    if (!node) {
      input.fail(fmt::format("the input lacks '{}'; give every argument of {}", name,
                             signature_of(function)));
    }
    nodes.push_back(*node);
  }
  return nodes;
}

bool is_null_word(const YamlNode& node) {
  return node.is_scalar() && (node.text() == "~" || to_lower(node.text()) == "null");
}

template <typename Step>
void placed_at(const YamlNode& node, const Step& step) {
  try {
    step();
  } catch (const MalformedValue& error) {
    node.fail(error.what());
  }
}

std::vector<YamlNode> one_for_each_call(const YamlNode& list, std::size_t calls) {
  if (!list.is_list()) list.fail_expecting("a list with an item for each call");
  std::vector<YamlNode> items = list.items();
  if (items.size() != calls) {
    list.fail(fmt::format("{} for {}; give one for each, the constructor's too",
                          count_of(items.size(), "item"), count_of(calls, "call")));
  }
  return items;
}

Value read_calls(const YamlNode& input, const Methods& methods) {
  const std::string wanted = fmt::format("{{calls: [{}, {}], arguments: [[...], [...]]}}",
                                         methods[0].name, methods[1].name);
  if (!input.is_map()) input.fail_expecting(wanted);
  input.allow_keys({"calls", "arguments"});
  const auto names = input.find("calls");
  const auto arguments = input.find("arguments");
  if (!names || !arguments || names->items().empty()) input.fail("the input must read " + wanted);
  const std::vector<YamlNode> lists = one_for_each_call(*arguments, names->items().size());
  Values calls;
  for (const YamlNode& name : names->items()) {
    std::size_t index = 0;
    placed_at(name, [&] {
      index = method_named(methods, name.text());
      check_call_order(methods, calls.size(), index);
    });
    const Function& method = methods[index];
    const YamlNode& list = lists[calls.size()];
    const std::vector<YamlNode> nodes = list.is_list() ? list.items() : std::vector<YamlNode>();
    if (!list.is_list() || nodes.size() != method.parameters.size()) {
      list.fail(fmt::format("call {} needs a list of the arguments of {}{}", calls.size() + 1,
                            method.name, parameters_of(method)));
    }
    Values call{{method.name}};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      call.push_back(read_value(nodes[i], method.parameters[i].type, method.parameters[i].name));
    }
    calls.push_back({std::move(call)});
  }
  return {std::move(calls)};
}

}  // namespace

std::string_view whole_text_at(const YamlNode& node) {
  const std::string_view text = node.text();
  static const RE2 drawn_row(R"([#.*\sA-Z\d]+)");
  if (const std::string row(node.comment_inside_block());
      !row.empty() && RE2::FullMatch(row, drawn_row)) {
    node.fail(fmt::format(
        "YAML takes '{}' for a comment, since it is indented less than the text's first "
        "line; write '|2', and indent the rows by two more than the key",
        cut(row, 40)));
  }
  const std::string_view comments = node.trailing_comments();
  if (comments.empty()) return text;
  const std::string line = fmt::format("{}{} ", text, comments.substr(0, comments.find('\n')));
  static const RE2 numbered(R"(^[^#]*(\pL\s+#\d|(?i:case|scenario|test)\s+#\s*\d+:))");
  static const RE2 spaced_row(R"((([A-Z]|[A-Z]*[#.*][#.*A-Z]*)\s+)+)");
  static const RE2 whole_row(R"((?m)^[ \t,]+#[#.]*\.[#.]*,?$)");
  if (RE2::PartialMatch(line, numbered) || RE2::PartialMatch(std::string(comments), whole_row) ||
      (contains(line.substr(text.size()), "#") && RE2::FullMatch(line, spaced_row))) {
    const std::string_view lost = comments.substr(comments.find('#'));
    node.fail(fmt::format("YAML takes '{}' for a comment; put the text in quotes, or below a '|'",
                          cut(lost.substr(0, lost.find('\n')), 40)));
  }
  return text;
}

fs::path path_at(const YamlNode& node, const fs::path& folder, const FolderBoundary& boundary) {
  fs::path path = folder / node.text();
  try {
    boundary.check(path);
  } catch (const InputError& error) {
    node.fail(error.what());
  }
  return path;
}

Data read_output(const YamlNode& output, const Problem& problem, const Data& input) {
  const Codec answers = problem.answers();
  const Type type = answers.type();
  Values answer;
  if (type.methods == nullptr) {
    answer.push_back(read_value(output, type, "the output"));
    return answers.data(answer);
  }
  const Values calls = problem.inputs().values(input).front().items();
  for (const YamlNode& node : one_for_each_call(output, calls.size())) {
    const std::string& name = method_in(calls[answer.size()]);
    const Type returns = (*type.methods)[method_named(*type.methods, name)].returns;
    Values result{{name}};
    if (!returns.is_void()) {
      result.push_back(read_value(node, returns, "the result of " + name));
    } else if (!is_null_word(node)) {
      node.fail_expecting(fmt::format("null, as {} returns nothing", name));
    }
    answer.push_back({std::move(result)});
  }
  return answers.data({Value{std::move(answer)}});
}

Value read_value(const YamlNode& node, Type type, std::string_view name) {
  if (type.has_nodes() && type.depth < 2 && is_null_word(node)) {
    return type.is_node() ? Value{Values()} : null_value();
  }
  if (type.is_array() && node.is_list()) {
    const std::vector<YamlNode> nodes = node.items();
    Values items;
    items.reserve(nodes.size());
    for (const YamlNode& item : nodes) items.push_back(read_value(item, type.item(), name));
    if (type.is_node() && type.has_trees()) placed_at(node, [&] { settle_tree(type, items); });
    return {std::move(items)};
  }
  if (!type.is_array() && node.is_scalar()) {
    const bool is_text = type.scalar == Scalar::string || type.scalar == Scalar::character;
    const std::string_view text = is_text ? whole_text_at(node) : node.text();
    if (auto value = read_yaml_scalar(type.scalar, text)) return std::move(*value);
  }
  node.fail_expecting(fmt::format("{} in {} ({})", type_name(type), name, words_for(type)));
}

Values read_arguments(const YamlNode& input, const Problem& problem,
                      std::vector<Diagnostic>& violations) {
  const Function& function = problem.function.value();
  const std::vector<YamlNode> nodes =
      function.methods ? std::vector<YamlNode>() : argument_nodes(input, function);
  Values arguments;
  if (function.methods) arguments.push_back(read_calls(input, *function.methods));
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Parameter& parameter = problem.function->parameters[i];
    arguments.push_back(read_value(nodes[i], parameter.type, parameter.name));
  }
  if (!problem.input || problem.input->rules.empty()) return arguments;
  const Shape& shape = *problem.input->shape;
  const Table table = table_of(shape, arguments);
  if (const auto rule_violation = first_rule_violation(table, problem.input->rules)) {
    YamlNode at_fault = input;
    if (rule_violation->column >= 0 && !function.methods) {
      const Column& column = shape.columns[rule_violation->column];
      at_fault = nodes.at(shape.find(column.name) - shape.names.data());
      for (const std::size_t index : subscripts_of(table, column.axis, rule_violation->row)) {
        if (at_fault.is_list() && !shape.find(column.name)->type.has_trees())
          at_fault = at_fault.items().at(index);
      }
    }
    violations.push_back(at_fault.diagnostic(rule_violation->message));
  }
  return arguments;
}

}  // namespace judge
