#include "search/input_source.h"

#include <algorithm>

#include "base/interrupt.h"
#include "base/parallel.h"
#include "problem/input/check.h"
#include "problem/input/form.h"
#include "search/draw/draw.h"
#include "search/draw/listing.h"
#include "search/edit.h"

namespace judge {
namespace {

// A sweep holds every input of the space in memory, so only a space this small is swept.
constexpr double largest_swept_space = 200'000;
// If this many draws, at sizes from least to greatest, all fail, the rules count as too tight.
constexpr int draws_to_find_one = 100;
// Those draws only show that an input exists, so they are kept small.
constexpr std::size_t bytes_of_a_first_draw = 2000;
// One call of sweep() validates this many inputs, so that its caller can stop between calls.
constexpr std::size_t candidates_in_a_sweep = 256;
// No further case is read for tests to edit once this many have been collected.
constexpr std::size_t most_stored_tests = 500;

// Effort is counted and not timed, so that giving up happens at the same draw on every machine.
// The unit is one small draw.
constexpr std::uint64_t effort_of_a_run = 20;
constexpr std::uint64_t bytes_per_effort = 2000;
// The source is stale after this much effort without a new input. A higher limit would find rarer
// inputs, but take longer to give up on a space that is used up.
constexpr std::uint64_t most_wasted_effort = 30'000;

}  // namespace

std::vector<Data> inputs_of(std::vector<std::optional<Found>> found) {
  std::vector<Data> inputs;
  for (std::optional<Found>& each : found) {
    if (each) inputs.push_back(std::move(each->input));
  }
  return inputs;
}

Data set_aside(const Codec& codec, Data data, const fs::path& file) {
  if (data.bytes.stored_size() <= largest_held_data || !data.bytes.path().empty() ||
      !codec.has_text(data))
    return data;
  codec.text(data).write_to(create_file(file).get(), file.native());
  return {Blob::file(file)};
}

void require_input_source(const Problem& problem) {
  if (problem.function || problem.input || problem.generator) return;
  throw InputError(
      {problem.folder.string()},
      "has no layout and no generator; describe its input under 'input' in problem.yaml, "
      "or add a generator.cpp or generator.py that is run as `generator SEED SIZE`");
}

InputSource::InputSource(const InputRules& rules, Builder& builder, std::uint64_t seed, int jobs)
    : rules_(rules), random_(seed), jobs_(jobs) {
  require_input_source(rules.problem());
  if (rules.problem().generator) {
    generator_.emplace(rules.problem(), *rules.problem().generator, builder);
  } else {
    can_sweep_ = is_small_enough_to_sweep(*rules.space());
    if (!can_sweep_) require_drawable();
  }
}

void InputSource::exclude(const Data& input) {
  excluded_.insert(rules_.problem().identity_of(input));
}

void InputSource::start_over() {
  seen_.clear();
  wasted_effort_ = 0;
}

std::vector<Data> InputSource::admit(std::vector<Data> inputs) {
  std::vector<std::optional<Data>> kept(std::make_move_iterator(inputs.begin()),
                                        std::make_move_iterator(inputs.end()));
  drop_old_and_illegal(kept);
  inputs.clear();
  for (std::optional<Data>& input : kept) {
    if (input) inputs.push_back(std::move(*input));
  }
  return inputs;
}

// Throws InputError unless some draw succeeds. The bounds do not reveal every contradiction, and
// this check saves a long search for inputs that do not exist.
void InputSource::require_drawable() {
  Random random(0);
  Drawn drawn;
  for (int i = 0; i < draws_to_find_one && !drawn.table; ++i) {
    Style style =
        any_style(least_size + i * (greatest_size - least_size) / draws_to_find_one, random);
    style.bytes = bytes_of_a_first_draw;
    drawn = draw_input(*rules_.space(), style, random);
  }
  if (drawn.table) return;
  throw InputError({rules_.problem().folder.string()},
                   "no input was found that meets the rules; if there is one, add a generator. On "
                   "the last try, " +
                       drawn.obstacle);
}

std::vector<std::optional<Found>> InputSource::draw(const std::vector<int>& sizes,
                                                    std::size_t most_bytes) {
  if (generator_) return generated(sizes);
  std::vector<Style> styles;
  for (const int size : sizes) styles.emplace_back(any_style(size, random_)).bytes = most_bytes;
  return draw(styles);
}

std::optional<Table> InputSource::small_test() {
  const Space& space = *rules_.space();
  std::optional<Table> table = draw_input(space, small_style(random_), random_).table;
  if (!table || table->cell_count() > small_bytes) return std::nullopt;
  while (random_.one_in(2)) table = edited(space, *table, random_).value_or(*table);
  return table;
}

std::vector<Table> InputSource::stored_tests() const {
  const Space& space = *rules_.space();
  std::vector<Table> tests;
  for (const Case& test : rules_.problem().cases) {
    if (tests.size() >= most_stored_tests) break;
    if (test.input.bytes.stored_size().count > small_bytes) continue;
    const std::optional<Table> whole = table_of(rules_.problem(), *space.shape, test.input);
    for (std::size_t i = 0; whole && i < whole->row_count(space.shape->test_axis); ++i) {
      Table one = space.shape->has_tests() ? whole->one_test(i) : *whole;
      if (!first_rule_violation(one, space.rules)) tests.push_back(std::move(one));
    }
  }
  return tests;
}

std::vector<std::optional<Found>> InputSource::draw(const std::vector<Style>& styles) {
  const Space& space = *rules_.space();
  std::vector<std::uint64_t> seeds(styles.size());
  for (std::uint64_t& seed : seeds) seed = random_.next();
  std::vector<std::optional<Data>> inputs(styles.size());
  std::vector<std::string> notes(styles.size());
  for_each_index(styles.size(), jobs_, [&](std::size_t i) {
    Random random(seeds[i]);
    const Drawn drawn = draw_input(space, styles[i], random);
    if (drawn.table) inputs[i] = data_of(rules_.problem(), *drawn.table);
    notes[i] = style_in_words(space, drawn.style);
  });
  wasted_effort_ += effort_of_a_run + styles.size();
  return sifted(std::move(inputs), std::move(notes));
}

std::vector<std::optional<Found>> InputSource::sifted(std::vector<std::optional<Data>> inputs,
                                                      Words notes) {
  drop_old_and_illegal(inputs);
  std::vector<std::optional<Found>> found(inputs.size());
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (std::optional<Data>& input = inputs[i]) found[i] = {std::move(*input), std::move(notes[i])};
  }
  return found;
}

