#include "search/draw/draw.h"

#include <algorithm>

#include "base/interrupt.h"
#include "base/text.h"
#include "problem/input/check.h"
#include "search/draw/filler.h"
#include "search/draw/test_drawer.h"

namespace judge {
namespace {

// A draw keeps to its style for the first few tries, and then tries others. More tries would
// satisfy tighter rules, but waste more time on a style that cannot work.
constexpr int tries_in_the_style = 3;
constexpr int tries_in_all = 10;
// An input of tiny tests has this many at size 8, the least that a suite uses, and fewer above it.
constexpr Wide most_tiny_tests = 2000;
// Small tests after a large one catch a solution that does not reset its state between tests. The
// large test may take most of each bounded sum, and leaves the rest to the small ones.
constexpr int tests_of_large_then_small = 12;
constexpr int size_after_a_large_test = 15;
constexpr Wide share_of_the_large_test = 0.9L;

// Shares out the sums over the tests, and draws each test within its share.
class TestsDrawer {
 public:
  TestsDrawer(const Space& space, const Style& style, Random& random)
      : space_(space),
        style_(style),
        random_(random),
        table_(*space.shape),
        whole_(space, table_) {}

  Table draw() && {
    const auto count = static_cast<std::size_t>(fix_count());
    for (const Total& total : space_.totals) {
      if (total.reach.group == 0 && total.term->is(Term::Kind::sum) &&
          !total.inner.term->is_condition()) {
        sums_.push_back({&total, whole_.bounds_of(total.inner)});
      }
    }
    table_.add_length(space_.shape->test_axis, 0);
    for (std::size_t i = 0; i < count; ++i) {
      throw_if_interrupted();
      add_test(i, count);
    }
    return std::move(table_);
  }

 private:
  struct Sum {
    const Total* total;
    Span each;
    Wide done = 0;
  };

  Wide preferred_count(Span span) {
    switch (style_.tests) {
      case Style::Tests::one: return 1;
      case Style::Tests::most: return span.most;
      case Style::Tests::tiny: return most_tiny_tests * 8 / style_.size;
      case Style::Tests::large_then_small: return tests_of_large_then_small;
      default: return 2 + random_.below(2 + style_.size / 4);
    }
  }

  Wide fix_count() {
    Span span = space_.usual(0, space_.bounds[0]);
    span.most = span.nearest(std::floor(style_.bytes / std::max<Wide>(whole_.least_bytes(), 1)));
    const auto narrow = [&](Span tried) {
      whole_.bounds = space_.bounds;
      whole_.bounds[0] = tried;
      return whole_.settle(Narrower::Stage::whole_input) ? whole_.bounds[0] : Span::none();
    };
    const std::optional<Wide> count = nearest_allowed(preferred_count(span), span, false, narrow);
    if (!count) throw DeadEnd{0};
    narrow(Span::of(*count));
    return *count;
  }

  Style style_of_test(std::size_t index, std::size_t count) {
    const bool is_large = style_.tests == Style::Tests::large_then_small && index == 0;
    Style style = style_;
    for (SlotStyle& slot : style.slots) slot.seed += index;
    if (style_.tests == Style::Tests::several || style_.tests == Style::Tests::tiny) {
      style = any_style(style_.size, random_);
    } else if (style_.tests == Style::Tests::large_then_small && !is_large) {
      style = any_style(size_after_a_large_test, random_);
    }
    // An input with the most tests gets a quarter of the bytes, so that it is small enough to store
    // even where no rule bounds the sum of their sizes.
    const std::size_t bytes = style_.tests == Style::Tests::most ? style_.bytes / 4 : style_.bytes;
    style.bytes = is_large ? bytes : bytes / count + 40;
    return style;
  }

