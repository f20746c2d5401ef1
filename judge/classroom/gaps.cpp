#include "classroom/gaps.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <set>

#include "base/names.h"
#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t most_named_in_a_gap = 10;

std::string origin_of(const ShardRecord& record) {
  if (record.shards == 1) return record.out.string();
  return fmt::format("{} (shard {}/{})", record.out.string(), record.shard, record.shards);
}

void add_disagreement(const std::vector<ShardRecord>& records, std::string_view what,
                      const std::function<std::string(const ShardRecord&)>& value_of,
                      std::vector<std::string>& gaps,
                      std::string_view remedy = "grade them again alike") {
  std::map<std::string, std::vector<std::string>> origins;
  for (const ShardRecord& record : records) origins[value_of(record)].push_back(origin_of(record));
  if (origins.size() < 2) return;
  std::vector<std::string> parts;
  parts.reserve(origins.size());
  for (const auto& [value, places] : origins) {
    parts.push_back(value + " in " + list_at_most(most_named_in_a_gap, places));
  }
  gaps.push_back(
      fmt::format("the results come from different {}: {}; {}", what, join(parts, "; "), remedy));
}

void add_missing_shards(const std::vector<ShardRecord>& records, std::vector<std::string>& gaps) {
  std::map<std::pair<int, std::string>, std::set<int>> splits;
  for (const ShardRecord& record : records) {
    splits[{record.shards, record.class_version}].insert(record.shard);
  }
  for (const auto& [split, present] : splits) {
    const int count = split.first;
    const std::size_t missing = count - present.size();
    std::vector<std::string> names;
    for (int index = 0; names.size() < std::min(missing, most_named_in_a_gap); ++index) {
      if (!present.contains(index)) names.push_back(fmt::format("{}/{}", index, count));
    }
    if (names.empty()) continue;
    if (missing > names.size()) names.push_back(fmt::format("{} more", missing - names.size()));
    const bool has_rival = std::ranges::count_if(splits, [&](const auto& other) {
                             return other.first.first == count;
                           }) > 1;
    gaps.push_back(fmt::format(
        "{} {} {} missing{}", missing == 1 ? "shard" : "shards", join(names, ", "),
        missing == 1 ? "is" : "are",
        has_rival ? ", or saw another list of submissions; run every shard again"
                  : "; grade with --shard " + names.front() + ", or name the folder that has it"));
  }
}

}  // namespace

std::vector<std::string> gaps_between(const std::vector<ShardRecord>& records) {
  std::vector<std::string> gaps;
  add_missing_shards(records, gaps);
  // A copy under another name is still the same problem.
  const auto is_another_problem = [&](const ShardRecord& record) {
    return record.problem != records[0].problem &&
           record.problem_version != records[0].problem_version;
  };
  if (std::ranges::any_of(records, is_another_problem)) {
    add_disagreement(records, "problems", &ShardRecord::problem, gaps,
                     "report each alone, or join them with --by-student");
    return gaps;
  }
  add_disagreement(
      records, "versions of the problem",
      [](const ShardRecord& record) { return record.problem_version.substr(0, 12); }, gaps,
      "grade them again alike, or rename a problem's folder if they are two problems");
  add_disagreement(
      records, "limits",
      [](const ShardRecord& record) {
        // The limits are not rounded, so that two which differ never print alike.
        return fmt::format("{} ms, {} KiB of memory, {} KiB of output",
                           in_milliseconds(record.limits.time), record.limits.memory.kib(),
                           record.limits.output.kib());
      },
      gaps);
  std::vector<ShardRecord> with_options;
  std::ranges::copy_if(records, std::back_inserter(with_options), [](const ShardRecord& record) {
    return record.compiler_options.has_value();
  });
  add_disagreement(
      with_options, "compiler options",
      [](const ShardRecord& record) {
        const std::string options = record.compiler_options.value_or("");
        return options.empty() ? std::string("none") : options;
      },
      gaps);
  return gaps;
}

}  // namespace judge
