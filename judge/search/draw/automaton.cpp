#include "search/draw/automaton.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace judge {
namespace {

// With loops of many different lengths, the table of distances takes long to repeat. It is cut off
// here, and longer strings then count as impossible.
constexpr std::size_t most_distances = 50'000;

Automaton::State united(const Automaton::State& left, const Automaton::State& right) {
  Automaton::State both;
  std::ranges::set_union(left, right, std::back_inserter(both));
  return both;
}

}  // namespace

Automaton::Automaton(const Pattern& pattern) : positions_(1) {
  start_ = add(parse_pattern(pattern), {0});
  find_distances();

  std::vector<bool> is_taken(256);
  for (const Position& position : positions_) {
    for (const char byte : position.bytes) is_taken[static_cast<unsigned char>(byte)] = true;
  }
  for (std::size_t byte = 0; byte < is_taken.size(); ++byte) {
    if (is_taken[byte]) alphabet_ += static_cast<char>(byte);
  }
}

// Builds from the end backwards: returns the state in which `tree`, then `next`, can be read.
Automaton::State Automaton::add(const PatternTree& tree, State next) {
  State first;
  switch (tree.kind) {
    case PatternTree::Kind::byte:
      positions_.push_back({tree.bytes, std::move(next)});
      return {positions_.size() - 1};
    case PatternTree::Kind::sequence:
      for (std::size_t i = tree.parts.size(); i-- > 0;) next = add(tree.parts[i], std::move(next));
      return next;
    case PatternTree::Kind::choice:
      for (const PatternTree& part : tree.parts) first = united(first, add(part, next));
      break;
    case PatternTree::Kind::repeat: return add_repeat(tree, next);
  }
  return first;
}

Automaton::State Automaton::add_repeat(const PatternTree& tree, const State& next) {
  const PatternTree& body = tree.parts.front();
  State first = next;
  if (tree.most) {
    for (std::size_t i = tree.least; i < *tree.most; ++i) first = united(next, add(body, first));
  } else {
    // The body leads back to a state that is not known until the body is built.
    const std::size_t loop = positions_.size();
    positions_.emplace_back();
    first = united(next, add(body, {loop}));
    std::erase(first, loop);
    for (std::size_t i = loop; i < positions_.size(); ++i) {
      State& targets = positions_[i].next;
      if (std::erase(targets, loop) > 0) targets = united(targets, first);
    }
  }
  for (std::size_t i = 0; i < tree.least; ++i) first = add(body, std::move(first));
  return first;
}

void Automaton::find_distances() {
  std::vector<State> sources(positions_.size());
  for (std::size_t i = 0; i < positions_.size(); ++i) {
    for (const std::size_t next : positions_[i].next) sources[next].push_back(i);
  }
  std::unordered_map<std::vector<bool>, std::size_t> seen;
  for (State reached = {0};;) {
    std::vector<bool> marks(positions_.size());
    State before;
    if (distances_.size() >= most_distances) reached.clear();
    for (const std::size_t position : reached) {
      if (marks[position]) continue;
      marks[position] = true;
      before.insert(before.end(), sources[position].begin(), sources[position].end());
    }
    const auto [entry, is_new] = seen.emplace(marks, distances_.size());
    cycle_ = entry->second;
    if (!is_new) return;
    distances_.push_back(std::move(marks));
    reached = std::move(before);
  }
}

const std::vector<bool>& Automaton::at_distance(std::size_t length) const {
  if (length < cycle_) return distances_[length];
  return distances_[cycle_ + (length - cycle_) % (distances_.size() - cycle_)];
}

Automaton::State Automaton::after(const State& state, char byte) const {
  State next;
  for (const std::size_t index : state) {
    const Position& position = positions_[index];
    if (position.bytes.find(byte) == std::string::npos) continue;
    next = next.empty() ? position.next : united(next, position.next);
  }
  return next;
}

bool Automaton::can_end_in(const State& state, std::size_t length) const {
  const std::vector<bool>& marks = at_distance(length);
  return std::ranges::any_of(state, [&](std::size_t position) { return marks[position]; });
}

std::optional<std::size_t> Automaton::longest() const {
  const std::size_t length = length_near(distances_.size() - 1, {0, distances_.size()}).value_or(0);
  if (length >= cycle_) return std::nullopt;
  return length;
}

std::optional<std::size_t> Automaton::length_near(std::size_t preferred,
                                                  Interval<std::size_t> bounds) const {
  if (bounds.least > bounds.most) return std::nullopt;
  preferred = std::clamp(preferred, bounds.least, bounds.most);
  for (std::size_t gap = 0; gap <= preferred - bounds.least; ++gap) {
    if (can_end_in(start_, preferred - gap)) return preferred - gap;
    // One whole cycle has failed, so go on from where the cycles begin.
    if (gap == distances_.size() && preferred - gap > cycle_) gap = preferred - cycle_;
  }
  for (std::size_t gap = 1; gap <= std::min(bounds.most - preferred, distances_.size()); ++gap) {
    if (can_end_in(start_, preferred + gap)) return preferred + gap;
  }
  return std::nullopt;
}

void Automaton::fit(std::string& text, Random& random) const {
  State state = start_;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const std::vector<bool>& marks = at_distance(text.size() - i);
    std::erase_if(state, [&](std::size_t position) { return !marks[position]; });
    State next = after(state, text[i]);
    if (next.empty()) {
      const std::string& bytes = positions_[state[random.below(state.size())]].bytes;
      text[i] = bytes[random.below(bytes.size())];
      next = after(state, text[i]);
    }
    state = std::move(next);
  }
}

}  // namespace judge
