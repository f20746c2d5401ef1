#include "report/problem_view.h"

#include <fmt/format.h>

#include <algorithm>

#include <nlohmann/json.hpp>
#include "base/text.h"
#include "base/unicode.h"
#include "problem/input/description.h"
#include "report/ci_log.h"
#include "report/ink.h"
#include "report/shown_statement.h"

namespace judge {
namespace {

std::string_view kind_of_problem(const Problem& problem) {
  if (problem.function) return "function";
  return problem.interactor ? "interactive" : "stdin/stdout";
}

std::string how_it_is_solved(const Problem& problem) {
  if (!problem.function) return std::string(kind_of_problem(problem));
  const std::string answer = answer_of(*problem.function);
  return signature_of(*problem.function) + (answer.empty() ? "" : ", answer in " + answer);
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
  if (problem.passes > 1) facts.push_back({"passes", fmt::format("up to {}", problem.passes)});
  if (problem.io != IoFiles()) facts.push_back({"files", "a solution " + problem.io.in_words()});
  if (const std::string layout = shown_layout(problem); !layout.empty())
    facts.push_back({"layout", printable(layout)});
  facts.push_back({"cases", groups_text(problem)});
  if (!problem.source.empty()) facts.push_back({"source", printable(problem.source)});
  return facts;
}

Json group_list(const Problem& problem) {
  Json groups = json_list(problem.groups, [](const Group& group) -> Json {
    return {{"name", group.name},
            {"points", group.points ? Json(*group.points) : Json()},
            {"constraints", rule_lines_of(group.settings ? group.settings->input : nullptr)},
            {"cases", Json::array()}};
  });
  for (const Case& test : problem.cases) groups[test.group]["cases"].push_back(test.id);
  return groups;
}

void write_json_string(const Blob& text, const Sink& sink) {
  const auto write = [&](std::string_view piece) {
    const std::string quoted = json_text(piece);
    sink(std::string_view(quoted).substr(1, quoted.size() - 2));
  };
  constexpr std::size_t longest_held = 1 << 20;
  sink("\"");
  std::string held;
  BlobReader reader(text);
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    held += piece;
    // A piece must not end inside a UTF-8 character. It is cut at a blank, or else between
    // characters.
    std::size_t end = held.find_last_of(" \n") + 1;
    if (held.size() - end > longest_held) {
      end = held.size() - 1;
      for (int back = 0; back < 3 && (held[end] & 0xC0) == 0x80; ++back) --end;
    }
    write(std::string_view(held).substr(0, end));
    held.erase(0, end);
  }
  write(held);
  sink("\"");
}

}  // namespace

std::string time_limit_in_words(const Problem& problem) {
  if (!problem.terms.time_limit_rule) return format_duration(problem.limits.time);
  return fmt::format("{:g} times the slowest accepted run",
                     problem.terms.time_limit_rule->multiplier);
}

std::string problem_table(const std::vector<Problem>& problems) {
  const auto name_of = [](const Problem& problem) { return printable_line(problem.name); };
  const auto title_of = [](const Problem& problem) {
    return printable_line(cut(problem.title, 60));
  };
  std::size_t name_width = 0;
  std::size_t title_width = 0;
  for (const Problem& problem : problems) {
    name_width = std::max(name_width, shown_width(name_of(problem)));
    title_width = std::max(title_width, shown_width(title_of(problem)));
  }
  std::string text;
  for (const Problem& problem : problems) {
    text += fmt::format("{}  {}  {}\n", padded(name_of(problem), name_width),
                        padded(title_of(problem), title_width), how_it_is_solved(problem));
  }
  return inert_in_logs(text);
}

std::string problem_text(const Problem& problem, const std::string& statement,
                         const TerminalStyle& style) {
  std::string text = inert_in_logs(printable_line(problem.title)) + "\n\n" +
                     fields_text(facts_about(problem), style);
  const ShownStatement shown = shown_statement(problem, statement);
  if (!shown.text.empty()) text += '\n' + inert_in_logs(shown.text) + '\n';
  text += inert_in_logs(input_sections(problem, statement));
  for (const Case& test : shown.later_samples) {
    text += fmt::format("\nSample {}\n\n{}", printable_line(test.id),
                        case_fields_text(problem, test, style, true));
  }
  return text;
}

