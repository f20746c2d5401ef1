#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "problem/input/term.h"

namespace judge {

constexpr std::size_t most_description_bytes = 1 << 16;  // It limits a layout, or a text of rules.
constexpr int deepest_description = 32;  // It limits the nesting of brackets or blocks.
constexpr int most_terms_in_a_line = 500;

// Reads the words and the terms of one line of a layout or of rules. Its errors are InputErrors
// with the line, the column and the excerpt, and with no file.
class LineScanner {
 public:
  LineScanner(std::string_view line, int number) : line_(line), number_(number) {}

  // Returns a scanner for each line. Throws if the text is too long.
  static std::vector<LineScanner> of_lines(std::string_view text);

  // Each of these skips blanks first.
  std::size_t offset();
  bool has_ended();  // A comment ends the line too.
  bool sees(std::string_view symbol);
  bool accept(std::string_view symbol);
  bool accept_word(std::string_view word);
  void expect(std::string_view symbol);
  std::string word();                       // It is empty if no word follows.
  std::optional<std::string> raw_string();  // the text between quotes, with its backslashes
  std::optional<std::string> string();
  Term term();

  std::string text_since(std::size_t first) const;
  [[noreturn]] void fail(std::size_t at, std::string message) const;
  [[noreturn]] void fail_expecting(std::string_view wanted);

 private:
  Term product();
  Term signed_power();
  Term postfixed();
  Term primary();
  Term number();
  Value listed_value();
  void count_a_term();

  std::string_view line_;
  int number_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int terms_ = 0;
};

Term binary_term(Term::Kind kind, Term left, Term right);
Term real_term(const Number& number);

}  // namespace judge
