#include "search/mutate/expression_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

using Kind = Mutation::Kind;

struct OperatorRule {
  std::string_view spelling;
  int precedence;
  std::string_view others;             // The operator is often mistaken for these.
  std::string_view others_on_numbers;  // Between numbers, it is also mistaken for these.
  // "+" or "-" moves the bound by one in the direction that `others` does not cover.
  std::string_view bound_step;
};

constexpr std::array<OperatorRule, 28> operator_rules{{
    {"*", 10, "", "+ /"},
    {"/", 10, "", "*"},
    {"%", 10, "", "/"},
    {"+", 9, "", "-"},
    {"-", 9, "", "+"},
    {"<<", 8, "", ">>"},
    {">>", 8, "", "<<"},
    {"<", 7, "<= >", "", "-"},
    {">", 7, ">= <", "", "+"},
    {"<=", 7, "< ==", "", "+"},
    {">=", 7, "> ==", "", "-"},
    {"==", 6, "!=", "<= >="},
    {"!=", 6, "==", "< >"},
    {"&", 5, "", "|"},
    {"^", 4, "", "| &"},
    {"|", 3, "", "& ^"},
    {"&&", 2, "||"},
    {"||", 1, "&&"},
    {"+=", 0, "", "-= ="},
    {"-=", 0, "", "+="},
    {"*=", 0, "", "+="},
    {"/=", 0, "", "*="},
    {"%=", 0, "", "/="},
    {"^=", 0, "", "|= ="},
    {"|=", 0, "", "^= ="},
    {"&=", 0, "", "|= ="},
    {"<<=", 0, "", ">>="},
    {">>=", 0, "", "<<="},
}};

const OperatorRule* rule_for(std::string_view spelling) {
  const auto* rule = std::ranges::find(operator_rules, spelling, &OperatorRule::spelling);
  return rule == operator_rules.end() ? nullptr : rule;
}

bool type_is_made_of(const SyntaxNode& node, std::string_view allowed) {
  const std::vector<std::string> known = split_words(allowed);
  return std::ranges::all_of(split_words(node.type), [&](const std::string& word) {
    return word == "const" || std::ranges::count(known, word) > 0;
  });
}

bool is_number(const SyntaxNode& node) {
  return type_is_made_of(node, "bool char short int long __int128 signed unsigned float double");
}

// Whether the integer keeps its type when 1 is added, as a char or a short would not.
bool is_wide_integer(const SyntaxNode& node) { return type_is_made_of(node, "int long unsigned"); }

bool names_a_constant(const SyntaxNode& node) {
  return node.kind == "DeclRefExpr" && node.fact("nonOdrUseReason") == "constant";
}

std::string on_one_line(std::string_view code) {
  return printable_line(cut(join(split_words(code), " "), 100));
}

class ChangeMaker {
 public:
  ChangeMaker(const SyntaxNode& node, TextSpan around, std::string_view text)
      : node_(node), around_(around), text_(text), span_(node.span) {}

  std::vector<Mutation> changes() && {
    const std::vector<SyntaxNode>& parts = node_.children;
    if (node_.is({"BinaryOperator", "CompoundAssignOperator"}) && parts.size() == 2) {
      change_binary(parts[0], parts[1]);
    } else if (node_.kind == "CXXOperatorCallExpr" && parts.size() == 3) {
      // C++20 may have swapped the operands of a comparison.
      const std::size_t left = parts[1].span.begin < parts[2].span.begin ? 1 : 2;
      change_binary(parts[left], parts[3 - left]);
    } else if (!code_of(node_).empty()) {
      if (node_.kind == "UnaryOperator") change_unary(parts.at(0));
      if (node_.kind == "CallExpr" && parts.size() > 1) change_call(parts[0]);
      change_constant();
    }
    return std::move(changes_);
  }

 private:
  std::string_view code_of(const SyntaxNode& node) const { return node.span.in(text_); }

  void add(Kind kind, const std::string& shown, const std::string& code = "") {
    const bool is_one_token = node_.children.empty();
    const TextSpan seen = is_one_token && !around_.empty() ? around_ : span_;
    const std::string after = fmt::format("{}{}{}", TextSpan{seen.begin, span_.begin}.in(text_),
                                          shown, TextSpan{span_.end, seen.end}.in(text_));
    changes_.push_back({kind, span_, code.empty() ? shown : code,
                        on_one_line(seen.in(text_)) + "  ->  " + on_one_line(after)});
  }

  void add_as_same_type(const std::string& shown, std::string_view code) {
    add(Kind::value, shown, fmt::format("static_cast<decltype({})>({})", span_.in(text_), code));
  }

  // Returns the operand's code, in brackets if it binds more loosely than `precedence`.
  std::string operand(const SyntaxNode& node, int precedence) const {
    const SyntaxNode& written = node.as_written();
    const OperatorRule* own = rule_for(written.fact("opcode"));
    const bool is_loose = written.kind == "BinaryOperator" && own && own->precedence < precedence;
    return is_loose ? fmt::format("({})", code_of(node)) : std::string(code_of(node));
  }

  void change_binary(const SyntaxNode& left, const SyntaxNode& right) {
    if (left.span.empty() || right.span.empty()) return;
    const OperatorRule* rule = rule_for(trim(TextSpan{left.span.end, right.span.begin}.in(text_)));
    if (rule == nullptr) return;
    span_ = {left.span.begin, right.span.end};
    const bool has_numbers =
        node_.kind != "CXXOperatorCallExpr" && is_number(left) && is_number(right);
    const Kind kind = rule->others.empty() ? Kind::value : Kind::truth;
    for (const std::string& other : split_words(
             fmt::format("{} {}", rule->others, has_numbers ? rule->others_on_numbers : ""))) {
      const int precedence = other == "=" ? 0 : rule_for(other)->precedence;
      add(kind, fmt::format("{} {} {}", operand(left, precedence), other,
                            operand(right, precedence + 1)));
    }
    if (rule->spelling == "&&" || rule->spelling == "||") {
      drop_operand(left, rule->spelling);
      drop_operand(right, rule->spelling);
    }
    if (has_numbers) change_arithmetic(*rule, left, right);
  }