std::vector<Field> shown_fields(const Problem& problem, const Case& test, bool is_statement) {
  const bool hides_input = is_statement && problem.interactor;
  std::vector<Field> fields;
  if (!hides_input) fields = problem.inputs().show("input", test.input);
  if (!hides_input && (!problem.interactor || test.output.bytes.stored_size().count > 0)) {
    fields.push_back(problem.answers().show("output", test.output).front());
  }
  if (!test.dialogue.empty()) fields.push_back({"dialogue", printable(trim_end(test.dialogue))});
  return fields;
}

std::string case_fields_text(const Problem& problem, const Case& test, const TerminalStyle& style,
                             bool is_statement) {
  std::vector<Field> fields = shown_fields(problem, test, is_statement);
  if (!test.note.empty()) fields.push_back({"note", printable(test.note)});
  return fields_text(fields, style);
}

Json input_json(const Problem& problem, const Data& input) {
  const Codec codec = problem.inputs();
  if (!codec.is_typed()) return input.bytes.read_all();
  const Values values = codec.written(input);
  Json json = Json::object();
  for (std::size_t i = 0; i < values.size(); ++i) json[codec.names()[i]] = json_of(values[i]);
  return json;
}

Json answer_json(const Problem& problem, const Data& answer) {
  const Codec codec = problem.answers();
  if (!codec.is_typed()) return answer.bytes.read_all();
  return json_of(codec.written(answer).front());
}

Json problem_fields(const Problem& problem) {
  Json json{{"name", problem.name},
            {"title", problem.title},
            {"source", problem.source},
            {"path", problem.folder.native()},
            {"kind", kind_of_problem(problem)}};
  if (problem.function) {
    json["class"] = problem.function->class_name;
    json["signature"] = signature_of(*problem.function);
    if (problem.function->answer) json["answer"] = answer_of(*problem.function);
  }
  json["limits"] = json_of(problem.limits);
  json["limits"].erase("output_kib");
  if (problem.terms.time_limit_rule) json["limits"]["time_ms"] = nullptr;
  return json;
}

Json case_fields(const Problem& problem, const Case& test) {
  return {{"id", test.id},
          {"input", input_json(problem, test.input)},
          {"output", answer_json(problem, test.output)}};
}

std::string problem_json(const Problem& problem, const std::string& statement) {
  Json json = problem_fields(problem);
  json.update({{"statement", shown_statement(problem, statement).text},
               {"groups", group_list(problem)},
               {"samples", Json::array()}});
  if (const std::string layout = shown_layout(problem); !layout.empty()) json["layout"] = layout;
  json["constraints"] = rule_lines_of(problem.input);
  json["input_description"] = input_sections(problem, "");
  for (const Case& test : shown_samples(problem)) {
    Json& sample = json["samples"].emplace_back(
        case_fields(problem, problem.interactor ? Case{.id = test.id} : test));
    sample["note"] = test.note;
    if (problem.interactor) sample["dialogue"] = test.dialogue;
  }
  return report_json(json);
}

void write_case_json(const Problem& problem, const Case& test, const Sink& sink) {
  const Place place = problem.place_of(test);
  Json json{{"problem", problem.name},
            {"note", test.note},
            {"sample", test.sample},
            {"file", place.file}};
  if (place.line > 0) json["line"] = place.line;
  write_case_report(std::move(json), problem, test, sink);
}

void write_case_report(Json fields, const Problem& problem, const Case& test, const Sink& sink) {
  if (problem.function) {
    fields.update(case_fields(problem, test));
    return sink(report_json(fields));
  }
  fields["id"] = test.id;
  if (!test.dialogue.empty()) fields["dialogue"] = test.dialogue;
  sink(open_report(fields, "input"));
  write_json_string(test.input.bytes, sink);
  sink(", \"output\": ");
  write_json_string(test.output.bytes, sink);
  sink("}\n");
}

}  // namespace judge
