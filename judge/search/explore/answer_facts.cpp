#include "search/explore/answer_facts.h"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <unordered_set>

#include "base/text.h"

namespace judge {
namespace {

// This many different tokens are enough to call an answer varied.
constexpr std::size_t most_counted_tokens = 1000;
// A number with more digits may not fit in 32 bits.
constexpr std::size_t digits_of_an_int = 9;

bool is_numeral(std::string_view token) {
  return token.find_first_not_of("-.0123456789") == std::string_view::npos &&
         token.find_first_of("0123456789") != std::string_view::npos;
}

std::string_view kind_of_token(std::string_view token, const Vocabulary& vocabulary) {
  if (!is_numeral(token)) {
    const bool is_set_phrase =
        token == "true" || token == "false" || std::ranges::binary_search(vocabulary.words, token);
    return is_set_phrase && token.size() > 1 ? token : "text";
  }
  if (token == "-1" || token == "1") return token;
  if (token.find_first_not_of("-.0") == std::string_view::npos) return "0";
  if (token[0] == '-') return "negative";
  return std::min(token.find('.'), token.size()) > digits_of_an_int ? "huge" : "positive";
}

}  // namespace

AnswerFacts facts_of_answer(std::string_view text, const Vocabulary& vocabulary) {
  AnswerFacts facts{.digest = std::hash<std::string_view>()(text), .bytes = text.size()};
  const std::vector<std::string> tokens = split_words(text);
  std::set<std::string_view> kinds;
  std::unordered_set<std::string_view> different;
  for (const std::string& token : tokens) {
    kinds.insert(kind_of_token(token, vocabulary));
    if (different.size() < most_counted_tokens) different.insert(token);
    if (!is_numeral(token)) continue;
    facts.has_decimals |= contains(token, ".");
    facts.numbers =
        facts.numbers | Span::of(std::clamp(std::strtod(token.c_str(), nullptr), -1e300, 1e300));
  }
  facts.different_tokens = different.size();
  // Among many numbers, a 1 is nothing special.
  if (kinds.size() > 1 && tokens.size() > 4) kinds.erase("1");
  const std::string all = join({kinds.begin(), kinds.end()}, ", ");
  facts.kind = tokens.empty() ? "empty" : tokens.size() == 1 ? all : "several of " + all;
  return facts;
}

}  // namespace judge
