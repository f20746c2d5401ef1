#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/input/scanner.h"
#include "problem/input/shape.h"

namespace judge {

// The functions that a term may call, separated by spaces.
constexpr std::string_view term_functions = "abs count decimals degree frequency gcd max min sum";

// Resolves the terms of one rule, as a compiler's name lookup and type check would. A name becomes
// a column of the shape, and every term gets a type. Mistakes are reported through the line's
// scanner.
//
// The Binder also works out what the rule runs over. A name in a subscript that is not in the
// shape, such as i in `a[i] < a[i + 1]`, is a free subscript, and the rule must hold for each of
// its values. An array named with no subscript, as in `1 <= a <= 9`, gets a hidden one. A sum, or a
// collection such as distinct(a[i]), runs over its own free subscripts, and those that are left
// make the rule's scope.
class Binder {
 public:
  Binder(const Shape& shape, const LineScanner& line) : shape_(shape), line_(line) {}

  Term condition(const Term& written);
  Term integer(const Term& written);

  // Binds a rule such as distinct(x, y), whose terms are `written`.
  void collect(const std::vector<Term>& written, Rule& rule);

  // Returns the loop over all that has been bound so far, without what sums and collections run
  // over themselves.
  Loop scope() const;

 private:
  struct FreeIndex {
    std::string name;
    std::optional<Term> limit;
    bool is_exact = false;  // Whether `limit` is a length, and not just an upper bound.
    bool is_taken = false;  // Whether a sum or a collection runs over it.
  };

  void declare_indices(const Term& written, bool is_in_subscript);
  int index_named(const std::string& name);
  void limit_indices(const Term& place, const Term& subscript, int axis);

  // A subscript may select an item of the name, or a repetition of a repeat around it. Repeats take
  // subscripts first where that leaves the name `kept` axes of its own.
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
  int axis_ = 0;  // the deepest axis that has been named
};

}  // namespace judge
