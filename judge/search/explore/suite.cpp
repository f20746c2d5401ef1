#include "search/explore/suite.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "base/interrupt.h"
#include "problem/input/form.h"

namespace judge {
namespace {

using Origin = TriedInput::Origin;

// Large cases cost every later run of the problem, so they get a third of the suite at most.
constexpr std::size_t most_full_cases = 50;
// Middling cases take the places that large ones had no bytes for, and have these few besides.
constexpr std::size_t least_middle_cases = 10;
// The full-size cases leave this much for the others.
constexpr std::size_t bytes_of_smaller_cases = 1'500'000;
constexpr std::size_t most_packed_tests = 500;

// A list of inputs that takes turns with the others.
enum class List : char { planned, promoted, covering, answer, border, step, width, work };
constexpr std::array small_turns{List::planned, List::covering, List::answer,   List::covering,
                                 List::border,  List::planned,  List::covering, List::step};
constexpr std::array large_turns{List::planned, List::planned, List::work,    List::answer,
                                 List::planned, List::border,  List::planned, List::promoted,
                                 List::answer,  List::border,  List::width,   List::covering};

// Finds the input whose behaviours are rarest, and least often among those chosen so far.
class Cover {
 public:
  Cover(const InputSearch& search, Scale scale)
      : tried_(search.tried()), weights_(search.records(scale).size()) {
    std::vector<std::uint64_t> signatures(weights_.size());
    for (std::size_t i = 0; i < tried_.size(); ++i) {
      if (tried_[i].scale != scale || tried_[i].behaviours.empty()) continue;
      inputs_.push_back(i);
      for (const std::uint32_t behaviour : tried_[i].behaviours) {
        ++weights_[behaviour];
        signatures[behaviour] = key_of({signatures[behaviour], i});
      }
    }
    // Behaviours that always come together, as those of one branch do, count as one.
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t i = 0; i < weights_.size(); ++i) {
      const bool counts = weights_[i] > 0 && seen.insert(signatures[i]).second;
      weights_[i] =
          counts ? static_cast<std::uint64_t>(std::bit_width(inputs_.size() / weights_[i])) << 24
                 : 0;
    }
  }

  // Each input that has a behaviour makes it worth a quarter as much.
  void note_chosen(std::size_t index) {
    for (const std::uint32_t behaviour : tried_[index].behaviours) weights_[behaviour] /= 4;
  }

  std::optional<std::size_t> take_best() {
    if (inputs_.empty()) return std::nullopt;
    auto best = inputs_.begin();
    std::uint64_t most = 0;
    for (auto input = inputs_.begin(); input != inputs_.end(); ++input) {
      std::uint64_t gain = 0;
      for (const std::uint32_t behaviour : tried_[*input].behaviours) gain += weights_[behaviour];
      if (gain > most) std::tie(best, most) = std::pair(input, gain);
    }
    const std::size_t index = *best;
    inputs_.erase(best);
    return index;
  }

 private:
  const std::deque<TriedInput>& tried_;
  std::vector<std::size_t> inputs_;
  std::vector<std::uint64_t> weights_;
};

class SuiteChooser {
 public:
  SuiteChooser(const InputRules& rules, const InputSearch& search)
      : rules_(rules), space_(*rules.space()), search_(search), tried_(search.tried()) {
    for (const TriedInput& each : tried_) {
      if (each.answer) longest_answer_ = std::max(longest_answer_, each.answer->bytes);
    }
  }

  std::vector<Chosen> choose() && {
    take_turns(Scale::full, large_turns, most_full_cases,
               most_bytes_of_a_suite - bytes_of_smaller_cases);
    take_turns(Scale::middle, large_turns, most_full_cases + least_middle_cases,
               most_bytes_of_a_suite - bytes_of_smaller_cases / 2);
    take_turns(Scale::small, small_turns, most_cases_of_a_suite, most_bytes_of_a_suite);
    pack(0, tests_.size());
    return std::move(chosen_);
  }

 private:
  std::deque<std::size_t> members_of(List list, Scale scale) const {
    const auto holders = [&](Goal goal) {
      const std::vector<std::size_t> all = search_.records(scale).holders(goal);
      return std::deque(all.begin(), all.end());
    };
    std::deque<std::size_t> members;
    switch (list) {
      case List::answer: return holders(Goal::answer);
      case List::step: return holders(Goal::step);
      case List::width: return holders(Goal::width);
      case List::work: return holders(Goal::work);
      case List::covering: return members;
      case List::border:
        members = holders(Goal::border);
        if (scale != Scale::small)
          std::ranges::stable_sort(members, {}, [&](std::size_t i) { return -tried_[i].appeal; });
        return members;
      case List::planned:
      case List::promoted: break;
    }
    const Origin origin = list == List::planned ? Origin::planned : Origin::promoted;
    for (std::size_t i = 0; i < tried_.size(); ++i) {
      if (tried_[i].scale == scale && tried_[i].origin == origin) members.push_back(i);
    }
    return members;
  }

