#include "search/generate.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "authoring/answered.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "base/temp_dir.h"
#include "formats/case_changer.h"
#include "formats/case_writer.h"
#include "search/draw/listing.h"
#include "search/explore.h"

namespace judge {
namespace {

constexpr std::size_t listed_in_a_batch = 16'384;
constexpr std::size_t drawn_in_a_batch = 256;
constexpr int tries_at_a_style = 4;
constexpr Bytes most_generated_bytes = mebibytes(512);
// Past this, with their answers, the styles that are left get middling inputs.
constexpr Bytes most_bytes_of_large_cases{43'000'000};
// A larger case waits in a file, so that memory holds one at a time.
constexpr Bytes largest_held_case = kibibytes(64);
// It ends the note of each generated case, which is how --replace knows them from the others.
constexpr std::string_view generated_mark = "(generated)";
// The spread of the answers is also given for the largest cases: one in so many.
constexpr std::size_t share_of_the_largest = 5;

void require_listable(const Problem& problem, const GenerateRequest& request) {
  const auto refusal = [&](const std::string& cause) {
    return InputError({problem.folder.string()}, cause + "; use --count to draw some");
  };
  const auto space =
      input_space_of(problem, blank_case(problem, request.group), request.more_rules);
  if (!space) throw refusal("has no layout, so --exhaustive cannot list its inputs");
  const SpaceSize size = size_of(*space);
  if (!size.unbounded.empty()) throw refusal("has inputs without bound, since " + size.unbounded);
  if (size.is_at_most(most_listed_candidates)) return;
  throw refusal(fmt::format("has {} within its constraints, and --exhaustive lists {} at most",
                            size.text(), count_in_words(most_listed_candidates)));
}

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
class Harvest {
 public:
  Harvest(const InputRules& rules, InputSource& source, const Jury& jury,
          const Reference& reference, const Settings& settings, Generation& outcome)
      : rules_(rules),
        source_(source),
        jury_(jury),
        reference_(reference),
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
    take_suite(request.count ? count * 2 / 5 : most_generated_cases);
    if (cases_.size() < count) draw_up_to(count, request.seed);
    while (source_.can_sweep() && !source_.is_exhausted() && cases_.size() < count) {
      settings_.progress("drawing", cases_.size(), count);
      std::vector<Data> swept = source_.sweep();
      outcome_.is_exhaustive = source_.is_exhausted() && cases_.size() + swept.size() <= count;
      swept.resize(std::min(swept.size(), count - cases_.size()));
      for (Data& input : swept) keep({std::move(input)});
    }
  }

  void take_explored(Exploration exploration) {
    outcome_.warnings = std::move(exploration.warnings);
    for (Found& find : exploration.finds) {
      for (Data& input : source_.admit({find.input})) keep({std::move(input), find.note});
    }
  }

  // Smallest first. Their files last as long as this does.
  const std::vector<NewCase>& answered_cases() {
    answer_the_rest();
    std::ranges::stable_sort(cases_, {},
                             [](const NewCase& each) { return each.input.bytes.stored_size(); });
    return cases_;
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
      const bool is_large = found->input.bytes.stored_size() > largest_held_case;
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
      const bool has_slowed =
          16 * (cases_.size() - had) < sizes.size() && !open.empty() && open.front().misses > 8;
      if (has_slowed && source_.can_sweep()) return;
    }
  }

  Data set_aside(const Codec& codec, Data data, const std::string& name) const {
    if (data.bytes.stored_size() <= largest_held_case || !codec.has_text(data)) return data;
    const fs::path path = folder_.path() / name;
    codec.text(data).write_to(create_file(path).get(), path.native());
    return {Blob::file(path)};
  }

  void keep(Found found) {
    const Data input = set_aside(rules_.problem().inputs(), std::move(found.input),
                                 fmt::format("{}.in", cases_.size()));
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
      Case test = answered_case(jury_, reference_, rules_.blank(), cases_[i].input);
      require_storable_answer(jury_, test);
      cases_[i].output =
          set_aside(rules_.problem().answers(), std::move(test.output), fmt::format("{}.out", i));
    });
    for (; answered_ < cases_.size(); ++answered_)
      bytes_ = bytes_ + cases_[answered_].output.bytes.stored_size();
  }

  const InputRules& rules_;
  InputSource& source_;
  const Jury& jury_;
  const Reference& reference_;
  const Settings& settings_;
  Generation& outcome_;
  TempDir folder_;
  std::vector<NewCase> cases_;
  std::size_t answered_ = 0;
  Bytes bytes_;
  Bytes largest_;
};

// In a package, the group is a folder, or else the name that its numbered files begin with.
bool is_in_group(const Case& test, const std::string& group) {
  const std::string in_package = "secret/" + group;
  if (lies_in_group(test.id, group) || lies_in_group(test.id, in_package)) return true;
  return test.id.starts_with(in_package + '-') &&
         test.id.find_first_not_of("0123456789", in_package.size() + 1) == std::string::npos;
}

