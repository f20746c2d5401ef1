#include "search/gather.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>
#include <set>

#include "authoring/answered.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "search/draw/listing.h"
#include "search/explore/suite.h"

namespace judge {
namespace {

// A typed validator checks a whole batch in one run.
constexpr std::size_t listed_in_a_batch = 16'384;
constexpr std::size_t drawn_in_a_batch = 256;
constexpr int tries_at_a_style = 4;
constexpr Bytes most_generated_bytes = mebibytes(512);
// Under --count, inputs are middling once they and their answers come to this much.
constexpr Bytes most_bytes_of_large_cases{43'000'000};
// The search tries this many small inputs, or half as many if it has only answers to go by.
constexpr std::size_t small_inputs_of_a_suite = 3000;

// Spread evenly, the greatest first so that it is not the one left out.
std::vector<int> spread_sizes(std::size_t count) {
  if (count == 1) return {greatest_size / 2};
  std::vector<int> sizes;
  for (std::size_t i = count; i-- > 0;) {
    sizes.push_back(least_size + static_cast<int>(i * (greatest_size - least_size) / (count - 1)));
  }
  return sizes;
}

// Gathers new cases, and has the reference answer them.
class CaseGatherer {
 public:
  CaseGatherer(const CaseMakers& makers, InputSource& source, const Settings& settings,
               Generation& outcome)
      : rules_(makers.rules),
        jury_(makers.jury),
        reference_(makers.reference),
        folder_(makers.folder),
        source_(source),
        settings_(settings),
        outcome_(outcome) {}

  void take_every_input() {
    const std::vector<Data> all = all_candidates(rules_.problem(), *rules_.space());
    for (std::span<const Data> rest = all; !rest.empty();) {
      settings_.progress("validating", all.size() - rest.size(), all.size());
      const auto batch = rest.first(std::min(rest.size(), listed_in_a_batch));
      for (Data& input : source_.admit({batch.begin(), batch.end()})) keep({std::move(input)});
      rest = rest.subspan(batch.size());
    }
    outcome_.is_exhaustive = true;
  }

  void take_some(const GenerateRequest& request) {
    const std::size_t count = request.least_count();
    if (request.count) take_suite(count * 2 / 5);
    if (cases_.size() < count) draw_up_to(count, request.seed);
    while (source_.can_sweep() && !source_.is_exhausted() && cases_.size() < count) {
      settings_.progress("drawing", cases_.size(), count);
      std::vector<Data> swept = source_.sweep();
      outcome_.is_exhaustive = source_.is_exhausted() && cases_.size() + swept.size() <= count;
      swept.resize(std::min(swept.size(), count - cases_.size()));
      for (Data& input : swept) keep({std::move(input)});
    }
  }

  void take_searched(Builder& builder, std::uint64_t seed) {
    Observer observer(rules_, reference_,
                      TracedProgram::build(jury_, reference_of(rules_.problem()), builder),
                      settings_.jobs);
    const std::size_t inputs = !observer.can_observe()           ? 0
                               : observer.traces_the_reference() ? small_inputs_of_a_suite
                                                                 : small_inputs_of_a_suite / 2;
    InputSearch search(rules_, source_, &observer, seed, inputs, folder_, settings_.jobs);
    do {
      const auto step =
          std::array{"trying small inputs", "trying middling inputs", "trying large inputs"};
      while (search.next())
        settings_.progress(step.at(static_cast<int>(search.scale())), search.progress(), 100);
    } while (search.next_scale());
    warn_of_fault(search.fault());
    if (search.was_cut_short()) {
      outcome_.warnings.push_back(
          {{rules_.problem().folder},
           "a guard on time cut the search short, since the reference or the drawing is slow; "
           "another machine may choose other cases"});
    }
    source_.start_over();
    for (Chosen& chosen : choose_suite(rules_, search)) {
      if (!chosen.is_planned) may_be_left_out_.insert(cases_.size());
      source_.exclude(chosen.found.input);
      keep(std::move(chosen.found));
    }
  }

  std::vector<NewCase> answered_cases() && {
    answer_the_rest();
    for (auto fault = faults_.rbegin(); fault != faults_.rend(); ++fault)
      cases_.erase(cases_.begin() + static_cast<std::ptrdiff_t>(fault->first));
    if (!faults_.empty()) warn_of_fault(faults_.begin()->second);
    outcome_.found = cases_.size();
    std::ranges::stable_sort(cases_, {},
                             [](const NewCase& each) { return each.input.bytes.stored_size(); });
    return std::move(cases_);
  }

 private:
  struct Wanted {
    int size;
    int misses = 0;
  };

  void take_suite(std::size_t most) {
    const std::vector<Style> styles = source_.suite();
    for (std::size_t i = 0; i < styles.size() && cases_.size() < most; ++i) {
      settings_.progress("drawing", i, styles.size());
      Style style = styles[i];
      if (bytes_ + largest_ > most_bytes_of_large_cases)
        style.bytes = std::min(style.bytes, middling_bytes);
      std::optional<Found> found;
      for (int tries = 0; !found && tries < tries_at_a_style; ++tries)
        found = source_.draw(std::vector{style})[0];
      if (!found) continue;
      const Bytes before = bytes_;
      const bool is_large = found->input.bytes.stored_size() > largest_held_data;
      keep(std::move(*found));
      if (is_large) answer_the_rest();
      largest_ = std::max(largest_, Bytes{bytes_.count - before.count});
    }
  }

