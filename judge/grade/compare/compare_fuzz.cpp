// libFuzzer: a byte that picks the comparison, then two texts with a NUL between them.

#include <cstdint>
#include <cstdlib>

#include "base/unicode.h"
#include "grade/compare/compare.h"
#include "grade/compare/naive_testing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  if (size == 0) return 0;
  const Comparison how = naive::comparison_from(data[0]);
  const std::string both(data + 1, data + size);
  const std::string expected = both.substr(0, both.find('\0'));
  const std::string got = both.substr(std::min(expected.size() + 1, both.size()));

  const auto difference = compare_text(Blob(expected), Blob(got), how);
  if (difference && printable(difference->message) != difference->message) std::abort();
  if (compare_text(Blob(got), Blob(got), how)) std::abort();

  // The naive comparison takes factorial time on many lines, and rounds long numbers its own way.
  const bool has_tolerance = how.absolute_tolerance || how.relative_tolerance;
  const bool is_small = std::ranges::count(both, '\n') <= 14 && (!has_tolerance || size <= 16);
  if (is_small && naive::texts_match(expected, got, how) == difference.has_value()) std::abort();
  return 0;
}
