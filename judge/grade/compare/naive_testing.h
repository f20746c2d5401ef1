#pragma once

// The rules for comparing text, written in the slowest and plainest way, as an oracle for tests and
// fuzzing.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "base/blob.h"
#include "base/text.h"
#include "problem/comparison.h"

namespace judge::naive {

using Line = std::vector<std::string>;  // tokens, and single blanks

inline Line split_line(std::string_view text) {
  Line line;
  for (const char c : text) {
    if (line.empty() || is_space(c) || is_space(line.back().front())) line.emplace_back();
    line.back() += c;
  }
  return line;
}

inline std::optional<long double> number(const std::string& token) {
  if (token.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const long double value = std::strtold(token.c_str(), &end);
  return *end == '\0' && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

// This is right only for errors that are either exactly the tolerance or clearly not.
inline bool tokens_match(const std::string& expected, const std::string& got,
                         const Comparison& how) {
  if (how.ignore_case ? to_lower(expected) == to_lower(got) : expected == got) return true;
  const auto left = number(expected);
  const auto right = number(got);
  if (!left || !right || !(how.absolute_tolerance || how.relative_tolerance)) return false;
  const long double error = std::abs(*left - *right) * (1 - 1e-15L);
  return error <= how.absolute_tolerance.value_or(0) ||
         error <= how.relative_tolerance.value_or(0) * std::abs(*left);
}

inline std::vector<Line> lines_of(std::string text, Comparison::Mode mode) {
  using Mode = Comparison::Mode;
  if (mode == Mode::tokens) return {split_words(text)};
  if (mode == Mode::spaced_tokens) return {split_line(text)};
  if (!text.ends_with('\n')) text += '\n';
  std::vector<Line> lines;
  for (std::string_view line : split_lines(text)) {
    while (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(split_line(mode == Mode::exact ? line : trim_end(line)));
  }
  return lines;
}

// Whether `got` from `at` on can be ordered to match `expected`.
template <typename Item, typename Match>
bool can_be_ordered(const std::vector<Item>& expected, std::vector<Item>& got, Match match,
                    std::size_t at = 0) {
  for (std::size_t i = at; i < got.size(); ++i) {
    if (!match(expected[at], got[i]) || std::count(&got[at], &got[i], got[i]) > 0) continue;
    std::swap(got[at], got[i]);
    if (can_be_ordered(expected, got, match, at + 1)) return true;
    std::swap(got[at], got[i]);
  }
  return at == got.size();
}

inline bool texts_match(const std::string& expected_text, const std::string& got_text,
                        const Comparison& how) {
  std::vector<Line> expected = lines_of(expected_text, how.mode);
  std::vector<Line> got = lines_of(got_text, how.mode);
  const bool unordered = how.mode == Comparison::Mode::unordered;
  if (unordered || how.mode == Comparison::Mode::lines) {
    while (expected.size() > got.size() && expected.back().empty()) expected.pop_back();
    while (got.size() > expected.size() && got.back().empty()) got.pop_back();
  }
  const auto lines_match = [&](const Line& left, const Line& right) {
    return std::ranges::equal(left, right,
                              [&](auto& a, auto& b) { return tokens_match(a, b, how); });
  };
  if (!unordered) return std::ranges::equal(expected, got, lines_match);
  return expected.size() == got.size() && can_be_ordered(expected, got, lines_match);
}

// A file is read in pieces, whereas a string comes whole, so tests try both.
inline Blob in_a_file(std::string_view bytes) {
  Fd file = make_memory_file();
  write_all(file.get(), bytes, "a test's text");
  return Blob::open_file(std::move(file));
}

constexpr std::size_t piece_size = 1 << 16;

// The low three bits choose ignore_case and each tolerance, and the rest choose the mode.
inline Comparison comparison_from(unsigned choice) {
  Comparison how{.mode = static_cast<Comparison::Mode>(choice / 8 % 5),
                 .ignore_case = (choice & 1) != 0};
  if ((choice & 2) != 0) how.absolute_tolerance = 0.5;
  if ((choice & 4) != 0) how.relative_tolerance = 0.125;
  return how;
}

}  // namespace judge::naive
