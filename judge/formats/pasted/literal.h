#pragma once

// Reads the values in a pasted page's examples.

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "problem/value.h"

namespace judge {

// This is thrown for a fault at a byte of a pasted text. read_pasted() gives it a line and a
// column.
class PasteFault : public std::runtime_error {
 public:
  PasteFault(std::size_t offset, const std::string& cause)
      : std::runtime_error(cause), offset_(offset) {}

  std::size_t offset() const { return offset_; }

 private:
  std::size_t offset_;
};

// A literal is a value as a page writes it, before it is given a type.
struct Literal {
  enum class Kind : char { word, text, list };

  Kind kind = Kind::word;
  std::string text;
  std::vector<Literal> items;
  std::size_t offset = 0;
};

bool is_null(const Literal& literal);

// Throws PasteFault if the literal does not fit the type.
Value typed_value(const Literal& literal, Type type);

// Returns the narrowest type that the literal fits.
Type likely_type(const Literal& literal);

// Reads labels and values from a pasted text, and steps over the blanks and Markdown between them.
// An accept function moves on only if it finds what it looks for.
class PasteScanner {
 public:
  explicit PasteScanner(std::string_view text, std::size_t offset = 0)
      : text_(text), offset_(offset) {}

  std::size_t offset() const { return offset_; }

  // Moves past blanks and Markdown.
  void skip();

  // Returns what is left of the line, after any Markdown.
  std::string_view rest_of_line() const;

  bool accept(char symbol);

  // Accepts the word, in any case, and its colon.
  bool accept_label(std::string_view word);

  // Accepts a label, or the word with no colon if a list or the end of the line follows.
  bool accept_heading(std::string_view word);

  // Accepts a name and its equals sign.
  std::optional<std::string> accept_name();

  bool at_literal() const;

  // Throws PasteFault.
  Literal literal(int depth = 0);

 private:
  std::string_view rest() const { return text_.substr(offset_); }
  std::size_t word_length() const;
  std::string quoted();
  std::string escaped();

  std::string_view text_;
  std::size_t offset_;
};

}  // namespace judge
