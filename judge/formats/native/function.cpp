#include "formats/native/function.h"

#include <fmt/format.h>

#include "base/text.h"
#include "base/yaml/emit.h"
#include "formats/native/vocabulary.h"
#include "formats/native/yaml_value.h"

namespace judge {
namespace {

Function read_class(const YamlNode& node, const YamlNode& list, const std::string& name) {
  for (const char* key : {"signature", "answer"}) {
    if (const auto extra = node.find(key)) {
      extra->fail(fmt::format("a class with 'methods' has no '{}'; keep one of the two", key));
    }
  }
  const auto constructor = node.find("constructor");
  const std::string_view parameters =
      constructor && !constructor->is_empty() ? constructor->text() : "()";
  Methods methods{
      parsed_at(constructor.value_or(node), [&] { return parse_constructor(name, parameters); })};
  const std::vector<YamlNode> items = list.one_or_many();
  for (auto item = items.begin(); item != items.end(); ++item) {
    const YamlNode& first = *item;
    std::string text(first.text());
    // In a flow list, YAML also splits a method at the commas between its parameters.
    while (list.is_flow() && !contains(text, ")") && item + 1 != items.end()) {
      text.append(", ").append((++item)->text());
    }
    methods.push_back(parsed_at(first, [&] { return parse_method(text); }));
  }
  return parsed_at(list, [&] { return class_of(methods); });
}

}  // namespace

Function read_function(const YamlNode& node) {
  constexpr std::string_view example = "'signature: int solve(int[] numbers)'";
  if (!node.is_map()) node.fail_expecting(fmt::format("{} under 'function'", example));
  node.allow_keys(vocabulary::function_keys);
  std::string class_name = Function().class_name;
  if (const auto name = node.find("class")) {
    if (!is_identifier(name->text())) name->fail_expecting("a class name, such as Solution");
    class_name = name->text();
  }
  if (const auto methods = node.find("methods")) return read_class(node, *methods, class_name);
  if (const auto constructor = node.find("constructor")) {
    constructor->fail("a constructor needs 'methods' beside it, in place of 'signature'");
  }
  const auto signature = node.find("signature");
  if (!signature) node.fail(fmt::format("the function has no signature; add one like {}", example));
  const std::string_view text = signature->text();
  Function function = parsed_at(*signature, [&] { return parse_signature(text); });
  function.class_name = class_name;
  if (const auto answer = node.find("answer")) {
    const std::string_view words = answer->text();
    parsed_at(*answer, [&] { parse_answer(function, words); });
  }
  return function;
}

YAML::Emitter& operator<<(YAML::Emitter& out, const Function& function) {
  out << YAML::BeginMap;
  if (function.class_name != Function().class_name) out << "class" << function.class_name;
  if (function.methods) {
    out << "constructor" << parameters_of(function.methods->front());
    out << "methods" << YAML::BeginSeq;
    for (std::size_t i = 1; i < function.methods->size(); ++i) {
      out << signature_of((*function.methods)[i]);
    }
    return out << YAML::EndSeq << YAML::EndMap;
  }
  out << "signature" << signature_of(function);
  if (function.answer) out << "answer" << answer_of(function);
  return out << YAML::EndMap;
}

}  // namespace judge
