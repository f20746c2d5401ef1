#include "formats/pasted/foreign_signature.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.h"
#include "base/text.h"

namespace judge {
namespace {

// "vector<int>& a" has the words "int" and "a", and a depth of 1.
struct Declaration {
  std::vector<std::string> words;
  int depth = 0;
};

Declaration declaration_in(std::string_view text) {
  Declaration declaration;
  const std::string bare = substitute(text, {{"Optional[", ""}, {"| None", ""}});
  std::string spaced = bare;
  std::ranges::replace_if(spaced, [](char c) { return contains("<>[]&:*'\"", {&c, 1}); }, ' ');
  for (const std::string& word : split_words(spaced)) {
    if (!is_among(word, "public private static final const inline std")) {
      declaration.words.push_back(word);
    }
  }
  declaration.depth =
      static_cast<int>(std::ranges::count(bare, '[') + std::ranges::count(bare, '<'));
  return declaration;
}

std::string native_type(Declaration type) {
  static const std::map<std::string, std::string> scalars{
      {"boolean", "bool"}, {"Boolean", "bool"},  {"Character", "char"}, {"Integer", "int"},
      {"int32_t", "int"},  {"Long", "long"},     {"long long", "long"}, {"long long int", "long"},
      {"int64_t", "long"}, {"Double", "double"}, {"float", "double"},   {"String", "string"},
      {"str", "string"},   {"None", "void"}};
  std::erase_if(type.words, [](const std::string& word) {
    return is_among(word, "vector List list IList ArrayList");
  });
  std::string name = join(type.words, " ");
  if (name.empty())
    throw InputError("the signature lacks a type; it reads like 'int f(string[] grid, long k)'");
  if (scalars.contains(name)) name = scalars.at(name);
  for (int level = 0; level < type.depth; ++level) name += "[]";
  return name;
}

// Converts a declaration such as "vector<int>& a", or Python's "a: List[int]", to "int[] a".
std::string native_declaration(std::string_view text, bool is_python) {
  Declaration declaration = declaration_in(text);
  if (declaration.words.empty()) return "";
  const auto place = is_python ? declaration.words.begin() : declaration.words.end() - 1;
  const std::string name = std::move(*place);
  declaration.words.erase(place);
  return native_type(declaration) + ' ' + name;
}

std::string native_signature(std::string_view text) {
  text = trim(text);
  const bool is_python = text.starts_with("def ");
  const std::size_t open = text.find('(');
  const std::size_t close = text.find(')', open);
  if (close == std::string_view::npos) return std::string(text);

  std::string head(text.substr(0, open));
  if (is_python) {
    const std::string_view tail = text.substr(close + 1, text.find(':', close) - close - 1);
    head = head.substr(4) + ' ' + substitute(tail, {{"->", ""}});
  }
  std::vector<std::string> parameters;
  const std::string listed =
      substitute(text.substr(open + 1, close - open - 1), {{"\n", " "}, {",", "\n"}});
  for (const std::string_view parameter : split_lines(trim(listed))) {
    if (is_python && trim(parameter) == "self") continue;
    parameters.push_back(native_declaration(parameter, is_python));
  }
  return fmt::format("{}({})", native_declaration(head, is_python), join(parameters, ", "));
}

}  // namespace

Function parse_foreign_signature(std::string_view text) {
  const bool is_class = is_identifier(trim(text.substr(0, text.find('(')))) && contains(text, ";");
  return is_class ? parse_function_or_class(text) : parse_signature(native_signature(text));
}

Function parse_foreign_method(std::string_view text) {
  return parse_method(native_signature(text));
}

}  // namespace judge
