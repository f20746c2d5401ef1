#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/pasted/foreign_signature.h"
#include "formats/pasted/page.h"
#include "formats/pasted/page_comparison.h"
#include "formats/pasted/page_rules.h"
#include "formats/pasted/phrase.h"

namespace judge {
namespace {

constexpr std::size_t most_topcoder_arguments = 32;

// Accepts an example's number, "3)" or "3.". It may be missing, since a browser leaves it out when
// it copies a numbered list.
std::optional<std::size_t> accept_example_number(std::string_view text, PasteScanner& scanner) {
  scanner.skip();
  const std::string_view rest = text.substr(scanner.offset());
  const auto digits =
      static_cast<std::size_t>(std::ranges::find_if_not(rest, is_digit) - rest.begin());
  if (digits == 0 || digits > 6 || digits + 1 >= rest.size()) return std::nullopt;
  if (rest[digits] != ')' && (rest[digits] != '.' || is_digit(rest[digits + 1])))
    return std::nullopt;
  scanner = PasteScanner(text, scanner.offset() + digits + 1);
  return std::stoul(std::string(rest.substr(0, digits)));
}

// A char stands alone on its line, and may lack its quotes.
Literal topcoder_value(std::string_view text, PasteScanner& scanner) {
  const std::size_t at = std::min(text.find_first_not_of(" \t\n", scanner.offset()), text.size());
  const std::string_view line = trim(between(text, at, next_line(text, at)));
  if (line.size() != 1 || is_digit(line[0]) || contains("{[", line) ||
      (contains("*`>\\", line) && PasteScanner(text, at).at_literal() &&
       !mentions(text.substr(at + 1, 20), R"(^\s*\d+[.)]\s)"))) {
    return scanner.literal();
  }
  scanner = PasteScanner(text, at + 1);
  return {Literal::Kind::text, std::string(line), {}, at};
}

class TopCoderPage {
 public:
  explicit TopCoderPage(std::string_view text) : text_(text) {}

  std::optional<Draft> read(const std::optional<Function>& given) {
    find_examples();
    if (examples_.empty()) return std::nullopt;
    Problem& problem = draft_.problem;
    problem.function = given ? *given : function_on_page();
    if (const std::string_view name = field("Class"); is_identifier(name)) {
      problem.function->class_name = problem.title = name;
      problem.source = "TopCoder, " + problem.title;
    }
    if (const auto time = parse_duration(fmt::format("{}s", field("Time limit (s)"))))
      problem.limits.time = *time;
    if (const auto memory = parse_bytes(fmt::format("{}M", field("Memory limit (MB)"))))
      problem.limits.memory = *memory;
    add_examples(examples_, draft_);
    add_statement();
    return std::move(draft_);
  }

 private:
  // Returns what follows a label in the Definition, on its line or the next.
  std::string_view field(std::string_view label) const {
    for (std::size_t at = 0; at < examples_.front().start; at = next_line(text_, at)) {
      PasteScanner scanner(text_.substr(0, next_line(text_, at)), at);
      if (!scanner.accept_label(label)) continue;
      scanner = PasteScanner(text_, scanner.offset());
      scanner.skip();
      return bare_line(scanner.rest_of_line());
    }
    return "";
  }

  Function function_on_page() const {
    const std::string_view signature = field("Method signature");
    if (signature.empty() || signature.starts_with("def "))
      fail_for_want_of_signature(examples_.front());
    try {
      return parse_foreign_signature(signature);
    } catch (const InputError& error) {
      throw PasteFault(static_cast<std::size_t>(signature.data() - text_.data()), error.what());
    }
  }

  // Prose may begin as an example does, so a failed attempt is an error only once a "Returns:"
  // shows that an example was meant.
  void find_examples() {
    std::optional<PasteFault> failure;
    const std::size_t heading = find_heading(text_, 0, {"Examples"});
    const bool has_heading = heading < text_.size() && contains(text_.substr(heading), "Returns");
    for (std::size_t at = has_heading ? heading : 0; at < text_.size(); at = next_line(text_, at)) {
      const std::string_view line = between(text_, at, next_line(text_, at));
      if (bare_line(line).empty()) continue;
      PasteScanner scanner(text_, at);
      const std::optional<std::size_t> number = accept_example_number(text_, scanner);
      // What is left of a broken example must not pass for a whole one.
      if (number || (scanner.at_literal() && !uses_numbers_)) {
        if (number && examples_.empty() && scanner.at_literal()) uses_numbers_ = true;
        try {
          add_example(at, number, scanner);
          at = examples_.back().end;
          failure.reset();
          continue;
        } catch (const PasteFault& fault) {
          if (number || !failure) failure = fault;
          if (number && number == next_number_) unread_ = number;
        }
      }
      if (has_result_label(line, has_heading || !examples_.empty())) {
        throw failure.value_or(
            PasteFault(at, "this result has no arguments before it; mend the example"));
      }
    }
    if (unread_) note_unread();
    add_notes();
  }

