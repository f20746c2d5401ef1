#include "formats/icpc/export/mathematics.h"

#include <algorithm>

#include "base/text.h"
#include "formats/icpc/export/latex.h"

namespace judge::exporter {
namespace {

class FormulaWriter {
 public:
  explicit FormulaWriter(std::string_view rule) : rest_(rule) {}

  std::optional<std::string> write() {
    const std::string text = up_to("");
    return is_understood_ ? std::optional(text) : std::nullopt;
  }

 private:
  bool take(std::string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::string take_while(bool (*fits)(char)) {
    std::string taken(rest_.begin(), std::ranges::find_if_not(rest_, fits));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string give_up() {
    is_understood_ = false;
    rest_ = {};
    return "";
  }

  // An empty `closing` stands for the end of the rule.
  std::string up_to(std::string_view closing) {
    std::string text;
    while (!rest_.empty() && !rest_.starts_with('#')) {
      if (!closing.empty() && take(closing)) return text;
      text += piece();
    }
    return closing.empty() ? std::string(trim(text)) : give_up();
  }

  std::string piece() {
    static const Substitutions signs{
        {"<=", "\\le "}, {">=", "\\ge "}, {"!=", "\\ne "},  {"≤", "\\le "},   {"≥", "\\ge "},
        {"≠", "\\ne "},  {"==", "="},     {"*", "\\cdot "}, {"%", "\\bmod "}, {"{", "\\{"},
        {"}", "\\}"},    {"<", "<"},      {">", ">"},       {"+", "+"},       {"-", "-"},
        {"/", "/"},      {",", ","},      {" ", " "}};
    for (const auto& [sign, latex] : signs) {
      if (!take(sign)) continue;
      if (latex.ends_with(' ')) take_while(is_space);
      return latex;
    }
    return rest_.starts_with('"') ? quoted() : power(false);
  }

  std::string quoted() {
    std::size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
    if (end >= rest_.size()) return give_up();
    const std::string text = latex_escaped(rest_.substr(1, end - 1));
    rest_.remove_prefix(end + 1);
    return "\\mbox{\\texttt{" + substitute(text, {{" ", "\\ "}, {"-", "-{}"}}) + "}}";
  }

  std::string power(bool is_exponent) {
    const bool is_bracketed = take("(");
    std::string base = is_bracketed ? up_to(")") : operand();
    const bool is_raised = trim(rest_).starts_with('^');
    if (is_bracketed ? is_raised || !is_exponent : is_raised && contains(base, "^")) {
      base = "(" + base + ")";
    }
    if (!is_raised) return base;
    rest_ = trim(trim(rest_).substr(1));
    base += take("-") ? "^{-" : "^{";
    return base + power(true) + "}";
  }

  std::string operand() {
    if (rest_.empty() || !is_identifier_char(rest_[0])) return give_up();
    return is_digit(rest_[0]) ? number() : named();
  }

  std::string number() {
    std::string digits = take_while([](char c) { return is_digit(c) || c == '.'; });
    if (rest_.starts_with('_')) return give_up();
    if (!take("e") && !take("E")) return digits;
    std::string exponent = take("-") ? "-" : "";
    take("+");
    exponent += take_while(is_digit);
    return (digits == "1" ? "" : digits + " \\cdot ") + "10^{" + exponent + "}";
  }

  std::string named() {
    const std::string name = take_while(is_identifier_char);
    if (name == "in") return "\\in ";
    if (is_among(name, "and or matches from")) return "\\mbox{ " + name + " }";
    const std::string escaped = latex_escaped(name);
    if (take("(")) {
      const std::string inner = up_to(")");
      if (name == "abs") return "|" + inner + "|";
      if (name == "sum") {
        return inner.find_first_of("+-") == std::string::npos ? "\\sum " + inner
                                                              : "\\sum (" + inner + ")";
      }
      return "\\mathrm{" + escaped + "}(" + inner + ")";
    }
    std::string text = name.size() == 1 ? escaped : "\\mathit{" + escaped + "}";
    std::vector<std::string> subscripts;
    while (take("[")) subscripts.push_back(up_to("]"));
    if (!subscripts.empty()) text += "_{" + join(subscripts, ",") + "}";
    return take(".length") ? "|" + text + "|" : text;
  }

  std::string_view rest_;
  bool is_understood_ = true;
};

}  // namespace

std::optional<std::string> mathematics_of(std::string_view rule) {
  return FormulaWriter(rule).write();
}

}  // namespace judge::exporter
