#include "report/evidence_html.h"

#include <algorithm>
#include <span>
#include <tuple>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "report/html.h"

namespace judge {
namespace {

using Pieces = std::vector<std::string_view>;

// Splits text into words, commas and brackets. With `blanks`, each blank is a piece too.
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

// Returns what to highlight: all of a short word, or the part of a long one that differs.
std::string_view changed_part(std::string_view word, std::string_view other) {
  constexpr std::size_t long_word = 12;
  const bool is_ascii = std::ranges::all_of(word, [](char c) { return (c & 0x80) == 0; });
  if (word.size() < long_word || !is_ascii) return word;
  std::string_view part = word;
  drop_shared_ends(part, other);
  return part.empty() ? word : part;
}

// Returns the parts of `text` that differ from `other`, in order. If the two have different numbers
// of words, everything from the first difference to the last is one part.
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

Json marked_text(std::string_view text, std::string_view other) {
  Json parts;
  for (const std::string_view part : changed_parts(text, other)) {
    parts.push_back({{"same", std::string(text.begin(), part.begin())}, {"changed", part}});
    text = {part.end(), text.end()};
  }
  parts.push_back({{"same", text}});
  return {{"is_text", true}, {"parts", parts}};
}

Json marked_board(const Field& field, const Field& other) {
  Json board{{"is_board", true}};
  for (std::size_t row = 0; row < field.board.size(); ++row) {
    for (std::size_t column = 0; column < field.board[row].size(); ++column) {
      const std::string& cell = field.board[row][column];
      const bool is_same = row < other.board.size() && column < other.board[row].size() &&
                           other.board[row][column] == cell;
      const bool is_vacant = cell == "." || cell == "0" || cell == " " || cell == "false";
      board["rows"][row]["cells"].push_back(
          {{"vacant", is_vacant}, {is_same ? "same" : "changed", cell}});
    }
  }
  // The text of a board that was cut ends in a line that says so.
  const auto lines = split_lines(field.text);
  if (lines.size() > field.board.size()) board["rest"] = lines.back();
  return board;
}

Json marked_field(const Field& field, const Field& other) {
  Json view;
  if (!field.board.empty()) {
    view = marked_board(field, other);
  } else if (!field.text.empty()) {
    view = marked_text(field.text, other.text);
  }
  view["label"] = field.label;
  return view;
}

Json unmarked_field(const Field& field) { return marked_field(field, field); }

}  // namespace

std::string fields_html(const std::vector<Field>& fields) {
  return fields.empty() ? "" : render("fields", {{"fields", json_list(fields, unmarked_field)}});
}

std::string failure_html(const CaseResult& result, std::string_view id, bool open) {
  Json view{{"id", id},
            {"open", open},
            {"badge", verdict_badge(result.verdict)},
            {"name", result.id},
            {"time", format_duration(result.cpu_time)},
            {"memory", format_bytes(result.memory)},
            {"message", result.message}};
  if (const Evidence* evidence = result.evidence.get()) {
    Json fields = json_list(evidence->input, unmarked_field);
    const auto& [expected, got] = std::tie(evidence->expected, evidence->got);
    if (expected) fields.push_back(marked_field(*expected, got.value_or(*expected)));
    if (got) fields.push_back(marked_field(*got, expected.value_or(*got)));
    view["values"] = render("fields", {{"fields", fields}});
    view["streams"] = fields_html(evidence->streams);
  }
  return render("failure", view);
}

}  // namespace judge
