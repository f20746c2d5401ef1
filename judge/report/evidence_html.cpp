#include "report/evidence_html.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "base/text.h"
#include "report/html.h"

namespace judge {
namespace {

using Pieces = std::vector<std::string_view>;

// The words of a text or of a literal; with `blanks`, each blank is a piece too.
Pieces pieces_of(std::string_view text, bool blanks) {
  Pieces pieces;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find_first_of(" \t\n,[]"), text.size());
    const std::string_view piece = text.substr(0, std::max<std::size_t>(size, 1));
    if (blanks || !is_space(piece.front())) pieces.push_back(piece);
    text.remove_prefix(piece.size());
  }
  return pieces;
}

// Drops what two sequences share at their ends.
template <typename View>
void drop_shared_ends(View& own, View& other) {
  const auto front = std::ranges::mismatch(own, other);
  own = View(front.in1, own.end());
  other = View(front.in2, other.end());
  const auto back = std::mismatch(own.rbegin(), own.rend(), other.rbegin(), other.rend());
  own = View(own.begin(), back.first.base());
  other = View(other.begin(), back.second.base());
}

// A short word whole; of a long one, the part that differs.
std::string_view changed_part(std::string_view word, std::string_view other) {
  constexpr std::size_t long_word = 12;
  const bool is_ascii = std::ranges::all_of(word, [](char c) { return (c & 0x80) == 0; });
  if (word.size() < long_word || !is_ascii) return word;
  std::string_view part = word;
  drop_shared_ends(part, other);
  return part.empty() ? word : part;
}

// The parts of `text`, in order, that set it apart from `other`.
Pieces changed_parts(std::string_view text, std::string_view other) {
  const bool only_blanks_differ = pieces_of(text, false) == pieces_of(other, false);
  const Pieces all_own = pieces_of(text, only_blanks_differ);
  const Pieces all_others = pieces_of(other, only_blanks_differ);
  std::span<const std::string_view> own = all_own;
  std::span<const std::string_view> others = all_others;
  drop_shared_ends(own, others);
  if (own.empty()) return {};
  if (own.size() != others.size()) return {{own.front().begin(), own.back().end()}};
  Pieces changed;
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (own[i] != others[i]) changed.push_back(changed_part(own[i], others[i]));
  }
  return changed;
}

std::string marked_text_html(std::string_view text, std::string_view other) {
  std::string html = "<pre>\n";
  for (const std::string_view part : changed_parts(text, other)) {
    html += fmt::format("{}<mark>{}</mark>", escape_markup({text.begin(), part.begin()}),
                        escape_markup(part));
    text = {part.end(), text.end()};
  }
  return html + escape_markup(text) + "</pre>";
}

std::string board_html(const Field& field, const Field& other) {
  std::string html = R"(<div class="scrolls"><table class="board">)";
  for (std::size_t row = 0; row < field.board.size(); ++row) {
    html += "<tr>";
    for (std::size_t column = 0; column < field.board[row].size(); ++column) {
      const std::string& cell = field.board[row][column];
      const bool is_same = row < other.board.size() && column < other.board[row].size() &&
                           other.board[row][column] == cell;
      const bool is_vacant = cell == "." || cell == "0" || cell == " " || cell == "false";
      html += is_vacant ? R"(<td class="vacant">)" : "<td>";
      html += is_same ? escape_markup(cell) : "<mark>" + escape_markup(cell) + "</mark>";
    }
  }
  html += "</table></div>";
  // The text of a board that was cut ends in a line that says so.
  const auto lines = split_lines(field.text);
  if (lines.size() > field.board.size())
    html += "<small>" + escape_markup(lines.back()) + "</small>";
  return html;
}

std::string field_html(const Field& field, const Field& other) {
  std::string value = "<small>(nothing)</small>";
  if (!field.board.empty()) {
    value = board_html(field, other);
  } else if (!field.text.empty()) {
    value = marked_text_html(field.text, other.text);
  }
  return fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", escape_markup(field.label), value);
}

}  // namespace

std::string fields_html(const std::vector<Field>& fields) {
  std::string html;
  for (const Field& field : fields) html += field_html(field, field);
  return html.empty() ? "" : "<dl class=\"fields\">" + html + "</dl>\n";
}

std::string failure_html(const CaseResult& result, std::string_view id, bool open) {
  std::string html = fmt::format(
      "<details id=\"{}\"{}><summary>{} {} <small>{}, {}</small></summary>\n", escape_markup(id),
      open ? " open" : "", verdict_badge(result.verdict), escape_markup(result.id),
      format_duration(result.cpu_time), format_bytes(result.memory));
  if (!result.message.empty()) html += "<p class=\"why\">" + escape_markup(result.message) + "</p>";
  if (const Evidence* evidence = result.evidence.get()) {
    html += R"(<dl class="fields">)";
    for (const Field& field : evidence->input) html += field_html(field, field);
    const auto& [expected, got] = std::tie(evidence->expected, evidence->got);
    if (expected) html += field_html(*expected, got.value_or(*expected));
    if (got) html += field_html(*got, expected.value_or(*got));
    html += "</dl>" + fields_html(evidence->streams);
  }
  return html + "</details>\n";
}

}  // namespace judge
