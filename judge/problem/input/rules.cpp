#include "problem/input/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "problem/input/binder.h"
#include "problem/input/chain.h"
#include "problem/input/guards.h"
#include "problem/input/presence.h"

namespace judge {
namespace {

Rule bound(const Shape& shape, Rule rule, const LineScanner& line) {
  Binder binder(shape, line);
  const std::vector<Term> written = std::exchange(rule.terms, {});
  if (rule.vertices) rule.vertices = binder.integer(*rule.vertices);
  if (rule.source) rule.source = binder.integer(*rule.source);
  if (rule.kind == Rule::Kind::condition) {
    rule.terms = {with_guards(binder.condition(written.at(0)))};
  } else {
    binder.collect(written, rule);
  }
  rule.scope = binder.scope();
  return rule;
}

Term joined(Term::Kind kind, std::vector<Term> parts) {
  if (parts.size() == 1) return std::move(parts[0]);
  return {.kind = kind, .parts = std::move(parts)};
}

// Reads one rule, up to the end of its line or a semicolon.
class RuleReader {
 public:
  RuleReader(const Shape& shape, LineScanner& line) : shape_(shape), line_(line) {}

  Rules read() {
    const std::size_t first = line_.offset();
    std::vector<Term> terms = list();
    const auto* function = std::ranges::find(rule_functions, terms[0].text, &RuleFunction::name);
    // A tree's values are held in inorder, so bst(root) means that they are distinct and sorted.
    const bool is_bst =
        terms.size() == 1 && terms[0].is(Term::Kind::call) && terms[0].text == "bst";
    Rules rules;
    if (terms.size() == 1 && terms[0].is(Term::Kind::call) && function != rule_functions.end()) {
      rules = {collection(terms[0], *function)};
    } else if (is_bst) {
      rules = {{Rule::Kind::distinct, terms[0].parts}, {Rule::Kind::sorted, terms[0].parts}};
    } else {
      rules = conditions(std::move(terms));
    }
    if (!line_.has_ended() && !line_.sees(";")) {
      line_.fail_expecting("the end of the rule; each rule has a line of its own");
    }
    for (Rule& rule : rules) {
      rule.text = line_.text_since(first);
      rule = bound(shape_, std::move(rule), line_);
      if (is_bst &&
          (rule.terms.size() != 1 || rule.terms[0].type != Type{.kind = Type::Kind::tree})) {
        line_.fail(first, "this rule is written bst(root), of one TreeNode");
      }
    }
    refuse_what_never_applies(rules, first);
    for (Rule& rule : implied_.rules) {
      rule.text = rules[0].text;
      rules.push_back(std::move(rule));
    }
    return rules;
  }

 private:
  void refuse_what_never_applies(const Rules& rules, std::size_t first) const {
    for (const Rule& rule : rules) {
      if (const Term* item = item_that_never_exists(shape_, rule)) {
        line_.fail(item->at,
                   fmt::format("'{}' never has an item at this subscript, so the rule can "
                               "never apply; subscripts run from 0 to the length less 1",
                               item->text));
      }
    }
    // In a longer chain, a link that never applies still passes its bounds on.
    const auto is_void = [&](const Rule& rule) { return names_never_meet(shape_, rule); };
    if (implied_.rules.empty() ? std::ranges::any_of(rules, is_void)
                               : std::ranges::all_of(rules, is_void)) {
      line_.fail(first,
                 "these names are never on the same line, so the rule can never apply; give "
                 "each a rule of its own");
    }
  }

  std::vector<Term> list() {
    std::vector<Term> terms;
    do {
      terms.push_back(line_.term());
    } while (line_.accept(","));
    return terms;
  }

  Rule collection(const Term& call, const RuleFunction& function) {
    Rule rule{function.kind, call.parts};
    if (!function.parameters.empty() &&
        std::ssize(call.parts) != std::ranges::count(function.parameters, ',') + 1) {
      line_.fail(call.at,
                 fmt::format("this rule is written {}({})", call.text, function.parameters));
    }
    if (function.is_of_graph) {
      rule.vertices = call.parts[0];
      rule.terms = {call.parts[1], call.parts[2]};
      if (call.parts.size() > 3) rule.source = call.parts[3];
    }
    if (function.is_numbered && line_.accept_word("from")) {
      if (line_.accept("0")) {
        rule.first = 0;
      } else if (!line_.accept("1")) {
        line_.fail_expecting("0 or 1");
      }
    }
    return rule;
  }

  Rules conditions(std::vector<Term> terms) {
    std::vector<Term> all = conjunction(std::move(terms));
    std::vector<Term> alternatives;
    const auto end_alternative = [&] {
      std::ranges::move(implied_.needed, std::back_inserter(all));
      implied_ = {};
      alternatives.push_back(joined(Term::Kind::all, all));
    };
    for (; line_.accept_word("or"); all = conjunction(list())) end_alternative();
    if (!alternatives.empty()) {
      end_alternative();
      all = {joined(Term::Kind::any, alternatives)};
    }
    Rules rules;
    for (const Term& term : all) rules.push_back({.terms = {term}});
    return rules;
  }

  std::vector<Term> conjunction(std::vector<Term> terms) {
    std::vector<Term> all = statement(std::move(terms));
    while (line_.accept_word("and")) std::ranges::move(statement(list()), std::back_inserter(all));
    return all;
  }

