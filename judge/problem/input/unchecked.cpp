#include "problem/input/unchecked.h"

#include "base/unicode.h"

namespace judge {

std::string unchecked_constraints_text(const Problem& problem) {
  if (problem.unchecked_constraints.empty()) return "";
  std::string text =
      "A drawn input may break these constraints, which problem.yaml lists as unchecked:\n";
  for (const std::string& constraint : problem.unchecked_constraints) {
    text += "  - " + printable_line(constraint) + '\n';
  }
  return text;
}

}  // namespace judge
