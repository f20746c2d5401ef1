#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/pasted/design_page.h"
#include "formats/pasted/foreign_signature.h"
#include "formats/pasted/page.h"
#include "formats/pasted/page_comparison.h"
#include "formats/pasted/page_rules.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

// The site rounds the answers that it shows to five decimals, and allows an error of that size.
constexpr double leetcode_tolerance = 1e-5;

constexpr std::string_view example_heading = R"((?i:example)(?: ?\d+)?[*` \t]*(?::|：|$))";

class LeetCodePage {
 public:
  explicit LeetCodePage(std::string_view text) : text_(text) {}

  std::optional<Draft> read(const std::optional<Function>& given) {
    is_given_ = given.has_value();
    find_examples();
    if (examples_.empty()) return std::nullopt;
    Problem& problem = draft_.problem;
    const PageExample& first = examples_.front();
    problem.function = given                ? *given
                       : is_of_calls(first) ? class_on_page(text_, first)
                                            : function_on_page();
    settle_answer(*problem.function);
    if (!given && (contains(text_, "def " + problem.function->name + '(') ||
                   (problem.function->methods && contains(text_, "def __init__(")))) {
      draft_.omit("Python's types are read as int and string; change those that are long or char");
    }
    const auto is_real = [](const Function& each) {
      return each.answer_type().scalar == Scalar::real;
    };
    const auto& methods = problem.function->methods;
    if (methods ? std::ranges::any_of(*methods, is_real) : is_real(*problem.function)) {
      problem.comparison.absolute_tolerance = problem.comparison.relative_tolerance =
          leetcode_tolerance;
    }
    add_examples(examples_, draft_);
    add_statement();
    add_page_comparison(text_.substr(0, footer_after(examples_.back().end)), draft_);
    return std::move(draft_);
  }

 private:
  void settle_answer(Function& function) {
    const PageExample& first = examples_.front();
    const std::string_view statement = text_.substr(0, first.start);
    const std::vector<Type> types = function.all_types();
    // The site calls other things Node too.
    if (!is_given_ && std::ranges::count(types, Type::Kind::nary_tree, &Type::kind) > 0 &&
        !mentions(statement, "(?i)n-ary")) {
      throw PasteFault(first.start, "this Node is not that of an N-ary tree, and cannot be judged");
    }
    if (first.cut_name.empty()) {
      if (!function.answer && function.returns.is(Scalar::int32) &&
          mentions(statement, "return the new length")) {
        draft_.omit("Only the returned length is judged; `answer: NAME[:result]` judges the items");
      }
      return;
    }
    try {
      const auto at = static_cast<std::size_t>(std::ranges::find(first.names, first.cut_name) -
                                               first.names.begin());
      parse_answer(function, (at < function.parameters.size() ? function.parameters[at].name
                                                              : first.cut_name) +
                                 "[:result]");
    } catch (const InputError& error) {
      throw PasteFault(first.answer.offset, error.what());
    }
  }

  // Reads an answer that is the start of an argument, as in "Output: 2, nums = [1,2,_]".
  static void read_cut_answer(PasteScanner& scanner, PageExample& example) {
    PasteScanner ahead = scanner;
    const std::optional<std::string> name = ahead.accept(',') ? ahead.accept_name() : std::nullopt;
    if (!name) return;
    Literal items = ahead.literal();
    std::erase_if(items.items, [](const Literal& item) {
      return item.kind == Literal::Kind::word && item.text == "_";
    });
    if (std::to_string(items.items.size()) != example.answer.text) return;
    example.answer = std::move(items);
    example.cut_name = *name;
    scanner = ahead;
  }

  // Returns the start of the next line that begins with these words, after any Markdown.
  std::size_t line_with(std::size_t from, std::string_view words) const {
    return position_of_match(text_, from, fmt::format(R"((?m)^[#*>` \t]*(?:{}))", words));
  }

  // Returns where the statement ends. Below that, readers' comments may hold examples of their own.
  std::size_t footer_after(std::size_t offset) const {
    return line_with(
        offset,
        R"((?:public )?class \w+ *(?:[:{(]|$)|Definition for |Seen this question|)"
        R"((?:Accepted|Discover more|Similar Questions)[*: \t]*$|Discussion \(|Copyright ©)");
  }

