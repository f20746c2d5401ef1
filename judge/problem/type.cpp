#include "problem/type.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "base/error.h"
#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

using Kind = Type::Kind;

struct NamedType {
  std::string_view name;
  Type type;
};

constexpr std::array<NamedType, 10> named_types{{
    {"bool", {Scalar::boolean}},
    {"char", {Scalar::character}},
    {"int", {Scalar::int32}},
    {"long", {Scalar::int64}},
    {"double", {Scalar::real}},
    {"string", {Scalar::string}},
    {"ListNode", {Scalar::int32, 1, Kind::list}},
    {"TreeNode", {Scalar::int32, 1, Kind::tree}},
    {"Node", {Scalar::int32, 1, Kind::nary_tree}},
    {"void", {Scalar::int32, 0, Kind::nothing}},
}};
constexpr int deepest_type = 32;

class SignatureParser {
 public:
  explicit SignatureParser(std::string_view text) : rest_(text) {}

  Function parse() {
    Function function;
    function.returns = type();
    function.name = name("the function's name");
    return with_parameters(std::move(function));
  }

  Function with_parameters(Function function) {
    if (!accept('(')) fail("'('");
    if (!accept(')')) {
      do {
        function.parameters.push_back(parameter(function.parameters));
      } while (accept(','));
      if (!accept(')')) fail("',' or ')'");
    }
    accept(';');
    if (!trim(rest_).empty()) fail("the end");
    return function;
  }

 private:
  [[noreturn]] void fail(std::string_view wanted) const {
    const std::string_view rest = trim(rest_);
    throw InputError(
        fmt::format("the signature needs {} {}; it reads like 'int f(string[] grid, long k)'",
                    wanted, rest.empty() ? "at its end" : fmt::format("at '{}'", cut(rest, 30))));
  }

  bool accept(char symbol) {
    rest_ = trim(rest_);
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string name(std::string_view what) {
    rest_ = trim(rest_);
    std::string word(rest_.begin(), std::ranges::find_if_not(rest_, is_identifier_char));
    if (!is_identifier(word)) fail(what);
    rest_.remove_prefix(word.size());
    return word;
  }

  Type type() {
    const std::string word = name("a type");
    const auto* const found = std::ranges::find(named_types, word, &NamedType::name);
    if (found == named_types.end()) {
      std::vector<std::string> names;
      names.reserve(named_types.size());
      for (const NamedType& known : named_types) names.emplace_back(known.name);
      throw InputError(fmt::format("unknown type '{}' (an array is written like int[]); {}", word,
                                   suggest(word, names)));
    }
    Type result = found->type;
    while (accept('[')) {
      if (!accept(']')) fail("']'");
      if (result.is_void()) throw InputError("there are no arrays of void");
      if (++result.depth > deepest_type) fail(fmt::format("at most {} []", deepest_type));
    }
    return result;
  }

  Parameter parameter(const std::vector<Parameter>& earlier) {
    const Type declared = type();
    if (declared.is_void()) throw InputError("a parameter cannot be void; for none, write ()");
    Parameter result{name("a parameter's name"), declared};
    if (std::ranges::count(earlier, result.name, &Parameter::name) > 0) {
      throw InputError(fmt::format("two parameters are named '{}'; rename one", result.name));
    }
    return result;
  }

  std::string_view rest_;
};

}  // namespace

std::vector<Type> Function::parameter_types() const {
  if (methods) return {{.kind = Kind::calls, .methods = methods.get()}};
  std::vector<Type> types;
  types.reserve(parameters.size());
  for (const Parameter& parameter : parameters) types.push_back(parameter.type);
  return types;
}

Type Function::answer_type() const {
  if (methods) return {.kind = Kind::results, .methods = methods.get()};
  return answer ? parameters.at(*answer).type : returns;
}

std::vector<Type> Function::all_types() const {
  std::vector<Type> types;
  for (const Function& each : methods ? std::span(*methods) : std::span(this, 1)) {
    for (const Parameter& parameter : each.parameters) types.push_back(parameter.type);
    types.push_back(each.returns);
  }
  return types;
}

