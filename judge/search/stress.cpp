#include "search/stress.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "authoring/answered.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/unicode.h"
#include "grade/submit.h"
#include "search/input_stream.h"
#include "search/oracle.h"
#include "search/shrink/shrink.h"

namespace judge {
namespace {

constexpr Duration least_shrink_time = std::chrono::seconds(15);
constexpr std::size_t tries_before_stored_cases = 200;
constexpr int batches_to_find_a_smaller = 10;

bool is_over_a_limit(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

Limits doubled(Limits limits) {
  limits.time *= 2;
  limits.memory = limits.memory + limits.memory;
  return limits;
}

// The inputs of a problem's cases, smallest first.
class StoredInputs {
 public:
  explicit StoredInputs(const Problem& problem) {
    // A case with settings of its own is left out, because its input alone may mean something else.
    for (const Case& test : problem.cases) {
      const bool has_only_its_groups = test.settings == problem.groups[test.group].settings;
      if (has_only_its_groups || &problem.settings_of(test) == &problem.settings_of(Case()))
        inputs_.push_back(test.input);
    }
    sort_by_size(inputs_);
  }

  bool has_ended() const { return taken_ == inputs_.size(); }

  std::vector<Data> next() {
    std::vector<Data> batch;
    for (Bytes bytes; !has_ended() && batch.size() < 256 && bytes < kibibytes(256);) {
      batch.push_back(inputs_[taken_++]);
      bytes = bytes + batch.back().bytes.stored_size();
    }
    return batch;
  }

 private:
  std::vector<Data> inputs_;
  std::size_t taken_ = 0;
};

// Checks the reference against the problem's stored answers, on the inputs that the search meets
// anyway. Where the two differ, one of them is wrong. It is thread-safe.
class StoredAnswers {
 public:
  explicit StoredAnswers(const Jury& jury) : jury_(jury) {
    const Problem& problem = jury.problem();
    if (!problem.reference || !problem.is_decided_by_one_output()) return;
    for (const Case& test : problem.cases) {
      if (test.is_answered && test.input.bytes.stored_size() <= kibibytes(64))
        unchecked_.emplace(problem.identity_of(test.input), &test);
    }
  }

  void check(const Case& answered, StressOutcome& outcome) {
    const Problem& problem = jury_.problem();
    const std::string identity = problem.identity_of(answered.input);
    const std::lock_guard lock(mutex_);
    for (auto entry = unchecked_.extract(identity); entry; entry = unchecked_.extract(identity)) {
      const Case& stored = *entry.mapped();
      // Arguments or files of its own may give the same input another answer.
      const CaseSettings& settings = problem.settings_of(stored);
      if (!settings.solution_arguments.empty() || !settings.files.empty()) continue;
      const Ruling ruling = jury_.rule(stored, answered.output);
      if (ruling.verdict != Verdict::wrong_answer) continue;
      const std::string file = stored.output.bytes.path();
      outcome.disputed.push_back(stored.id);
      outcome.warnings.push_back(
          {file.empty() ? problem.place_of(stored) : Place{file},
           fmt::format("the reference fails the case {} ({}); correct the reference or that answer",
                       stored.id, ruling.message)});
    }
  }

 private:
  const Jury& jury_;
  std::mutex mutex_;
  std::unordered_multimap<std::string, const Case*> unchecked_;  // by the input's identity
};

// Compares one solution with the reference on many inputs, and shrinks the first that it fails.
class StressTest {
 public:
  StressTest(const Problem& problem, const Case& blank, const StressRequest& request,
             const Candidate& candidate, Builder& builder, const Settings& settings,
             StressOutcome& outcome)
      : jury_(problem, builder),
        oracle_(jury_, builder, request.has_brute_force),
        rules_(problem, blank, builder, settings.jobs, request.more_rules),
        examiner_(jury_, candidate.program, candidate.heading.limits),
        lenient_examiner_(jury_, candidate.program, doubled(candidate.heading.limits)),
        settings_(settings),
        outcome_(outcome) {}

  const InputRules& rules() const { return rules_; }

  // With no reference a case is stored with an empty answer, so the checker must have no use for
  // one. The problem's own answers are right, and show whether it has.
  void require_that_no_answer_is_needed() const {
    const Problem& problem = jury_.problem();
    if (problem.reference || !problem.is_decided_by_one_output() || problem.cases.empty()) return;
    const Case& stored = problem.cases.front();
    Case blanked = stored;
    blanked.output = {};
    if (jury_.rule(blanked, stored.output).verdict == jury_.rule(stored, stored.output).verdict)
      return;
    throw InputError(
        "--save needs an answer to store, since the checker reads it; give --reference");
  }

  // The problem's cases get turns too, so that a failure that `submit` shows is found even if no
  // draw brings it out. They wait for the first draws, which are smaller.
  StressOutcome::Ending search(InputStream& stream, Duration budget) {
    const Stopwatch clock;
    const auto has_time = [&] { return clock.elapsed() < budget; };
    StoredInputs stored(jury_.problem());
    for (bool takes_stored = false; !stream.has_ended() || !stored.has_ended();) {
      const bool is_due =
          outcome_.tried >= tries_before_stored_cases || clock.elapsed() > budget / 3;
      takes_stored = !stored.has_ended() && (stream.has_ended() || (is_due && !takes_stored));
      try_each(takes_stored ? stream.source().admit(stored.next()) : stream.next(), has_time);
      if (outcome_.counterexample) return StressOutcome::Ending::found;
      if (!has_time()) return StressOutcome::Ending::out_of_time;
    }
    return stream.source().is_exhausted() && outcome_.left_out == 0
               ? StressOutcome::Ending::every_input
               : StressOutcome::Ending::out_of_inputs;
  }

  void shrink_counterexample(InputSource& source, Duration budget) {
    Counterexample& best = outcome_.counterexample.value();
    const auto fails_alike = [&](const Data& input) {
      settings_.progress(
          fmt::format("shrinking, now {}", format_bytes(best.test.input.bytes.stored_size())), 0,
          0);
      std::optional<Counterexample> smaller = failure_like(best, input);
      if (!smaller) return false;
      best = std::move(*smaller);
      ++outcome_.shrink_steps;
      return true;
    };
    const Data first = best.test.input;
    outcome_.is_fully_shrunk = shrink(rules_, first, fails_alike, budget).is_finished;
    // An input cannot be shrunk if nothing says what is legal, so the generator is asked for
    // smaller ones instead.
    const Stopwatch clock;
    for (int batch = 0; !can_shrink(jury_.problem()) && batch < batches_to_find_a_smaller;
         ++batch) {
      for (const Data& input : inputs_of(source.draw(std::vector<int>(32, 1 + batch)))) {
        if (clock.elapsed() > budget) break;
        if (input.bytes.stored_size() < best.test.input.bytes.stored_size()) fails_alike(input);
      }
      if (clock.elapsed() > budget / 5) break;
    }
    if (auto replay = examiner_.replay(best.test)) best.evidence.streams.push_back(*replay);
  }

 private:
  std::optional<Case> case_for(const Data& input) {
    std::optional<Case> test = oracle_.case_for(rules_.blank(), input);
    if (test) stored_answers_.check(*test, outcome_);
    return test;
  }

  std::optional<Counterexample> failure_on(Case test, const Examiner& examiner) const {
    const Examination examination = examiner.examine(test);
    throw_if_interrupted();  // the run may have died of it
    const Attempt& attempt = examination.attempt;
    const Ruling& ruling = examination.ruling;
    if (ruling.is_unjudged) {
      throw ProblemFault("the checker needs an expected answer for each input; give --reference");
    }
    if (ruling.verdict == Verdict::accepted) return std::nullopt;
    if (ruling.verdict == Verdict::judge_error)
      throw fault_on(jury_.problem(), test.input, ruling.message);
    Evidence evidence = examiner.evidence(test, examination);
    const bool has_answer = !attempt.failure && !jury_.interactor();
    return Counterexample{.test = std::move(test),
                          .got = has_answer ? std::optional(attempt.answer) : std::nullopt,
                          .verdict = ruling.verdict,
                          .message = ruling.message,
                          .evidence = std::move(evidence)};
  }

  // Returns the failure on `input` if it has the known verdict. A failure at a limit must exceed
  // twice that limit, or shrinking would end right at the limit, where the next run may pass.
  std::optional<Counterexample> failure_like(const Counterexample& known, const Data& input) {
    const bool keeps_a_margin = is_over_a_limit(known.verdict);
    try {
      const std::optional<Case> test = case_for(input);
      if (!test) return std::nullopt;
      auto failure = failure_on(*test, keeps_a_margin ? lenient_examiner_ : examiner_);
      if (!failure || failure->verdict != known.verdict) return std::nullopt;
      if (keeps_a_margin) failure->message = known.message;
      return failure;
    } catch (const ProblemFault& fault) {
      // The counterexample in hand still stands.
      if (!std::exchange(has_warned_of_a_fault_, true))
        outcome_.warnings.push_back({.message = fault.what()});
      return std::nullopt;
    }
  }

  void try_each(const std::vector<Data>& inputs, const std::function<bool()>& has_time) {
    std::vector<std::optional<Counterexample>> failures(inputs.size());
    enum class Turn : char { none, left_out, tried };
    std::vector<Turn> turns(inputs.size(), Turn::none);
    std::atomic<std::size_t> tried = outcome_.tried;
    const auto keep_first_failure = [&] {
      for (std::size_t i = 0; i < inputs.size() && !outcome_.counterexample; ++i) {
        if (turns[i] != Turn::none)
          ++(turns[i] == Turn::tried ? outcome_.tried : outcome_.left_out);
        outcome_.counterexample = std::move(failures[i]);
      }
    };
    try {
      first_stop(inputs.size(), settings_.jobs, [&](std::size_t i) {
        std::optional<Case> test = case_for(inputs[i]);
        const Turn turn = test ? Turn::tried : Turn::left_out;
        if (test) {
          failures[i] = failure_on(std::move(*test), examiner_);
          settings_.progress("inputs tried", ++tried, 0);
        }
        turns[i] = turn;
        return failures[i] || !has_time();
      });
    } catch (const Interrupted&) {
      keep_first_failure();
      throw;
    }
    keep_first_failure();
  }

  const Jury jury_;
  const Oracle oracle_;
  const InputRules rules_;
  const Examiner examiner_;
  const Examiner lenient_examiner_;
  const Settings& settings_;
  StressOutcome& outcome_;
  StoredAnswers stored_answers_{jury_};
  bool has_warned_of_a_fault_ = false;
};

// Whether a dozen seeds in a row give one input.
bool ignores_its_seed(const InputRules& rules, Builder& builder) {
  constexpr int size = 50;
  constexpr std::uint32_t seeds = 12;
  const Problem& problem = rules.problem();
  const Generator generator(problem, problem.generator.value(), builder);
  const auto drawn = [&](std::uint32_t seed) {
    return problem.identity_of(generator.input(seed, size, problem.settings_of(rules.blank())));
  };
  const std::string first = drawn(1);
  for (std::uint32_t seed = 2; seed <= seeds; ++seed) {
    if (drawn(seed) != first) return false;
  }
  return true;
}

void search_and_shrink(const Problem& problem, const StressRequest& request, Builder& builder,
                       const Settings& settings, StressOutcome& outcome) {
  settings.progress("compiling", 0, 0);
  // The reference is built meanwhile, and found in the cache when it is wanted.
  Candidate candidate;
  first_stop(problem.reference ? 2 : 1, settings.jobs, [&](std::size_t i) {
    if (i == 1) return !build_known(problem, reference_of(problem), builder).program;
    candidate = build_candidate(problem, request.submission, builder);
    return !candidate.program;
  });
  outcome.heading = candidate.heading;
  if (!candidate.program) {
    outcome.ending = StressOutcome::Ending::compile_error;
    return;
  }
  StressTest test(problem, blank_case(problem, request.save_to), request, candidate, builder,
                  settings, outcome);
  if (request.save_to) test.require_that_no_answer_is_needed();
  InputStream stream(test.rules(), builder, request.seed, settings.jobs);
  outcome.ending = test.search(stream, request.search_time);
  if (outcome.tried == 0) stream.source().require_a_legal_input();
  if (outcome.left_out > 0) {
    const std::string cause = fmt::format(
        "the reference was too slow or too large for {}; bound them with --with, or raise "
        "--time-limit",
        count_of(outcome.left_out, "input"));
    if (outcome.tried == 0) throw ProblemFault(cause);
    outcome.warnings.push_back({.message = cause});
  }
  if (outcome.counterexample) {
    test.shrink_counterexample(stream.source(), std::max(request.search_time, least_shrink_time));
  } else if (problem.generator && ignores_its_seed(test.rules(), builder)) {
    outcome.warnings.push_back(
        {{problem.generator->path.string()},
         "prints the same input for different seeds, so the search shows little; seed its random "
         "numbers with its first argument"});
  }
}

NewCase case_to_save(const Counterexample& found, const fs::path& submission) {
  return {.input = found.test.input,
          .output = found.test.output,
          .note = fmt::format("Found by stress: {} gets {}.",
                              printable_line(submission.filename().string()),
                              verdict_code(found.verdict))};
}

}  // namespace

StressOutcome stress(const Problem& problem, const StressRequest& request, Builder& builder,
                     const Settings& settings) {
  require_input_source(problem);
  if (request.save_to) check_storable(problem, *request.save_to);
  if (request.save_to && problem.function && !problem.reference) {
    throw InputError("--save needs an answer to store with a function's case; give --reference");
  }
  const Stopwatch clock;
  StressOutcome outcome{
      .heading = {.problem = printable_line(problem.name),
                  .submission = printable_line(request.submission.path.string())}};
  try {
    search_and_shrink(problem, request, builder, settings, outcome);
    if (outcome.counterexample && request.save_to) {
      const NewCase test = case_to_save(*outcome.counterexample, request.submission.path);
      outcome.saved = store_cases(problem, *request.save_to, {test}).front();
    }
  } catch (const std::exception&) {
    if (!is_interrupted()) throw;
    outcome.was_interrupted = true;
  }
  outcome.time = clock.elapsed();
  return outcome;
}

}  // namespace judge
