#include "grade/time_limit.h"

#include <fmt/format.h>
#include <sys/utsname.h>

#include <algorithm>
#include <cmath>
#include <mutex>

#include "base/fingerprint.h"
#include "base/parallel.h"
#include "compile/program_folder.h"
#include "grade/building.h"
#include "grade/expectation.h"
#include "grade/grade.h"
#include "grade/reference.h"
#include "problem/path_pattern.h"

namespace judge {
namespace {

constexpr Duration longest_timed_run = std::chrono::seconds(30);
constexpr const char* timing_record = "slowest_microseconds";

std::string host_identity() {
  utsname host{};
  uname(&host);
  const std::string processors = Blob::file("/proc/cpuinfo").head(kibibytes(1).count);
  const std::size_t model = std::min(processors.find("model name"), processors.size());
  return fmt::format("{} {} {}", host.nodename, host.machine,
                     processors.substr(model, processors.find('\n', model) - model));
}

// Cases can be gigabytes, so a file is known by its size and time.
std::string file_stamp(const Blob& blob) {
  if (blob.path().empty()) return "";
  return fmt::format("{} {}", blob.stored_size().count,
                     fs::last_write_time(blob.path()).time_since_epoch().count());
}

class SolutionTimer {
 public:
  SolutionTimer(const Problem& problem, Builder& builder, const Settings& settings,
                GradesByPath* kept)
      : problem_(problem), builder_(builder), settings_(settings), kept_(kept) {
    key_.add("host", host_identity()).add("isolation", isolation_name(builder.isolation()));
    key_.add("memory", std::to_string(problem.limits.memory.count));
    for (const auto& [name, value] : problem.building.constants) key_.add(name, value);
    for (const auto& [language, folder] : problem.building.overlays) add_program(folder);
    if (problem.interactor) add_program(problem.interactor->path);
    if (problem.passes > 1 && !problem.checkers.empty()) add_program(problem.checkers[0].path);
    for (const KnownSolution& solution : problem.solutions) consider(solution);
    for (const Case& test : problem.cases) key_.add(test.id, file_stamp(test.input.bytes));
  }

  std::optional<Duration> slowest() {
    const std::string key = key_.hex();
    if (const std::optional<StoreEntry> entry = builder_.store().find(key)) {
      return Duration(std::stoll(read_file(entry->folder / timing_record, kibibytes(1))));
    }
    const std::optional<Duration> time = measure();
    if (!time) return std::nullopt;
    builder_.store().publish(key, [&](const fs::path& folder) {
      write_file(folder / timing_record, std::to_string(time->count()));
    });
    return time;
  }

 private:
  void add_program(const fs::path& path) {
    for (const NamedBlob& file : files_of_program(path, problem_.folder))
      key_.add(file.name, file.content);
  }

  void consider(const KnownSolution& solution) {
    if (!solution.bounds_time_limit && solution.timed_parts.empty()) return;
    try {
      const Language& language =
          builder_.languages().named(submission_of(problem_, solution, builder_).language);
      key_.add(language.id, builder_.toolchain_of(language)->identity);
      if (!solution.bounds_time_limit) key_.add("parts", join(solution.timed_parts, "\n"));
      add_program(solution.path);
      solutions_.push_back(&solution);
    } catch (const MissingToolchain&) {
      // `verify` names it as skipped.
    }
  }

  std::optional<Duration> measure() {
    Problem generous = problem_;
    generous.limits.time = longest_timed_run;
    if (kept_ == nullptr) {
      // Only time matters, so no answer is worth a checker's run.
      if (generous.passes == 1) generous.checkers.clear();
      for (Group& group : generous.groups) group.points.reset();
      generous.score_tree = flat_score_tree(generous, ScoreNode::Points::ignored);
    }

    const Jury jury(generous, builder_);
    std::mutex mutex;
    std::optional<Duration> slowest;
    const SharedCores cores(settings_.jobs);
    for_each_index(solutions_.size(), settings_.jobs, [&](std::size_t i) {
      const KnownSolution& solution = *solutions_[i];
      Grade grade = timed_grade(jury, solution);
      const std::lock_guard lock(mutex);
      for (const CaseResult& result : grade.cases) {
        if (result.verdict == Verdict::skipped || result.verdict == Verdict::time_limit) continue;
        slowest = std::max(slowest.value_or(Duration()), result.cpu_time);
      }
      // A surprise is run again, for its evidence.
      if (kept_ != nullptr && solution.bounds_time_limit &&
          !unmet_expectation(jury.problem(), solution, grade)) {
        kept_->emplace(solution.path, std::move(grade));
      }
    });
    return slowest;
  }

  Grade timed_grade(const Jury& jury, const KnownSolution& solution) const {
    std::vector<const Case*> cases = all_cases(jury.problem());
    std::erase_if(cases, [&](const Case* test) {
      const auto holds_it = [&](const std::string& part) { return matches_path(part, test->id); };
      return !solution.bounds_time_limit && std::ranges::none_of(solution.timed_parts, holds_it);
    });
    const auto progress = [&](std::string_view, std::size_t done, std::size_t total) {
      settings_.progress(problem_.name + ": finding the time limit", done, total);
    };
    progress("", 0, 0);
    return grade_candidate(jury, build_known(jury.problem(), solution, builder_),
                           {.cases = std::move(cases),
                            .jobs = settings_.jobs,
                            .keep_evidence = false,
                            .progress = progress,
                            .runs_twins_once = true});
  }

  const Problem& problem_;
  Builder& builder_;
  const Settings& settings_;
  GradesByPath* kept_;
  Fingerprint key_;
  std::vector<const KnownSolution*> solutions_;
};

}  // namespace

Duration time_limit_for(const TimeLimitRule& rule, Duration slowest) {
  const double steps = std::ceil(rule.multiplier * static_cast<double>(slowest.count()) /
                                 static_cast<double>(rule.step.count()));
  return rule.step * std::max<std::int64_t>(1, std::llround(steps));
}

void settle_limits(Problem& problem, Builder& builder, const Settings& settings,
                   GradesByPath* accepted) {
  problem.limits.time = settings.time_limit.value_or(problem.limits.time);
  problem.limits.memory = settings.memory_limit.value_or(problem.limits.memory);
  if (!problem.time_limit_rule || settings.time_limit || problem.cases.empty()) return;
  const TimeLimitRule rule = *problem.time_limit_rule;
  std::optional<Duration> slowest;
  GradesByPath timed;
  try {
    slowest =
        SolutionTimer(problem, builder, settings, accepted != nullptr ? &timed : nullptr).slowest();
  } catch (const ProblemFault&) {
    return;  // Grading meets the same broken interactor, and reports it.
  } catch (const MissingToolchain&) {
    return;  // Likewise.
  }
  if (!slowest) {
    problem.warnings.push_back(
        {{problem.folder.string()},
         fmt::format("has no time limit, and no accepted submission that runs here to derive one "
                     "from, so it is {}; set one with --time-limit",
                     format_duration(problem.limits.time))});
    return;
  }
  problem.limits.time = time_limit_for(rule, *slowest);
  problem.time_limit_rule.reset();
  const auto is_in_time = [&](const CaseResult& result) {
    return result.verdict != Verdict::time_limit &&
           std::max(result.cpu_time, result.wall_time) <= problem.limits.time;
  };
  for (auto& [path, grade] : timed) {
    grade.limits = problem.limits;
    if (std::ranges::all_of(grade.cases, is_in_time)) accepted->emplace(path, std::move(grade));
  }
}

}  // namespace judge
