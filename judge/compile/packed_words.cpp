#include "compile/packed_words.h"

#include <charconv>

namespace judge {

// Each string is written as its length, a colon and its bytes.
std::string packed_words(const Words& words) {
  std::string bytes;
  for (const std::string& word : words) bytes += std::to_string(word.size()) + ':' + word;
  return bytes;
}

Words unpacked_words(std::string_view bytes) {
  Words words;
  for (std::size_t colon = 0; (colon = bytes.find(':')) != std::string_view::npos;) {
    std::size_t size = 0;
    std::from_chars(bytes.data(), bytes.data() + colon, size);
    bytes.remove_prefix(colon + 1 + words.emplace_back(bytes.substr(colon + 1, size)).size());
  }
  return words;
}

}  // namespace judge
