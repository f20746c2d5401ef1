#include "search/explore/observer.h"

#include <fmt/format.h>

#include "authoring/answered.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "search/draw/style.h"

namespace judge {
namespace {

// The first inputs are run twice, to find the sites whose counts do not repeat.
constexpr std::size_t inputs_run_twice = 48;
// A loop that watches the clock has a few such sites. A program that has more draws random numbers,
// and then none of its counts can be trusted.
constexpr std::size_t most_unstable_sites = 12;
// A slow solution would use up its time limit on a larger input, and leave no trace.
constexpr Bytes largest_input_of_a_solution = kibibytes(64);
// The ids of one program's sites have fewer bits than this.
constexpr int bits_of_a_site = 20;
// Only the beginning of a longer answer is looked at.
constexpr std::size_t most_read_bytes = 1'000'000;

}  // namespace

Observer::Observer(const InputRules& rules, const Reference& reference,
                   std::optional<TracedProgram> traced, int jobs)
    : rules_(rules), reference_(reference), jobs_(jobs) {
  guides_.push_back({std::move(traced)});
}

std::size_t Observer::follow(TracedProgram solution) {
  guides_.push_back({std::move(solution)});
  return guides_.size() - 1;
}

std::vector<Observer::Traces> Observer::run_on(const Data& input, bool runs_twice,
                                               Observation& seen) const {
  Case test = rules_.blank();
  test.input = input;
  std::vector<Traces> traces(guides_.size());
  std::optional<Attempt> attempt;
  for (std::size_t i = 0; i < guides_.size(); ++i) {
    const std::optional<TracedProgram>& program = guides_[i].program;
    if (!program || (i > 0 && input.bytes.stored_size() > largest_input_of_a_solution)) continue;
    TracedProgram::Run run = program->run(test);
    seen.time += run.attempt.run.cpu_time;
    if (run.attempt.failure) continue;
    traces[i].first = std::move(run.sites);
    if (runs_twice) traces[i].second = program->run(test).sites;
    if (i == 0) attempt = std::move(run.attempt);
  }
  if (!attempt) {
    attempt = reference_.run(test).attempt;
    throw_if_interrupted();  // The run may have died of it.
    seen.time += attempt->run.cpu_time;
  }
  if (const std::optional<Failure>& failure = attempt->failure) {
    seen.fault = fault_on(rules_.problem(), input,
                          fmt::format("the reference gets {} on this input: {}",
                                      verdict_code(failure->verdict), failure->message))
                     .what();
    return traces;
  }
  // A word that the answer only repeats from the input, such as a name, is no kind of answer.
  Vocabulary set_phrases = rules_.space() != nullptr ? rules_.space()->vocabulary : Vocabulary();
  const std::string beginning = input.bytes.head(small_bytes);
  std::erase_if(set_phrases.words,
                [&](const std::string& word) { return contains(beginning, word); });
  const Codec answers = rules_.problem().answers();
  const Data& answer = attempt->answer;
  seen.answer = facts_of_answer(
      answers.has_text(answer) ? answers.text(answer).head(most_read_bytes) : "", set_phrases);
  seen.answer->bytes = answer.bytes.stored_size().count;
  return traces;
}

void Observer::note_unstable_sites(const Traces& traces, Guide& guide) {
  if (!traces.second) return;
  std::unordered_map<std::uint32_t, Site> unmatched;
  for (const Site& site : traces.first) unmatched[site.id] = site;
  for (const Site& site : *traces.second) {
    if (unmatched[site.id] == site) unmatched.erase(site.id);
  }
  for (const auto& [id, site] : unmatched) guide.unstable_sites.insert(id);
  if (guide.unstable_sites.size() > most_unstable_sites) guide.program.reset();
}

std::vector<Observation> Observer::observe(const std::vector<Data>& inputs) {
  std::vector<Observation> all(inputs.size());
  std::vector<std::vector<Traces>> traces(inputs.size());
  for_each_index(inputs.size(), jobs_, [&](std::size_t i) {
    traces[i] = run_on(inputs[i], observed_ + i < inputs_run_twice, all[i]);
  });
  observed_ += inputs.size();
  for (std::uint32_t number = 0; number < guides_.size(); ++number) {
    Guide& guide = guides_[number];
    for (const std::vector<Traces>& each : traces) note_unstable_sites(each[number], guide);
    for (std::size_t i = 0; guide.program && i < inputs.size(); ++i) {
      for (Site site : traces[i][number].first) {
        if (guide.unstable_sites.contains(site.id)) continue;
        site.id |= number << bits_of_a_site;
        all[i].steps += site.count;
        all[i].sites.push_back(site);
      }
    }
  }
  return all;
}

}  // namespace judge
