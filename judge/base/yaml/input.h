#pragma once

// yaml-cpp buffers every token of a bracketed value that might still turn out to be a key, at some
// hundred bytes each. A large JSON file would be buffered whole.

#include <array>
#include <cstddef>
#include <streambuf>
#include <string_view>

namespace judge {

// Feeds text to yaml-cpp without a copy. If the document begins with a bracket, as JSON does, a
// "--- " is put before it, which tells the parser that the value is not a key.
class YamlInput : public std::streambuf {
 public:
  explicit YamlInput(std::string_view text);

  // Converts a position that yaml-cpp reports to an offset in the original text.
  std::size_t offset_of(int position) const;

 private:
  int_type underflow() override;

  std::array<std::string_view, 3> pieces_;
  std::size_t next_ = 0;
};

}  // namespace judge
