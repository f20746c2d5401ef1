#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "grade/thorough/damage.h"
#include "grade/thorough/thorough.h"
#include "grade/validators.h"
#include "problem/input/form.h"

namespace judge {
namespace {

struct Probe {
  const Case* test;
  Data data;
  bool is_accepted = false;
  std::string breakdown;
};

// Cases from all over the problem, damaged. Large ones show no more than small ones do.
std::map<Damage, std::vector<Probe>> probes_of(const Problem& problem, const Codec& codec,
                                               Data Case::* part) {
  constexpr std::size_t most_cases = 12;
  std::vector<const Case*> cases = all_cases(problem);
  const auto is_large = [](const Case* test) {
    return test->input.bytes.stored_size() + test->output.bytes.stored_size() > mebibytes(1);
  };
  if (!std::ranges::all_of(cases, is_large)) std::erase_if(cases, is_large);
  std::map<Damage, std::vector<Probe>> probes;
  const std::size_t count = std::min(cases.size(), most_cases);
  for (std::size_t i = 0; i < count; ++i) {
    const Case* test = cases[i * cases.size() / count];
    for (auto& [damage, data] : damaged(codec, test->*part)) {
      probes[damage].push_back({test, std::move(data)});
    }
  }
  return probes;
}

void report_on_answers(const Place& checker, Damage damage, const std::vector<Probe>& probes,
                       Verification& report) {
  const std::string_view what = damage_in_words(damage);
  for (const Probe& probe : probes) {
    if (probe.breakdown.empty()) continue;
    return report.errors.push_back(
        {checker, fmt::format("breaks down on an answer to {} that {}, so such a solution would "
                              "get JE: {}",
                              probe.test->id, what, probe.breakdown)});
  }
  const auto accepted = std::ranges::find_if(probes, &Probe::is_accepted);
  if (accepted == probes.end()) return;
  // Where many answers are right, a damaged one may be right too, but not in every case.
  const bool is_nonsense =
      damage == Damage::junk || std::ranges::all_of(probes, &Probe::is_accepted);
  (is_nonsense ? report.errors : report.warnings)
      .push_back(
          {checker, fmt::format("accepts an answer to {} that {}{}", accepted->test->id, what,
                                is_nonsense ? "; have it refuse that" : "; is that right?")});
}

}  // namespace

void probe_checker(const Jury& jury, const Settings& settings, Verification& report) {
  const Problem& problem = jury.problem();
  if (!jury.has_checker() || !problem.is_decided_by_one_output()) return;
  for (auto& entry : probes_of(problem, problem.answers(), &Case::output)) {
    std::vector<Probe>& probes = entry.second;
    for_each_index(probes.size(), settings.jobs, [&](std::size_t i) {
      const Ruling ruling = jury.rule(*probes[i].test, probes[i].data);
      probes[i].is_accepted = ruling.verdict == Verdict::accepted;
      if (ruling.verdict == Verdict::judge_error) probes[i].breakdown = ruling.message;
    });
    report_on_answers({problem.checkers.front().path.string()}, entry.first, probes, report);
  }
}

void probe_validators(const Problem& problem, Builder& builder, const Settings& settings,
                      Verification& report) {
  if (problem.validators.empty()) return;
  const Validators validators(problem, builder);
  if (!validators.skipped().empty()) return;
  for (const auto& [damage, probes] : probes_of(problem, problem.inputs(), &Case::input)) {
    // A function's arguments are well formed at any length.
    if (problem.function && damage < Damage::junk) continue;
    std::vector<Case> cases;
    for (const Probe& probe : probes) {
      Case test{.id = probe.test->id, .input = probe.data, .settings = probe.test->settings};
      if (!inspect_input(problem, test).fault) cases.push_back(std::move(test));
    }
    // What is still legal after one case's damage is seldom so after every case's.
    if (cases.size() < probes.size()) continue;
    const Place place{problem.validators.front().path.string()};
    const std::string input = fmt::format("an input that {}", damage_in_words(damage));
    try {
      if (std::ranges::count(validators.objections(cases, settings.jobs), "") < std::ssize(cases))
        continue;
      report.warnings.push_back({place, fmt::format("accepts {}, made from {}; have it refuse that",
                                                    input, cases[0].id)});
    } catch (const ProblemFault& fault) {
      report.warnings.push_back({place, fmt::format("breaks down on {}: {}", input, fault.what())});
    }
  }
}

}  // namespace judge
