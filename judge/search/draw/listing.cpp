#include "search/draw/listing.h"

#include "base/interrupt.h"
#include "problem/input/check.h"
#include "search/draw/narrower.h"

namespace judge {
namespace {

// Counts through the cells as an odometer does. It needs no stack, since a small space may still
// hold long values.
class Lister {
 public:
  explicit Lister(const Space& space)
      : space_(space),
        shape_(*space.shape),
        table_(shape_),
        narrower_(space, table_),
        states_(shape_.columns.size()) {}

  void list(const std::function<void(const Table&)>& visit) {
    for (bool goes_on = advance(true); goes_on; goes_on = advance(false)) {
      throw_if_interrupted();
      if (!first_rule_violation(table_, space_.rules)) visit(table_);
    }
  }

 private:
  // Fills the table with the first, or the next, choice for all its cells.
  bool advance(bool goes_forward) {
    const auto columns = static_cast<int>(shape_.columns.size());
    while (true) {
      if (goes_forward && column_ == columns) return true;
      if (!goes_forward && (column_ == columns || table_[column_].empty())) {
        if (--column_ < 0) return false;
        // This column holds lengths that are about to change, so the rows that they gave are
        // forgotten.
        if (const int axis = shape_.columns[column_].measures; axis >= 0) {
          const Table::Cells lengths = std::exchange(table_[column_], {});
          table_.measure(axis);
          table_[column_] = lengths;
        }
      } else if (!goes_forward) {
        const std::int64_t last = table_[column_].back();
        table_[column_].pop_back();
        narrower_.known[column_].pop_back();
        const Slot& about = space_.slots[column_];
        goes_forward = add_cell(about.is_real ? std::nextafter(value_in(about, last), boundless)
                                              : value_in(about, last) + 1);
      } else if (table_[column_].size() < table_.row_count(shape_.columns[column_].axis)) {
        goes_forward = add_cell(-boundless);
      } else {
        if (const int axis = shape_.columns[column_].measures; axis >= 0) table_.measure(axis);
        ++column_;
      }
    }
  }

  // Appends the least value, from `least` up, that is not seen to break a rule. Returns false if
  // there is none.
  bool add_cell(Wide least) {
    const std::size_t row = table_[column_].size();
    const int slot = space_.slot_at(table_, column_, row);
    const Slot& about = space_.slots[slot];
    const bool is_present = table_.is_present(column_, row);
    const auto narrow = [&](Span span) {
      return is_present ? narrower_.narrow_cell(slot, row, span & space_.bounds[slot],
                                                space_.uses[column_])
                        : span & Span::of(0);
    };
    for (Span rest = narrow({least, boundless}); !rest.is_empty();
         rest = narrow(
             {about.is_real ? std::nextafter(rest.least, boundless) : rest.least + 1, boundless})) {
      const std::int64_t cell = cell_holding(about, rest.least);
      if (is_present &&
          (narrow(Span::of(rest.least)).is_empty() || !suits_its_neighbours(slot, row, cell)))
        continue;
      table_[column_].push_back(cell);
      narrower_.known[column_].push_back(true);
      return true;
    }
    return false;
  }

  bool suits_its_neighbours(int slot, std::size_t row, std::int64_t cell) {
    const Slot& about = space_.slots[slot];
    const int axis = shape_.columns[column_].axis;
    if (axis == 0 || slot != column_ || shape_.columns[column_].selector >= 0) return true;
    const auto [first, end] = table_.rows_under(axis, table_.parent_row(axis, row));
    const Table::Cells& cells = table_[column_];
    if (about.is_uniform && row > 0 && !shape_.has_tests() && cell != cells[0]) return false;
    if (about.is_distinct &&
        std::find(cells.data() + first, cells.data() + row, cell) != cells.data() + row)
      return false;
    if (row > first && about.order * (value_in(about, cell) - value_in(about, cells[row - 1])) < 0)
      return false;
    if (shape_.axes[axis].kind != Axis::Kind::text || !space_.slots[slot - 1].automaton)
      return true;
    const Automaton& automaton = *space_.slots[slot - 1].automaton;
    std::vector<Automaton::State>& states = states_[column_];
    states.resize(row + 1);
    states[row] = automaton.after(row == first ? automaton.start() : states[row - 1],
                                  static_cast<char>(cell));
    return automaton.can_end_in(states[row], end - row - 1);
  }

  const Space& space_;
  const Shape& shape_;
  Table table_;
  Narrower narrower_;
  int column_ = 0;
  // For each column, this holds the automaton's state after each character.
  std::vector<std::vector<Automaton::State>> states_;
};

}  // namespace

void list_inputs(const Space& space, const std::function<void(const Table&)>& visit) {
  Lister(space).list(visit);
}

}  // namespace judge
