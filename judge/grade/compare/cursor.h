#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/blob.h"

namespace judge {

// A position in a Blob, which must outlive it.
class Cursor {
 public:
  enum class Ending : char { as_it_is, newline };

  explicit Cursor(const Blob& blob, Ending ending = Ending::as_it_is)
      : reader_(blob), ending_(ending) {}

  // Returns the bytes that are buffered from the position on. They are empty only at the end.
  std::string_view ahead() {
    if (piece_.empty()) refill();
    return piece_;
  }

  bool at_end() { return ahead().empty(); }
  bool at(char c) { return ahead().starts_with(c); }
  std::uint64_t offset() const { return fetched_ - piece_.size(); }

  // `count` must be at most ahead().size().
  void skip(std::size_t count) { piece_.remove_prefix(count); }

  template <typename Predicate>
  void skip_while(Predicate holds) {
    while (!at_end()) {
      skip(std::ranges::find_if_not(piece_, holds) - piece_.begin());
      if (!piece_.empty()) return;
    }
  }

 private:
  void refill() {
    piece_ = reader_.next();
    if (piece_.empty() && ending_ == Ending::newline && !ends_in_newline_) piece_ = "\n";
    if (!piece_.empty()) ends_in_newline_ = piece_.ends_with('\n');
    fetched_ += piece_.size();
  }

  BlobReader reader_;
  std::string_view piece_;
  std::uint64_t fetched_ = 0;
  Ending ending_;
  bool ends_in_newline_ = false;
};

}  // namespace judge
