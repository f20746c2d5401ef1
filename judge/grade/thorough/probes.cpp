#include <fmt/format.h>

#include <algorithm>

#include "base/parallel.h"
#include "grade/thorough/damage.h"
#include "grade/validators.h"
#include "grade/verify/checks.h"
#include "problem/input/form.h"

namespace judge {
namespace {

struct Probe {
  const Case* test;
  Data data;
  bool is_accepted = false;
  std::string breakdown;
};

// Chooses cases from all over the problem. Large ones are left out, since they show no more than
// small ones do.
std::vector<const Case*> cases_to_probe(const Problem& problem) {
  constexpr std::size_t most_cases = 12;
  std::vector<const Case*> cases = all_cases(problem);
  const auto is_large = [](const Case* test) {
    return test->input.bytes.stored_size() + test->output.bytes.stored_size() > mebibytes(1);
  };
  if (!std::ranges::all_of(cases, is_large)) std::erase_if(cases, is_large);
  std::vector<const Case*> chosen(std::min(cases.size(), most_cases));
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = cases[i * cases.size() / chosen.size()];
  return chosen;
}

std::map<Damage, std::vector<Probe>> probes_of(const Problem& problem, const Codec& codec,
                                               Data Case::* part) {
  std::map<Damage, std::vector<Probe>> probes;
  for (const Case* test : cases_to_probe(problem)) {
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

// Other ways to write the same tokens. The key describes each in words.
using Respellings = std::map<std::string, std::string>;

Respellings with_other_endings(const std::string& text) {
  const std::string body(trim_end(text));
  if (body.empty()) return {};
  return {{"has a blank at the end of its last line", body + " \n"},
          {"ends with an empty line", body + "\n\n"}};
}

Respellings respelled_answers(const std::string& text) {
  Respellings all = with_other_endings(text);
  if (!all.empty()) all["lacks its last newline"] = trim_end(text);
  return all;
}

Respellings respelled_inputs(const std::string& text) {
  Respellings all = with_other_endings(text);
  if (all.empty()) return all;
  all["begins with a blank"] = " " + text;
  if (const std::size_t blank = text.find(' '); blank != std::string::npos)
    all["has two blanks in a row"] = std::string(text).insert(blank, " ");
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \n", start), text.size());
    if (end > start && text.find_first_not_of("0123456789", start) >= end) {
      all["has a number with a leading zero"] = std::string(text).insert(start, "0");
      break;
    }
    start = end + 1;
  }
  return all;
}

void probe_checker_with_blanks(const Jury& jury, Verification& report) {
  const Problem& problem = jury.problem();
  if (problem.answers().is_typed()) return;
  for (const Case* test : cases_to_probe(problem)) {
    // An answer's file may hold what the checker needs, and not what a solution prints.
    if (jury.rule(*test, test->output).verdict != Verdict::accepted) continue;
    for (const auto& [what, text] : respelled_answers(test->output.bytes.read_all())) {
      if (jury.rule(*test, Data{Blob(text)}).verdict == Verdict::accepted) continue;
      return report.warnings.push_back(
          {{problem.checkers.front().path.string()},
           fmt::format("does not accept a right answer to {} that {}; have it compare tokens",
                       test->id, what)});
    }
  }
}

// Warns if the validators break down on these cases, or accept all of them. Returns whether it
// warned.
bool report_on_inputs(VerifyState& work, const Validators& validators,
                      const std::vector<Case>& cases, std::string_view what) {
  const Place place{work.problem.validators.front().path.string()};
  try {
    if (std::ranges::count(validators.objections(cases, work.settings.jobs), "") <
        std::ssize(cases))
      return false;
    work.report.warnings.push_back(
        {place, fmt::format("accepts an input that {}, made from {}; have it refuse that", what,
                            cases[0].id)});
  } catch (const ProblemFault& fault) {
    work.report.warnings.push_back(
        {place, fmt::format("breaks down on an input that {}: {}", what, fault.what())});
  }
  return true;
}

// A layout finds stray blanks by itself, and a function's arguments have none.
void probe_validators_with_blanks(VerifyState& work, const Validators& validators) {
  const Problem& problem = work.problem;
  if (problem.function || problem.input) return;
  std::map<std::string, std::vector<Case>> probes;
  for (const Case* test : cases_to_probe(problem)) {
    for (const auto& [what, text] : respelled_inputs(test->input.bytes.read_all()))
      probes[what].push_back({.id = test->id, .input = {Blob(text)}, .settings = test->settings});
  }
  // One warning is enough, since these have one cause.
  for (const auto& [what, cases] : probes) {
    if (report_on_inputs(work, validators, cases, what)) return;
  }
}

}  // namespace

void probe_checker(VerifyState& work) {
  const Jury& jury = work.jury.value();
  const Problem& problem = jury.problem();
  if (!jury.has_checker() || !problem.is_decided_by_one_output()) return;
  for (auto& entry : probes_of(problem, problem.answers(), &Case::output)) {
    std::vector<Probe>& probes = entry.second;
    for_each_index(probes.size(), work.settings.jobs, [&](std::size_t i) {
      const Ruling ruling = jury.rule(*probes[i].test, probes[i].data);
      probes[i].is_accepted = ruling.verdict == Verdict::accepted;
      if (ruling.verdict == Verdict::judge_error) probes[i].breakdown = ruling.message;
    });
    report_on_answers({problem.checkers.front().path.string()}, entry.first, probes, work.report);
  }
  probe_checker_with_blanks(jury, work.report);
}

void probe_validators(VerifyState& work) {
  const Problem& problem = work.problem;
  if (problem.validators.empty()) return;
  const Validators validators(problem, work.builder);
  if (!validators.skipped().empty()) return;
  for (const auto& [damage, probes] : probes_of(problem, problem.inputs(), &Case::input)) {
    // A function's arguments are well formed at any length.
    if (problem.function && damage < Damage::junk) continue;
    std::vector<Case> cases;
    for (const Probe& probe : probes) {
      Case test{.id = probe.test->id, .input = probe.data, .settings = probe.test->settings};
      if (!inspect_input(problem, test).fault) cases.push_back(std::move(test));
    }
    // Damage may leave one input legal by chance, but seldom all of them. So we warn only if every
    // damaged input keeps the rules and is accepted.
    if (cases.size() < probes.size()) continue;
    report_on_inputs(work, validators, cases, damage_in_words(damage));
  }
  probe_validators_with_blanks(work, validators);
}

}  // namespace judge
