#pragma once

// An input is a few columns of cells along nested axes, whether it is text with a layout or a
// function's arguments. For `tests t; n; a[n]`:
//
//   axis              its columns
//   the whole         t, which is the length of the next
//   `- the tests      n, a.length
//      `- a's items   a
//
// A string is an axis of characters, and each axis has its lengths in a column of the one above.
// A tree is an axis of its nodes, in inorder or else preorder, with a column of ranks after their
// values: of any run of nodes, the one with the least rank is above the rest. So any ranks make a
// tree. A class's calls are a repeat with a selector.
// So rules, drawing and shrinking know only integers in columns.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/input/term.h"

namespace judge {

struct Axis {
  enum class Kind : char { whole, tests, repeat, array, text };

  Kind kind = Kind::whole;
  int parent = -1;
  int length = -1;                       // a column of the parent
  std::optional<Term> count;             // what the layout says that length is
  Type::Kind nodes = Type::Kind::plain;  // if its rows are those of one tree
};

struct Column {
  std::string name;  // of the name that it belongs to; empty for a repeat's length or a selector
  int axis = 0;
  Scalar scalar = Scalar::int64;
  int measures = -1;  // the axis whose lengths it holds
  int choices = 0;    // not 0 in a selector, which holds the line of an `either` that was taken

  bool is_rank = false;  // it gives a tree its shape

  // In a line of an `either`, it has a value only where its selector is one of `lines`.
  int selector = -1;
  std::uint64_t lines = 0;
};

struct Name {
  std::string text;
  Type type;
  int base = 0;           // the axis that it has one value on
  std::vector<int> axes;  // its own, outermost first
  int column = 0;         // of its scalars or characters; those of its lengths come just before
  bool may_hold_blanks = true;  // false for the words of a layout

  int first_column() const { return column - static_cast<int>(axes.size()); }
};

// One thing on a line of a layout.
struct LayoutItem {
  std::string literal;  // if `name` is -1
  int name = -1;
  bool is_rest_of_line = false;
  std::string text;        // as written: "a[n]"
  bool is_joined = false;  // to the item before it, with no blank between them
};

struct LayoutStep {
  enum class Kind : char { line, repeat, either };

  Kind kind = Kind::line;
  std::vector<LayoutItem> items;  // of a line
  std::vector<LayoutStep> body;   // of a repeat; an either's lines
  int axis = 0;                   // of a repeat
  int selector = 0;               // of an either
  std::string count;              // of a repeat, as written; empty: up to the end
};

struct Shape {
  std::vector<Axis> axes = {{}};
  std::vector<Column> columns;  // a length comes before what it measures
  std::vector<Name> names;
  int test_axis = 0;  // the whole, unless the input has several tests

  // Under `tests t`, the line `t` and then a repeat. Empty for a function's arguments.
  std::vector<LayoutStep> layout;
  std::string layout_text;

  // Of a class: the names of each method's parameters. `names[0]` is then the calls.
  std::shared_ptr<const Methods> methods;
  std::vector<std::vector<int>> method_names;

  bool has_tests() const { return test_axis != 0; }
  const Name* find(std::string_view name) const;

  // Whether `outer` is `inner` or holds it.
  bool holds(int outer, int inner) const;

  // Each returns the index of what it adds.
  int add_axis(Axis::Kind kind, int parent, const std::string& name = "");
  int add_name(const std::string& name, Type type, int base);
};

Shape shape_of_parameters(const std::vector<Parameter>& parameters);
Shape shape_of_function(const Function& function);

}  // namespace judge
