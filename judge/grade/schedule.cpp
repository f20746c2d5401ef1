#include "grade/schedule.h"

#include <algorithm>
#include <mutex>

#include "base/interrupt.h"
#include "base/parallel.h"
#include "grade/memory/run_keys.h"
#include "grade/memory/run_log.h"
#include "grade/score.h"

namespace judge {
namespace {

constexpr std::size_t most_with_evidence = 20;

CaseResult skipped_result(const Case& test) {
  return {.id = test.id, .group = test.group, .line = test.line};
}

// Decides which cases a serial run would reach. A new result can only move a stop earlier, so a
// case that is let through now may be skipped in the end, but never the other way round.
class Stops {
 public:
  Stops(const Problem& problem, const Schedule& schedule)
      : problem_(problem), schedule_(schedule), last_in_group_(problem.groups.size(), SIZE_MAX) {}

  bool reaches(std::size_t index) const {
    return index <= last_ && index <= last_in_group_[schedule_.cases[index]->group];
  }

  void note(std::size_t index, const CaseResult& result) {
    if (!is_failure(result.verdict)) return;
    const std::size_t group = schedule_.cases[index]->group;
    const bool timed_out = result.verdict == Verdict::time_limit;
    if (schedule_.fail_fast || (timed_out && schedule_.ends_at_timeout)) {
      last_ = std::min(last_, index);
    }
    if (timed_out && result.share == 0 && !schedule_.run_all &&
        is_lost_by_one_failure(problem_, group)) {
      last_in_group_[group] = std::min(last_in_group_[group], index);
    }
  }

 private:
  const Problem& problem_;
  const Schedule& schedule_;
  std::size_t last_ = SIZE_MAX;
  std::vector<std::size_t> last_in_group_;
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

// Gives the result of one case at a time, from the schedule's log or by a run. Thread-safe.
class CaseRunner {
 public:
  CaseRunner(const Examiner& examiner, const Schedule& schedule)
      : examiner_(examiner), schedule_(schedule) {
    if (schedule.log != nullptr) keys_.emplace(schedule.log->memory(), examiner.solution());
  }

  // `failures` is how many of the cases before this one are known to have failed.
  std::optional<CaseResult> recall(const Case& test, std::size_t failures) {
    if (!keys_ || !test.is_answered) return std::nullopt;
    return schedule_.log->recall(examiner_.solution(), test, keys_->of(test),
                                 wants_evidence(failures));
  }

  CaseResult recall_or_run(const Case& test, std::size_t failures) {
    if (std::optional<CaseResult> known = recall(test, failures)) return std::move(*known);
    const Examination examination = examiner_.examine(test);
    CaseResult result = skipped_result(test);
    record(result, examination);
    if (schedule_.keep_evidence) result.errors = examiner_.errors_of(examination);
    if (is_failure(result.verdict) ? wants_evidence(failures) : examination.ruling.is_unjudged) {
      result.evidence = std::make_shared<Evidence>(examiner_.evidence(test, examination));
    }
    if (keys_ && test.is_answered) {
      schedule_.log->add(examiner_.solution(), test, keys_->of(test), examination, result);
    }
    return result;
  }

 private:
  bool wants_evidence(std::size_t failures) const {
    return schedule_.keep_evidence && failures < most_with_evidence;
  }

  const Examiner& examiner_;
  const Schedule& schedule_;
  std::optional<RunKeys> keys_;
};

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

CaseResult run_case(const Examiner& examiner, const Case& test, RunLog* log) {
  const Schedule schedule{.keep_evidence = false, .log = log};
  return CaseRunner(examiner, schedule).recall_or_run(test, 0);
}

std::vector<CaseResult> run_cases(const Problem& problem, const Examiner& examiner,
                                  const Schedule& schedule) {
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
  Stops stops(problem, schedule);
  CaseRunner runner(examiner, schedule);

  // Remembered results are taken first, so that no case is run beyond a timeout that is already
  // known.
  std::vector<std::size_t> to_run;
  std::size_t failures = 0;
  for (std::size_t index = 0; index < results.size(); ++index) {
    throw_if_interrupted();
    if (!stops.reaches(index)) continue;
    if (std::optional<CaseResult> known = runner.recall(*schedule.cases[index], failures)) {
      results[index] = std::move(*known);
      failures += is_failure(results[index].verdict) ? 1 : 0;
      stops.note(index, results[index]);
    } else {
      to_run.push_back(index);
    }
  }

  std::mutex mutex;
  std::size_t started = results.size() - to_run.size();
  run_workers(to_run.size(), schedule.jobs, [&](WorkQueue& queue) {
    // Only the first few failures need evidence. A worker takes cases in order, so any of those
    // that it meets are among its own first few.
    std::size_t own_failures = 0;
    while (const std::optional<std::size_t> next = queue.take()) {
      const std::size_t index = to_run[*next];
      std::unique_lock lock(mutex);
      if (schedule.progress) schedule.progress("judging", started++, results.size());
      if (!stops.reaches(index)) continue;
      lock.unlock();
      // A case that two groups share may have been run in the meantime.
      results[index] = runner.recall_or_run(*schedule.cases[index], own_failures);
      own_failures += is_failure(results[index].verdict) ? 1 : 0;
      lock.lock();
      stops.note(index, results[index]);
    }
  });

  failures = 0;
  for (std::size_t index = 0; index < results.size(); ++index) {
    CaseResult& result = results[index];
    const Case& test = *schedule.cases[index];
    if (!stops.reaches(index)) result = skipped_result(test);
    if (!is_failure(result.verdict)) continue;
    if (++failures > most_with_evidence || !result.evidence) {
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