  void drop_operand(const SyntaxNode& side, std::string_view joiner) {
    if (side.as_written().fact("opcode") == joiner) return;
    changes_.push_back(dropped_code(side, Kind::truth, text_));
    changes_.back().code = joiner == "&&" ? "true" : "false";
  }

  void change_arithmetic(const OperatorRule& rule, const SyntaxNode& left,
                         const SyntaxNode& right) {
    const SyntaxNode& bound = right.as_written();
    if (!rule.bound_step.empty() && is_wide_integer(right) && !names_a_constant(bound) &&
        !bound.kind.ends_with("Literal")) {
      add(Kind::truth, fmt::format("{} {} {} {} 1", code_of(left), rule.spelling,
                                   operand(right, rule_for("+")->precedence), rule.bound_step));
    }
    if (rule.spelling == "%") add_as_same_type(std::string(code_of(left)), code_of(left));

    // These mutations imitate an overflow: an int is used where 64 bits are needed.
    if (node_.type != "long" && node_.type != "long long") return;
    if (rule.spelling == "*" || rule.spelling == "+" || rule.spelling == "<<") {
      const std::string narrowed = fmt::format("int({})", span_.in(text_));
      add_as_same_type(narrowed, narrowed);
    } else if (rule.spelling == "+=" && left.kind == "DeclRefExpr") {
      add(Kind::value, fmt::format("{0} = int({0} + {1})", code_of(left),
                                   operand(right, rule_for("+")->precedence)));
    }
  }

  void change_unary(const SyntaxNode& inner) {
    const std::string_view spelling = node_.fact("opcode");
    const bool is_postfix = node_.has("isPostfix");
    const std::string_view whole = code_of(node_);
    if (!(is_postfix ? whole.ends_with(spelling) : whole.starts_with(spelling))) return;
    const std::string rest(code_of(inner));
    // C++20 may have made `!(a == b)` of `a != b`; its `!` then lies within the operand.
    if (rest.empty() || inner.span.begin < span_.begin) return;
    if (spelling == "!") add(Kind::truth, rest);
    if ((spelling == "-" || spelling == "~") && is_number(node_)) {
      add(Kind::value, rest, fmt::format("+({})", rest));
    }
    if (spelling == "++" || spelling == "--") {
      const char* opposite = spelling == "++" ? "--" : "++";
      add(Kind::value, is_postfix ? rest + opposite : opposite + rest);
    }
  }

  void change_call(const SyntaxNode& callee) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 3> opposites{
        {{"min", "max"}, {"min_element", "max_element"}, {"lower_bound", "upper_bound"}}};
    std::string_view name = code_of(callee);
    const std::string_view arguments = TextSpan{callee.span.end, span_.end}.in(text_);
    const std::string_view scope = name.starts_with("std::") ? "std::" : "";
    name.remove_prefix(scope.size());
    for (const auto& [one, other] : opposites) {
      if (name != one && name != other) continue;
      add(Kind::value, fmt::format("{}{}{}", scope, name == one ? other : one, arguments));
    }
  }

  void change_constant() {
    const std::string_view code = code_of(node_);
    if (node_.kind == "CXXBoolLiteralExpr" && (code == "true" || code == "false")) {
      add(Kind::value, code == "true" ? "false" : "true");
    } else if (node_.kind == "CharacterLiteral" && code.size() == 3) {
      const char next = static_cast<char>(code[1] + 1);
      add(Kind::value,
          next > '~' || next == '\'' || next == '\\' ? "'?'" : fmt::format("'{}'", next));
    } else if (node_.kind == "IntegerLiteral" && is_digit(code.front())) {
      change_integer(code);
    } else if (names_a_constant(node_) && is_wide_integer(node_)) {
      for (const char sign : {'+', '-'}) add(Kind::value, fmt::format("({} {} 1)", code, sign));
    } else if (node_.kind == "FloatingLiteral") {
      add(Kind::value, fmt::format("({} / 2)", code));
    }
  }

  void change_integer(std::string_view code) {
    const std::string_view digits = node_.fact("value");
    std::int64_t value = 0;
    if (std::from_chars(digits.begin(), digits.end(), value).ec != std::errc()) return;
    if (value != INT32_MAX && value != INT64_MAX) {
      add(Kind::value, std::to_string(value + 1), fmt::format("{} + 1", code));
    }
    add(Kind::value, std::to_string(value - 1), fmt::format("{} - 1", code));
  }

  const SyntaxNode& node_;
  TextSpan around_;
  std::string_view text_;
  TextSpan span_;
  std::vector<Mutation> changes_;
};

}  // namespace

std::vector<Mutation> changes_to(const SyntaxNode& node, TextSpan around, std::string_view text) {
  return ChangeMaker(node, around, text).changes();
}

Mutation forced_condition(const SyntaxNode& condition, bool outcome, std::string_view text) {
  return {Kind::truth, condition.span, fmt::to_string(outcome),
          fmt::format("{}  ->  {}", on_one_line(condition.span.in(text)), outcome)};
}

Mutation dropped_code(const SyntaxNode& node, Kind kind, std::string_view text) {
  return {kind, node.span, "", on_one_line(node.span.in(text)) + "  ->  (dropped)"};
}

}  // namespace judge
