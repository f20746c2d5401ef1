#pragma once

// This folder makes mutants for `audit`: copies of a C++ reference with one small mistake each. A
// mutant that passes every test case points to a case that may be missing.
//
//   source_parser.h    expands the macros (expanded_source.h) and has Clang parse the result
//   syntax_tree.h      reads Clang's dump of that parse
//   find_mutations.h   walks the tree and lists the mutations (with expression_changes.h)
//   schema.h           writes all the mutants into one source, so that one build serves them all

#include <string>

#include "search/mutate/syntax_tree.h"

namespace judge {

// A mutation is one small change to an expanded source.
struct Mutation {
  // The kind says what stands at `span`. If two mutations share a span, the earlier kind encloses
  // the later.
  enum class Kind : char {
    jump,    // A `break` or `continue` is dropped.
    effect,  // An expression statement is dropped.
    truth,   // An expression that is read as a bool is replaced.
    value,   // Any other expression is replaced by `code` of the same type.
  };

  Kind kind = Kind::value;
  TextSpan span;
  std::string code;    // This runs in place of the original.
  std::string change;  // People see this, as in "i < n  ->  i <= n".
  int line = 0;
  bool may_run_in_the_compiler = false;  // The mutation lies in a constexpr function.
};

}  // namespace judge
