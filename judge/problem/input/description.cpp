#include "problem/input/description.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "base/unicode.h"
#include "problem/input/form.h"
#include "problem/input/rules.h"

namespace judge {
namespace {

// Whether some line has no letters but those of one of the headings. That finds a heading in
// Markdown, TeX or plain text.
bool has_heading(std::string_view statement, std::string_view headings) {
  return std::ranges::any_of(split_lines(statement), [&](std::string_view line) {
    std::string letters;
    std::ranges::copy_if(to_lower(line), std::back_inserter(letters), is_letter);
    letters = substitute(letters, {{"subsection", ""}, {"section", ""}, {"begin", ""}});
    return !letters.empty() && is_among(letters, headings);
  });
}

std::string code_span(std::string_view text) {
  std::string fence = "`";
  while (contains(text, fence)) fence += '`';
  return fmt::format("{0}{1}{2}{1}{0}", fence, fence.size() > 1 ? " " : "", printable_line(text));
}

std::string item_in_words(const Shape& shape, const LayoutItem& item) {
  if (item.name < 0) return "the word " + code_span(item.literal);
  const Name& name = shape.names[item.name];
  const Scalar scalar = name.type.scalar;
  const char* noun = scalar == Scalar::int64       ? "integer"
                     : scalar == Scalar::real      ? "real number"
                     : scalar == Scalar::character ? "character"
                     : name.may_hold_blanks        ? "text"
                                                   : "string";
  if (!name.type.is_array()) return fmt::format("the {} `{}`", noun, name.text);
  if (item.is_rest_of_line) return fmt::format("any number of {}s `{}`", noun, name.text);
  const std::size_t first = item.text.find('[') + 1;
  return fmt::format("{} {}s `{}`",
                     code_span(item.text.substr(first, item.text.rfind(']') - first)), noun,
                     name.text);
}

std::string steps_in_words(const Shape& shape, const std::vector<LayoutStep>& steps,
                           const std::string& margin) {
  std::string text;
  for (const LayoutStep& step : steps) {
    text += margin + "- ";
    if (step.kind == LayoutStep::Kind::line) {
      std::vector<std::string> items;
      for (const LayoutItem& item : step.items) {
        if (item.is_joined) {
          items.back() += " followed without a blank by " +
                          (item.name < 0 ? code_span(item.literal) : item_in_words(shape, item));
        } else {
          items.push_back(item_in_words(shape, item));
        }
      }
      const std::string last = items.back();
      items.pop_back();
      text += fmt::format("A line with {}{}{}.\n", join(items, ", "), items.empty() ? "" : " and ",
                          last);
      continue;
    }
    if (step.kind == LayoutStep::Kind::either) {
      text += "One of these:\n";
    } else if (step.count.empty()) {
      text += &step == &steps.back() ? "Until the input ends:\n" : "Until the closing line:\n";
    } else {
      text += code_span(step.count) +
              (step.axis == shape.test_axis ? " tests, each of which is:\n" : " times:\n");
    }
    text += steps_in_words(shape, step.body, margin + "  ");
  }
  return text;
}

std::string rules_as_list(const std::shared_ptr<const InputForm>& form) {
  std::string text;
  for (const std::string& line : rule_lines_of(form)) text += "- " + code_span(line) + '\n';
  return text;
}

}  // namespace

std::string shown_layout(const Problem& problem) {
  return problem.input && !problem.interactor ? problem.input->shape->layout_text : "";
}

std::vector<std::string> rule_lines_of(const std::shared_ptr<const InputForm>& form) {
  return form ? rule_lines(form->rules) : std::vector<std::string>();
}

std::string input_sections(const Problem& problem, std::string_view statement) {
  std::string text;
  if (!shown_layout(problem).empty() &&
      !has_heading(statement, "input inputs inputformat inputfile inputspecification theinput")) {
    const Shape& shape = *problem.input->shape;
    text = "\n## Input\n\n" + steps_in_words(shape, shape.layout, "");
  }
  std::string rules = rules_as_list(problem.input);
  for (const auto* groups : {&problem.groups, &problem.empty_groups}) {
    for (const Group& group : *groups) {
      const std::string own = group.settings ? rules_as_list(group.settings->input) : "";
      if (own.empty()) continue;
      rules += fmt::format("{}In the group {}{}:\n\n{}", rules.empty() ? "" : "\n",
                           code_span(group.name),
                           group.points ? fmt::format(", for {} points", *group.points) : "", own);
    }
  }
  if (rules.empty()) return text;
  return fmt::format("{}\n## {}\n\n{}", text,
                     has_heading(statement, "constraints") ? "Exact bounds" : "Constraints", rules);
}

}  // namespace judge
