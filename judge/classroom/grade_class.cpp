#include "classroom/grade_class.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/unicode.h"
#include "classroom/class_plan.h"
#include "classroom/saved_grade.h"
#include "grade/memory/run_keys.h"
#include "grade/memory/run_log.h"
#include "grade/memory/stored_run.h"

namespace judge {
namespace {

// A precompiled header costs about four compiles, and saves most of each later one.
constexpr std::size_t least_to_repay_building_ahead = 8;

// A file from a .zip is read from a temporary folder, which no message should name.
void use_users_path(Grade& grade, const HandIn& hand_in) {
  grade.submission = printable_line(hand_in.path);
  if (hand_in.file.empty()) return;
  const std::string file = printable_line(hand_in.file);
  const Substitutions names{{file + "/", ""}, {file, grade.submission}};
  grade.compile.output = substitute(grade.compile.output, names);
  for (CaseResult& result : grade.cases) {
    result.message = substitute(result.message, names);
    if (!result.evidence) continue;
    auto evidence = std::make_shared<Evidence>(*result.evidence);
    for (Field& stream : evidence->streams) stream.text = substitute(stream.text, names);
    result.evidence = std::move(evidence);
  }
}

// A cluster's scheduler cancels a job by signalling each of its processes, and may reach the
// solution or its compiler before the judge. That death must not be saved as a verdict, so the
// judge waits a moment for its own signal.
void wait_out_a_cancellation(const Grade& grade) {
  const auto died = [](const CaseResult& result) {
    return result.verdict == Verdict::runtime_error;
  };
  if (grade.verdict == Verdict::compile_error || std::ranges::any_of(grade.cases, died)) {
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  throw_if_interrupted();
}

// Two programs have the same digest if all their runs would have the same keys.
std::string digest_of_runs(const Jury& jury, const Candidate& candidate, Memory& memory) {
  if (!candidate.program) return "";
  const Examiner examiner(jury, candidate.program, candidate.heading.limits);
  RunKeys keys(memory, examiner.solution());
  Fingerprint digest;
  // A saved grade also depends on the entry's name, which its messages quote, and on which cases
  // are samples, since it keeps more of a failed sample.
  const Program& program = *candidate.program;
  digest.add("entry",
             fs::path(program.in_users_terms(program.language().source)).filename().native());
  for (const Case& test : jury.problem().cases)
    digest.add(test.sample ? "sample" : "run", keys.of(test));
  return digest.hex();
}

// Returns the saved grade if it can be reused. A JE is never reused, since it says nothing about
// the submission. Nor is a pass that came near the time limit, or a timeout on another processor.
std::optional<Grade> present_grade(const fs::path& file, const Provenance& now) {
  try {
    SavedGrade saved = load_grade(file);
    const auto& [stamp, runs, processor] = saved.provenance;
    const auto is_narrow = [&](const CaseResult& result) {
      return passed_narrowly(result, saved.grade.limits.time);
    };
    if (std::ranges::none_of(saved.grade.cases, is_narrow) && stamp == now.stamp &&
        runs == now.runs && (processor.empty() || processor == processor_model()) &&
        saved.grade.verdict != Verdict::judge_error) {
      return std::move(saved.grade);
    }
  } catch (const InputError&) {
    // A missing or damaged result is graded again.
  }
  return std::nullopt;
}

std::ptrdiff_t cases_with(const Grade& grade, Verdict verdict) {
  return std::ranges::count(grade.cases, verdict, &CaseResult::verdict);
}

class ClassGrader {
 public:
  ClassGrader(const Problem& problem, const ClassRequest& request, Builder& builder, Memory& memory,
              ClassPlan& plan)
      : problem_(problem),
        request_(request),
        builder_(builder),
        memory_(memory),
        plan_(plan),
        jury_(problem, builder) {}

  std::atomic<std::size_t> graded = 0;
  std::atomic<std::size_t> reused = 0;

  void run(const Settings& settings) {
    const std::size_t total = plan_.record.entries.size();
    // Once no submission is waiting, the spare jobs share out the cases of the last ones.
    const SharedCores cores(settings.jobs);
    std::atomic<std::size_t> done = 0;
    run_workers(total, settings.jobs, [&](WorkQueue& queue) {
      const auto show = [&](auto&&...) { settings.progress("grading", done, total); };
      const Schedule schedule{.cases = all_cases(problem_),
                              .jobs = settings.jobs,
                              .run_all = request_.run_all,
                              .progress = show};
      while (const std::optional<std::size_t> next = queue.take()) {
        show();
        grade_and_save(*next, schedule);
        if (total - ++done >= least_to_repay_building_ahead) builder_.build_ahead(2);
      }
    });
  }

 private:
  const HandIn& hand_in(std::size_t index) const { return plan_.inventory.hand_ins[index]; }

  Candidate candidate_for(const Submission& submission) {
    if (!submission.path.empty()) return build_candidate(problem_, submission, builder_);
    return {.heading = {.problem = plan_.record.problem, .limits = problem_.limits}};
  }

  // A student who handed in nothing has a zero, with no case run.
  Grade grade_of(const Submission& submission, const Candidate& candidate, Schedule schedule) {
    if (submission.path.empty()) {
      return grade_without_running(problem_, candidate, schedule, Verdict::skipped,
                                   "nothing was handed in");
    }
    RunLog log(memory_, RunLog::Purpose::feedback);
    schedule.log = &log;
    return grade_candidate(jury_, candidate, schedule);
  }

  // A teacher reads the student's row, so that is where a file that did not run must be named.
  void note_build_warnings(const std::string& submission, const Candidate& candidate) {
    const auto owner = plan_.record.owners.find(submission);
    if (owner == plan_.record.owners.end()) return;
    std::string& note = owner->second.note;
    const std::vector<Diagnostic>& warnings = candidate.heading.warnings;
    for (std::size_t i = problem_.warnings().size(); i < warnings.size(); ++i) {
      note += (note.empty() ? "" : "; ") + printable_line(warnings[i].message);
    }
  }

  // Only a build shows all that a program depends on, so each is built before its saved grade is
  // trusted. The cache has most of those builds.
  void grade_and_save(std::size_t index, const Schedule& schedule) {
    ShardRecord::Entry& entry = plan_.record.entries[index];
    const fs::path file = result_path(request_.out, entry.result);
    Provenance provenance{entry.stamp};
    Grade grade;
    try {
      const Submission submission = submission_of(hand_in(index), problem_, request_);
      const Candidate candidate = candidate_for(submission);
      note_build_warnings(entry.submission, candidate);
      provenance.runs = digest_of_runs(jury_, candidate, memory_);
      if (const auto saved = memory_.is_fresh() ? std::nullopt : present_grade(file, provenance)) {
        memory_.count_remembered(std::ssize(saved->cases) - cases_with(*saved, Verdict::skipped));
        ++reused;
        return;
      }
      grade = grade_of(submission, candidate, schedule);
    } catch (const InputError& error) {
      throw_if_interrupted();
      const std::lock_guard lock(mutex_);
      plan_.record.ungraded.push_back({entry.submission, printable_line(error.what())});
      entry.stamp.clear();
      return;
    } catch (const std::exception& error) {
      throw_if_interrupted();
      entry.obstacle = printable_line(error.what());
      return;
    }
    use_users_path(grade, hand_in(index));
    wait_out_a_cancellation(grade);
    const auto is_steady = [&](const Case& test) { return memory_.is_steady(test); };
    if (!std::ranges::all_of(problem_.cases, is_steady)) provenance.runs = "of changing files";
    if (cases_with(grade, Verdict::time_limit) > 0) provenance.processor = processor_model();
    save_grade(file, grade, provenance, plan_.record.samples.value_or(std::vector<ShownSample>()));
    ++graded;
  }

  const Problem& problem_;
  const ClassRequest& request_;
  Builder& builder_;
  Memory& memory_;
  ClassPlan& plan_;
  const Jury jury_;
  std::mutex mutex_;
};

}  // namespace

ClassRun grade_class(const Problem& problem, const ClassRequest& request, Builder& builder,
                     const Settings& settings) {
  require_judgeable(problem);
  ClassPlan plan = plan_class(problem, request, builder.languages(), settings.progress);
  ClassRun run{.warnings = std::move(plan.warnings)};
  save_record(plan.record);
  if (!plan.record.entries.empty()) {
    ClassGrader grader(problem, request, builder, *settings.memory, plan);
    grader.run(settings);
    run.graded = grader.graded;
    run.reused = grader.reused;
  }
  // An entry with no stamp was refused, and is now listed as ungraded.
  std::erase_if(plan.record.entries, [](const auto& entry) { return entry.stamp.empty(); });
  save_record(plan.record);
  run.record = std::move(plan.record);
  return run;
}

}  // namespace judge