  std::vector<Term> statement(std::vector<Term> terms) {
    Term common{.kind = Term::Kind::member};
    if (line_.accept_word("in")) {
      line_.expect("{");
      common.parts = list();
      line_.expect("}");
    } else if (line_.accept_word("matches")) {
      common = {.kind = Term::Kind::matches, .pattern = pattern()};
    } else if (terms.size() == 1 && terms[0].is(Term::Kind::call) && terms[0].text == "prime") {
      common.kind = Term::Kind::prime;
      terms = std::vector(terms[0].parts);
    } else {
      return chain(std::move(terms));
    }
    for (Term& term : terms) {
      Term condition = common;
      condition.parts.insert(condition.parts.begin(), term);
      term = std::move(condition);
    }
    return terms;
  }

  Pattern pattern() {
    const std::size_t at = line_.offset();
    const std::optional<std::string> text = line_.raw_string();
    if (!text) line_.fail_expecting("a pattern in quotes");
    try {
      return Pattern(*text);
    } catch (const InputError& error) {
      line_.fail(at, error.diagnostics().front().message);
    }
  }

  std::optional<ChainLink> link() {
    if (line_.accept("<=")) return ChainLink{Term::Kind::at_most};
    if (line_.accept(">=")) return ChainLink{Term::Kind::at_most, true};
    if (line_.accept("<")) return ChainLink{Term::Kind::less};
    if (line_.accept(">")) return ChainLink{Term::Kind::less, true};
    if (line_.accept("!=")) return ChainLink{Term::Kind::unequal};
    if (line_.accept("==") || line_.accept("=")) return ChainLink{Term::Kind::equal};
    return std::nullopt;
  }

  std::vector<Term> chain(std::vector<Term> terms) {
    std::vector<std::vector<Term>> sides{std::move(terms)};
    std::vector<ChainLink> links;
    while (const std::optional<ChainLink> next = link()) {
      links.push_back(*next);
      sides.push_back(list());
    }
    if (links.empty()) refuse_bare(sides[0].back());
    for (const std::vector<Term>& side : sides) refuse_listed_numbers(side);

    std::vector<Term> all;
    std::size_t earlier_terms = 0;
    for (const std::vector<Term>& side : sides) {
      comparisons_ += std::exchange(earlier_terms, earlier_terms + side.size()) * side.size();
    }
    if (comparisons_ > most_rules) {
      line_.fail(0, fmt::format("this line makes more than {} comparisons", most_rules));
    }
    for (std::size_t i = 0; i < links.size(); ++i) {
      for (const Term& left : sides[i]) {
        for (const Term& right : sides[i + 1]) all.push_back(links[i].between(left, right));
      }
    }
    ImpliedComparisons implied = implied_by(shape_, {std::move(sides), std::move(links)});
    std::ranges::move(implied.rules, std::back_inserter(implied_.rules));
    std::ranges::move(implied.needed, std::back_inserter(implied_.needed));
    return all;
  }

  [[noreturn]] void refuse_bare(const Term& term) {
    if (term.is(Term::Kind::call) && line_.has_ended() && !is_among(term.text, term_functions)) {
      std::vector<std::string> known;
      for (const RuleFunction& function : rule_functions) {
        if (!function.name.empty()) known.emplace_back(function.name);
      }
      line_.fail(term.at,
                 fmt::format("there is no rule '{}'; {}", term.text, suggest(term.text, known)));
    }
    line_.fail_expecting("a comparison such as <=, or 'in' or 'matches'");
  }

  // `n <= 100,000` and `n <= 9, 1 <= m` would otherwise be read as lists of bounds.
  void refuse_listed_numbers(const std::vector<Term>& side) const {
    for (std::size_t i = 1; i < side.size(); ++i) {
      if (!is_written_constant(side[i]) && !is_written_constant(side[i - 1])) continue;
      line_.fail(side[i].at,
                 "a comma lists terms that share their bounds; write a number without commas, and "
                 "each rule on a line of its own");
    }
  }

  const Shape& shape_;
  LineScanner& line_;
  ImpliedComparisons implied_;
  std::size_t comparisons_ = 0;
};

}  // namespace

Rules parse_rules(const Shape& shape, std::string_view text) {
  Rules rules;
  for (LineScanner& line : LineScanner::of_lines(text)) {
    if (line.sees("- ")) {
      line.fail(line.offset(),
                "this may be a list's dash or a minus; drop it, or the blank after it");
    }
    for (; !line.has_ended(); line.accept(";")) {
      std::ranges::move(RuleReader(shape, line).read(), std::back_inserter(rules));
      if (const std::string excess = excess_of(rules); !excess.empty()) line.fail(0, excess);
    }
  }
  return rules;
}

Rule bind_rule(const Shape& shape, Rule written) {
  const std::string text = written.text;
  return bound(shape, std::move(written), LineScanner(text, 1));
}

std::string excess_of(const Rules& rules) {
  if (std::cmp_less_equal(std::ranges::count(rules, false, &Rule::is_implied), most_rules))
    return "";
  return fmt::format("there may be {} comparisons and rules at most", most_rules);
}

std::vector<std::string> rule_lines(const Rules& rules) {
  std::vector<std::string> lines;
  for (const Rule& rule : rules) {
    if (std::ranges::count(lines, rule.text) == 0) lines.push_back(rule.text);
  }
  return lines;
}

}  // namespace judge
