#include "search/reach.h"

#include <algorithm>
#include <limits>
#include <map>
#include <unordered_map>
#include <utility>

#include "base/interrupt.h"
#include "base/text.h"
#include "problem/input/form.h"

namespace judge {
namespace {

constexpr std::size_t shown_bytes_of_an_answer = 40;

// Returns an empty name for a slot that is not a size, and for a length that only repeats another
// size, as that of a[n] does.
std::string name_as_a_size(const Space& space, int slot) {
  if (!space.slots[slot].is_size || space.slots[slot].column < 0) return "";
  const Column& column = space.column_of(slot);
  if (column.name.empty()) return "";
  if (column.measures < 0 || column.measures == space.shape->test_axis) return space.name_of(slot);
  return space.shape->axes[column.measures].count ? "" : space.name_of(slot) + ".length";
}

std::string beginning_of_answer(const Codec& answers, const Data& answer) {
  const std::string head = answers.is_typed() ? answers.show("", answer).front().text
                                              : answer.bytes.head(2 * shown_bytes_of_an_answer);
  const std::string_view whole = trim(head);
  const std::string line(whole.substr(0, std::min(whole.find('\n'), shown_bytes_of_an_answer)));
  return line.size() < whole.size() ? line + "..." : line;
}

}  // namespace

std::vector<ReachedSize> sizes_reached(const Problem& problem, const Space& space,
                                       const std::vector<Data>& inputs) {
  std::map<int, Span> seen;
  for (int slot = 0; slot < std::ssize(space.slots); ++slot) {
    if (!name_as_a_size(space, slot).empty()) seen[slot] = Span::none();
  }
  if (seen.empty()) return {};
  for (const Data& input : inputs) {
    throw_if_interrupted();
    const std::optional<Table> table = table_of(problem, *space.shape, input);
    if (!table) continue;
    for (auto& [slot, span] : seen) {
      const Slot& about = space.slots[slot];
      for (const std::size_t row : space.rows_of(slot, *table))
        span = span | Span::of(value_in(about, (*table)[about.column][row]));
    }
  }
  std::vector<ReachedSize> sizes;
  for (const auto& [slot, span] : seen) {
    if (span.is_empty()) continue;
    ReachedSize size{name_as_a_size(space, slot), static_cast<std::int64_t>(span.least),
                     static_cast<std::int64_t>(span.most)};
    const Wide most = space.bounds[slot].most;
    if (most < static_cast<Wide>(std::numeric_limits<std::int64_t>::max()))
      size.bound = static_cast<std::int64_t>(most);
    sizes.push_back(std::move(size));
  }
  return sizes;
}

AnswerSpread spread_of_answers(const Problem& problem, std::span<const NewCase> cases) {
  const Codec answers = problem.answers();
  const std::shared_ptr<const Shape> shape = shape_of(problem);
  AnswerSpread spread{.cases = cases.size(), .goes_by_lines = shape && shape->has_tests()};
  std::unordered_map<std::string, std::size_t> counts;
  Data commonest;
  const auto count = [&](const std::string& identity) {
    const std::size_t alike = ++counts[identity];
    return std::exchange(spread.most_alike, std::max(spread.most_alike, alike)) < alike;
  };
  for (const NewCase& test : cases) {
    if (!spread.goes_by_lines) {
      if (count(answers.identity(test.output))) commonest = test.output;
      continue;
    }
    const std::string text = test.output.bytes.read_all();
    for (const std::string_view line : split_lines(text)) {
      if (count(std::string(line))) commonest = {Blob(std::string(line))};
    }
  }
  spread.different = counts.size();
  if (spread.most_alike > 0) spread.commonest = beginning_of_answer(answers, commonest);
  return spread;
}

}  // namespace judge
