#pragma once

// A Shape describes any input as a few columns of integers along nested axes, whether it is text
// with a layout or a function's arguments. The code that checks, draws and shrinks inputs therefore
// knows only integers in columns. For `tests t; n; a[n]`:
//
//   axis              its columns
//   the whole         t, which is the length of the next axis
//   `- the tests      n, a.length
//      `- a's items   a
//
// Each axis has its lengths in a column of the axis above it. A string is an axis of characters. A
// class's calls are a repeat with a selector column, which says which method is called.
//
// A tree is an axis of its nodes, in inorder if it is binary and otherwise in preorder. A column of
// ranks follows their values: in any run of nodes, the one with the least rank is above the rest.
// So any ranks make a tree.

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
  int length = -1;                       // the parent's column that holds the lengths
  std::optional<Term> count;             // the layout's expression for the length
  Type::Kind nodes = Type::Kind::plain;  // the kind of tree, if its rows are a tree's nodes
};

struct Column {
  std::string name;  // It is empty for a repeat's length or a selector.
  int axis = 0;
  Scalar scalar = Scalar::int64;
  int measures = -1;  // the axis whose lengths it holds
  // A selector column says which line of an `either` was taken, and this is the number of lines. In
  // any other column it is 0.
  int choices = 0;

  bool is_rank = false;  // Whether it holds the ranks that give a tree its shape.

  // A column within an `either` has a value only in the rows where the column `selector` names one
  // of the lines in the bit mask `lines`.
  int selector = -1;
  std::uint64_t lines = 0;
};

struct Name {
  std::string text;
  Type type;
  int base = 0;           // the axis on which the name has one value for each row
  std::vector<int> axes;  // its own axes, outermost first
  // The column of its scalars or characters. Its columns of lengths come just before.
  int column = 0;
  bool may_hold_blanks = true;  // This is false for the words of a layout.

  int first_column() const { return column - static_cast<int>(axes.size()); }
};

// One thing on a line of a layout.
struct LayoutItem {
  std::string literal;  // It is used if `name` is -1.
  int name = -1;
  bool is_rest_of_line = false;
  std::string text;        // as written: "a[n]"
  bool is_joined = false;  // No blank separates it from the item before.
};

struct LayoutStep {
  enum class Kind : char { line, repeat, either };

  Kind kind = Kind::line;
  std::vector<LayoutItem> items;  // a line's items
  std::vector<LayoutStep> body;   // a repeat's steps, or an either's lines
  int axis = 0;                   // a repeat's axis
  int selector = 0;               // an either's selector column
  std::string count;              // A repeat's count, as written. Empty means up to the end.
};

struct Shape {
  std::vector<Axis> axes = {{}};
  std::vector<Column> columns;  // A length comes before what it measures.
  std::vector<Name> names;
  int test_axis = 0;  // This is the whole, unless the input has several tests.

  // `tests t` becomes the line `t` and then a repeat. A function's arguments have no layout.
  std::vector<LayoutStep> layout;
  std::string layout_text;

  // For a class, `method_names` lists each method's parameters as indices into `names`, and
  // `names[0]` is the calls.
  std::shared_ptr<const Methods> methods;
  std::vector<std::vector<int>> method_names;

  bool has_tests() const { return test_axis != 0; }
  const Name* find(std::string_view name) const;

  // Whether the axis `outer` is `inner` or lies above it.
  bool holds(int outer, int inner) const;

  // Each returns the index of what it adds.
  int add_axis(Axis::Kind kind, int parent, const std::string& name = "");
  int add_name(const std::string& name, Type type, int base);
};

Shape shape_of_parameters(const std::vector<Parameter>& parameters);
Shape shape_of_function(const Function& function);

}  // namespace judge
