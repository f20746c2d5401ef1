#include "problem/input/form.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.h"
#include "problem/input/check.h"
#include "problem/input/laid_out.h"

namespace judge {
namespace {

constexpr std::size_t excerpt_reach = 60;

Diagnostic placed_in_text(const Problem& problem, const Case& test, std::string_view text,
                          TextFault fault) {
  if (fault.offset == text.size() && !text.empty()) --fault.offset;
  const std::string_view before = text.substr(0, fault.offset);
  const std::size_t start = before.rfind('\n') + 1;
  Diagnostic found{{test.input.bytes.path(), static_cast<int>(std::ranges::count(before, '\n')) + 1,
                    static_cast<int>(character_count(before.substr(start))) + 1},
                   std::move(fault.message)};
  if (fault.offset - start < 4 * excerpt_reach) {
    found.excerpt =
        text.substr(start, std::min(text.find('\n', start), fault.offset + excerpt_reach) - start);
  }
  if (!found.place.file.empty() || test.line == 0) return found;
  if (test.input_line == 0) {
    return {problem.place_of(test),
            fmt::format("on line {} of {}, {}", found.place.line,
                        test.recipe ? test.id : "its input", found.message)};
  }
  found.place = {problem.place_of(test).file, test.input_line + found.place.line - 1,
                 test.input_margin + found.place.column};
  if (!found.excerpt.empty()) found.excerpt.insert(0, test.input_margin, ' ');
  return found;
}

std::optional<RuleViolation> rule_violation_of(const Problem& problem, const Case& test,
                                               const Table& table) {
  if (auto rule_violation = first_rule_violation(table, problem.input->rules))
    return rule_violation;
  const std::shared_ptr<const InputForm>& own = problem.settings_of(test).input;
  std::optional<RuleViolation> rule_violation =
      own ? first_rule_violation(table, own->rules) : std::nullopt;
  if (rule_violation) rule_violation->message += "; that is a rule of its group";
  return rule_violation;
}

}  // namespace

std::shared_ptr<const Shape> shape_of(const Problem& problem) {
  if (problem.input) return problem.input->shape;
  if (!problem.function) return nullptr;
  return std::make_shared<Shape>(shape_of_function(*problem.function));
}

Rules rules_for(const Problem& problem, const Case& test) {
  Rules rules;
  for (const auto& form : {problem.input, problem.settings_of(test).input}) {
    if (form) rules.insert(rules.end(), form->rules.begin(), form->rules.end());
  }
  return rules;
}

std::optional<Table> table_of(const Problem& problem, const Shape& shape, const Data& input) {
  if (shape.layout.empty()) return table_of(shape, problem.inputs().values(input));
  TextReading reading = read_laid_out(shape, input.bytes.read_all());
  return reading.fault ? std::nullopt : std::optional(std::move(reading.table));
}

Data data_of(const Problem& problem, const Table& table) {
  if (table.shape().layout.empty()) return problem.inputs().data(arguments_in(table));
  return {Blob(laid_out(table))};
}

Inspection inspect_input(const Problem& problem, const Case& test) {
  if (!problem.input) return {};
  const Shape& shape = *problem.input->shape;
  if (shape.layout.empty()) {
    if (problem.input->rules.empty() && !problem.settings_of(test).input) return {};
    const auto rule_violation =
        rule_violation_of(problem, test, table_of(shape, problem.inputs().values(test.input)));
    if (!rule_violation) return {};
    return {Diagnostic{problem.place_of(test), rule_violation->message}};
  }
  const std::string text = test.input.bytes.read_all();
  const TextReading reading = read_laid_out(shape, text, Table::Text::as_bytes);
  if (reading.fault) return {placed_in_text(problem, test, text, *reading.fault)};
  Inspection found;
  if (reading.extra_blanks)
    found.extra_blanks = placed_in_text(problem, test, text, *reading.extra_blanks);
  if (const auto rule_violation = rule_violation_of(problem, test, reading.table)) {
    const std::size_t offset =
        rule_violation->column < 0
            ? 0
            : offset_of_cell(shape, text, rule_violation->column, rule_violation->row);
    found.fault = placed_in_text(problem, test, text, {rule_violation->message, offset});
  }
  return found;
}

}  // namespace judge