  // Finds the next "Input" label. In lower case the word counts only at the start of a line, since
  // prose has it too.
  std::size_t next_input(std::size_t from) const {
    for (std::size_t at = from;
         (at = position_of_match(text_, at, R"((?m)Input|^[*>` \t]*(?i:input))")) < text_.size();
         ++at) {
      if (PasteScanner(text_, at).accept_heading("Input")) return at;
    }
    return text_.size();
  }

  void find_examples() {
    const std::size_t first = line_with(0, example_heading);
    std::size_t at = next_input(first < text_.size() ? first : 0);
    const std::size_t footer = footer_after(at);
    while (at < footer) {
      PageExample example = example_at(at);
      at = next_input(example.end);
      example.note = note_in(between(text_, example.end, std::min(at, footer)));
      examples_.push_back(std::move(example));
    }
    note_unread_examples(footer);
    if (at < text_.size()) draft_.omit("Examples below the end of the statement");
  }

  // Lists each heading of an example, and each answer, that belongs to no example that was read.
  void note_unread_examples(std::size_t footer) {
    const std::string answer = R"((?i:output)[*` ]*(?::|：)[*`\s]*[-\d\[{"'tf])";
    const std::string either = fmt::format("{}|{}", example_heading, answer);
    std::size_t listed_until = 0;
    for (std::size_t at = line_with(0, either); at < footer;
         at = line_with(next_line(text_, at), either)) {
      const bool is_heading = line_with(at, example_heading) == at;
      const std::size_t end = is_heading ? line_with(next_line(text_, at), example_heading) : at;
      const auto is_here = [&](const PageExample& each) {
        return each.end > at && each.start < end;
      };
      if (at < listed_until || std::ranges::any_of(examples_, is_here)) continue;
      draft_.omit(fmt::format("The example at line {}, where no 'Input:' was found",
                              std::ranges::count(text_.substr(0, at), '\n') + 1));
      listed_until = end;
    }
  }

  PageExample example_at(std::size_t start) const {
    PageExample example{.start = start};
    PasteScanner scanner(text_, start);
    scanner.accept_heading("Input");
    while (!scanner.accept_heading("Output")) {
      const std::optional<std::string> name = scanner.accept_name();
      if (!name && !scanner.at_literal()) {
        scanner.skip();
        throw PasteFault(scanner.offset(), "expected 'name = value' or 'Output:'");
      }
      if (name && example.names.size() == example.arguments.size()) example.names.push_back(*name);
      example.arguments.push_back(scanner.literal());
      scanner.accept(',');
    }
    example.answer = scanner.literal();
    read_cut_answer(scanner, example);
    example.end = scanner.offset();
    const std::string_view rest = scanner.rest_of_line();
    if (!mentions(rest, R"((?i)^(?:\.?$|explanation|example|input|constraints|\(|//))")) {
      throw PasteFault(example.end,
                       "expected one value after 'Output:'; remove the rest of the line");
    }
    return example;
  }

  static std::string note_in(std::string_view text) {
    PasteScanner scanner(text);
    if (!scanner.accept_heading("Explanation")) return "";
    text.remove_prefix(scanner.offset());
    if (text.starts_with("**")) text.remove_prefix(2);
    text = text.substr(
        0, find_heading(text, 0, {"Constraints...", "Note", "Follow up...", "Follow-up..."}));
    const std::size_t label = text.rfind("Example ");
    const bool is_label =
        label != std::string_view::npos && text.size() > label + 8 && is_digit(text[label + 8]);
    return prose_of(is_label ? text.substr(0, label) : text, "\n");
  }

