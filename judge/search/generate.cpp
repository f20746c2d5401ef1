#include "search/generate.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/interrupt.h"
#include "base/temp_dir.h"
#include "formats/case_changer.h"
#include "formats/case_writer.h"
#include "search/draw/listing.h"
#include "search/gather.h"
#include "search/line_coverage.h"

namespace judge {
namespace {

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

// In a package, the group is a folder, or else the name that its numbered files begin with.
bool is_in_group(const Case& test, const std::string& group) {
  const std::string in_package = "secret/" + group;
  if (lies_in_group(test.id, group) || lies_in_group(test.id, in_package)) return true;
  return test.id.starts_with(in_package + '-') &&
         test.id.find_first_not_of("0123456789", in_package.size() + 1) == std::string::npos;
}

// A sample is never replaced, because the statement may refer to it.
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

// Warns of each size whose bound no case reaches. Old cases count too, because a new case is never
// a copy of an old one, which may be the only input of the greatest size.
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

// Returns the problem's cases and the new ones, smallest first.
std::vector<Case> all_cases(const InputRules& rules, std::span<const NewCase> added) {
  std::vector<Case> all = rules.problem().cases;
  for (const NewCase& test : added) all.emplace_back(rules.blank()).input = test.input;
  std::ranges::stable_sort(all, {},
                           [](const Case& test) { return test.input.bytes.stored_size(); });
  return all;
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
  const TempDir folder;
  const std::vector<NewCase> cases =
      gather_cases({rules, jury, reference, folder.path()}, request, builder, settings, outcome);
  settings.progress("measuring", 0, 0);
  measure_cases(rules, request.group, cases, outcome);
  outcome.lines_not_run = lines_not_run(jury, all_cases(rules, cases), builder);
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