std::vector<std::optional<Found>> InputSource::generated(const std::vector<int>& sizes) {
  // A generator may read its seed into an int.
  std::vector<std::uint32_t> seeds(sizes.size());
  for (std::uint32_t& seed : seeds) seed = random_.next() >> 33;
  std::vector<std::optional<Data>> inputs(sizes.size());
  for_each_index(sizes.size(), jobs_, [&](std::size_t i) {
    if (generator_)
      inputs[i] =
          generator_->input(seeds[i], sizes[i], rules_.problem().settings_of(rules_.blank()));
  });
  wasted_effort_ += effort_of_a_run * (1 + sizes.size());
  return sifted(std::move(inputs), Words(sizes.size()));
}

bool InputSource::is_first_sight_of(const Data& input) {
  std::string identity = rules_.problem().identity_of(input);
  if (!excluded_.contains(identity)) return seen_.insert(std::move(identity)).second;
  has_met_legal_ = true;
  return false;
}

void InputSource::drop_old_and_illegal(std::vector<std::optional<Data>>& inputs) {
  std::vector<Data*> drawn;
  for (std::optional<Data>& input : inputs) {
    if (input && !generator_) drawn.push_back(&*input);
  }
  rules_.validators().drop_refused_calls(drawn);
  std::vector<Data> unseen;
  for (std::optional<Data>& input : inputs) {
    if (input) wasted_effort_ += input->bytes.stored_size().count / bytes_per_effort;
    if (input && !is_first_sight_of(*input)) input.reset();
    if (input) unseen.push_back(*input);
  }
  // A drawn table has met the rules, but solutions get its text, which may read back otherwise.
  const std::vector<std::string> objections = rules_.objections(unseen);
  auto next = objections.begin();
  for (std::optional<Data>& input : inputs) {
    if (!input) continue;
    if (const std::string& objection = *next++; objection.empty()) {
      has_met_legal_ = true;
      wasted_effort_ = 0;
    } else {
      if (first_objection_.empty()) first_objection_ = objection;
      input.reset();
    }
  }
}

std::vector<Style> InputSource::suite() {
  return generator_ ? std::vector<Style>() : suite_for(*rules_.space(), random_);
}

std::vector<Data> InputSource::corners(std::size_t most) {
  std::vector<Style> styles = suite();
  styles.resize(std::min(most, styles.size()));
  return styles.empty() ? std::vector<Data>() : inputs_of(draw(styles));
}

std::vector<Data> InputSource::sweep() {
  if (!unswept_) unswept_ = all_candidates(rules_.problem(), *rules_.space());
  std::vector<Data>& left = *unswept_;
  std::vector<Data> taken;
  while (!left.empty() && taken.size() < candidates_in_a_sweep) {
    std::swap(left[random_.below(left.size())], left.back());
    taken.push_back(std::move(left.back()));
    left.pop_back();
  }
  return admit(std::move(taken));
}

bool InputSource::is_stale() const { return wasted_effort_ > most_wasted_effort; }

void InputSource::require_a_legal_input() const {
  if (has_met_legal_) return;
  std::string message = generator_ ? "its generator made no legal input"
                                   : "no input drawn from its constraints was legal; tighten them, "
                                     "or add a generator";
  if (!first_objection_.empty()) message += ". The first was refused because: " + first_objection_;
  throw InputError({rules_.problem().folder.string()}, message);
}

bool is_small_enough_to_sweep(const Space& space) {
  return size_of(space).is_at_most(largest_swept_space);
}

std::vector<Data> all_candidates(const Problem& problem, const Space& space) {
  std::vector<Data> candidates;
  list_inputs(space, [&](const Table& table) { candidates.push_back(data_of(problem, table)); });
  return candidates;
}

}  // namespace judge
