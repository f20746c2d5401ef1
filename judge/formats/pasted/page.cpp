#include "formats/pasted/page.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "formats/pasted/design_page.h"

namespace judge {
namespace {

// A long list is a site's whole test set, of which a statement should show only the start.
constexpr std::size_t most_page_examples = 10;
constexpr std::size_t samples_of_a_test_set = 3;

// Matches the arguments by name if the example uses the signature's names, and otherwise by
// position.
Values arguments_of(const PageExample& example, const Function& function) {
  const std::vector<Parameter>& parameters = function.parameters;
  if (example.arguments.size() != parameters.size()) {
    throw PasteFault(example.start, fmt::format("the example has {}, and '{}' takes {}",
                                                count_of(example.arguments.size(), "argument"),
                                                signature_of(function), parameters.size()));
  }
  const auto position_of = [&](const Parameter& parameter) -> std::size_t {
    return std::ranges::find(example.names, parameter.name) - example.names.begin();
  };
  const auto is_named = [&](const Parameter& parameter) {
    return position_of(parameter) < example.names.size();
  };
  const bool by_name = std::ranges::all_of(parameters, is_named);
  Values values;
  for (const Parameter& parameter : parameters) {
    if (!by_name && is_named(parameter) && position_of(parameter) != values.size()) {
      throw PasteFault(example.start,
                       fmt::format("the arguments are {}, which do not match '{}'; rename them",
                                   join(example.names, ", "), signature_of(function)));
    }
    values.push_back(typed_value(
        example.arguments[by_name ? position_of(parameter) : values.size()], parameter.type));
  }
  return values;
}

}  // namespace

std::string_view bare_line(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of("#*>` \t\n")));
  constexpr std::string_view wide_colon = "：";
  line = line.substr(0, line.find_last_not_of("*`: \t\n") + 1);
  if (line.ends_with(wide_colon)) line.remove_suffix(wide_colon.size());
  return line;
}

std::size_t next_line(std::string_view text, std::size_t offset) {
  return std::min(text.find('\n', offset), text.size() - 1) + 1;
}

std::string_view between(std::string_view text, std::size_t from, std::size_t to) {
  return from < to ? text.substr(from, to - from) : "";
}

std::size_t find_heading(std::string_view text, std::size_t from,
                         std::initializer_list<std::string_view> headings) {
  for (; from < text.size(); from = next_line(text, from)) {
    const std::string_view line = bare_line(between(text, from, next_line(text, from)));
    const auto fits = [&](std::string_view heading) {
      return heading.ends_with("...") ? line.starts_with(heading.substr(0, heading.size() - 3))
                                      : line == heading;
    };
    if (std::ranges::any_of(headings, fits)) return from;
  }
  return text.size();
}

std::string prose_of(std::string_view text, std::string_view separator) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(text)) {
    if (!bare_line(line).empty() && !trim(line).starts_with("```")) lines.emplace_back(trim(line));
  }
  return join(lines, separator);
}

std::string list_section(std::string_view heading, std::string_view text) {
  std::string list;
  const std::string lines = prose_of(text, "\n");
  for (std::string_view line : split_lines(lines)) {
    if (contains("-*", line.substr(0, 1)) && (line.size() == 1 || is_space(line[1]))) {
      line = trim(line.substr(1));
    }
    if (!line.empty()) list += fmt::format("- {}\n", line);
  }
  return list.empty() ? "" : fmt::format("\n## {}\n\n{}", heading, list);
}

void fail_for_want_of_signature(const PageExample& example) {
  Function guess{.name = "solve", .returns = likely_type(example.answer)};
  for (std::size_t i = 0; i < example.arguments.size(); ++i) {
    guess.parameters.push_back(
        {i < example.names.size() ? example.names[i] : fmt::format("arg{}", i + 1),
         likely_type(example.arguments[i])});
  }
  throw PasteFault(example.start, fmt::format("the text has no signature with types; give one like "
                                              "--signature '{}', with the function's own name",
                                              signature_of(guess)));
}

void add_examples(const std::vector<PageExample>& examples, Draft& draft) {
  const Function& function = draft.problem.function.value();
  for (const PageExample& example : examples) {
    const Values arguments = function.methods ? Values{calls_of_example(example, *function.methods)}
                                              : arguments_of(example, function);
    const Value answer = function.methods
                             ? results_of_example(example, *function.methods)
                             : typed_value(example.answer, draft.problem.answers().type());
    draft.add_case("examples", {.input = typed_data(function.parameter_types(), arguments),
                                .output = draft.problem.answers().data({answer}),
                                .note = example.note,
                                .sample = examples.size() <= most_page_examples ||
                                          draft.problem.cases.size() < samples_of_a_test_set});
  }
}

}  // namespace judge
