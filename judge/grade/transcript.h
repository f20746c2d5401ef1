#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

namespace judge {

// The first and the last lines of a dialogue, in bounded memory.
class Transcript {
 public:
  enum class Voice : char { interactor, solution };

  void hear(Voice voice, std::string_view bytes);

  // Printable, each line after the name of who said it.
  std::string text();

 private:
  void end_line(Voice voice);

  std::array<std::string, 2> open_lines_;
  std::deque<std::string> lines_;
  std::size_t left_out_ = 0;
};

}  // namespace judge
