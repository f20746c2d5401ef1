#pragma once

// Has the parts that the readers of pasted pages share. They throw PasteFault.

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/import/draft.h"
#include "formats/pasted/literal.h"

namespace judge {

struct PageExample {
  std::size_t start = 0;
  std::size_t end = 0;  // The answer ends here.
  std::vector<Literal> arguments;
  std::vector<std::string> names;  // These are the arguments' names, if the example gives any.
  Literal answer;
  std::string cut_name;  // If the answer is the first items of an argument, this names it.
  std::string note;
};

// Returns the line without its blanks, the Markdown around it, and a colon at its end.
std::string_view bare_line(std::string_view line);

// Returns the start of the first line at or after `from` that is one of the headings, or the text's
// size if there is none. A heading that ends in "..." need only begin the line.
std::size_t find_heading(std::string_view text, std::size_t from,
                         std::initializer_list<std::string_view> headings);

std::size_t next_line(std::string_view text, std::size_t offset);

// Returns the text between two offsets. It is empty unless from < to.
std::string_view between(std::string_view text, std::size_t from, std::size_t to);

// Joins the lines that have any text, with the separator between them.
std::string prose_of(std::string_view text, std::string_view separator);

// Returns a Markdown heading and a list of the lines, or "" if there are no lines.
std::string list_section(std::string_view heading, std::string_view text);

// Throws an error that asks for --signature, and offers one that fits the example.
[[noreturn]] void fail_for_want_of_signature(const PageExample& example);

// Adds the examples as cases. The draft must already have its function.
void add_examples(const std::vector<PageExample>& examples, Draft& draft);

// These return nothing if the text has none of that site's examples. `function` overrides what the
// page says.
std::optional<Draft> read_topcoder(std::string_view text, const std::optional<Function>& function);
std::optional<Draft> read_leetcode(std::string_view text, const std::optional<Function>& function);

}  // namespace judge
