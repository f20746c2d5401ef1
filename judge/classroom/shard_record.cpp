#include "classroom/shard_record.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <stdexcept>

#include "classroom/saved_json.h"
#include "report/class_views.h"

namespace judge {
namespace {

// An unknown kind counts as pending, so that it is never taken for a mark of 0.
Ungraded::Kind kind_named(const std::string& name) {
  for (const auto kind : {Ungraded::Kind::stray, Ungraded::Kind::refused}) {
    if (name == kind_name(kind)) return kind;
  }
  return Ungraded::Kind::pending;
}

}  // namespace

void save_record(const ShardRecord& record) {
  const auto entry_fields = [](const ShardRecord::Entry& entry) -> Json {
    return {{"submission", entry.submission},
            {"result", entry.result},
            {"stamp", entry.stamp},
            {"obstacle", entry.obstacle}};
  };
  Json json{{"shard", record.shard},
            {"shards", record.shards},
            {"class_version", record.class_version},
            {"problem", record.problem},
            {"problem_version", record.problem_version},
            {"problem_place", record.problem_place},
            {"limits", json_of(record.limits)},
            {"submissions", json_list(record.entries, entry_fields)},
            {"not_graded", json_list(record.ungraded, ungraded_fields)}};
  for (const auto& [path, owner] : record.owners) {
    json["students"].push_back(
        {{"submission", path}, {"name", owner.student}, {"note", owner.note}});
  }
  const auto sample_fields = [](const ShownSample& sample) -> Json {
    return {{"id", sample.id},
            {"fields", json_list(sample.fields, saved_field)},
            {"hides_input", sample.hides_input}};
  };
  if (record.samples) json["samples"] = json_list(*record.samples, sample_fields);
  if (record.compiler_options) json["compiler_options"] = *record.compiler_options;
  if (!record.earlier_students.empty()) json["earlier_students"] = record.earlier_students;

  const std::string split = fmt::format("-of-{}.json", record.shards);
  replace_file(record.out / fmt::format("shard-{}{}", record.shard, split), report_json(json));
  for (const fs::path& file : record_files_in(record.out)) {
    std::error_code removed_by_another_shard;
    if (!file.native().ends_with(split)) fs::remove(file, removed_by_another_shard);
  }
}

std::vector<fs::path> record_files_in(const fs::path& out) {
  std::vector<fs::path> files = list_folder(out);
  static const RE2 shape(R"(shard-\d+-of-\d+\.json)");
  std::erase_if(
      files, [](const fs::path& file) { return !RE2::FullMatch(file.filename().native(), shape); });
  return files;
}

ShardRecord load_record(const fs::path& file) {
  ShardRecord record;
  read_saved_json(file, [&](const Json& json) {
    record = {file.parent_path(),
              json.at("shard"),
              json.at("shards"),
              json.at("class_version"),
              json.at("problem"),
              json.at("problem_version"),
              saved_limits(json.at("limits"))};
    if (record.shard < 0 || record.shard >= record.shards) throw std::invalid_argument("shard");
    for (const Json& entry : json.at("submissions")) {
      record.entries.push_back(
          {entry.at("submission"), entry.at("result"), entry.at("stamp"), entry.at("obstacle")});
    }
    for (const Json& other : json.at("not_graded")) {
      record.ungraded.push_back(
          {other.at("path"), other.at("reason"), kind_named(other.at("kind"))});
    }
    for (const Json& owner : json.value("students", Json::array())) {
      record.owners[owner.at("submission")] = {owner.at("name"), owner.at("note")};
    }
    if (json.contains("compiler_options")) {
      record.compiler_options = json.at("compiler_options").get<std::string>();
    }
    record.earlier_students = json.value("earlier_students", std::set<std::string>());
    record.problem_place = json.value("problem_place", "");
    if (!json.contains("samples")) return;
    std::vector<ShownSample>& samples = record.samples.emplace();
    for (const Json& sample : json.at("samples")) {
      samples.push_back(
          {sample.at("id"), load_fields(sample.at("fields")), sample.value("hides_input", false)});
    }
  });
  return record;
}

}  // namespace judge
