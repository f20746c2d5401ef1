#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/input/shape.h"

namespace judge {

// The values of one input, in the columns of its shape, which must outlive it.
class Table {
 public:
  using Cells = std::vector<std::int64_t>;  // a double is held as its bits

  struct Rows {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
  };

  // How the characters of strings are held. As bytes they take an eighth of the room, but then the
  // table can only be checked: they are not among its cells, and only these two functions and
  // value_at() find them.
  enum class Text : char { as_cells, as_bytes };
  std::size_t filled_rows(int column) const {
    return cells_[column].size() + bytes_[column].size();
  }
  std::int64_t cell_at(int column, std::size_t row) const {
    const std::string& bytes = bytes_[column];
    return bytes.empty() ? cells_[column][row] : static_cast<unsigned char>(bytes[row]);
  }

  // It has no rows yet, and no cells.
  explicit Table(const Shape& shape, Text text = Text::as_cells);

  const Shape& shape() const { return *shape_; }
  Cells& operator[](int column) { return cells_[column]; }
  const Cells& operator[](int column) const { return cells_[column]; }
  bool operator==(const Table& other) const { return cells_ == other.cells_; }

  std::size_t row_count(int axis) const { return starts_[axis].back(); }
  std::size_t cell_count() const;
  Rows rows_under(int axis, std::size_t parent_row) const {
    return {starts_[axis][parent_row], starts_[axis][parent_row + 1]};
  }
  bool has_rows_under(int axis, std::size_t parent_row) const {
    return parent_row + 1 < starts_[axis].size();
  }
  // The rows of `axis` that lie, however deep, under a row of `outer`.
  Rows rows_within(int axis, int outer, std::size_t outer_row) const;
  std::size_t parent_row(int axis, std::size_t row) const;

  // False where the column belongs to a line of an `either` that was not taken.
  bool is_present(int column, std::size_t row) const {
    const Column& about = shape_->columns[column];
    return about.selector < 0 || is_taken(about, row);
  }

  // Says how many rows `axis` has under the next row of its parent.
  void add_length(int axis, std::size_t length);
  // Adds a string whose length goes into that column.
  void add_text(int column, std::string_view text);
  // Finds the rows of `axis` anew from its column of lengths.
  void measure(int axis);

  // The scalar in a cell or, for a column of lengths, the whole string or array that it measures.
  Value value_at(int column, std::size_t row) const;
  // The reverse, at the end of the columns.
  void add_value(int column, const Value& value);

  // A double is written in its fewest digits, unless one of these two has said otherwise. Its
  // number of decimals outlasts a change to the cell.
  void keep_spelling(int column, std::size_t row, std::string_view written);
  void pad_decimals(int column, std::size_t row, int decimals);
  // Of a cell that holds a double: how it is written, and the number that this says.
  std::string spelling_at(int column, std::size_t row) const;
  Number real_at(int column, std::size_t row) const;

  // A copy in which `choose` says which rows of `axis` lie under each row of its parent.
  using Choice = std::function<std::vector<std::size_t>(std::size_t parent_row, Rows rows)>;
  Table with_rows(int axis, const Choice& choose) const;

  // Only for a shape that has tests.
  Table one_test(std::size_t test) const;
  void add_tests(const Table& other);

 private:
  struct Spelling {
    int decimals = 0;
    std::string text;       // empty unless it says more than the double does
    std::int64_t cell = 0;  // what `text` was read as
  };

  Spelling& spelling_for(int column, std::size_t row);
  const std::string* own_text(int column, std::size_t row) const;
  bool is_taken(const Column& column, std::size_t row) const;
  // With all that lies under them.
  void copy_rows(const Table& from, int axis, Rows rows);

  const Shape* shape_;
  Text text_;
  std::vector<Cells> cells_;
  std::vector<std::string> bytes_;                // by column
  std::vector<std::vector<Spelling>> spellings_;  // by column, up to the last row that has one
  std::vector<std::vector<std::size_t>> starts_;  // by axis and by row of its parent, and the end
};

std::int64_t cell_of(const Value& scalar);
Value scalar_in(Scalar scalar, std::int64_t cell);

Table table_of(const Shape& shape, const Values& arguments);
Values arguments_in(const Table& table);

}  // namespace judge
