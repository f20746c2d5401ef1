#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace judge {

// Holds the text of a YAML file, and turns offsets in it into lines and columns.
class YamlSource {
 public:
  // `text` must have been through clean_text(). Throws InputError for control characters and
  // invalid UTF-8.
  YamlSource(std::string file, std::string text);

  const std::string& file() const { return file_; }
  // The text always ends in a newline.
  std::string_view text() const { return text_; }

  int line_of(std::size_t offset) const;
  std::size_t start_of_line(int line) const { return line_starts_.at(line - 1); }

  Diagnostic diagnostic(std::size_t offset, std::string message) const;
  [[noreturn]] void fail(std::size_t offset, std::string message) const;

 private:
  void check_characters() const;

  std::string file_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
};

}  // namespace judge
