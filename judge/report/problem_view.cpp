#include "report/problem_view.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "report/ci_log.h"

namespace judge {
namespace {

std::string_view kind_of_problem(const Problem& problem) {
  if (problem.function) return "function";
  return problem.interactor ? "interactive" : "stdin/stdout";
}

std::string how_it_is_solved(const Problem& problem) {
  return problem.function ? signature_of(*problem.function) : std::string(kind_of_problem(problem));
}

std::string groups_text(const Problem& problem) {
  std::vector<std::size_t> counts(problem.groups.size());
  for (const Case& test : problem.cases) ++counts[test.group];
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const Group& group = problem.groups[i];
    std::string line = fmt::format("{} in {}", counts[i], group.name);
    if (group.points) line += fmt::format(", for {} points", *group.points);
    if (!group.required.empty()) line += ", after passing " + join(group.required, " and ");
    lines.push_back(printable_line(line));
  }
  return lines.empty() ? "none" : join(lines, "\n");
}

std::vector<Field> facts_about(const Problem& problem) {
  std::vector<Field> facts{{problem.function ? "function" : "kind", how_it_is_solved(problem)}};
  if (problem.function && problem.function->class_name != Function().class_name) {
    facts.push_back({"class", problem.function->class_name});
  }
  facts.push_back(
      {"limits", time_limit_in_words(problem) + ", " + format_bytes(problem.limits.memory)});
  facts.push_back({"cases", groups_text(problem)});
  if (!problem.source.empty()) facts.push_back({"source", printable(problem.source)});
  return facts;
}

void write_group_list(JsonWriter& json, const Problem& problem) {
  json.key("groups").begin_array();
  auto test = problem.cases.begin();
  for (std::size_t i = 0; i < problem.groups.size(); ++i) {
    const Group& group = problem.groups[i];
    json.begin_object().field("name", group.name).key("points");
    group.points ? json.value(*group.points) : json.null();
    json.key("cases").begin_array();
    for (; test != problem.cases.end() && test->group == i; ++test) json.value(test->id);
    json.end_array().end_object();
  }
  json.end_array();
}

}  // namespace

std::string time_limit_in_words(const Problem& problem) {
  if (!problem.time_limit_rule) return format_duration(problem.limits.time);
  return fmt::format("{:g} times the slowest accepted run", problem.time_limit_rule->multiplier);
}

std::string problem_table(const std::vector<Problem>& problems) {
  const auto name_of = [](const Problem& problem) { return printable_line(problem.name); };
  const auto title_of = [](const Problem& problem) {
    return printable_line(cut(problem.title, 60));
  };
  std::size_t name_width = 0;
  std::size_t title_width = 0;
  for (const Problem& problem : problems) {
    name_width = std::max(name_width, character_count(name_of(problem)));
    title_width = std::max(title_width, character_count(title_of(problem)));
  }
  std::string text;
  for (const Problem& problem : problems) {
    text += fmt::format("{:{}}  {:{}}  {}\n", name_of(problem), name_width, title_of(problem),
                        title_width, how_it_is_solved(problem));
  }
  return inert_in_logs(text);
}

std::string problem_text(const Problem& problem, const std::string& statement,
                         const TerminalStyle& style) {
  std::string text = inert_in_logs(printable_line(problem.title)) + "\n\n" +
                     fields_text(facts_about(problem), style);
  if (!statement.empty()) text += '\n' + inert_in_logs(statement) + '\n';
  for (const Case& test : problem.cases) {
    if (!test.sample) continue;
    text += fmt::format("\nSample {}\n\n{}", printable_line(test.id),
                        case_fields_text(problem, test, style));
  }
  return text;
}

std::string case_fields_text(const Problem& problem, const Case& test, const TerminalStyle& style) {
  std::vector<Field> fields = display_input(problem, test.input);
  if (!problem.interactor || test.output.bytes.stored_size().count > 0) {
    fields.push_back(display_answer(problem, "output", test.output));
  }
  if (!test.note.empty()) fields.push_back({"note", printable(test.note)});
  return fields_text(fields, style);
}

void write_problem_fields(JsonWriter& json, const Problem& problem) {
  json.field("name", problem.name).field("title", problem.title).field("source", problem.source);
  json.field("path", problem.folder.native()).field("kind", kind_of_problem(problem));
  if (problem.function) {
    json.field("class", problem.function->class_name);
    json.field("signature", signature_of(*problem.function));
  }
  json.key("limits").begin_object().key("time_ms");
  problem.time_limit_rule ? json.null() : json.value(in_milliseconds(problem.limits.time));
  json.field("memory_kib", problem.limits.memory.kib()).end_object();
}

void write_case_fields(JsonWriter& json, const Problem& problem, const Case& test) {
  json.field("id", test.id);
  if (!problem.function) {
    json.field("input", test.input.bytes.read_all()).field("output", test.output.bytes.read_all());
    return;
  }
  const Values arguments = values_of(problem.function->parameter_types(), test.input);
  json.key("input").begin_object();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    json.key(problem.function->parameters[i].name).typed(arguments[i]);
  }
  json.end_object().key("output").typed(values_of({&problem.function->returns, 1}, test.output)[0]);
}

std::string problem_json(const Problem& problem, const std::string& statement) {
  JsonWriter json = begin_report();
  write_problem_fields(json, problem);
  json.field("statement", statement);
  write_group_list(json, problem);
  json.key("samples").begin_array();
  for (const Case& test : problem.cases) {
    if (!test.sample) continue;
    write_case_fields(json.begin_object(), problem, test);
    json.field("note", test.note).end_object();
  }
  return json.end_array().end_object().take() + '\n';
}

std::string case_json(const Problem& problem, const Case& test) {
  JsonWriter json = begin_report();
  write_case_fields(json.field("problem", problem.name), problem, test);
  const Place place = problem.place_of(test);
  json.field("note", test.note).field("sample", test.sample).field("file", place.file);
  if (place.line > 0) json.field("line", place.line);
  return json.end_object().take() + '\n';
}

}  // namespace judge
