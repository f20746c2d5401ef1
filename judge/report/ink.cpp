#include "report/ink.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {

std::string paint(std::string_view text, Ink ink, const TerminalStyle& style) {
  if (!style.colour || text.empty()) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), text);
}

Ink ink_for(Verdict verdict) {
  if (verdict == Verdict::accepted) return Ink::green;
  return verdict == Verdict::skipped || verdict == Verdict::judge_error ? Ink::yellow : Ink::red;
}

std::string padded(std::string_view text, std::size_t width) {
  const std::string line = printable_line(text);
  return line + std::string(width - std::min(width, character_count(line)), ' ');
}

std::string columns_line(std::vector<std::string> parts) {
  std::erase(parts, "");
  return std::string(trim_end(join(parts, "   "))) + '\n';
}

}  // namespace judge