  void add_test(std::size_t index, std::size_t count) {
    // A test may take three times its even share of a sum, so that sizes vary. With the most tests,
    // each is held to its even share.
    const auto left = static_cast<Wide>(count - index);
    const Wide part = style_.tests == Style::Tests::large_then_small && index == 0
                          ? share_of_the_large_test
                          : (style_.tests == Style::Tests::most ? 1 : 3) / left;
    std::vector<Demand> demands;
    for (const Sum& sum : sums_) {
      demands.push_back({&sum.total->inner, share_of_sum(whole_.bounds[sum.total->slot], sum.each,
                                                         sum.done, left, part)});
    }
    Style style = style_of_test(index, count);
    for (int tries = 1;; ++tries, style = {.size = 1 + tries * tries, .bytes = style.bytes}) {
      try {
        DrawnTest test = draw_test(space_, style, whole_.bounds, demands, random_);
        if (count > 1 && tries < tries_in_all && first_rule_violation(test.table, own_rules()))
          continue;
        std::swap(whole_.bounds, test.bounds);
        for (Sum& sum : sums_) sum.done += whole_.bounds_of(sum.total->inner).least;
        std::swap(whole_.bounds, test.bounds);
        return table_.add_tests(test.table);
      } catch (const DeadEnd&) {
        if (count == 1 || tries == tries_in_all) throw;
      }
    }
  }

  // Returns the rules that apply to a single test. Each test is checked against them as it is
  // drawn, because one bad test among thousands would spoil the whole input.
  const Rules& own_rules() {
    if (own_rules_) return *own_rules_;
    Rules& rules = own_rules_.emplace(space_.rules);
    std::erase_if(rules, [](const Rule& rule) {
      bool is_over_tests = rule.scope.axis == 0;
      visit_terms(rule.terms[0], [&](const Term& term) {
        is_over_tests |= (term.is_place() || term.is_total() || term.is_tally()) && term.start == 0;
      });
      return is_over_tests;
    });
    return rules;
  }

  const Space& space_;
  const Style& style_;
  Random& random_;
  Table table_;
  Narrower whole_;
  std::vector<Sum> sums_;
  std::optional<Rules> own_rules_;
};

std::string dead_end_in_words(const Space& space, int slot) {
  std::vector<std::string> lines;
  const auto add = [&](const Rule* rule, const std::vector<int>& slots) {
    if (std::ranges::count(slots, slot) > 0 && std::ranges::count(lines, rule->text) == 0)
      lines.push_back(rule->text);
  };
  for (const Atom& atom : space.atoms) add(atom.rule, atom.slots);
  for (const Collection& collection : space.collections) add(collection.rule, collection.slots);
  for (const Tally& tally : space.tallies) add(tally.rule, tally.slots);
  if (lines.empty() || space.slots[slot].column < 0) return "the rules left no room for a test";
  return "no value of " + space.name_of(slot) + " was found that meets " + join(lines, "; ");
}

}  // namespace

Drawn draw_input(const Space& space, const Style& style, Random& random) {
  Drawn drawn{.style = style};
  Style& tried = drawn.style;
  for (int tries = 0; tries < tries_in_all; ++tries) {
    throw_if_interrupted();
    for (SlotStyle& slot : tried.slots) slot.seed = tries > 0 ? random.next() : slot.seed;
    if (tries >= tries_in_the_style) {
      // The style has failed, so the next tries keep its sizing and change its values. Later tries
      // give up the sizing too, and stray ever further from its size.
      const int stray = (tries - tries_in_the_style) * (tries - tries_in_the_style);
      const auto size = std::clamp<std::int64_t>(style.size + random.between(-stray, stray),
                                                 least_size, greatest_size);
      tried = any_style(static_cast<int>(size), random);
      tried.bytes = style.bytes;
      if (tries < 2 * tries_in_the_style)
        std::tie(tried.sizing, tried.focus, tried.tests) =
            std::tie(style.sizing, style.focus, style.tests);
      if (tries == tries_in_the_style) tried.values = ValueStyle::random;
    }
    try {
      Table table = space.shape->has_tests()
                        ? TestsDrawer(space, tried, random).draw()
                        : draw_test(space, tried, space.bounds, {}, random).table;
      const std::optional<RuleViolation> rule_violation = first_rule_violation(table, space.rules);
      if (!rule_violation) {
        drawn.table = std::move(table);
        return drawn;
      }
      drawn.obstacle = rule_violation->message;
    } catch (const DeadEnd& end) {
      drawn.obstacle = dead_end_in_words(space, end.slot);
    }
  }
  return drawn;
}

}  // namespace judge
