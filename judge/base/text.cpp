#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace judge {
namespace {

std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : left) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t changed = diagonal + (to_lower(letter) == to_lower(right[j - 1]) ? 0 : 1);
      diagonal = std::exchange(row[j], std::min({changed, row[j] + 1, row[j - 1] + 1}));
    }
  }
  return row.back();
}

// Removes the digits at the front of `text`, and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
  const std::size_t size = std::ranges::find_if_not(text, is_digit) - text.begin();
  std::string_view digits = text.substr(0, size);
  text.remove_prefix(size);
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

}  // namespace

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = to_lower(c);
  return lower;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::vector<std::string_view> split_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const std::size_t size = std::ranges::find_if(text, is_space) - text.begin();
    words.emplace_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return words;
}

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(split_words(words), word) > 0;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::string substitute(std::string_view text, const Substitutions& substitutions) {
  // Few places in a text can begin a key, so the rest is copied without a look at the keys.
  std::array<bool, 256> begins_a_key{};
  for (const auto& [key, value] : substitutions) {
    if (!key.empty()) begins_a_key[static_cast<unsigned char>(key.front())] = true;
  }
  const auto may_begin = [&](char c) { return begins_a_key[static_cast<unsigned char>(c)]; };
  std::string result;
  while (!text.empty()) {
    const std::size_t plain = std::ranges::find_if(text, may_begin) - text.begin();
    result += text.substr(0, plain);
    text.remove_prefix(plain);
    if (text.empty()) break;
    const auto match = std::ranges::find_if(substitutions, [&](const auto& entry) {
      return !entry.first.empty() && text.starts_with(entry.first);
    });
    const bool found = match != substitutions.end();
    result += found ? std::string_view(match->second) : text.substr(0, 1);
    text.remove_prefix(found ? match->first.size() : 1);
  }
  return result;
}

bool natural_less(std::string_view left, std::string_view right) {
  const bool tie_break = left < right;
  while (!left.empty() && !right.empty()) {
    if (is_digit(left.front()) && is_digit(right.front())) {
      const std::string_view a = take_number(left);
      const std::string_view b = take_number(right);
      if (a != b) return std::pair(a.size(), a) < std::pair(b.size(), b);
    } else if (left.front() != right.front()) {
      return left < right;
    } else {
      left.remove_prefix(1);
      right.remove_prefix(1);
    }
  }
  return left.empty() && right.empty() ? tie_break : left.empty();
}

std::string suggest(std::string_view word, const std::vector<std::string>& known) {
  constexpr std::size_t most_listed = 20;
  if (known.empty()) return "there are none";
  word = word.substr(0, 200);
  const std::string& nearest = *std::ranges::min_element(
      known, {}, [&](const std::string& name) { return edit_distance(word, name); });
  if (edit_distance(word, nearest) <= std::max<std::size_t>(2, word.size() / 3)) {
    return fmt::format("did you mean '{}'?", nearest);
  }
  std::vector<std::string> listed = known;
  if (listed.size() > most_listed) {
    listed.resize(most_listed);
    listed.emplace_back("...");
  }
  return "expected one of: " + join(listed, ", ");
}

std::string shell_quote(std::string_view word) {
  const auto is_plain = [](char c) {
    return is_identifier_char(c) || contains("-./+:=,@", {&c, 1});
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
  return fmt::format("'{}'", substitute(word, {{"'", "'\\''"}}));
}

std::string count_of(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace judge
