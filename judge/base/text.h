#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
constexpr bool is_identifier_char(char c) { return is_letter(c) || is_digit(c) || c == '_'; }
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
bool contains(std::string_view text, std::string_view part);

// A final newline ends the last line; it does not begin an empty one.
std::vector<std::string_view> split_lines(std::string_view text);
std::vector<std::string> split_words(std::string_view text);
// Whether `word` is one of `words`, a list with spaces such as "yes no".
bool is_among(std::string_view word, std::string_view words);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

// Replaces each key by its value, in one pass: values are not searched for keys.
using Substitutions = std::vector<std::pair<std::string, std::string>>;
std::string substitute(std::string_view text, const Substitutions& substitutions);

// Orders runs of digits by value, so that "2" comes before "10".
bool natural_less(std::string_view left, std::string_view right);

// Returns "did you mean 'x'?" if a known word is close, and otherwise "expected one of: a, b, c".
std::string suggest(std::string_view word, const std::vector<std::string>& known);

// Quotes the word for a POSIX shell, if it needs quotes.
std::string shell_quote(std::string_view word);

// Returns text such as "1 case" or "2 cases".
std::string count_of(std::size_t count, std::string_view noun);

}  // namespace judge
