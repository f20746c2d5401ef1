#include "base/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "base/unicode.h"

namespace judge {
namespace {

std::string excerpt_with_caret(std::string_view line, int column) {
  constexpr std::size_t reach = 60;
  const auto is_within_a_character = [&](std::size_t byte) {
    return byte < line.size() && (line[byte] & 0xC0) == 0x80;
  };
  // A column counts characters, and `at` counts bytes.
  std::size_t at = 0;
  for (int passed = 1; passed < column && at < line.size(); ++passed) {
    for (++at; is_within_a_character(at);) ++at;
  }
  std::size_t from = at > reach ? at - reach : 0;
  while (from < at && is_within_a_character(from)) ++from;
  std::string before = (from > 0 ? "..." : "") + printable_line(line.substr(from, at - from));
  std::string after = printable_line(cut(line.substr(at), reach));
  std::ranges::replace(before, '\t', ' ');
  std::string shown = fmt::format("\n    {}{}", before, after);
  if (column == 0) return shown;
  return fmt::format("{}\n    {}^", shown, std::string(character_count(before), ' '));
}

std::string describe_all(const std::vector<Diagnostic>& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!text.empty()) text += '\n';
    text += describe(diagnostic);
  }
  return text;
}

}  // namespace

std::string describe(const Diagnostic& diagnostic) {
  const Place& place = diagnostic.place;
  std::string text = printable_line(place.file);
  if (!text.empty()) {
    if (place.line > 0) text += fmt::format(":{}", place.line);
    if (place.line > 0 && place.column > 0) text += fmt::format(":{}", place.column);
    text += ": ";
  }
  text += printable(diagnostic.message);
  if (!diagnostic.excerpt.empty()) text += excerpt_with_caret(diagnostic.excerpt, place.column);
  return text;
}

InputError::InputError(std::string message) : InputError(Place{}, std::move(message)) {}

InputError::InputError(Place place, std::string message)
    : InputError(std::vector{Diagnostic{std::move(place), std::move(message)}}) {}

InputError::InputError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(describe_all(diagnostics)), diagnostics_(std::move(diagnostics)) {}

std::string errno_text() { return std::generic_category().message(errno); }

void throw_errno(std::string_view action) {
  const std::string cause = errno_text();
  throw JudgeError(fmt::format("cannot {}: {}", action, cause));
}

}  // namespace judge
