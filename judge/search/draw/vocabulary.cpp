#include "search/draw/vocabulary.h"

#include <re2/re2.h>

#include <set>
#include <utility>

namespace judge {

Vocabulary vocabulary_in(std::string_view source) {
  static const RE2 token(
      R"re("((?:[^"\\\n]|\\.)*)"|'([^'\\\n]*)'|\b(\d{1,18})(?:[eE](\d\d?))?|(\n))re", RE2::Latin1);
  static const RE2 word(R"(%[0-9.]*[a-zA-Z]+|\\.|([[:alnum:]]{1,24}|[[:punct:]]))", RE2::Latin1);
  static const RE2 phrase("[[:alnum:]]{1,24}(?: [[:alnum:]]{1,24}){1,3}", RE2::Latin1);
  std::set<std::string> words;
  std::set<std::int64_t> numbers;
  // The character literals of one line may spell a word, as in s[i] == 'a' && s[i + 1] == 't'.
  std::string spelt;
  re2::StringPiece rest(source.data(), source.size());
  for (std::string text, quoted, digits, power, line_end;
       RE2::FindAndConsume(&rest, token, &text, &quoted, &digits, &power, &line_end);) {
    if (quoted.size() == 1) spelt += quoted;
    if (!line_end.empty()) words.insert(std::exchange(spelt, {}));
    text += quoted;
    if (RE2::FullMatch(text, phrase)) words.insert(text);
    re2::StringPiece inside(text);
    for (std::string found; RE2::FindAndConsume(&inside, word, &found);) words.insert(found);
    if (digits.empty()) continue;
    std::int64_t number = std::stoll(digits);
    for (int zeros = power.empty() ? 0 : std::stoi(power); zeros > 0 && number <= 1e17; --zeros)
      number *= 10;
    numbers.insert(number);
  }
  words.insert(spelt);
  words.erase("");
  return {{words.begin(), words.end()}, {numbers.begin(), numbers.end()}};
}

}  // namespace judge
