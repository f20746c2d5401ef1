#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/input/shape.h"

namespace judge {

// The values of one input, in the columns of its Shape (see shape.h). The shape must outlive the
// table.
class Table {
 public:
  using Cells = std::vector<std::int64_t>;  // A double is held as its bits.

  struct Rows {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
  };

  // How the characters of strings are held. As bytes they take an eighth of the room, but then the
  // table can only be checked: they are not among its cells, and only filled_rows(), cell_at() and
  // value_at() find them.
  enum class Text : char { as_cells, as_bytes };
  std::size_t filled_rows(int column) const {
    return cells_[column].size() + bytes_[column].size();
  }
  std::int64_t cell_at(int column, std::size_t row) const {
    const std::string& bytes = bytes_[column];
    return bytes.empty() ? cells_[column][row] : static_cast<unsigned char>(bytes[row]);
  }

  // Makes a table with no rows and no cells.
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
  // Returns the rows of `axis` that lie under a row of `outer`, at any depth.
  Rows rows_within(int axis, int outer, std::size_t outer_row) const;
  std::size_t parent_row(int axis, std::size_t row) const;

  // Returns false where the column belongs to a line of an `either` that was not taken.
  bool is_present(int column, std::size_t row) const {
    const Column& about = shape_->columns[column];
    return about.selector < 0 || is_taken(about, row);
  }

  // Says how many rows `axis` has under the next row of its parent.
  void add_length(int axis, std::size_t length);
  // Adds a string whose length goes into that column.
  void add_text(int column, std::string_view text);
  // Recomputes the rows of `axis` from its column of lengths.
  void measure(int axis);

  // Returns the scalar in a cell or, for a column of lengths, the whole string or array that it
  // measures.
  Value value_at(int column, std::size_t row) const;
  // Appends a value to the columns. This is the reverse of value_at().
  void add_value(int column, const Value& value);

  // A double is written in its fewest digits, unless one of these two has said otherwise. Its
  // number of decimals survives a change to the cell.
  void keep_spelling(int column, std::size_t row, std::string_view written);
  void pad_decimals(int column, std::size_t row, int decimals);
  // For a cell that holds a double, these return how it is written, and the exact number that this
  // text means.
  std::string spelling_at(int column, std::size_t row) const;
  Number real_at(int column, std::size_t row) const;

  // with_rows() returns a copy in which `choose` says which rows of `axis` lie under each row of
  // its parent.
  using Choice = std::function<std::vector<std::size_t>(std::size_t parent_row, Rows rows)>;
  Table with_rows(int axis, const Choice& choose) const;

  // These two are only for a shape that has tests.
  Table one_test(std::size_t test) const;
  void add_tests(const Table& other);

 private:
  struct Spelling {
    int decimals = 0;
    std::string text;       // It is empty unless it says more than the double does.
    std::int64_t cell = 0;  // what `text` was read as
  };

  Spelling& spelling_for(int column, std::size_t row);
  const std::string* own_text(int column, std::size_t row) const;
  bool is_taken(const Column& column, std::size_t row) const;
  // Appends the rows, with all that lies under them.
  void copy_rows(const Table& from, int axis, Rows rows);

  const Shape* shape_;
  Text text_;
  std::vector<Cells> cells_;
  std::vector<std::string> bytes_;                // by column
  std::vector<std::vector<Spelling>> spellings_;  // by column, up to the last row that has one
  // starts_[axis][r] is the first row of `axis` under row r of its parent. One more item marks the
  // end.
  std::vector<std::vector<std::size_t>> starts_;
};

std::int64_t cell_of(const Value& scalar);
Value scalar_in(Scalar scalar, std::int64_t cell);

Table table_of(const Shape& shape, const Values& arguments);
Values arguments_in(const Table& table);

}  // namespace judge