  // A size may have no legal inputs, or few, so each miss lets a draw stray further from its own.
  static int size_for(const Wanted& wanted, Random& random) {
    const int stray = std::min(wanted.misses * wanted.misses / 16, greatest_size);
    return static_cast<int>(random.between(std::max(least_size, wanted.size - stray),
                                           std::min(greatest_size, wanted.size + stray)));
  }

  void draw_up_to(std::size_t count, std::uint64_t seed) {
    Random random(~seed);
    std::deque<Wanted> open;
    for (const int size : spread_sizes(count - cases_.size())) open.push_back({size});
    // A batch grows only while its inputs are small.
    for (std::size_t width = 2; !open.empty() && !source_.is_stale();) {
      settings_.progress("drawing", cases_.size(), count);
      std::vector<int> sizes;
      for (std::size_t i = 0; i < std::min(open.size(), width); ++i)
        sizes.push_back(size_for(open[i], random));
      const std::size_t had = cases_.size();
      const Bytes before = bytes_;
      for (std::optional<Found>& found : source_.draw(
               sizes, bytes_ > most_bytes_of_large_cases ? middling_bytes : most_drawn_bytes)) {
        const Wanted wanted = open.front();
        open.pop_front();
        if (found) {
          keep(std::move(*found));
        } else {
          open.push_back({wanted.size, std::min(wanted.misses + 1, greatest_size)});
        }
      }
      width = bytes_ > before + mebibytes(2) ? 2 : std::min(2 * width, drawn_in_a_batch);
      // Draws find the last inputs of a small space slowly, and a sweep finds them at once.
      const bool has_slowed =
          16 * (cases_.size() - had) < sizes.size() && !open.empty() && open.front().misses > 8;
      if (has_slowed && source_.can_sweep()) return;
    }
  }

  // The search looks for the reference's weak spots, so one that it finds does not stop the suite.
  void warn_of_fault(const std::string& fault) {
    if (fault.empty() || std::exchange(has_warned_of_fault_, true)) return;
    outcome_.warnings.push_back(
        {{rules_.problem().folder}, "an input is left out, since " + fault});
  }

  void keep(Found found) {
    const Data input = set_aside(rules_.problem().inputs(), std::move(found.input),
                                 folder_ / fmt::format("{}.in", cases_.size()));
    bytes_ = bytes_ + input.bytes.stored_size();
    cases_.push_back(
        {.input = input,
         .note = fmt::format("{}{}{}", found.note, found.note.empty() ? "" : " ", generated_mark)});
    outcome_.found = cases_.size();
    if (cases_.size() <= most_generated_cases && bytes_ <= most_generated_bytes) return;
    throw InputError(
        {rules_.problem().folder.string()},
        fmt::format("would get over {} cases or {} at once; ask for fewer with --count",
                    count_in_words(most_generated_cases), format_bytes(most_generated_bytes)));
  }

  void answer_the_rest() {
    for_each_index(cases_.size() - answered_, settings_.jobs, [&](std::size_t offset) {
      const std::size_t i = answered_ + offset;
      settings_.progress("answering", i, cases_.size());
      Case test;
      try {
        test = answered_case(jury_, reference_, rules_.blank(), cases_[i].input);
      } catch (const ProblemFault& fault) {
        throw_if_interrupted();
        if (!may_be_left_out_.contains(i)) throw;
        const std::scoped_lock lock(mutex_);
        faults_[i] = fault.what();
        return;
      }
      require_storable_answer(jury_, test);
      cases_[i].output = set_aside(rules_.problem().answers(), std::move(test.output),
                                   folder_ / fmt::format("{}.out", i));
    });
    for (; answered_ < cases_.size(); ++answered_)
      bytes_ = bytes_ + cases_[answered_].output.bytes.stored_size();
  }

  const InputRules& rules_;
  const Jury& jury_;
  const Reference& reference_;
  const fs::path& folder_;
  InputSource& source_;
  const Settings& settings_;
  Generation& outcome_;
  std::vector<NewCase> cases_;
  std::set<std::size_t> may_be_left_out_;
  std::map<std::size_t, std::string> faults_;  // of the reference, on those cases
  bool has_warned_of_fault_ = false;
  std::mutex mutex_;
  std::size_t answered_ = 0;
  Bytes bytes_;
  Bytes largest_;
};

}  // namespace

std::vector<NewCase> gather_cases(const CaseMakers& makers, const GenerateRequest& request,
                                  Builder& builder, const Settings& settings, Generation& outcome) {
  const Problem& problem = makers.rules.problem();
  InputSource source(makers.rules, builder, request.seed, settings.jobs);
  const Group* target = problem.group_joined_by(makers.rules.blank(), request.group);
  for (const Case& test : problem.cases) {
    if (problem.stands_for(test, target)) source.exclude(test.input);
  }
  CaseGatherer gatherer(makers, source, settings, outcome);
  if (!request.exhaustive && !request.count && !source.has_generator())
    gatherer.take_searched(builder, request.seed);
  request.exhaustive ? gatherer.take_every_input() : gatherer.take_some(request);
  source.require_a_legal_input();
  return std::move(gatherer).answered_cases();
}

}  // namespace judge
