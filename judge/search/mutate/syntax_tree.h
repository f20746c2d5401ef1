#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge {

// A span is a range of offsets into a text. It is empty for code that the compiler made up.
struct TextSpan {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return end <= begin; }
  std::string_view in(std::string_view text) const {
    return empty() || end > text.size() ? std::string_view() : text.substr(begin, end - begin);
  }
  bool operator==(const TextSpan&) const = default;
};

// A node is a declaration, a statement or an expression, named in Clang's terms.
struct SyntaxNode {
  // An example is "BinaryOperator". The kind is empty for an absent part, as in `for (;;)`.
  std::string kind;
  // An outer typedef is resolved, as in "const unsigned long".
  std::string type;
  TextSpan span;
  // These are the node's other fields in the dump. A flag that is set has the value "true".
  std::vector<std::pair<std::string, std::string>> facts;
  std::vector<SyntaxNode> children;

  // Returns an empty string if the node has no such fact.
  std::string_view fact(std::string_view name) const;
  bool has(std::string_view name) const { return !fact(name).empty(); }
  bool is(std::initializer_list<std::string_view> kinds) const;

  // Returns the expression as it was written, without the conversions that the compiler added.
  const SyntaxNode& as_written() const;
};

// Reads what `clang -Xclang -ast-dump=json` prints. Throws JudgeError.
SyntaxNode read_syntax_tree(std::string_view json);

}  // namespace judge
