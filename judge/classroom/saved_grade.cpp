#include "classroom/saved_grade.h"

#include <algorithm>
#include <stdexcept>

#include "base/fingerprint.h"
#include "base/text.h"
#include "classroom/saved_json.h"
#include "problem/score_node.h"
#include "report/json.h"
#include "report/summary.h"

namespace judge {
namespace {

Json saved_evidence(const Evidence& evidence) {
  Json json{{"input", json_list(evidence.input, saved_field)}};
  if (evidence.expected) json["expected"].push_back(saved_field(*evidence.expected));
  if (evidence.got) json["got"].push_back(saved_field(*evidence.got));
  json["streams"] = json_list(evidence.streams, saved_field);
  return json;
}

std::shared_ptr<const Evidence> load_evidence(const Json& json) {
  Evidence evidence{.input = load_fields(json.at("input")),
                    .streams = load_fields(json.at("streams"))};
  if (json.contains("expected")) evidence.expected = load_fields(json.at("expected")).at(0);
  if (json.contains("got")) evidence.got = load_fields(json.at("got")).at(0);
  return std::make_shared<Evidence>(std::move(evidence));
}

Verdict load_verdict(const Json& owner) {
  const auto verdict = parse_verdict_code(owner.at("verdict").get<std::string>());
  if (!verdict) throw std::invalid_argument("verdict");
  return *verdict;
}

// A package may set no bound on its score.
double saved_score(const Json& score) {
  return score == "inf" ? unbounded_score : score.get<double>();
}

void load_groups_and_cases(const Json& json, Grade& grade) {
  for (const Json& group : json.at("groups")) {
    const std::size_t index = grade.groups.size();
    const Json& place = json.at("places").at(index);
    grade.groups.push_back({group.at("name"), place.at("file"), load_verdict(group),
                            saved_score(group.at("score")), saved_score(group.at("max_score")),
                            group.at("message")});
    for (const int line : place.at("lines")) {
      const Json& result = json.at("cases").at(grade.cases.size());
      grade.cases.push_back({.id = result.at("id"),
                             .group = index,
                             .verdict = load_verdict(result),
                             .cpu_time = saved_duration(result.at("cpu_ms")),
                             .wall_time = saved_duration(result.at("wall_ms")),
                             .memory = kibibytes(result.at("memory_kib")),
                             .message = result.at("message"),
                             .line = line});
    }
  }
  if (grade.cases.size() != json.at("cases").size()) throw std::invalid_argument("places");
}

Grade load_grade_fields(const Json& json) {
  const Json& compile = json.at("compile");
  Grade grade{
      .problem = json.at("problem"),
      .submission = json.at("submission"),
      .language = json.at("language"),
      .isolation = json.at("isolation"),
      .limits = saved_limits(json.at("limits")),
      .compile = {saved_duration(compile.at("ms")), compile.at("cached"), compile.at("output")},
      .verdict = load_verdict(json),
      .message = json.at("message"),
      .has_points = json.at("has_points"),
      .score = saved_score(json.at("score")),
      .max_score = saved_score(json.at("max_score"))};
  for (const Json& warning : json.at("warnings")) grade.warnings.push_back({{}, warning});
  if (json.contains("entry")) grade.entry = {json["entry"].at("kind"), json["entry"].at("name")};
  load_groups_and_cases(json, grade);
  if (const CaseResult* failure = grade.first_failure(); failure && json.contains("evidence")) {
    grade.cases[failure - grade.cases.data()].evidence = load_evidence(json.at("evidence"));
  }
  for (const Json& sample : json.value("failed_samples", Json::array())) {
    const auto result =
        std::ranges::find(grade.cases, sample.at("id").get<std::string>(), &CaseResult::id);
    if (result != grade.cases.end()) result->evidence = load_evidence(sample.at("evidence"));
  }
  return grade;
}

}  // namespace

std::string result_name_for(const std::string& submission_name) {
  constexpr std::size_t most_kept = 60;
  std::string readable = submission_name.substr(0, most_kept);
  std::ranges::replace_if(readable, [](char c) { return !is_identifier_char(c); }, '_');
  return readable + "-" + Fingerprint().add("name", submission_name).hex() + ".json";
}

fs::path result_path(const fs::path& out, const std::string& result_name) {
  return out / "results" / fs::path(result_name).filename();
}

void save_grade(const fs::path& file, const Grade& grade, const Provenance& provenance,
                const std::vector<ShownSample>& samples) {
  const auto& [stamp, runs, processor] = provenance;
  Json json{{"stamp", stamp},
            {"runs_digest", runs},
            {"processor", processor},
            {"has_points", grade.has_points},
            {"places", Json::array()}};
  for (std::size_t group = 0; group < grade.groups.size(); ++group) {
    const auto line_of = [](const CaseResult& result) { return result.line; };
    json["places"].push_back({{"file", grade.groups[group].file},
                              {"lines", json_list(cases_of(grade, group), line_of)}});
  }
  if (const CaseResult* failure = grade.first_failure(); failure && failure->evidence) {
    json["evidence"] = saved_evidence(*failure->evidence);
  }
  for (const CaseResult& result : grade.cases) {
    if (!result.evidence || &result == grade.first_failure()) continue;
    if (std::ranges::count(samples, result.id, &ShownSample::id) == 0) continue;
    json["failed_samples"].push_back(
        {{"id", result.id}, {"evidence", saved_evidence(*result.evidence)}});
  }
  replace_file(file, grade_json(grade, json));
}

SavedGrade load_grade(const fs::path& file) {
  SavedGrade saved;
  read_saved_json(file, [&](const Json& json) {
    saved = {load_grade_fields(json),
             {json.at("stamp"), json.value("runs_digest", ""), json.value("processor", "")}};
  });
  return saved;
}

}  // namespace judge
