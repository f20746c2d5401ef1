#include "search/draw/mixture.h"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace judge {
namespace {

class Painter {
 public:
  Painter(std::size_t rows, std::size_t columns, std::size_t colours, Random& random)
      : rows_(rows),
        columns_(columns),
        colours_(colours),
        random_(random),
        cells_(rows * columns) {}

  std::vector<std::size_t> paint() && {
    if (cells_.empty() || colours_ < 2) return std::move(cells_);
    paint_ground();
    if (random_.one_in(3)) {
      for (std::uint64_t lines = 1 + random_.below(3); lines > 0; --lines) draw_line();
    }
    if (random_.one_in(12)) mirror();
    if (rows_ > 1 && random_.one_in(8)) settle();
    if (random_.one_in(6)) scatter(1);  // One stray cell turns the pattern into a near miss.
    return std::move(cells_);
  }

 private:
  std::size_t ink() { return 1 + random_.below(colours_ - 1); }

  // Returns a number from 1 to `most`, under a limit that is a random power of two.
  std::size_t any_scale(std::size_t most) {
    const std::size_t limit = std::size_t{2} << random_.below(std::bit_width(most));
    return 1 + random_.below(std::min(limit, most));
  }

  // These odds give uniform noise only a quarter of the grids. The others are bare, sparse or
  // regular, which noise would almost never be.
  void paint_ground() {
    switch (random_.below(12)) {
      case 0: break;
      case 1:
      case 2: scatter(any_scale(std::min<std::size_t>(cells_.size(), 8))); break;
      case 3:
      case 4: scatter(any_scale(cells_.size())); break;
      case 5: scatter(1 + random_.below(2 * cells_.size())); break;
      case 6: paint_runs(); break;
      case 7: paint_stripes(); break;
      case 8: paint_ramp(); break;
      default:
        for (std::size_t& cell : cells_) cell = random_.below(colours_);
    }
  }

  void scatter(std::size_t count) {
    for (; count > 0; --count) {
      const std::size_t colour = ink();
      cells_[random_.below(cells_.size())] = colour;
    }
  }

  void paint_runs() {
    const std::size_t usual_run = 1 + any_scale(cells_.size());
    std::size_t colour = random_.below(colours_);
    for (std::size_t& cell : cells_) {
      if (random_.one_in(usual_run)) colour = random_.below(colours_);
      cell = colour;
    }
  }

  // Each row is shifted against the one above, so the stripes may also be chequers or diagonals.
  void paint_stripes() {
    std::vector<std::size_t> period(1 + any_scale(6));
    for (std::size_t& colour : period) colour = random_.below(colours_);
    const std::size_t down = random_.below(period.size());
    const std::size_t across = rows_ > 1 && random_.one_in(4) ? 0 : 1;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      cells_[i] = period[(i / columns_ * down + i % columns_ * across) % period.size()];
    }
  }

  void paint_ramp() {
    for (std::size_t i = 0; i < cells_.size(); ++i) cells_[i] = i * colours_ / cells_.size();
    if (random_.one_in(2)) std::ranges::reverse(cells_);
  }

  // Where a line that covers `extent` of `room` cells begins; often at an edge.
  std::size_t place(std::size_t extent, std::size_t room) {
    if (random_.one_in(3)) return random_.one_in(2) ? 0 : room - extent;
    return random_.below(room - extent + 1);
  }

  void draw_line() {
    enum Direction : char { across, down, falling, rising };
    const auto direction = rows_ == 1 ? across : static_cast<Direction>(random_.below(4));
    const std::size_t room = direction == across ? columns_
                             : direction == down ? rows_
                                                 : std::min(rows_, columns_);
    const std::size_t length =
        random_.one_in(4) ? room : std::min<std::size_t>(room, 2 + random_.below(5));
    const std::size_t top = place(direction == across ? 1 : length, rows_);
    const std::size_t left = place(direction == down ? 1 : length, columns_);
    const std::size_t colour = ink();
    const std::size_t gap = random_.one_in(4) ? random_.below(length) : length;
    for (std::size_t i = 0; i < length; ++i) {
      const std::size_t row = direction == across ? 0 : direction == rising ? length - 1 - i : i;
      const std::size_t column = direction == down ? 0 : i;
      cells_[(top + row) * columns_ + left + column] = i == gap ? 0 : colour;
    }
  }

  // A square is mirrored on its diagonal, as an undirected graph is; the rest become palindromes.
  void mirror() {
    for (std::size_t row = 0; row < rows_; ++row) {
      for (std::size_t column = 0; column < columns_; ++column) {
        const std::size_t image =
            rows_ == columns_ ? column * columns_ + row : row * columns_ + columns_ - 1 - column;
        cells_[image] = cells_[row * columns_ + column];
      }
    }
  }

  void settle() {
    for (std::size_t column = 0; column < columns_; ++column) {
      std::size_t floor = rows_;
      for (std::size_t row = rows_; row-- > 0;) {
        std::size_t& cell = cells_[row * columns_ + column];
        if (cell != 0) std::swap(cell, cells_[--floor * columns_ + column]);
      }
    }
  }

  std::size_t rows_;
  std::size_t columns_;
  std::size_t colours_;
  Random& random_;
  std::vector<std::size_t> cells_;
};

}  // namespace

std::vector<std::size_t> paint_mixture(std::size_t rows, std::size_t columns, std::size_t colours,
                                       Random& random) {
  return Painter(rows, columns, colours, random).paint();
}

}  // namespace judge
