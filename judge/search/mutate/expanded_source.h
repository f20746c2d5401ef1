#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// This is a C++ source with its macros expanded and its local headers pasted in. The library's
// #include lines stay as they are. Every expression in it is one stretch of text, so it can be
// replaced.
class ExpandedSource {
 public:
  // `preprocessed` is the output of `g++ -E -dI main_file`, run in the folder that holds the local
  // headers.
  ExpandedSource(std::string_view preprocessed, std::string_view main_file);

  const std::string& text() const { return text_; }

  // Returns the line of the author's file that this offset came from, or 0 if it came from a
  // header.
  int line_at(std::size_t offset) const;

  // These return the #include lines alone, and the text with blanks in their place, which keeps
  // every offset.
  std::string includes() const;
  std::string without_includes() const;

  // Returns the offset of the first line that is not a directive.
  std::size_t start_of_code() const;

 private:
  std::string text_;
  std::vector<std::size_t> line_starts_;
  std::vector<int> authors_lines_;
};

}  // namespace judge
