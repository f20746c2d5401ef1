#include "formats/pasted/formula.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

// A chain is a row of terms and the comparisons between them.
struct Chain {
  std::vector<std::string> sides;
  std::vector<std::string> links;
};

Chain chain_of(const std::string& formula) {
  Chain chain{.sides = {""}};
  for (const Groups& piece : all_matches(formula, R"("[^"]*"| ?([<>=!]=|[<>=]) ?|.)")) {
    if (piece[1].empty()) {
      chain.sides.back() += piece[0];
    } else {
      chain.links.push_back(piece[1] == "=" ? "==" : piece[1]);
      chain.sides.emplace_back();
    }
  }
  return chain;
}

bool is_list_of_terms(std::string side) {
  for (std::string before; before != side;) {
    before = side;
    side = rewritten(side, R"("[^"]*"|\([^()]*\)|\{[^{}]*\})", "");
  }
  return contains(side, ",");
}

bool is_in_doubt(const Chain& chain) {
  // "a != b != c" may or may not speak of a and c.
  if (chain.links.size() > 1 && std::ranges::count(chain.links, "!=") > 0) return true;
  // "r, c < m, n" may pair its terms, and "a == b, c == d" is two formulas.
  if (std::ranges::count_if(chain.sides, is_list_of_terms) > 1) return true;
  for (std::size_t i = 1; i < chain.links.size(); ++i) {
    if (is_list_of_terms(chain.sides[i]) && chain.links[i - 1] == "==") return true;
  }
  // A rule's division rounds down, which changes nothing only at the end of an upper bound.
  const auto divides = [](const std::string& side) { return contains(side, "/"); };
  return std::any_of(chain.sides.begin(), chain.sides.end() - 1, divides) ||
         (divides(chain.sides.back()) &&
          (chain.links.back() != "<=" ||
           !mentions(chain.sides.back(),
                     R"(^(?:[^/]*/ ?\d+|(?:floor|min)\([^/]*/ ?\d+(?:, [^/]*)?\))$)")));
}

// A formula may end with the subscripts that it holds for. "For all i" is dropped, and "for i > 0"
// becomes "or i == 0".
std::string without_quantifier(std::string formula) {
  const std::string lead = ",? for (?:all |each |every )?";
  const std::string to_the_end = R"((?:< (?:n|\w+\.length)|<= (?:n|\w+\.length) - 1))";
  formula = rewritten(formula, fmt::format("{}(?:valid i|i|0 <= i {})$", lead, to_the_end), "");
  return rewritten(formula,
                   fmt::format("{}(?:i (?:!= 0|>= 1|> 0)|(?:1 <=|0 <) i {})$", lead, to_the_end),
                   " or i == 0");
}

}  // namespace

std::optional<std::string> rules_of_formula(const std::string& formula) {
  const std::string whole = without_quantifier(rewritten(formula, R"('([^"\\])')", "\"\\1\""));
  const Groups parts = whole_match(whole, "(.*?)( or i == 0)?");
  if (parts.empty() || mentions(parts[1], "[#;]")) return std::nullopt;
  const Chain chain = chain_of(parts[1]);
  if (chain.links.empty() || is_in_doubt(chain)) return std::nullopt;
  std::string rows;
  std::string rule = chain.sides[0];
  // These are the terms of the run of == that ends at the current side.
  std::vector<std::string> equals{chain.sides[0]};
  for (std::size_t i = 0; i < chain.links.size(); ++i) {
    const std::string& right = chain.sides[i + 1];
    if (chain.links[i] != "==") equals.clear();
    const bool repeats = std::ranges::any_of(equals, [&](const std::string& left) {
      return left == right || right == fmt::format("({} + 1) - 1", left) ||
             left == fmt::format("({})", right);
    });
    equals.push_back(right);
    if (!repeats) {
      rule += fmt::format(" {} {}", chain.links[i], right);
    } else if (const Groups row = whole_match(right, R"((\w+)\[[a-z0]\]\.length)"); !row.empty()) {
      // One name for the length of the rows says that they are all as long.
      rows = fmt::format("rectangular({})\n", row[1]);
    }
  }
  if (rule == chain.sides[0]) return std::string(trim(rows));
  // "floor" can only stand where the division rounds down anyway.
  return rows + substitute(rule, {{"floor(", "("}}) + parts[2];
}

}  // namespace judge
