#include "formats/pasted/alphabet.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

void add_characters(std::set<char>& set, unsigned char first, unsigned char last) {
  for (int c = first; c <= last; ++c) set.insert(static_cast<char>(c));
}

// Adds the kinds of character that the words name. Returns false if a word is not understood.
bool add_named_kinds(std::set<char>& set, const std::string& words) {
  const std::string text = rewritten(to_lower(words), "(lower|upper)[- ]?case", "\\1 ");
  const bool has_case = mentions(text, "lower|upper");
  for (const std::string& word : split_words(rewritten(text, "[(),/:]", " "))) {
    const bool is_any_letter = is_among(word, "letter letters") && !has_case;
    if (word == "lower" || is_any_letter) add_characters(set, 'a', 'z');
    if (word == "upper" || is_any_letter) add_characters(set, 'A', 'Z');
    if (is_among(word, "digit digits")) add_characters(set, '0', '9');
    if (word == "spaces") set.insert(' ');
    if (!is_among(word,
                  "lower upper letter letters digit digits spaces english character "
                  "characters and or only the either both of")) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::string alphabet_in(const std::string& words) {
  std::set<char> spelled;
  // An article is dropped only in these places. Elsewhere it counts something, as in "digits and a
  // '.'".
  std::string rest = rewritten(words, "(^|^either | or )an? ", "\\1");
  const std::string kind = "(?:(?:[a-z]+case )?(?:English )?(?:letters?|digits?) )?";
  const std::string range = kind + "(?:from |in the range |between )?" +
                            R"([(\[]?(?:'(\w)'|\b(\d))(?: to | through | ?- ?)'?(\w)\b'?[)\]]?)";
  for (const Groups& found : all_matches(rest, range)) {
    add_characters(spelled, (found[1] + found[2])[0], found[3][0]);
  }
  rest = rewritten(rest, range, " ");
  // A name may stand before what is spelled out, as in "commas ','".
  const std::string quoted =
      "(?:(?:letters?|digits?|spaces?|plus|minus|dots?|periods?|commas?|slash|underscores?|dash|"
      "hyphens?|asterisks?|parentheses|(?:square |round |curly )?brackets|vertical bars) )?"
      R"((?:'([ -~]|[(){}\[\]]+)'|"([ -~]|[(){}\[\]]+)\"))";
  for (const Groups& found : all_matches(rest, quoted)) {
    for (const char c : found[1] + found[2]) spelled.insert(c);
  }
  std::set<char> set;
  if (!add_named_kinds(set, rewritten(rest, quoted, " "))) return "";
  // "lowercase letters 'a' and 'b'" may mean those two alone.
  if (std::ranges::any_of(spelled, [&](char c) { return set.contains(c); })) return "";
  set.merge(spelled);
  return {set.begin(), set.end()};
}

std::string class_of_characters(const std::string& alphabet) {
  const auto written = [](char c) {
    return contains(R"(\[]^-"#;)", {&c, 1}) ? fmt::format("\\x{:02x}", c) : std::string(1, c);
  };
  std::string text;
  for (std::size_t at = 0, end = 0; at < alphabet.size(); at = end) {
    for (++end; end < alphabet.size() && alphabet[end] == alphabet[end - 1] + 1;) ++end;
    text += written(alphabet[at]);
    if (end - at > 1) text += (end - at > 2 ? "-" : "") + written(alphabet[end - 1]);
  }
  return '[' + text + ']';
}

}  // namespace judge
