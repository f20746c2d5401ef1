#include <algorithm>
#include <optional>

#include "base/text.h"
#include "search/shrink/cuts.h"
#include "search/shrink/simplify.h"

namespace judge {
namespace {

// A longer text is not changed one word or one character at a time, which would take too many runs.
constexpr std::size_t most_pieces_in_detail = 400;
// A number that counts something is usually among the first few words of the text, or of the line
// before.
constexpr std::size_t most_counters = 4;

using Pieces = std::vector<std::string_view>;  // These are views into the text, in order.

struct Splice {
  std::string_view piece;  // This is a view into the text.
  std::string replacement;
};

Pieces words_in(std::string_view text, std::size_t most = std::string::npos) {
  Pieces words;
  for (auto at = text.begin(); words.size() < most;) {
    const auto begin = std::find_if_not(at, text.end(), is_space);
    if (begin == text.end()) break;
    at = std::find_if(begin, text.end(), is_space);
    words.emplace_back(begin, at);
  }
  return words;
}

std::optional<std::int64_t> number_in(std::string_view word) {
  const std::optional<Value> number = parse_scalar(Scalar::int64, word);
  if (!number || std::to_string(number->as<std::int64_t>()) != word) return std::nullopt;
  return number->as<std::int64_t>();
}

// Returns the words that `cut` covers, with the blanks on one side of them.
std::string_view stretch_of(const Pieces& words, Cut cut) {
  const std::size_t end = cut.first + cut.count;
  if (end < words.size()) return {words[cut.first].begin(), words[end].begin()};
  return {cut.first > 0 ? words[cut.first - 1].end() : words.front().begin(), words.back().end()};
}

// A line's width is its number of words or, if it has just one, that word's length.
std::size_t width_of(const Pieces& words) {
  return words.size() == 1 ? words.front().size() : words.size();
}

std::string_view columns_of(const Pieces& words, Cut cut) {
  return words.size() == 1 ? words.front().substr(cut.first, cut.count) : stretch_of(words, cut);
}

class TextSimplifier {
 public:
  explicit TextSimplifier(std::string_view text) : text_(text), lines_(split_lines(text)) {
    for (const std::string_view line : lines_) rows_.push_back(words_in(line));
    add_line_drops();
    add_column_drops();
    const Pieces words = words_in(text, most_pieces_in_detail + 1);
    for (std::size_t i = 0; i < std::min(lines_.size(), most_pieces_in_detail); ++i) {
      if (rows_[i].size() > 1) add_drops_across(i, i + 1);
    }
    if (words.size() > most_pieces_in_detail) return;
    for (const std::string_view word : words) add_word_changes(word);
  }

  std::vector<std::function<std::string()>> take() && { return std::move(edits_); }

 private:
  using Splices = std::vector<Splice>;  // These are in the order of the text.

  void add(Splices splices) {
    edits_.emplace_back([text = text_, splices = std::move(splices)] {
      std::string result;
      auto at = text.begin();
      for (const auto& [piece, replacement] : splices) {
        result.append(at, piece.begin()).append(replacement);
        at = piece.end();
      }
      return result.append(at, text.end());
    });
  }

  // Returns the numbers before `end` that may count the items at `end`.
  Pieces counters_before(const char* end) const {
    const std::string_view before(text_.begin(), end);
    Pieces words = words_in(before, most_counters);
    const std::size_t line_end = trim_end(before).rfind('\n');
    if (line_end != std::string::npos) {
      for (const std::string_view word : words_in(before.substr(line_end), most_counters)) {
        if (word.begin() > words.back().begin()) words.push_back(word);
      }
    }
    std::erase_if(words, [](std::string_view word) { return !number_in(word); });
    return words;
  }

  // Adds one edit for each earlier number that `counts` accepts, in which that number is lowered to
  // match the removal. It then adds the removal alone.
  void add_removal(const Splices& removal, std::size_t removed,
                   const std::function<bool(std::size_t)>& counts) {
    for (const std::string_view counter : counters_before(removal.front().piece.begin())) {
      const std::int64_t number = number_in(counter).value_or(0);
      if (number < 0 || static_cast<std::size_t>(number) < removed || !counts(number)) continue;
      Splices splices = {{counter, std::to_string(number - removed)}};
      splices.insert(splices.end(), removal.begin(), removal.end());
      add(std::move(splices));
    }
    add(removal);
  }

  void add_line_drops() {
    // The first line is often a header, so the rest is also cut as a sequence of its own.
    for (std::size_t skipped = 0; skipped < 2 && skipped < lines_.size(); ++skipped) {
      for (const auto [first, count] : cuts_of(lines_.size() - skipped)) {
        if (skipped > 0 && count == 1) break;
        const std::size_t end = skipped + first + count;
        const std::string_view piece(lines_[skipped + first].begin(),
                                     end < lines_.size() ? lines_[end].begin() : text_.end());
        add_removal({{piece}}, count, [&](std::size_t number) { return number <= lines_.size(); });
      }
    }
  }

  // Neighbouring lines of one width are a grid, or arrays that go together.
  void add_column_drops() {
    for (std::size_t first = 0, end = 0, blocks = 0; first < rows_.size(); first = end) {
      while (end < rows_.size() && rows_[end].size() == rows_[first].size() &&
             width_of(rows_[end]) == width_of(rows_[first])) {
        ++end;
      }
      if (end - first > 1 && ++blocks <= most_counters) add_drops_across(first, end);
    }
  }

  void add_drops_across(std::size_t first, std::size_t end) {
    const std::size_t width = width_of(rows_[first]);
    for (const Cut cut : cuts_of(width)) {
      Splices removal;
      for (std::size_t i = first; i < end; ++i) removal.push_back({columns_of(rows_[i], cut)});
      add_removal(removal, cut.count,
                  [&](std::size_t number) { return number == width || number + 1 == width; });
    }
  }

  void add_word_changes(std::string_view word) {
    if (const auto number = number_in(word)) {
      for (const auto step : steps_towards(0, *number)) add({{word, std::to_string(step)}});
    }
    const char least =
        *std::ranges::min_element(word, {}, [](char c) { return static_cast<unsigned char>(c); });
    const std::vector<Cut> cuts = cuts_of(word.size());
    for (const Cut cut : cuts) {
      if (cut.count == word.size()) continue;
      add_removal({{word.substr(cut.first, cut.count)}}, cut.count,
                  [&](std::size_t number) { return number == word.size(); });
    }
    for (const Cut cut : number_in(word) ? std::vector<Cut>{} : cuts) {
      const std::string_view piece = word.substr(cut.first, cut.count);
      if (piece.find_first_not_of(least) == std::string::npos) continue;
      add({{piece, std::string(piece.size(), least)}});
    }
  }

  std::string_view text_;
  Pieces lines_;
  std::vector<Pieces> rows_;  // Each row has one line's words.
  std::vector<std::function<std::string()>> edits_;
};

}  // namespace

std::vector<std::function<std::string()>> simplifications(const std::string& text) {
  return TextSimplifier(text).take();
}

}  // namespace judge
