#include "formats/pasted/page_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "base/error.h"
#include "base/text.h"
#include "formats/pasted/constraint_line.h"
#include "formats/pasted/notation.h"
#include "formats/pasted/phrase.h"
#include "formats/pasted/statement.h"
#include "problem/input/check.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

// Lines beyond these limits are left unchecked, so that a wrong paste costs little time.
constexpr std::size_t most_constraint_lines = 100;
constexpr std::size_t longest_constraint_line = 400;

struct PageLine {
  std::string quote;  // This is what the page says.
  RebuiltLine claim;  // This is the text that is read as a rule.
};

// Splits the constraints into lines, and marks those in doubt. A paste loses the nesting of a list,
// so any line after "For a query of type 1:" may hold only for those queries. And if "or" joins two
// lines, neither holds alone.
std::vector<PageLine> constraint_lines_in(const std::string& text) {
  const bool keeps_powers = contains(text, "^");
  const bool has_dashes = trim(text).starts_with("-") && !mentions(text, R"((?m)^ ?\d)");
  std::vector<PageLine> lines;
  bool is_nested = false;
  bool follows_or = false;
  for (const std::string_view each : split_lines(text)) {
    std::string line(trim(each));
    if (!mentions(line, R"([^-*•=_ ])")) continue;
    // In "- 9 <= x" the dash is a minus, unless the other lines have one too.
    if (has_dashes || !mentions(line, R"(^- \d)")) line = rewritten(line, "^[-*•] +", "");
    line = rewritten(line, "[.;]$", "");
    RebuiltLine claim = keeps_powers ? RebuiltLine{.text = line} : with_powers_rebuilt(line);
    const bool ends_in_or = mentions(line, "(?i)(?:^| )or,?$");
    is_nested |= line.ends_with(':');
    claim.is_in_doubt |= is_nested || follows_or || ends_in_or;
    if (mentions(line, "^(?i:or|unless|except|if not)\\b") && !lines.empty()) {
      lines.back().claim.is_in_doubt = claim.is_in_doubt = true;
    }
    follows_or = ends_in_or;
    lines.push_back({line, claim});
  }
  return lines;
}

class PageRules {
 public:
  explicit PageRules(Draft& draft) : draft_(draft), shape_(shape_of(draft.problem)) {
    for (const Case& test : draft.problem.cases) {
      examples_.push_back(table_of(draft.problem, *shape_, test.input).value());
    }
  }

  void read(const std::string& statement, const std::string& constraints,
            const std::vector<std::string>& written) {
    const Function& function = draft_.problem.function.value();
    const std::vector<Parameter> parameters = all_parameters(function);
    const std::vector<std::string> sentences = sentences_in(statement);
    std::vector<PageLine> lines = constraint_lines_in(constraints);
    for (const std::string& sentence : sentences) {
      for (const std::string& size : sizes_stated_in(sentence, parameters)) {
        lines.push_back({sentence, {.text = size}});
      }
    }
    const PageNames names(function, written, certain_claims(lines, statement));
    const Edges edges = edges_in(statement);
    for (const PageLine& line : lines) {
      if (line.claim.is_in_doubt || !add_rules(line.claim, names, edges)) leave(line.quote);
    }
    for (const std::string& sentence : sentences) {
      if (promises_more_than(sentence, kept_, parameters)) leave(sentence);
    }
    for (const std::string& array : arrays_with_loose_rows(statement, kept_, parameters)) {
      if (!sentences.empty())
        leave(fmt::format("The rows of {} are as long as the statement implies", array));
    }
    draft_.problem.input = std::make_shared<InputForm>(InputForm{shape_, std::move(rules_)});
  }

 private:
  // Returns the lines that are not in doubt. It first marks those that are too many or too long, or
  // whose subscripts may count from 1.
  static std::vector<std::string> certain_claims(std::vector<PageLine>& lines,
                                                 const std::string& statement) {
    const bool counts_from_one = mentions(statement, "1-(?:indexed|based)");
    std::vector<std::string> claims;
    for (PageLine& line : lines) {
      RebuiltLine& claim = line.claim;
      claim.is_in_doubt |=
          claims.size() == most_constraint_lines || claim.text.size() > longest_constraint_line ||
          (counts_from_one && mentions(claim.text, R"((?:^|[ (])[ij]\b|^\w+\[\d+\] )"));
      if (!claim.is_in_doubt) claims.push_back(claim.text);
    }
    return claims;
  }

  void leave(const std::string& words) {
    std::vector<std::string>& unchecked = draft_.problem.unchecked_constraints;
    if (std::ranges::count(unchecked, words) == 0) unchecked.push_back(words);
    draft_.omit("No rule for: " + words);
  }

  // A rule is believed only if the page's own examples meet it.
  bool fits_examples(const std::string& reading) const {
    try {
      const Rules parsed = parse_rules(*shape_, join(kept_, "\n") + '\n' + reading);
      return std::ranges::none_of(examples_, [&](const Table& table) {
        return first_rule_violation(table, parsed).has_value();
      });
    } catch (const InputError&) {
      return false;
    }
  }

  bool add_rules(const RebuiltLine& claim, const PageNames& names, Edges edges) {
    const std::vector<std::string> readings = readings_of(claim.text, names, edges);
    const auto found = std::ranges::find_if(
        readings, [&](const std::string& reading) { return fits_examples(reading); });
    if (found == readings.end()) return false;
    for (const std::string_view text : split_lines(*found)) {
      const std::string mirrored =
          rewritten(std::string(text), R"(^(\S+) == (\S+)$)", "\\2 == \\1");
      if (std::ranges::count(kept_, text) + std::ranges::count(kept_, mirrored) > 0) continue;
      kept_.emplace_back(text);
      for (Rule& rule : parse_rules(*shape_, text)) {
        // A rule's text is written to problem.yaml, so the user sees this comment beside the rule.
        if (!claim.powers.empty() && contains(text, "^")) {
          rule.text += fmt::format("  # reads the pasted {}", join(claim.powers, ", "));
        }
        rules_.push_back(std::move(rule));
      }
    }
    return true;
  }

  Draft& draft_;
  std::shared_ptr<const Shape> shape_;
  std::vector<Table> examples_;
  // These are the lines of `rules_`, without their comments.
  std::vector<std::string> kept_;
  Rules rules_;
};

}  // namespace

void add_page_rules(std::string_view statement, std::string_view constraints,
                    const std::vector<std::string>& names, Draft& draft) {
  PageRules(draft).read(in_plain_notation(statement), in_plain_notation(constraints), names);
}

}  // namespace judge
