#include "authoring/new.h"

#include <fmt/format.h>

#include <exception>
#include <set>

#include "authoring/resources.h"
#include "base/error.h"
#include "base/staged_path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "formats/locate.h"
#include "languages/cpp/driver.h"
#include "languages/driver_files.h"
#include "languages/reading.h"
#include "languages/skeleton.h"
#include "problem/codec.h"
#include "problem/input/layout.h"
#include "problem/input/rules.h"
#include "problem/value.h"

namespace judge {
namespace {

// A new problem uses these values for a scalar type until its author writes real ones.
struct Placeholder {
  std::string_view input;
  std::string_view answer;  // This text is valid in both YAML and C++.
  std::string_view rules;   // The @ stands for the value's name.
};

Placeholder placeholder_for(Scalar scalar) {
  switch (scalar) {
    case Scalar::boolean: return {"true", "false", "@ in {false, true}"};
    case Scalar::character: return {"\"a\"", "'a'", R"("a" <= @ <= "z")"};
    case Scalar::int32: return {"1", "0", "1 <= @ <= 1000"};
    case Scalar::int64: return {"1", "0", "1 <= @ <= 10^9"};
    case Scalar::real: return {"0.5", "0", "0 <= @ <= 1"};
    case Scalar::string: break;
  }
  return {"\"abc\"", "\"\"", R"(1 <= @.length <= 100; @ matches "[a-z]+")"};
}

std::string placeholder_input(Type type) {
  if (type.is_node()) return type.has_trees() ? "[1, null, 2]" : "[1, 2]";
  if (!type.is_array()) return std::string(placeholder_for(type.scalar).input);
  const std::string item = placeholder_input(type.item());
  return type.depth > 2 ? '[' + item + ']' : fmt::format("[{0}, {0}]", item);
}

// Returns the default rules, each on a new line after `margin`. `of_counts` is the rule for a name
// that gives the length of an array.
std::string placeholder_rules(const Shape& shape, std::string_view margin,
                              std::string_view of_counts = "1 <= @ <= 100") {
  std::set<int> counts{shape.has_tests() ? 0 : -1};
  for (const Axis& axis : shape.axes) {
    if (axis.count) visit_terms(*axis.count, [&](const Term& part) { counts.insert(part.column); });
  }
  std::string text;
  for (const Name& name : shape.names) {
    std::string place = name.text;
    for (int depth = 0, letter = 0; depth < name.type.depth; ++depth) {
      if (!shape.axes[name.axes[depth]].count)
        text += fmt::format("; 1 <= {}.length <= 100", place);
      std::string index;
      do {
        index = letter < 3 ? std::string(1, "ijk"[letter]) : fmt::format("i{}", letter);
        ++letter;
      } while (shape.find(index) != nullptr);
      place += '[' + index + ']';
    }
    const std::string_view rules =
        counts.contains(name.column) ? of_counts : placeholder_for(name.type.scalar).rules;
    text += "; " + substitute(rules, {{"@", place}});
  }
  return substitute(text, {{"; ", fmt::format("\n{}", margin)}});
}

void refuse_cpp_keyword(const std::string& name) {
  if (!is_keyword_of({.source = "reference.cpp"}, name)) return;
  throw InputError(fmt::format("'{}' is a keyword of C++; choose another name for it", name));
}

// Returns the value that the skeleton from `judge start` returns, as YAML.
std::string skeleton_answer(Type type) {
  if (type.is_void()) return "null";
  if (type.is_array()) return "[]";
  return std::string(type.is(Scalar::character) ? "' '" : placeholder_for(type.scalar).answer);
}

Substitutions class_blanks(const Methods& methods) {
  Words names;
  Words arguments;
  Words results;
  std::string keys = fmt::format("class: {}\n  constructor: {}\n  methods:", methods[0].name,
                                 parameters_of(methods[0]));
  for (const Function& method : methods) {
    refuse_cpp_keyword(method.name);
    if (!names.empty()) keys += "\n    - " + signature_of(method);
    Words values;
    for (const Type type : method.parameter_types()) values.push_back(placeholder_input(type));
    names.push_back(method.name);
    arguments.push_back('[' + join(values, ", ") + ']');
    results.push_back(skeleton_answer(method.returns));
  }
  return {{"@NAME@", methods[0].name},
          {"signature: @SIGNATURE@", keys},
          {"@CONSTRAINTS@", "\n#   1 <= calls.length <= 1000"},
          {"@INPUT@", fmt::format("{{calls: [{}], arguments: [{}]}}", join(names, ", "),
                                  join(arguments, ", "))},
          {"@OUTPUT@", '[' + join(results, ", ") + ']'}};
}

Substitutions function_blanks(const Function& function) {
  if (function.methods) return class_blanks(*function.methods);
  refuse_cpp_keyword(function.name);
  std::vector<std::string> arguments;
  for (const auto& [name, type] : function.parameters) {
    refuse_cpp_keyword(name);
    arguments.push_back(name + ": " + placeholder_input(type));
  }
  const Type answer_type = Codec::of_answers(function).type();
  const std::string answer(placeholder_for(answer_type.scalar).answer);
  return {{"@NAME@", function.name},
          {"@SIGNATURE@", signature_of(function)},
          {"@CONSTRAINTS@", placeholder_rules(shape_of_parameters(function.parameters), "#   ")},
          {"@DECLARATION@", cpp_declaration(function)},
          {"@RETURNED@", function.returns.is_array() ? "{}" : answer},
          {"@INPUT@", '{' + join(arguments, ", ") + '}'},
          {"@OUTPUT@", function.answer ? placeholder_input(answer_type)
                       : answer_type.is_array() || !is_plain_function(function)
                           ? skeleton_answer(answer_type)
                           : answer}};
}

// "pair-sum" gives "Pair Sum".
std::string title_from_name(std::string name) {
  for (std::size_t i = 0; i < name.size(); ++i) {
    if (name[i] == '-' || name[i] == '_') name[i] = ' ';
    const bool begins_word = i == 0 || name[i - 1] == ' ';
    if (begins_word && name[i] >= 'a' && name[i] <= 'z') name[i] = static_cast<char>(name[i] - 32);
  }
  return name;
}

fs::path folder_for_new(const std::string& name) {
  fs::path folder = name;
  if (!folder.has_filename()) folder = folder.parent_path();
  const std::string last = folder.filename();
  if (last.empty() || last.starts_with('.') || printable_line(last) != last) {
    throw InputError(
        fmt::format("a problem cannot be called '{}'; try a name like pair-sum", name));
  }
  return folder.has_parent_path() ? folder : nearest_problems_folder().value_or("") / folder;
}

NewProblem write_new_problem(const std::string& name, const std::string& templates,
                             Substitutions blanks, const std::string& reference = "") {
  NewProblem made{folder_for_new(name),
                  {"problem.yaml", "statement.md", "reference.cpp", "tests/examples.yaml"}};
  blanks.emplace_back("@TITLE@", literal_of({title_from_name(made.folder.filename())}));
  const StagedPath draft(made.folder, "is already there; choose another name, or remove it");
  for (const std::string& file : made.files) {
    write_file(draft.path() / file, substitute(authoring_resource(templates + file), blanks));
  }
  if (!reference.empty()) write_file(draft.path() / "reference.cpp", reference);
  draft.publish("problem.yaml");
  return made;
}

std::string as_block(std::string_view text, std::string_view margin) {
  std::string block;
  for (const std::string_view line : split_lines(text))
    block += fmt::format("\n{}{}", line.empty() ? "" : margin, line);
  return block;
}

struct FirstRules {
  std::string rules;
  std::string sample;
};

// A count such as `n - 200` needs wider bounds than most, so wider ones are tried until an input
// can be drawn.
FirstRules first_rules_for(const std::shared_ptr<const Shape>& shape,
                           const std::function<std::string(const InputForm&)>& draw) {
  std::vector<std::string> bounds{"1 <= @ <= 100", "1 <= @ <= 1000"};
  for (int power = 4; power <= 18; ++power) bounds.push_back(fmt::format("1 <= @ <= 10^{}", power));
  for (const char* wider : {"0 <= @ <= 100", "-1000 <= @ <= 1000"}) bounds.emplace_back(wider);
  std::exception_ptr first_error;
  for (const std::string& of_counts : bounds) {
    const std::string rules = placeholder_rules(*shape, "  ", of_counts);
    try {
      return {rules, draw({shape, parse_rules(*shape, rules)})};
    } catch (const InputError&) {
      if (!first_error) first_error = std::current_exception();
    }
  }
  std::rethrow_exception(first_error);
}

}  // namespace

NewProblem make_problem(const std::string& name, const std::optional<std::string>& signature) {
  if (!signature) return write_new_problem(name, "new/stdio/", {});
  const Function function = parse_function_or_class(*signature);
  return write_new_problem(
      name, "new/function/", function_blanks(function),
      is_plain_function(function) ? "" : skeleton_of({.source = "reference.cpp"}, function));
}

NewProblem make_laid_out_problem(const std::string& name, const std::string& layout,
                                 const std::function<std::string(const InputForm&)>& draw) {
  const auto shape = std::make_shared<const Shape>(parse_layout(layout));
  const auto [rules, sample] = first_rules_for(shape, draw);
  const Language cpp{.source = "reference.cpp"};
  return write_new_problem(
      name, "new/layout/",
      {{"@LAYOUT@", as_block(shape->layout_text, "  ")},
       {"@CONSTRAINTS@", rules},
       {"@INPUT@", as_block(sample, "      ")},
       {"@READING@", reading_program(cpp, *shape).value_or(skeleton_of(cpp, std::nullopt))}});
}

}  // namespace judge
