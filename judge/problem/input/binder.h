#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/input/scanner.h"
#include "problem/input/shape.h"

namespace judge {

// The functions that a term may call, with spaces between them.
constexpr std::string_view term_functions = "abs count decimals degree frequency gcd max min sum";

// Turns the terms of one rule from names into places in a shape, gives them types, and works out
// what the rule runs over. Mistakes are reported through the line's scanner.
class Binder {
 public:
  Binder(const Shape& shape, const LineScanner& line) : shape_(shape), line_(line) {}

  Term condition(const Term& written);
  Term integer(const Term& written);

  // A rule such as distinct(x, y), with these as its terms.
  void collect(const std::vector<Term>& written, Rule& rule);

  // Over all that has been bound so far, less what sums and collections run over themselves.
  Loop scope() const;

 private:
  struct FreeIndex {
    std::string name;
    std::optional<Term> limit;
    bool is_exact = false;  // its limit is a length, and not a guess beyond one
    bool is_taken = false;  // by a sum or a collection
  };

  void declare_indices(const Term& written, bool is_in_subscript);
  int index_named(const std::string& name);
  void limit_indices(const Term& place, const Term& subscript, int axis);

  // `kept` is how many of its own axes a name must have left, if its repeats can take subscripts.
  Term bind(const Term& written, int kept = 0);
  Term place(const Term& written, int kept);
  Term item_of(Term sequence, Term subscript);
  Term each_item(Term term);
  Term each_scalar(Term term, bool splits_text = false);
  Term number(const Term& written);
  Term call(const Term& written);
  Term total(Term::Kind kind, const Term& written);
  bool is_a_word(const Term& sought) const;
  Term tally(const Term& written);
  Term comparison(const Term& written);
  Term like(const Term& model, Term other) const;

  int deeper(int axis, const Term& term) const;
  Loop take_indices(std::size_t first, int from, int axis);
  [[noreturn]] void fail(const Term& term, std::string message) const;

  const Shape& shape_;
  const LineScanner& line_;
  std::vector<FreeIndex> indices_;
  int axis_ = 0;  // the deepest that has been named
};

}  // namespace judge