  // The Definition has a "Returns:" too, with a type after it.
  static bool has_result_label(std::string_view line, bool is_among_examples) {
    const std::size_t at = line.find("Returns:");
    if (at == std::string_view::npos) return false;
    return PasteScanner(line, at + 8).at_literal() ||
           (is_among_examples && bare_line(line).starts_with("Returns"));
  }

  void add_example(std::size_t start, std::optional<std::size_t> number, PasteScanner scanner) {
    PageExample example{.start = start};
    while (!scanner.accept_label("Returns")) {
      if (PasteScanner ahead = scanner; accept_example_number(text_, ahead) ||
                                        example.arguments.size() == most_topcoder_arguments) {
        throw PasteFault(scanner.offset(), "expected 'Returns:'");
      }
      example.arguments.push_back(scanner.at_literal() ? scanner.literal()
                                                       : topcoder_value(text_, scanner));
      scanner.accept(',');
    }
    example.answer = topcoder_value(text_, scanner);
    example.end = scanner.offset();
    const std::string_view rest = scanner.rest_of_line();
    const bool is_prose = !rest.empty() && is_letter(rest.front()) && is_space(text_[example.end]);
    if (!rest.empty() && !is_prose && rest != ".") {
      throw PasteFault(example.end, "expected the end of the line after the result");
    }
    if (unread_ && unread_ != number) note_unread();
    unread_.reset();
    uses_numbers_ = number.has_value();
    if (number) next_number_ = *number + 1;
    examples_.push_back(std::move(example));
  }

  void note_unread() {
    draft_.omit(fmt::format("What may be example {}, which has no 'Returns:'", unread_.value()));
  }

  void add_notes() {
    for (auto example = examples_.begin(); example != examples_.end(); ++example) {
      const std::size_t end =
          example + 1 != examples_.end()
              ? example[1].start
              : find_heading(text_, example->end,
                             {"This problem statement is...", "This problem was used...", "©...",
                              "Copyright..."});
      example->note = prose_of(between(text_, example->end, end), "\n");
    }
  }

  void add_statement() {
    const std::string_view head = text_.substr(0, examples_.front().start);
    const std::size_t definition = find_heading(head, 0, {"Definition", "Class:...", "Class"});
    // The statement starts at the last such heading, since a menu or the page's title may say it
    // too.
    std::size_t start = 0;
    for (std::size_t at = 0;
         (at = find_heading(head, at, {"Problem Statement..."})) < definition;) {
      start = at = next_line(head, at);
    }
    const auto section = [&](std::string_view heading) {
      const std::size_t from = definition < head.size() ? definition : 0;
      const std::size_t first = next_line(head, find_heading(head, from, {heading}));
      return between(head, first, find_heading(head, first, {"Notes", "Constraints", "Examples"}));
    };
    const std::string prose = prose_of(between(head, start, definition), "\n\n");
    const std::string notes = list_section("Notes", section("Notes"));
    // The site's constraints are complete, so its statement is not searched for more.
    add_page_rules("", section("Constraints"), {}, draft_);
    add_page_comparison(prose + notes, draft_);
    if (definition == head.size() || prose.empty()) return;
    draft_.add_file("statement.md", Blob(prose + '\n' + notes +
                                         list_section("Constraints", section("Constraints"))));
  }

  std::string_view text_;
  Draft draft_{.format = "topcoder"};
  std::vector<PageExample> examples_;
  bool uses_numbers_ = false;
  std::optional<std::size_t> next_number_;
  // This is the next example's number, if it was seen and no example could be read there.
  std::optional<std::size_t> unread_;
};

}  // namespace

std::optional<Draft> read_topcoder(std::string_view text, const std::optional<Function>& function) {
  return TopCoderPage(text).read(function);
}

}  // namespace judge
