#include "classroom/merge.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/unicode.h"
#include "classroom/gaps.h"
#include "classroom/saved_grade.h"

namespace judge {
namespace {

struct ByNaturalOrder {
  bool operator()(const std::string& left, const std::string& right) const {
    return natural_less(left, right);
  }
};

struct GatheredResult {
  std::string file;
  std::string stamp;
  Verdict verdict;
};

// The key is the submission's path.
using GatheredResults = std::map<std::string, GatheredResult, ByNaturalOrder>;

// Returns the saved grade if it has the stamp that the record expects. Otherwise it throws an
// InputError that says why there is no result.
Grade grade_called_for(const fs::path& file, const ShardRecord::Entry& entry) {
  if (!entry.obstacle.empty()) throw InputError(entry.obstacle);
  if (std::error_code missing; fs::exists(file, missing)) {
    SavedGrade saved = load_grade(file);
    saved.grade.submission = entry.submission;
    if (saved.provenance.stamp == entry.stamp) return std::move(saved.grade);
  }
  throw InputError("has no result yet; run `judge grade` again to go on");
}

std::string folder_of_all(const GatheredResults& results, const std::vector<Ungraded>& ungraded) {
  std::optional<std::string> folder;
  const auto narrow = [&](const std::string& path) {
    if (!folder) folder = path.substr(0, path.rfind('/') + 1);
    const auto shared = std::ranges::mismatch(*folder, path).in1 - folder->begin();
    folder->resize(folder->substr(0, shared).rfind('/') + 1);
  };
  for (const auto& [path, result] : results) narrow(path);
  for (const Ungraded& file : ungraded) {
    if (file.is_submission()) narrow(file.path);
  }
  return folder.value_or("");
}

void gather_record(const ShardRecord& record, GatheredResults& results, ClassReport& all) {
  all.ungraded.insert(all.ungraded.end(), record.ungraded.begin(), record.ungraded.end());
  all.owners.insert(record.owners.begin(), record.owners.end());
  for (const ShardRecord::Entry& entry : record.entries) {
    throw_if_interrupted();
    const fs::path file = result_path(record.out, entry.result);
    try {
      const Grade grade = grade_called_for(file, entry);
      const auto [first, is_new] =
          results.try_emplace(entry.submission, GatheredResult{file, entry.stamp, grade.verdict});
      if (is_new) {
        all.count(grade);
      } else if (first->second.stamp != entry.stamp || first->second.verdict != grade.verdict) {
        all.gaps.push_back(fmt::format("{} has results that differ: {} is shown, and {} is not",
                                       entry.submission, first->second.file, file.string()));
      }
    } catch (const InputError& error) {
      all.ungraded.push_back(
          {entry.submission, printable_line(error.what()), Ungraded::Kind::pending});
    }
  }
}

// A CI server may unpack each shard into a folder of its own, and a teacher may keep late work in a
// folder within the class's. Only the first level's links are followed, so the walk cannot loop.
std::vector<fs::path> record_files_under(const fs::path& folder, bool follows_links = true) {
  std::vector<fs::path> files = record_files_in(folder);
  for (const fs::path& inner : list_folder(folder)) {
    throw_if_interrupted();
    if (is_hidden(inner) || !is_folder(inner) || (!follows_links && fs::is_symlink(inner)))
      continue;
    for (fs::path& file : record_files_under(inner, false)) files.push_back(std::move(file));
  }
  return files;
}

}  // namespace

ClassReport gather_results(const std::vector<ShardRecord>& records) {
  ClassReport all{.problem = records.at(0).problem, .limits = records.at(0).limits};
  const auto results = std::make_shared<GatheredResults>();
  for (const ShardRecord& record : records) gather_record(record, *results, all);
  // What is a sample in one version of the problem may be hidden in another.
  const auto is_alike = [&](const ShardRecord& record) {
    const auto& first = records[0].samples;
    return record.problem_version == records[0].problem_version && record.samples && first &&
           std::ranges::equal(*record.samples, *first, {}, &ShownSample::id, &ShownSample::id);
  };
  if (std::ranges::all_of(records, is_alike)) all.samples = records[0].samples;

  // A submission that is pending in one folder may have its result in another.
  std::set<std::string> listed;
  std::erase_if(all.ungraded, [&](const Ungraded& file) {
    return (file.kind == Ungraded::Kind::pending && results->contains(file.path)) ||
           !listed.insert(file.path).second;
  });
  std::ranges::stable_sort(all.ungraded, natural_less, &Ungraded::path);
  all.folder = folder_of_all(*results, all.ungraded);
  all.load = [results](const std::string& path) {
    throw_if_interrupted();
    Grade grade = load_grade(results->at(path).file).grade;
    grade.submission = path;
    return grade;
  };
  all.for_each = [results, load = all.load](const ClassReport::Visitor& visit) {
    for (const auto& [path, result] : *results) visit(load(path));
  };
  return all;
}

SavedRecords load_records(const std::vector<fs::path>& folders) {
  SavedRecords saved;
  std::vector<Diagnostic> empty;
  for (const fs::path& folder : folders) {
    const std::vector<fs::path> files = record_files_under(folder);
    for (const fs::path& file : files) saved.records.push_back(load_record(file));
    if (!files.empty()) continue;
    empty.push_back(
        {{folder.string()}, "holds no results; name a folder that `judge grade --out` wrote"});
    saved.gaps.push_back(describe(empty.back()));
  }
  if (saved.records.empty()) throw InputError(std::move(empty));
  return saved;
}

ClassReport merge_results(const SavedRecords& saved) {
  ClassReport all = gather_results(saved.records);
  std::vector<std::string> gaps = gaps_between(saved.records);
  gaps.insert(gaps.end(), saved.gaps.begin(), saved.gaps.end());
  all.gaps.insert(all.gaps.begin(), gaps.begin(), gaps.end());
  return all;
}

}  // namespace judge
