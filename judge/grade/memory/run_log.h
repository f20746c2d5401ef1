#pragma once

// The runs of one solution in one command. The log takes them from the judge's memory where it can,
// puts new ones there, and counts each once however often the solution is graded. Each `key` is the
// one that RunKeys gives for the case. Thread-safe.

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "grade/memory/memory.h"
#include "grade/modes/run_mode.h"

namespace judge {

class RunLog {
 public:
  // What the runs are for. Each purpose has entries of its own.
  enum class Purpose : char {
    verdicts,
    feedback,  // A failure is remembered with its evidence.
    timing,    // Every run holds only for this model of processor.
  };

  // The memory must outlive the log.
  RunLog(Memory& memory, Purpose purpose) : memory_(memory), purpose_(purpose) {}

  Memory& memory() const { return memory_; }

  // Returns the known result, if there is one. Under Purpose::feedback, a failure that has no
  // evidence does not count if the caller `wants_evidence`.
  std::optional<CaseResult> recall(const Contestant& solution, const Case& test,
                                   const std::string& key, bool wants_evidence);

  // Notes a run that has just been made.
  void add(const Contestant& solution, const Case& test, const std::string& key,
           const Examination& examination, const CaseResult& result);

  // Takes the chosen results out of the judge's memory. Returns whether any of them had come from
  // there; recall() will not give those again.
  bool forget(const std::function<bool(const CaseResult&)>& is_chosen);

 private:
  struct Run {
    std::optional<CaseResult> result;  // It is emptied when the run has to be made again.
    bool was_remembered = false;
  };

  std::string key_in_memory(const Contestant& solution, const std::string& key) const;

  Memory& memory_;
  const Purpose purpose_;
  std::mutex mutex_;
  // by the case's id and the key in memory
  std::map<std::pair<std::string, std::string>, Run> runs_;
};

}  // namespace judge