// A statement may speak of a sample, so that stays.
bool is_replaceable(const Case& test, const std::string& group) {
  return is_in_group(test, group) && !test.sample && !test.recipe &&
         trim(test.note).ends_with(generated_mark);
}

void remove_replaceable(const Problem& problem, const std::string& group, Generation& outcome) {
  std::vector<CaseChange> changes;
  std::size_t staying = 0;
  for (const Case& test : problem.cases) {
    if (is_replaceable(test, group)) {
      changes.push_back({.test = &test, .removes = true});
    } else if (is_in_group(test, group)) {
      ++staying;
    }
  }
  if (!changes.empty()) {
    change_cases(problem, changes);
    outcome.removed = changes.size();
  } else if (staying > 0) {
    outcome.warnings.push_back(
        {{problem.folder.string()},
         fmt::format("no case was replaced, since no note in '{}' ends with {}; `judge remove` "
                     "takes out other cases",
                     group, generated_mark)});
  }
}

// An old case that has the greatest size is why no new one may, so old cases count too.
void warn_of_missed_bounds(const Problem& problem, const Space& space, const std::string& group,
                           Generation& outcome) {
  std::optional<std::vector<ReachedSize>> before;
  for (const ReachedSize& size : outcome.reached) {
    if (!size.bound || size.greatest >= *size.bound) continue;
    if (!before) {
      std::vector<Data> inputs;
      for (const Case& test : problem.cases) {
        if (is_in_group(test, group) || !problem.has_subtasks()) inputs.push_back(test.input);
      }
      before = sizes_reached(problem, space, inputs);
    }
    const auto old = std::ranges::find(*before, size.name, &ReachedSize::name);
    if (old != before->end() && old->greatest == *size.bound) continue;
    outcome.warnings.push_back(
        {{problem.folder.string()},
         fmt::format("{} is at most {} in the new cases, short of its bound of {}; if a legal "
                     "input can be that large, add one or write a generator that makes one",
                     size.name, size.greatest, *size.bound)});
  }
}

// The cases are in order of size.
void measure_cases(const InputRules& rules, const std::string& group,
                   std::span<const NewCase> cases, Generation& outcome) {
  const Problem& problem = rules.problem();
  if (const Space* space = rules.space()) {
    std::vector<Data> inputs;
    for (const NewCase& test : cases) inputs.push_back(test.input);
    outcome.reached = sizes_reached(problem, *space, inputs);
    warn_of_missed_bounds(problem, *space, group, outcome);
  }
  if (problem.interactor) return;
  outcome.answers = spread_of_answers(problem, cases);
  outcome.answers_of_the_largest =
      spread_of_answers(problem, cases.last(cases.size() / share_of_the_largest));
}

void add_generated(const Problem& whole, const GenerateRequest& request, Builder& builder,
                   const Settings& settings, Generation& outcome) {
  // The cases that are to be replaced have no say in what is drawn.
  Problem problem = whole;
  if (request.replaces) {
    std::erase_if(problem.cases,
                  [&](const Case& test) { return is_replaceable(test, request.group); });
  }
  settings.progress("compiling", 0, 0);
  const Jury jury(problem, builder);
  const Reference reference(jury, builder);
  const InputRules rules(problem, blank_case(problem, request.group), builder, settings.jobs,
                         request.more_rules);
  InputSource source(rules, builder, request.seed, settings.jobs);
  for (const Case& test : problem.cases) {
    if (problem.stands_for(test, request.group)) source.exclude(test.input);
  }
  Harvest harvest(rules, source, jury, reference, settings, outcome);
  request.exhaustive ? harvest.take_every_input() : harvest.take_some(request);
  source.require_a_legal_input();
  if (!request.exhaustive && !request.count && !outcome.is_exhaustive && !source.has_generator() &&
      problem.is_decided_by_one_output())
    harvest.take_explored(explore(rules, reference, builder, request.seed, settings));
  const std::vector<NewCase>& cases = harvest.answered_cases();
  settings.progress("measuring", 0, 0);
  measure_cases(rules, request.group, cases, outcome);
  settings.progress("storing", 0, 0);
  throw_if_interrupted();
  if (request.replaces) remove_replaceable(whole, request.group, outcome);
  for (StoredCase& stored : store_cases(problem, request.group, cases)) {
    if (stored.is_new) outcome.ids.push_back(std::move(stored.id));
  }
}

}  // namespace

Generation generate(const Problem& problem, const GenerateRequest& request, Builder& builder,
                    const Settings& settings) {
  if (request.exhaustive) require_listable(problem, request);
  require_input_source(problem);
  check_storable(problem, request.group);
  Generation outcome;
  try {
    add_generated(problem, request, builder, settings, outcome);
  } catch (const std::exception&) {
    if (!is_interrupted()) throw;
    outcome.was_interrupted = true;
    outcome.is_exhaustive = false;
    outcome.reached.clear();
  }
  return outcome;
}

}  // namespace judge
