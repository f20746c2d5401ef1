#include "search/draw/pattern_tree.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t most_wide_members = 256;
constexpr char32_t last_code_point = 0x1FFFF;

bool is_wide(char c) { return (c & 0x80) != 0; }

PatternTree any_byte_of(std::string bytes) { return {PatternTree::Kind::byte, std::move(bytes)}; }

PatternTree literal_tree(std::string_view text) {
  PatternTree tree;
  for (const char c : text) tree.parts.push_back(any_byte_of({c}));
  return tree;
}

std::string wide_utf8(char32_t code) {
  const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  std::string bytes(1, static_cast<char>(0xFF80 >> tail | code >> 6 * tail));
  for (int i = tail - 1; i >= 0; --i) bytes += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
  return bytes;
}

std::string members_among(const Pattern& atom, int first, int last) {
  std::string members;
  for (int code = first; code <= last; ++code) {
    if (const char c = static_cast<char>(code); atom.matches({&c, 1})) members += c;
  }
  return members;
}

// RE2 itself says what a class or an escape holds, so none of that syntax is read here.
PatternTree atom_tree(const std::string& flags, std::string_view text) {
  const Pattern atom(flags + std::string(text));
  std::string ascii;
  if (contains(text, "\\t") || contains(text, "\t")) ascii += members_among(atom, '\t', '\t');
  if (contains(text, "\\n") || contains(text, "\n")) ascii += members_among(atom, '\n', '\n');
  ascii += members_among(atom, ' ', '~');
  if (ascii.empty()) ascii = members_among(atom, 0, 0x7F);

  PatternTree tree{PatternTree::Kind::choice};
  const bool names_wide = std::ranges::any_of(text, is_wide) || contains(text, "\\x{");
  if (ascii.empty() || (names_wide && !text.starts_with("[^"))) {
    for (char32_t code = 0xA0; code <= last_code_point; ++code) {
      const std::string member = wide_utf8(code);
      const bool is_surrogate = code >= 0xD800 && code < 0xE000;
      if (!is_surrogate && atom.matches(member)) tree.parts.push_back(literal_tree(member));
      if (tree.parts.size() == most_wide_members) break;
    }
  }
  if (!ascii.empty()) tree.parts.push_back(any_byte_of(std::move(ascii)));
  return tree;
}

// RE2 has accepted the text, so nothing here checks it.
class PatternParser {
 public:
  explicit PatternParser(std::string_view text) : rest_(text) {}

  PatternTree choice() {
    PatternTree tree{PatternTree::Kind::choice};
    do {
      tree.parts.push_back(sequence());
    } while (skip("|"));
    return tree;
  }

 private:
  bool skip(std::string_view prefix) {
    if (!rest_.starts_with(prefix)) return false;
    rest_.remove_prefix(prefix.size());
    return true;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  PatternTree sequence() {
    PatternTree tree;
    while (!rest_.empty() && rest_.front() != '|' && rest_.front() != ')') {
      if (std::optional<PatternTree> repeat = tree.parts.empty() ? std::nullopt : repetition()) {
        skip("?");
        repeat->parts.push_back(std::move(tree.parts.back()));
        tree.parts.back() = std::move(*repeat);
      } else if (skip("\\Q")) {
        while (!rest_.empty() && !skip("\\E")) tree.parts.push_back(quoted_character());
      } else if (std::optional<PatternTree> part = skip("(") ? group() : atom()) {
        tree.parts.push_back(std::move(*part));
      }
    }
    return tree;
  }

  std::optional<PatternTree> repetition() {
    if (skip("*")) return PatternTree{.kind = PatternTree::Kind::repeat};
    if (skip("+")) return PatternTree{.kind = PatternTree::Kind::repeat, .least = 1};
    if (skip("?")) return PatternTree{.kind = PatternTree::Kind::repeat, .most = 1};

    const std::string_view before = rest_;
    if (const auto least = skip("{") ? number() : std::nullopt) {
      const auto most = skip(",") ? number() : least;
      if (skip("}"))
        return PatternTree{.kind = PatternTree::Kind::repeat, .least = *least, .most = most};
    }
    rest_ = before;  // any other brace is a literal
    return std::nullopt;
  }

  std::optional<std::size_t> number() {
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(rest_.begin(), rest_.end(), value);
    const std::string_view digits = take(end - rest_.begin());
    const bool is_padded = digits.size() > 1 && digits.front() == '0';
    if (error != std::errc() || is_padded || digits.size() > 8) return std::nullopt;
    return value;
  }

  // Returns none for a group such as "(?i)", which only sets flags.
  std::optional<PatternTree> group() {
    const std::string outer_flags = flags_;
    if (skip("?P<") || skip("?<")) {
      take(rest_.find('>') + 1);
    } else if (skip("?")) {
      const std::string flags(take(rest_.find_first_of(":)")));
      if (!flags.empty()) flags_ += "(?" + flags + ")";
      if (take(1) == ")") return std::nullopt;
    }
    PatternTree tree = choice();
    skip(")");
    flags_ = outer_flags;
    return tree;
  }

  PatternTree quoted_character() {
    if (is_wide(rest_.front())) return atom();
    return atom_tree(flags_, "\\Q" + std::string(take(1)) + "\\E");
  }

  PatternTree atom() {
    for (const std::string_view assertion : {"^", "$", "\\A", "\\z", "\\b", "\\B"}) {
      if (skip(assertion)) return {};
    }
    if (is_wide(rest_.front())) return literal_tree(take(character_end(0)));
    return atom_tree(flags_, take(rest_.front() == '[' ? class_end() : character_end(0)));
  }

  // Where the character or escape that begins at `at` ends.
  std::size_t character_end(std::size_t at) const {
    std::size_t end = at + 1;
    if (rest_[at] != '\\') {
      while (end < rest_.size() && (rest_[end] & 0xC0) == 0x80) ++end;
      return end;
    }
    const char kind = rest_[end++];
    if (kind == 'x' || kind == 'p' || kind == 'P') {
      return rest_[end] == '{' ? rest_.find('}', end) + 1 : end + (kind == 'x' ? 2 : 1);
    }
    const auto is_octal = [](char c) { return c >= '0' && c <= '7'; };
    while (is_octal(kind) && end < std::min(at + 4, rest_.size()) && is_octal(rest_[end])) ++end;
    return end;
  }

  std::size_t class_end() const {
    std::size_t end = rest_.starts_with("[^") ? 2 : 1;
    do {
      const std::size_t name_end =
          rest_.substr(end).starts_with("[:") ? rest_.find(":]", end + 2) : std::string::npos;
      end = name_end != std::string::npos ? name_end + 2 : character_end(end);
    } while (end < rest_.size() && rest_[end] != ']');
    return end + 1;
  }

  std::string_view rest_;
  std::string flags_;  // These are the flags in force, written as "(?i)(?s)".
};

}  // namespace

PatternTree parse_pattern(const Pattern& pattern) { return PatternParser(pattern.text()).choice(); }

}  // namespace judge
