#pragma once

// The way into this folder, which describes and checks inputs. A problem states a layout, such as
// `n; a[n]`, and rules, such as `1 <= a[i] <= n`.
//
//   layout.h, shape.h      The layout, or a function's signature, becomes a Shape.
//   laid_out.h, table.h    One input becomes a Table of that Shape, and back again.
//   rules.h, term.h        The rules are parsed (scanner.h) and bound to the Shape (binder.h).
//   check.h, evaluator.h   A Table is checked against the rules, in exact arithmetic (number.h).

#include <memory>
#include <optional>

#include "problem/input/table.h"
#include "problem/problem.h"

namespace judge {

// What a problem, or one group of it, says about its inputs.
struct InputForm {
  std::shared_ptr<const Shape> shape;  // A group shares the problem's shape.
  Rules rules;
};

// Returns null for a stdin/stdout problem that has no layout.
std::shared_ptr<const Shape> shape_of(const Problem& problem);

// Returns the problem's rules, and those of the case's group.
Rules rules_for(const Problem& problem, const Case& test);

// Returns nothing if the text does not fit the layout.
std::optional<Table> table_of(const Problem& problem, const Shape& shape, const Data& input);
Data data_of(const Problem& problem, const Table& table);

struct Inspection {
  std::optional<Diagnostic> fault;  // where it breaks the layout, or the first broken rule
  std::optional<Diagnostic> extra_blanks;
};

// Checks a case's input. Each finding points into the case's file. If the case has no file, it
// points at a line of the input.
Inspection inspect_input(const Problem& problem, const Case& test);

}  // namespace judge
