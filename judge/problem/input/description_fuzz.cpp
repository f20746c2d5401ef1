// The bytes are a layout, its rules and an input, with a NUL after each of the first two.

#include <cstdint>
#include <cstdlib>

#include "base/error.h"
#include "problem/input/check.h"
#include "problem/input/laid_out.h"
#include "problem/input/layout.h"
#include "problem/input/rules.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace judge;
  std::string_view rest(reinterpret_cast<const char*>(data), size);
  const auto next = [&] {
    const std::string_view part = rest.substr(0, rest.find('\0'));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
  };
  try {
    const Shape shape = parse_layout(next());
    const Rules rules = parse_rules(shape, next());
    const TextReading reading = read_laid_out(shape, rest);
    if (reading.fault) return 0;
    first_rule_violation(reading.table, rules);
    if (!(read_laid_out(shape, laid_out(reading.table)).table == reading.table)) std::abort();
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
