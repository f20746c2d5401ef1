#include "grade/schedule.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

#include "base/parallel.h"
#include "grade/score.h"
#include "grade/twins.h"

namespace judge {
namespace {

constexpr std::size_t most_with_evidence = 20;

CaseResult skipped_result(const Case& test) {
  return {.id = test.id, .group = test.group, .line = test.line};
}

// Decides which cases a serial run would reach. What it learns only ever moves a stop earlier,
// so a case that it lets through now may be skipped in the end, and never the other way round.
class Stops {
 public:
  Stops(const Problem& problem, const Schedule& schedule)
      : problem_(problem), schedule_(schedule), last_in_group_(problem.groups.size(), SIZE_MAX) {}

  bool reaches(std::size_t index) const {
    return index <= last_ && index <= last_in_group_[schedule_.cases[index]->group];
  }

  void note(std::size_t index, const CaseResult& failure) {
    const std::size_t group = schedule_.cases[index]->group;
    if (schedule_.fail_fast || std::ranges::count(schedule_.ends_all, failure.verdict) > 0) {
      last_ = std::min(last_, stop_for(index, failure, timeouts_));
    }
    if (std::ranges::count(schedule_.ends_group, failure.verdict) > 0 && failure.share == 0 &&
        !schedule_.run_all && is_lost_by_one_failure(problem_, group)) {
      last_in_group_[group] =
          std::min(last_in_group_[group], stop_for(index, failure, timeouts_in_group_[group]));
    }
  }

 private:
  std::size_t stop_for(std::size_t index, const CaseResult& failure,
                       std::set<std::size_t>& timeouts) const {
    if (failure.verdict != Verdict::time_limit) return index;
    timeouts.insert(index);
    const std::size_t spare = schedule_.spare_timeouts;
    return timeouts.size() > spare ? *std::next(timeouts.begin(), spare) : SIZE_MAX;
  }

  const Problem& problem_;
  const Schedule& schedule_;
  std::size_t last_ = SIZE_MAX;
  std::vector<std::size_t> last_in_group_;
  std::set<std::size_t> timeouts_;
  std::map<std::size_t, std::set<std::size_t>> timeouts_in_group_;
};

void record(CaseResult& result, const Examination& examination) {
  const auto& [attempt, ruling] = examination;
  result.verdict = ruling.verdict;
  result.cpu_time = attempt.run.cpu_time;
  result.wall_time = attempt.run.wall_time;
  result.memory = attempt.run.peak_memory;
  result.share = ruling.share;
  result.points = ruling.points;
  result.message = ruling.message;
}

std::vector<CaseResult> run_largest_first(const Problem& problem, const Examiner& examiner,
                                          const Schedule& schedule) {
  std::vector<std::pair<std::int64_t, std::size_t>> order;
  order.reserve(schedule.cases.size());
  for (const Case* test : schedule.cases) {
    order.emplace_back(-static_cast<std::int64_t>(test->input.bytes.stored_size().count),
                       order.size());
  }
  std::ranges::sort(order);
  Schedule by_size = schedule;
  by_size.largest_first = false;
  for (std::size_t i = 0; i < order.size(); ++i) by_size.cases[i] = schedule.cases[order[i].second];
  std::vector<CaseResult> found = run_cases(problem, examiner, by_size);
  std::vector<CaseResult> results(found.size());
  for (std::size_t i = 0; i < order.size(); ++i) results[order[i].second] = std::move(found[i]);
  return results;
}

}  // namespace

std::vector<const Case*> all_cases(const Problem& problem) {
  std::vector<const Case*> cases;
  cases.reserve(problem.cases.size());
  for (const Case& test : problem.cases) cases.push_back(&test);
  return cases;
}

std::vector<CaseResult> skipped_results(const Schedule& schedule) {
  std::vector<CaseResult> results;
  results.reserve(schedule.cases.size());
  for (const Case* test : schedule.cases) results.push_back(skipped_result(*test));
  return results;
}

std::vector<CaseResult> run_cases(const Problem& problem, const Examiner& examiner,
                                  const Schedule& schedule) {
  if (schedule.largest_first) return run_largest_first(problem, examiner, schedule);
  std::vector<CaseResult> results = skipped_results(schedule);
  if (schedule.suspect != nullptr && results.size() > 1) {
    const Schedule alone{.cases = {schedule.suspect}, .keep_evidence = schedule.keep_evidence};
    if (CaseResult result = run_cases(problem, examiner, alone).front();
        is_failure(result.verdict)) {
      const auto place = std::ranges::find(schedule.cases, schedule.suspect);
      results.at(place - schedule.cases.begin()) = std::move(result);
      return results;
    }
  }
  std::mutex mutex;
  Stops stops(problem, schedule);
  std::size_t started = 0;
  const Twins twins = schedule.runs_twins_once ? twins_among(problem, schedule.cases) : Twins();
  std::map<const Case*, const CaseResult*> shared;  // by the first of the twins

  run_workers(results.size(), schedule.jobs, [&](WorkQueue& queue) {
    // A worker takes cases in order, so its first failures hold its part of the first of all.
    std::size_t failures = 0;
    while (const std::optional<std::size_t> index = queue.take()) {
      std::unique_lock lock(mutex);
      if (schedule.progress) schedule.progress("judging", started++, results.size());
      if (!stops.reaches(*index)) continue;
      const Case& test = *schedule.cases[*index];
      CaseResult& result = results[*index];
      const auto twin = twins.find(&test);
      if (twin != twins.end() && shared.contains(twin->second)) {
        result = *shared.at(twin->second);
        std::tie(result.id, result.group) = std::tie(test.id, test.group);
        if (is_failure(result.verdict)) stops.note(*index, result);
        continue;
      }
      lock.unlock();

      const Examination examination = examiner.examine(test);
      record(result, examination);
      const bool fails = is_failure(result.verdict);
      if (schedule.keep_evidence) result.errors = examiner.errors_of(examination);
      if (fails ? schedule.keep_evidence && failures++ < most_with_evidence
                : examination.ruling.is_unjudged) {
        result.evidence = std::make_shared<Evidence>(examiner.evidence(test, examination));
      }
      lock.lock();
      if (twin != twins.end()) shared.emplace(twin->second, &result);
      if (fails) stops.note(*index, result);
    }
  });

  std::size_t failures = 0;
  for (std::size_t index = 0; index < results.size(); ++index) {
    CaseResult& result = results[index];
    const Case& test = *schedule.cases[index];
    if (!stops.reaches(index)) result = skipped_result(test);
    if (!result.evidence || !is_failure(result.verdict)) continue;
    if (++failures > most_with_evidence) {
      result.evidence = nullptr;
    } else if (auto replay = failures == 1 ? examiner.replay(test) : std::nullopt) {
      auto evidence = std::make_shared<Evidence>(*result.evidence);
      evidence->streams.insert(evidence->streams.begin(), std::move(*replay));
      result.evidence = std::move(evidence);
    }
  }
  return results;
}

}  // namespace judge