std::string type_name(Type type) {
  if (type.methods != nullptr) return type.kind == Kind::calls ? "calls" : "results";
  // A tree's item is an int, or null.
  if (type.has_nodes() && !type.is_array()) return "int";
  const auto* const named = std::ranges::find_if(named_types, [&](const NamedType& known) {
    return known.type.scalar == type.scalar && known.type.kind == type.kind;
  });
  std::string name(named->name);
  for (int level = named->type.depth; level < type.depth; ++level) name += "[]";
  return name;
}

std::string parameters_of(const Function& function) {
  std::vector<std::string> parameters;
  parameters.reserve(function.parameters.size());
  for (const auto& [name, type] : function.parameters) {
    parameters.push_back(type_name(type) + " " + name);
  }
  return fmt::format("({})", join(parameters, ", "));
}

std::string signature_of(const Function& function) {
  if (!function.methods) {
    return type_name(function.returns) + " " + function.name + parameters_of(function);
  }
  std::string text = function.name + parameters_of(function.methods->front());
  for (const Function& method : std::span(*function.methods).subspan(1)) {
    text += "; " + signature_of(method);
  }
  return text;
}

std::string answer_of(const Function& function) {
  if (!function.answer) return "";
  return function.parameters.at(*function.answer).name +
         (function.is_answer_cut ? "[:result]" : "");
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text.front()) && std::ranges::all_of(text, is_identifier_char);
}

Function parse_method(std::string_view signature) { return SignatureParser(signature).parse(); }

Function parse_signature(std::string_view signature) {
  Function function = parse_method(signature);
  if (!function.returns.is_void()) return function;
  const std::vector<Type> types = function.parameter_types();
  const auto first = std::ranges::find_if(types, &Type::is_array);
  if (first == types.end()) {
    throw InputError("a void function needs an array, a list or a tree to leave its answer in");
  }
  function.answer = first - types.begin();
  return function;
}

Function parse_constructor(const std::string& class_name, std::string_view parameters) {
  parameters = trim(parameters);
  if (parameters.starts_with(class_name)) parameters.remove_prefix(class_name.size());
  return SignatureParser(parameters)
      .with_parameters({class_name, class_name, {.kind = Kind::nothing}});
}

void parse_answer(Function& function, std::string_view answer) {
  std::string name = substitute(answer, {{" ", ""}});
  constexpr std::string_view leading = "[:result]";
  function.is_answer_cut = name.ends_with(leading);
  if (function.is_answer_cut) name.resize(name.size() - leading.size());
  const auto found = std::ranges::find(function.parameters, name, &Parameter::name);
  if (found == function.parameters.end() || !found->type.is_array()) {
    throw InputError(
        fmt::format("the answer must be an array, list or tree among {}, written as "
                    "NAME or NAME[:result]",
                    parameters_of(function)));
  }
  if (function.is_answer_cut && (found->type.is_node() || !function.returns.is(Scalar::int32))) {
    throw InputError("[:result] needs an array, and a function that returns int");
  }
  function.answer = found - function.parameters.begin();
}

Function class_of(Methods methods) {
  constexpr std::size_t most_methods = 63;  // Column::lines has one bit for each.
  if (methods.size() < 2 || methods.size() > most_methods + 1) {
    throw InputError(fmt::format("a class needs from 1 to {} methods", most_methods));
  }
  const std::string name = methods.front().name;
  for (Function& method : methods) {
    if (std::ranges::count(methods, method.name, &Function::name) > 1) {
      throw InputError(fmt::format("the class has two called '{}'; rename one", method.name));
    }
    method.class_name = name;
  }
  return {.class_name = name,
          .name = name,
          .returns = {.kind = Kind::nothing},
          .methods = std::make_shared<const Methods>(std::move(methods))};
}

Function parse_function_or_class(std::string_view text) {
  const std::string head(trim(text.substr(0, text.find('('))));
  if (!is_identifier(head) || !contains(text, ";")) return parse_signature(text);
  Methods methods;
  while (!trim(text).empty()) {
    const std::string_view one = text.substr(0, text.find(';'));
    methods.push_back(methods.empty() ? parse_constructor(head, one) : parse_method(one));
    text.remove_prefix(std::min(text.size(), one.size() + 1));
  }
  return class_of(std::move(methods));
}

}  // namespace judge
