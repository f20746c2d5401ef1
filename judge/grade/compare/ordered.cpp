#include "grade/compare/ordered.h"

// A text is tokens with gaps of blanks between them. The mode decides which gaps are alike;
// ignore_case and the tolerance decide which tokens are.

#include <algorithm>

#include "base/text.h"
#include "grade/compare/cursor.h"
#include "grade/compare/folding.h"
#include "grade/compare/number.h"

namespace judge {
namespace {

// Returns as much of the current token as is buffered.
std::string_view token_part(Cursor& cursor) {
  const std::string_view ahead = cursor.ahead();
  return {ahead.begin(), std::ranges::find_if(ahead, [](char c) { return is_space(c); })};
}

bool at_blank(Cursor& cursor) { return !cursor.at_end() && is_space(cursor.ahead().front()); }
bool at_token(Cursor& cursor) { return !cursor.at_end() && !is_space(cursor.ahead().front()); }

void skip_blanks(Cursor& cursor) {
  cursor.skip_while([](char c) { return is_space(c); });
}

void read_rest_of_token(Cursor& cursor, NumberReader& number) {
  for (auto part = token_part(cursor); !part.empty(); part = token_part(cursor)) {
    number.feed(part);
    cursor.skip(part.size());
  }
}

class TextWalk {
 public:
  TextWalk(const Blob& expected, const Blob& got, const Comparison& comparison)
      : mode_(comparison.mode),
        folding_{.letters = comparison.ignore_case, .blanks = mode_ == Mode::tokens},
        tolerance_(Tolerance::of(comparison)),
        expected_(expected, ending()),
        got_(got, ending()) {}

  std::optional<Mismatch> run() {
    while (true) {
      skip_same_tokens();
      if (expected_.at_end() && got_.at_end()) return std::nullopt;
      const bool in_gap = at_blank(expected_) || at_blank(got_);
      if (!(in_gap ? match_gap() : match_token())) return mismatch_;
    }
  }

 private:
  using Mode = Comparison::Mode;

  Cursor::Ending ending() const {
    return mode_ == Mode::spaced_tokens ? Cursor::Ending::as_it_is : Cursor::Ending::newline;
  }

  void mark() { mismatch_ = {expected_.offset(), got_.offset()}; }

  void skip_both(std::size_t count) {
    expected_.skip(count);
    got_.skip(count);
  }

  // Most answers are alike byte for byte. This skips such stretches quickly, and never stops inside
  // a token.
  void skip_same_tokens() {
    const std::string_view ahead = expected_.ahead();
    std::size_t same = folding_.alike_prefix(ahead, got_.ahead());
    while (same > 0 && !is_space(ahead[same - 1])) --same;
    skip_both(same);
  }

  // On success, each side is at a token or at its end.
  bool match_gap() {
    if (mode_ == Mode::tokens) {
      skip_blanks(expected_);
      skip_blanks(got_);
      return true;
    }
    while (at_blank(expected_) || at_blank(got_)) {
      if (!got_.at_end() && expected_.at(got_.ahead().front())) {
        skip_both(1);
      } else if (!forgive_blanks()) {
        return false;
      }
    }
    return true;
  }

  // The gaps differ here. That is forgiven, if at all, at the end of a line or of the text.
  bool forgive_blanks() {
    mark();
    if (mode_ == Mode::spaced_tokens) return false;
    const bool exact = mode_ == Mode::exact;
    const auto is_forgiven = [=](char c) { return exact ? c == '\r' : is_space(c) && c != '\n'; };
    expected_.skip_while(is_forgiven);
    got_.skip_while(is_forgiven);
    if (expected_.at('\n') && got_.at('\n')) return true;
    if (exact || !(expected_.at_end() || got_.at_end())) return false;
    skip_blanks(expected_);
    skip_blanks(got_);
    return true;
  }

  bool match_token() {
    const std::string_view expected = token_part(expected_);
    const std::string_view got = token_part(got_);
    if (expected.size() == expected_.ahead().size() || got.size() == got_.ahead().size()) {
      return match_token_in_parts();
    }
    const std::size_t alike = folding_.alike_prefix(expected, got);
    if (alike < std::max(expected.size(), got.size()) &&
        !(tolerance_ && tolerance_->accepts(expected, got))) {
      mark_within_token(alike);
      return false;
    }
    expected_.skip(expected.size());
    got_.skip(got.size());
    return true;
  }

  // Matches a token that may go on beyond the buffered bytes.
  bool match_token_in_parts() {
    NumberReader shared;
    std::uint64_t shared_size = 0;
    while (at_token(expected_) && at_token(got_)) {
      const std::string_view part = token_part(expected_);
      const std::size_t alike = folding_.alike_prefix(part, got_.ahead());
      if (alike == 0) break;
      if (tolerance_) shared.feed(part.substr(0, alike));
      shared_size += alike;
      skip_both(alike);
    }
    if (!at_token(expected_) && !at_token(got_)) return true;
    mark();
    if (shared_size > 0) mismatch_ = {mismatch_.expected - 1, mismatch_.got - 1};
    if (!tolerance_) return false;
    NumberReader expected = shared;
    NumberReader got = shared;
    read_rest_of_token(expected_, expected);
    read_rest_of_token(got_, got);
    return tolerance_->accepts(expected, got);
  }

  // Marks the last byte that the tokens share, as one of them may end there.
  void mark_within_token(std::size_t alike) {
    if (alike > 0) skip_both(alike - 1);
    mark();
  }

  Mode mode_;
  Folding folding_;
  std::optional<Tolerance> tolerance_;
  Cursor expected_;
  Cursor got_;
  Mismatch mismatch_;
};

}  // namespace

std::optional<Mismatch> first_mismatch(const Blob& expected, const Blob& got,
                                       const Comparison& comparison) {
  return TextWalk(expected, got, comparison).run();
}

}  // namespace judge
