#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <string>
#include <string_view>

namespace judge {

// Records what a solution and an interactor say to each other, in bounded memory.
class Transcript {
 public:
  enum class Voice : char { interactor, solution };

  enum class Form : char {
    excerpt,  // printable: its first and last lines, each after the name of who said it
    sample,   // whole, with '<' before the judge's lines and '>' before the solution's
  };

  explicit Transcript(Form form = Form::excerpt) : form_(form) {}

  void hear(Voice voice, std::string_view bytes);

  // Throws InputError if the dialogue is too long for a sample.
  std::string text();

 private:
  void end_line(Voice voice);

  Form form_;
  std::array<std::string, 2> open_lines_;
  std::deque<std::string> lines_;
  std::size_t left_out_ = 0;
};

}  // namespace judge
