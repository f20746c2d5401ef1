#include "formats/pasted/notation.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/pasted/phrase.h"

namespace judge {

std::string in_plain_notation(std::string_view text) {
  std::string plain = rewritten(std::string(text), "⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+", "^\\0");
  plain = rewritten(plain, R"(<sup>(-?\w+)</sup>|\^\{(-?\w+)\})", "^\\1\\2");
  plain = rewritten(plain, R"(<!--.*?-->|</?(?:sub|code|strong|em|b|li|ul|p)>|`|\*\*|\$)", "");
  plain = substitute(plain, {{"⁰", "0"},
                             {"¹", "1"},
                             {"²", "2"},
                             {"³", "3"},
                             {"⁴", "4"},
                             {"⁵", "5"},
                             {"⁶", "6"},
                             {"⁷", "7"},
                             {"⁸", "8"},
                             {"⁹", "9"},
                             {"×", "*"},
                             {"–", "-"},
                             {"：", ":"},
                             {"≤", "<="},
                             {"≥", ">="},
                             {"≠", "!="},
                             {"&lt;", "<"},
                             {"&gt;", ">"},
                             {"\\[", "["},
                             {"\\]", "]"},
                             {"\\*", "*"},
                             {"\\_", "_"},
                             {"‘", "'"},
                             {"’", "'"},
                             {"⁻", "-"},
                             {".size()", ".length"},
                             {".length()", ".length"}});
  plain = rewritten(plain, R"((\w)_([ij])\b)", "\\1\\2");
  plain = rewritten(plain, R"((\d) x (\d))", "\\1 * \\2");
  return rewritten(plain, "[ \t]+", " ");
}

RebuiltLine with_powers_rebuilt(const std::string& line) {
  RebuiltLine rebuilt;
  // Quoted text, names, fractions and numbers with commas are whole pieces, and so are kept.
  for (const Groups& piece : all_matches(line, R"("[^"]*"|10-\d|\w+(?:\.\d+|(?:,\d{3})+\b)?|.)")) {
    const Groups power = whole_match(piece[0], "(10)([2-9]|1[0-8])|(2)(3[012]|53|63)");
    if (power.empty()) {
      rebuilt.text += piece[0];
      rebuilt.is_in_doubt |= mentions(piece[0], R"(^(?:10-\d|2[1-5]\d|26[0-4])$)") &&
                             !is_among(piece[0], "250 255 256");
      continue;
    }
    const std::string raised = fmt::format("{}^{}", power[1] + power[3], power[2] + power[4]);
    rebuilt.text += raised;
    const std::string mark = fmt::format("{} as {}", piece[0], raised);
    if (std::ranges::count(rebuilt.powers, mark) == 0) rebuilt.powers.push_back(mark);
  }
  return rebuilt;
}

}  // namespace judge
