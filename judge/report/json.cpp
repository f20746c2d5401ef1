#include "report/json.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/unicode.h"
#include "report/ci_log.h"

namespace judge {
namespace {

// The size of the valid character that begins the text, or 0.
std::size_t first_character_size(std::string_view text) {
  for (std::size_t size = 1; size <= 4; ++size) {
    if (is_valid_utf8(text.substr(0, size))) return size;
  }
  return 0;
}

// JSON is printed on terminals and in CI logs too, so it escapes more than it must.
std::string json_string(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const char c = text.front();
    std::size_t size = 1;
    if (c == '"' || c == '\\') {
      quoted += {'\\', c};
    } else if (c == '\n') {
      quoted += "\\n";
    } else if (c >= ' ' && c <= '~' && !begins_hash_command(text)) {
      quoted += c;
    } else if ((c & 0x80) == 0) {
      quoted += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else if (const std::size_t valid = first_character_size(text); valid > 0) {
      size = valid;
      quoted += printable(text.substr(0, size));  // itself, or \uXXXX
    } else {
      quoted += "\\ufffd";
    }
    text.remove_prefix(size);
  }
  return quoted + '"';
}

void write_groups(JsonWriter& json, const std::vector<GroupResult>& groups) {
  json.key("groups").begin_array();
  for (const GroupResult& group : groups) {
    json.begin_object().field("name", group.name).field("verdict", verdict_code(group.verdict));
    json.field("score", group.score).field("max_score", group.max_score);
    json.field("message", group.message).end_object();
  }
  json.end_array();
}

void write_cases(JsonWriter& json, const std::vector<CaseResult>& cases) {
  json.key("cases").begin_array();
  for (const CaseResult& result : cases) {
    json.begin_object().field("id", result.id).field("verdict", verdict_code(result.verdict));
    json.field("cpu_ms", in_milliseconds(result.cpu_time));
    json.field("wall_ms", in_milliseconds(result.wall_time));
    json.field("memory_kib", result.memory.kib()).field("message", result.message).end_object();
  }
  json.end_array();
}

void write_diagnostics(JsonWriter& json, std::string_view name,
                       const std::vector<Diagnostic>& diagnostics) {
  json.key(name).begin_array();
  for (const Diagnostic& diagnostic : diagnostics) {
    json.value(describe({diagnostic.place, diagnostic.message}));
  }
  json.end_array();
}

void write_verification(JsonWriter& json, const Verification& problem) {
  json.begin_object().field("name", problem.name).field("ok", problem.ok);
  json.field("folder", problem.folder).field("cases", std::uint64_t{problem.case_count});
  write_diagnostics(json, "errors", problem.errors);
  write_diagnostics(json, "warnings", problem.warnings);
  json.key("submissions").begin_array();
  for (const SolutionCheck& check : problem.solutions) {
    json.begin_object().field("path", check.path).field("expected", check.expected);
    json.field("verdict", verdict_code(check.grade.verdict)).field("ok", check.ok);
    json.field("score", check.grade.score).field("max_score", check.grade.max_score);
    json.field("slowest_ms", in_milliseconds(check.grade.slowest()));
    json.field("message", check.message).end_object();
  }
  json.end_array().end_object();
}

}  // namespace

JsonWriter& JsonWriter::token(std::string_view text) {
  if (std::exchange(needs_comma_, true)) text_ += ", ";
  text_ += text;
  return *this;
}

JsonWriter& JsonWriter::open(std::string_view text) {
  token(text);
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(std::string_view text) {
  needs_comma_ = false;
  return token(text);
}

JsonWriter& JsonWriter::begin_object() { return open("{"); }
JsonWriter& JsonWriter::end_object() { return close("}"); }
JsonWriter& JsonWriter::begin_array() { return open("["); }
JsonWriter& JsonWriter::end_array() { return close("]"); }
JsonWriter& JsonWriter::key(std::string_view name) { return open(json_string(name) + ": "); }

JsonWriter& JsonWriter::null() { return token("null"); }
JsonWriter& JsonWriter::value(bool flag) { return token(flag ? "true" : "false"); }
JsonWriter& JsonWriter::value(int number) { return token(std::to_string(number)); }
JsonWriter& JsonWriter::value(std::int64_t number) { return token(std::to_string(number)); }
JsonWriter& JsonWriter::value(std::uint64_t number) { return token(std::to_string(number)); }
JsonWriter& JsonWriter::value(std::string_view text) { return token(json_string(text)); }

JsonWriter& JsonWriter::value(double number) {
  return std::isfinite(number) ? token(format_real(number)) : value(format_real(number));
}

JsonWriter& JsonWriter::typed(const Value& content) {
  if (content.is<bool>()) return value(content.as<bool>());
  if (content.is<char>()) return value(std::string_view(&content.as<char>(), 1));
  if (content.is<std::int64_t>()) return value(content.as<std::int64_t>());
  if (content.is<double>()) return value(content.as<double>());
  if (content.is<std::string>()) return value(content.as<std::string>());
  begin_array();
  for (const Value& item : content.items()) typed(item);
  return end_array();
}

std::string JsonWriter::take() { return std::exchange(text_, {}); }

JsonWriter begin_report() {
  JsonWriter json;
  json.begin_object().field("format", 1);
  return json;
}

void write_grade_fields(JsonWriter& json, const Grade& grade) {
  json.field("problem", grade.problem).field("submission", grade.submission);
  json.field("language", grade.language).field("verdict", verdict_code(grade.verdict));
  json.field("passed", std::uint64_t{grade.passed()});
  json.field("total", std::uint64_t{grade.cases.size()});
  json.field("score", grade.score).field("max_score", grade.max_score);
  json.field("message", grade.message).field("isolation", grade.isolation);
  json.key("limits").begin_object().field("time_ms", in_milliseconds(grade.limits.time));
  json.field("memory_kib", grade.limits.memory.kib());
  json.field("output_kib", grade.limits.output.kib()).end_object();
  write_groups(json, grade.groups);
  json.key("compile").begin_object().field("ms", std::round(in_milliseconds(grade.compile.time)));
  json.field("cached", grade.compile.cached).field("output", grade.compile.output).end_object();
  write_diagnostics(json, "warnings", grade.warnings);
  write_cases(json, grade.cases);
}

void write_error_field(JsonWriter& json, const Diagnostic& error) {
  json.key("error").begin_object().field("message", error.message);
  if (!error.place.file.empty()) json.field("file", error.place.file);
  if (error.place.line > 0) json.field("line", error.place.line);
  if (error.place.column > 0) json.field("column", error.place.column);
  json.end_object();
}

std::string grade_json(const Grade& grade) {
  JsonWriter json = begin_report();
  write_grade_fields(json, grade);
  if (grade.verdict == Verdict::judge_error) {
    const CaseResult* failure = grade.first_failure();
    write_error_field(json, {.message = failure != nullptr ? failure->message : grade.message});
  }
  return json.end_object().take() + '\n';
}

std::string verification_json(const std::vector<Verification>& all,
                              const std::optional<Diagnostic>& error) {
  JsonWriter json = begin_report();
  json.field("ok", !error && std::ranges::all_of(all, &Verification::ok));
  json.key("problems").begin_array();
  for (const Verification& problem : all) write_verification(json, problem);
  json.end_array();
  if (error) write_error_field(json, *error);
  return json.end_object().take() + '\n';
}

std::string error_json(const Diagnostic& error) {
  JsonWriter json = begin_report();
  write_error_field(json, error);
  return json.end_object().take() + '\n';
}

}  // namespace judge
