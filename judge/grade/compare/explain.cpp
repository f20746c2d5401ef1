#include "grade/compare/explain.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "base/unicode.h"
#include "grade/compare/cursor.h"

namespace judge {
namespace {

// A place in a text, and what surrounds it.
struct TextPosition {
  std::uint64_t line = 1;
  std::uint64_t column = 1;        // in bytes
  std::uint64_t tokens_begun = 0;  // on this line, before the place
  bool follows_token = false;
  bool follows_only_blanks = true;
  std::string window;
  std::size_t at = 0;  // the place within `window`
  bool window_is_cut = false;

  bool at_end() const { return at == window.size(); }
  bool at_token() const { return !at_end() && !is_space(window[at]); }
  std::uint64_t token() const { return tokens_begun + (follows_token && at_token() ? 0 : 1); }
};

void advance_spot(TextPosition& spot, std::string_view bytes) {
  spot.follows_only_blanks = spot.follows_only_blanks && trim(bytes).empty();
  if (const std::size_t last_break = bytes.rfind('\n'); last_break != std::string_view::npos) {
    spot.line += std::ranges::count(bytes, '\n');
    spot.column = 1;
    spot.tokens_begun = 0;
    spot.follows_token = false;
    bytes.remove_prefix(last_break + 1);
  }
  spot.column += bytes.size();
  for (const char c : bytes) {
    spot.tokens_begun += !is_space(c) && !spot.follows_token ? 1 : 0;
    spot.follows_token = !is_space(c);
  }
}

TextPosition find_spot(const Blob& text, std::uint64_t offset) {
  constexpr std::size_t reach = 1000;
  TextPosition spot;
  Cursor cursor(text);
  while (cursor.offset() < offset && !cursor.at_end()) {
    const std::string_view bytes = cursor.ahead().substr(0, offset - cursor.offset());
    advance_spot(spot, bytes);
    spot.window += bytes.substr(bytes.size() - std::min(bytes.size(), reach));
    spot.window.erase(0, spot.window.size() - std::min(spot.window.size(), reach));
    cursor.skip(bytes.size());
  }
  spot.at = spot.window.size();
  spot.window_is_cut = cursor.offset() > reach;
  while (spot.window.size() < spot.at + reach && !cursor.at_end()) {
    const std::string_view bytes = cursor.ahead().substr(0, reach);
    spot.window += bytes;
    cursor.skip(bytes.size());
  }
  return spot;
}

std::string what_stands_at(const TextPosition& spot) {
  if (spot.at_end()) return spot.follows_only_blanks ? "no output" : "the end of the output";
  const std::string_view window = spot.window;
  switch (window[spot.at]) {
    case '\n': return spot.column == 1 ? "an empty line" : "the end of the line";
    case ' ': return "a space";
    case '\t': return "a tab";
    default: break;
  }
  if (!spot.at_token()) return printable(window.substr(spot.at, 1));
  std::size_t from = spot.at;
  while (from > 0 && !is_space(window[from - 1])) --from;
  const std::string_view token(window.begin() + from,
                               std::find_if(window.begin() + from, window.end(), is_space));
  return printable(text_around(token, spot.at - from, 30));
}

bool is_on_first_screen(const TextPosition& spot) { return spot.line <= 20 && spot.column <= 100; }

// Returns a few numbered lines on each side of the place.
std::string lines_around(const TextPosition& spot) {
  constexpr std::size_t context = 3;
  const std::string_view window = spot.window;
  const std::vector<std::string_view> lines = split_lines(window);
  const std::size_t here = std::ranges::count(window.substr(0, spot.at), '\n');
  const std::size_t first_whole = spot.window_is_cut && here > 0 ? 1 : 0;
  const std::size_t width = std::to_string(spot.line + context).size();
  std::vector<std::string> shown;
  for (std::size_t i = std::max(here - std::min(here, context), first_whole);
       i < std::min(lines.size(), here + context + 1); ++i) {
    const std::string_view line = lines[i].substr(0, lines[i].size() - lines[i].ends_with('\r'));
    const std::string text =
        i == here ? text_around(line, spot.at - (line.data() - window.data()), 40) : cut(line, 80);
    shown.push_back(fmt::format("{:>{}} | {}", spot.line + i - here, width, printable(text)));
  }
  return join(shown, "\n");
}

}  // namespace

std::string text_around(std::string_view text, std::size_t at, std::size_t reach) {
  std::size_t from = std::min(at, text.size());
  from -= std::min(from, reach);
  for (int step = 0; step < 3 && from > 0 && (text[from] & 0xC0) == 0x80; ++step) --from;
  return (from > 0 ? "..." : "") + cut(text.substr(from), 2 * reach + 4);
}

Difference explain(const Blob& expected, const Blob& got, Mismatch mismatch) {
  const TextPosition wanted = find_spot(expected, mismatch.expected);
  const TextPosition found = find_spot(got, mismatch.got);
  const TextPosition& named = found.at_end() ? wanted : found;
  const std::string place = named.at_token() ? fmt::format("token {}", named.token())
                                             : fmt::format("column {}", named.column);
  Difference difference{fmt::format("line {}, {}: expected {}, got {}", named.line, place,
                                    what_stands_at(wanted), what_stands_at(found))};
  if (!is_on_first_screen(wanted) || !is_on_first_screen(found)) {
    difference.expected = lines_around(wanted);
    difference.got = lines_around(found);
  }
  return difference;
}

}  // namespace judge