  // Finds the signature in the code editor's text, which may have helpers beside the function that
  // the examples call.
  Function function_on_page() {
    const PageExample& example = examples_.front();
    const std::size_t code = text_.find("class Solution");
    std::optional<PasteFault> objection;
    std::vector<Function> renamed;
    for (std::size_t at = 0; at < text_.size(); at = next_line(text_, at)) {
      const std::string_view line = trim(between(text_, at, next_line(text_, at)));
      const bool may_declare =
          contains(line, "(") && (line.ends_with('{') || line.ends_with(':') || at > code);
      if (!may_declare || (line.starts_with("def ") && line.ends_with("):"))) continue;
      try {
        Function function = parse_foreign_signature(text_.substr(at, 500));
        if (!example.names.empty() &&
            std::ranges::equal(function.parameters, example.names, {}, &Parameter::name)) {
          return function;
        }
        if (at > code && function.parameters.size() == example.arguments.size()) {
          renamed.push_back(function);
        }
      } catch (const InputError& error) {
        if (at > code && !objection) objection = PasteFault(at, error.what());
      }
    }
    if (renamed.size() == 1) return renamed.front();
    if (objection && renamed.empty()) throw PasteFault(*objection);
    fail_for_want_of_signature(example);
  }

  // Reads the title, such as "1. Two Sum", which stands between the menus and the difficulty.
  // Returns where the statement starts.
  std::size_t read_header(std::string_view head) {
    const std::size_t difficulty = find_heading(head, 0, {"Easy", "Medium", "Hard"});
    std::size_t start = 0;
    for (std::size_t at = 0; at < difficulty; at = next_line(head, at)) {
      const std::string_view line = bare_line(between(head, at, next_line(head, at)));
      const std::size_t dot = line.find_first_not_of("0123456789");
      if (dot == 0 || dot == std::string_view::npos || line.substr(dot, 2) != ". ") continue;
      if (difficulty == head.size() && !trim(head.substr(0, at)).empty()) break;
      draft_.problem.title = line.substr(dot + 2);
      draft_.problem.source = "LeetCode " + std::string(line.substr(0, dot));
      start = next_line(head, at);
    }
    if (difficulty == head.size()) return start;
    // Buttons and counters follow, of a few words each.
    for (start = difficulty; start < head.size(); start = next_line(head, start)) {
      const std::string_view line = trim(between(head, start, next_line(head, start)));
      if (split_words(line).size() > 3 || line.ends_with('.')) break;
    }
    return start;
  }

  // Returns the lines under each "Constraints" heading, and under a "Note" after the examples.
  std::string constraints() const {
    const std::size_t last = examples_.back().end;
    const std::size_t footer = footer_after(last);
    const std::string heading = R"((?i:constraints?|notes?)[*` \t]*(?::|：|$)[*`]*)";
    const std::string ending =
        fmt::format(R"({}|{}|(?i:follow[- ]?up|input\b))", heading, example_heading);
    std::string lines;
    for (std::size_t at = line_with(0, heading); at < footer;
         at = line_with(next_line(text_, at), heading)) {
      const std::string_view line = bare_line(between(text_, at, next_line(text_, at)));
      const bool is_note = to_lower(line).starts_with("note");
      if ((is_note && at < last) || mentions(line, "This (?:question|problem) is the same as"))
        continue;
      const std::size_t end = std::min(line_with(next_line(text_, at), ending), footer);
      lines +=
          rewritten(std::string(between(text_, at, end)), R"(^[#*>` \t]*)" + heading, "") + '\n';
    }
    return lines;
  }

  void add_statement() {
    const std::size_t end = std::min({examples_.front().start, line_with(0, example_heading),
                                      line_with(0, R"((?i:constraints?)[*` \t]*(?::|：|$))")});
    std::string_view head = text_.substr(0, end);
    head.remove_prefix(read_header(head));
    const std::string listed = constraints();
    add_page_rules(head, listed, examples_.front().names, draft_);
    const std::string prose = prose_of(head, "\n\n");
    if (prose.empty()) return;
    draft_.add_file("statement.md", Blob(prose + '\n' + list_section("Constraints", listed)));
  }

  std::string_view text_;
  bool is_given_ = false;
  Draft draft_{.format = "leetcode"};
  std::vector<PageExample> examples_;
};

}  // namespace

std::optional<Draft> read_leetcode(std::string_view text, const std::optional<Function>& function) {
  return LeetCodePage(text).read(function);
}

}  // namespace judge
