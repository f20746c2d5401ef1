#include "grade/memory/run_log.h"

#include <algorithm>

#include "grade/memory/stored_run.h"
#include "problem/input/form.h"

namespace judge {

std::string RunLog::key_in_memory(const Contestant& solution, const std::string& key) const {
  const Problem& problem = solution.jury.problem();
  switch (purpose_) {
    case Purpose::verdicts: break;
    case Purpose::timing: return key + " timing " + processor_model();
    case Purpose::feedback:
      // Evidence uses the layout to pick the wrong test out of an input that has several.
      return key + " feedback " + (problem.input ? problem.input->shape->layout_text : "");
  }
  return key;
}

std::optional<CaseResult> RunLog::recall(const Contestant& solution, const Case& test,
                                         const std::string& key, bool wants_evidence) {
  const std::pair name(test.id, key_in_memory(solution, key));
  const std::lock_guard lock(mutex_);
  if (const auto logged = runs_.find(name); logged != runs_.end()) return logged->second.result;
  const std::optional<Words> fields = memory_.find(name.second);
  std::optional<CaseResult> result = fields ? restored_run(solution, test, *fields) : std::nullopt;
  if (!result || (purpose_ == Purpose::feedback && wants_evidence && is_failure(result->verdict) &&
                  !result->evidence)) {
    return std::nullopt;
  }
  runs_[name] = {result, true};
  memory_.count_remembered(1);
  return result;
}

void RunLog::add(const Contestant& solution, const Case& test, const std::string& key,
                 const Examination& examination, const CaseResult& result) {
  const std::pair name(result.id, key_in_memory(solution, key));
  const bool is_steady =
      memory_.is_steady(test) &&
      std::ranges::all_of(solution.spec_for(test).files,
                          [&](const NamedBlob& file) { return memory_.is_steady(file.content); });
  // A result that is not to be remembered also overrules an earlier one, as under --fresh.
  if (const auto fields = stored_run(solution, examination, result, purpose_ == Purpose::feedback);
      fields && is_steady) {
    memory_.keep(name.second, *fields);
  } else {
    memory_.forget(name.second);
  }
  memory_.count_made();
  const std::lock_guard lock(mutex_);
  runs_[name] = {result, false};
}

bool RunLog::forget(const std::function<bool(const CaseResult&)>& is_chosen) {
  const std::lock_guard lock(mutex_);
  bool had_remembered = false;
  for (auto& [name, run] : runs_) {
    if (!run.result || !is_chosen(*run.result)) continue;
    memory_.forget(name.second);
    if (!run.was_remembered) continue;
    run = {};
    memory_.count_remembered(-1);
    had_remembered = true;
  }
  return had_remembered;
}

}  // namespace judge
