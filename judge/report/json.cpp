#include "report/json.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/text.h"
#include "base/unicode.h"
#include "report/summary.h"

namespace judge {
namespace {

// Makes a whole number print as 100 and not 100.0, and infinity as "inf" and not null.
void respell_reals(Json& json) {
  if (json.is_structured()) {
    for (Json& item : json) respell_reals(item);
  } else if (json.is_number_float()) {
    const double real = json;
    const bool is_whole = std::abs(real) < 1e16 && real == std::trunc(real);
    if (is_whole && (real != 0 || !std::signbit(real))) json = static_cast<std::int64_t>(real);
    if (!std::isfinite(real)) json = format_real(real);
  }
}

Json with_format(const Json& fields) {
  Json report{{"format", 1}};
  report.update(fields);
  return report;
}

Json described(const Diagnostic& diagnostic) {
  return describe({diagnostic.place, diagnostic.message});
}

Json group_fields(const GroupResult& group) {
  return {{"name", group.name},
          {"verdict", verdict_code(group.verdict)},
          {"score", group.is_score_known ? Json(group.score) : Json()},
          {"max_score", group.max_score},
          {"message", group.message}};
}

Json result_fields(const CaseResult& result) {
  return {{"id", result.id},
          {"verdict", verdict_code(result.verdict)},
          {"cpu_ms", in_milliseconds(result.cpu_time)},
          {"wall_ms", in_milliseconds(result.wall_time)},
          {"memory_kib", result.memory.kib()},
          {"message", result.message}};
}

Json grade_fields(const Grade& grade) {
  Json fields{{"problem", grade.problem},
              {"submission", grade.submission},
              {"language", grade.language},
              {"verdict", verdict_code(grade.verdict)},
              {"passed", grade.passed()},
              {"total", grade.cases.size()},
              {"score", is_score_known(grade) ? Json(grade.score) : Json()},
              {"max_score", grade.max_score},
              {"message", grade.message},
              {"isolation", grade.isolation},
              {"limits", json_of(grade.limits)},
              {"groups", json_list(grade.groups, group_fields)},
              {"compile",
               {{"ms", std::round(in_milliseconds(grade.compile.time))},
                {"cached", grade.compile.cached},
                {"output", grade.compile.output}}},
              {"warnings", json_list(grade.warnings, described)}};
  for (const CaseResult& result : grade.unanswered) {
    Json one = result_fields(result);
    one.erase("verdict");
    const std::optional<Field>& got = result.evidence->got;
    one["output"] = got ? got->text : "";
    fields["unanswered"].push_back(std::move(one));
  }
  if (!grade.entry.kind.empty()) {
    fields["entry"] = {{"kind", grade.entry.kind}, {"name", grade.entry.name}};
  }
  return fields;
}

Json check_fields(const SolutionCheck& check) {
  return {{"path", check.path},
          {"expected", check.expected},
          {"verdict", verdict_code(check.grade.verdict)},
          {"ok", check.ok},
          {"score", check.grade.score},
          {"max_score", check.grade.max_score},
          {"slowest_ms", in_milliseconds(check.grade.slowest())},
          {"message", check.message}};
}

Json verification_fields(const Verification& problem) {
  Json json{{"name", problem.name},
            {"ok", problem.ok},
            {"folder", problem.folder},
            {"judged", problem.judged()},
            {"cases", problem.case_count},
            {"errors", json_list(problem.errors, described)},
            {"warnings", json_list(problem.warnings, described)},
            {"submissions", json_list(problem.solutions, check_fields)}};
  if (const auto& range = problem.time_limits) {
    json["time_limits"] = {
        {"least_ms", in_milliseconds(range->least)},
        {"most_ms", range->is_bounded ? Json(in_milliseconds(range->most)) : Json()}};
  }
  return json;
}

}  // namespace

std::string json_text(Json json) {
  static const Substitutions inert_line{{",\n", ", "},
                                        {"\n", ""},
                                        {"##[", "\\u0023#["},
                                        {"##vso[", "\\u0023#vso["},
                                        {"##teamcity[", "\\u0023#teamcity["},
                                        {"\x7f", "\\u007f"},
                                        {"\ufffd", "\\ufffd"}};
  respell_reals(json);
  return printable(
      substitute(json.dump(0, ' ', false, Json::error_handler_t::replace), inert_line));
}

std::string open_report(const Json& fields, const std::string& key) {
  std::string text = json_text(with_format(fields));
  text.pop_back();
  return text + ", " + json_text(key) + ": ";
}

Json json_of(const Value& value) {
  if (value.is_null()) return nullptr;
  if (value.is<bool>()) return value.as<bool>();
  if (value.is<char>()) return std::string(1, value.as<char>());
  if (value.is<std::int64_t>()) return value.as<std::int64_t>();
  if (value.is<double>()) return value.as<double>();
  if (value.is<std::string>()) return value.as<std::string>();
  return json_list(value.items(), [](const Value& item) { return json_of(item); });
}

Json json_of(const Limits& limits) {
  return {{"time_ms", in_milliseconds(limits.time)},
          {"memory_kib", limits.memory.kib()},
          {"output_kib", limits.output.kib()}};
}

Json json_of(const RunCounts& runs) {
  return {{"made", runs.made}, {"remembered", runs.remembered}};
}

Json json_of(const Diagnostic& error) {
  Json json{{"message", error.message}};
  if (!error.place.file.empty()) json["file"] = error.place.file;
  if (error.place.line > 0) json["line"] = error.place.line;
  if (error.place.column > 0) json["column"] = error.place.column;
  return json;
}

std::string report_json(const Json& fields) { return json_text(with_format(fields)) + '\n'; }

// The cases are written one by one: a tree of 100,000 would double the judge's memory.
std::string grade_json(const Grade& grade, const Json& last_fields) {
  std::string text = open_report(grade_fields(grade), "cases") + '[';
  for (const CaseResult& result : grade.cases) {
    text += (&result == grade.cases.data() ? "" : ", ") + json_text(result_fields(result));
  }
  text += last_fields.empty() ? "]}\n" : "], " + json_text(last_fields).substr(1) + '\n';
  return text;
}

std::string grade_json(const Grade& grade) {
  if (grade.verdict != Verdict::judge_error) return grade_json(grade, {});
  const CaseResult* failure = grade.first_failure();
  return grade_json(grade, {{"error", {{"message", failure ? failure->message : grade.message}}}});
}

std::string verification_json(const std::vector<Verification>& all,
                              const std::optional<Diagnostic>& error, const RunCounts& runs,
                              const LibraryNotes& notes) {
  Json json{{"ok", !error && notes.ok && std::ranges::all_of(all, &Verification::ok)},
            {"runs", json_of(runs)},
            {"problems", json_list(all, verification_fields)},
            {"errors", json_list(notes.errors, described)},
            {"warnings", json_list(notes.warnings, described)},
            {"ignored", json_list(notes.ignored, described)}};
  if (error) json["error"] = json_of(*error);
  return report_json(json);
}

std::string error_json(const Diagnostic& error) { return report_json({{"error", json_of(error)}}); }

}  // namespace judge