  std::string note_for(const TriedInput& tried, List list) const {
    Words parts;
    const bool is_as_styled = !tried.edit || tried.scale != Scale::small;
    parts.push_back(tried.style && is_as_styled ? style_in_words(space_, *tried.style) : "edited");
    if (tried.edit && is_as_styled) parts.back() += ", then edited";
    if (list == List::covering) parts.emplace_back("rare behaviour of the reference");
    if (list == List::work) parts.emplace_back("much work for the reference");
    if (list == List::width) parts.emplace_back("large numbers in the reference");
    if (list == List::step) parts.emplace_back("at a step of the answer");
    if (list == List::border) parts.emplace_back("beside another kind of answer");
    if (list == List::answer) parts.emplace_back("chosen for its answer");
    return join(parts, "; ");
  }

  // Returns false if the input is not wanted, or is chosen already.
  bool take(std::size_t index, List list, std::size_t most_bytes) {
    const TriedInput& tried = tried_[index];
    const bool is_planned = tried.origin == Origin::planned;
    const std::size_t input_bytes = tried.input.bytes.stored_size().count;
    const std::size_t bytes =
        input_bytes +
        (tried.answer ? tried.answer->bytes : std::min(longest_answer_, 4 * input_bytes));
    // The greatest input is taken even if it is larger than a whole suite should be.
    const bool fits = chosen_.empty() || bytes_ + bytes <= most_bytes;
    if (tried.origin == Origin::stored || (tried.fails_the_reference && !is_planned) || !fits ||
        !indices_.insert(index).second ||
        !identities_.insert(rules_.problem().identity_of(tried.input)).second)
      return false;
    bytes_ += bytes;
    const bool is_packed = space_.shape->has_tests() && tried.scale == Scale::small &&
                           !is_planned && tried.is_one_test;
    (is_packed ? tests_ : chosen_).push_back({{tried.input, note_for(tried, list)}, is_planned});
    return true;
  }

  void take_turns(Scale scale, std::span<const List> turns, std::size_t most_cases,
                  std::size_t most_bytes) {
    std::map<List, std::deque<std::size_t>> lists;
    for (const List list : turns) lists[list] = members_of(list, scale);
    Cover cover(search_, scale);
    const auto next_of = [&](List list) -> std::optional<std::size_t> {
      if (list == List::covering) return cover.take_best();
      if (lists[list].empty()) return std::nullopt;
      const std::size_t index = lists[list].front();
      lists[list].pop_front();
      return index;
    };
    const auto has_room = [&] {
      return chosen_.size() < most_cases && tests_.size() < most_packed_tests;
    };
    const auto take_from = [&](List list) {
      while (const std::optional<std::size_t> index = has_room() ? next_of(list) : std::nullopt) {
        throw_if_interrupted();
        if (!take(*index, list, most_bytes)) continue;
        cover.note_chosen(*index);
        // Both sides of a border are needed, but at full size the other is seldom worth its bytes.
        const std::optional<std::size_t>& other = tried_[*index].neighbour;
        const bool needs_both =
            list == List::step || (list == List::border && scale == Scale::small);
        if (other && needs_both && has_room() && take(*other, list, most_bytes))
          cover.note_chosen(*other);
        return true;
      }
      return false;
    };
    // The styles that reach each size's bound must not be crowded out.
    for (const std::size_t index : members_of(List::planned, scale)) {
      if (scale == Scale::full && has_room() && reaches_new_sizes(tried_[index]) &&
          take(index, List::planned, most_bytes))
        cover.note_chosen(index);
    }
    for (bool has_taken = true; has_taken;) {
      has_taken = false;
      for (const List list : turns) has_taken |= take_from(list);
    }
  }

  bool reaches_new_sizes(const TriedInput& tried) {
    const Style& style = tried.style.value();
    return sizings_
        .insert(key_of({static_cast<std::uint64_t>(style.sizing),
                        static_cast<std::uint64_t>(style.focus),
                        static_cast<std::uint64_t>(style.tests), style.is_sparse ? 1U : 0U,
                        style.is_stretched ? 1U : 0U}))
        .second;
  }

  // Packs the tests into as few inputs as the rules and the validators allow.
  void pack(std::size_t first, std::size_t end) {
    if (first == end || chosen_.size() == most_cases_of_a_suite) return;
    if (end - first == 1) return chosen_.push_back(tests_[first]);
    const Problem& problem = rules_.problem();
    const auto table_at = [&](std::size_t i) {
      return table_of(problem, *space_.shape, tests_[i].found.input).value();
    };
    Table all = table_at(first);
    for (std::size_t i = first + 1; i < end; ++i) all.add_tests(table_at(i));
    if (Data input = data_of(problem, all); rules_.objections({input})[0].empty())
      return chosen_.push_back({{std::move(input), "small tests that the search chose"}});
    pack(first, (first + end) / 2);
    pack((first + end) / 2, end);
  }

  const InputRules& rules_;
  const Space& space_;
  const InputSearch& search_;
  const std::deque<TriedInput>& tried_;
  std::size_t longest_answer_ = 0;
  std::size_t bytes_ = 0;
  std::unordered_set<std::size_t> indices_;
  std::unordered_set<std::string> identities_;
  std::unordered_set<std::uint64_t> sizings_;
  std::vector<Chosen> chosen_;
  std::vector<Chosen> tests_;  // that wait to be packed
};

}  // namespace

std::vector<Chosen> choose_suite(const InputRules& rules, const InputSearch& search) {
  return SuiteChooser(rules, search).choose();
}

}  // namespace judge
