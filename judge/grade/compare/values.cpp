#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/text.h"
#include "grade/compare/compare.h"
#include "grade/compare/explain.h"
#include "grade/compare/folding.h"
#include "grade/compare/number.h"
#include "grade/compare/pairing.h"

namespace judge {
namespace {

constexpr double default_tolerance = 1e-9;
constexpr std::size_t most_literal_bytes = 80;

// The innermost values that differ: two scalars, or two arrays of which one is a prefix of the
// other.
struct ValueMismatch {
  const Value* expected;
  const Value* got;
  std::vector<std::size_t> path;  // the indices that lead to them
};

class ValueRules {
 public:
  explicit ValueRules(const Comparison& comparison)
      : ignore_case_(comparison.ignore_case),
        tolerance_(
            Tolerance::of(comparison).value_or(Tolerance(default_tolerance, default_tolerance))) {}

  std::optional<ValueMismatch> first_mismatch(const Value& expected, const Value& got) const {
    if (expected.is<Values>()) {
      const std::size_t shared = std::min(expected.items().size(), got.items().size());
      for (std::size_t i = 0; i < shared; ++i) {
        if (auto inner = first_mismatch(expected.items()[i], got.items()[i])) {
          inner->path.insert(inner->path.begin(), i);
          return inner;
        }
      }
      if (expected.items().size() == got.items().size()) return std::nullopt;
    } else if (scalars_match(expected, got)) {
      return std::nullopt;
    }
    return ValueMismatch{&expected, &got};
  }

  // Order is free in `depth` levels, of which this is the first.
  std::optional<Unpaired> first_unpaired(const Values& expected, const Values& got,
                                         int depth) const {
    return find_unpaired(outlines(expected, depth - 1), outlines(got, depth - 1), tolerance_,
                         [&](std::size_t left, std::size_t right) {
                           if (depth < 2 || !expected[left].is<Values>()) {
                             return !first_mismatch(expected[left], got[right]);
                           }
                           return !first_unpaired(expected[left].items(), got[right].items(),
                                                  depth - 1);
                         });
  }

  std::size_t alike_bytes(std::string_view left, std::string_view right) const {
    return Folding{.letters = ignore_case_}.alike_prefix(left, right);
  }

 private:
  char fold(char c) const { return ignore_case_ ? to_lower(c) : c; }

  bool scalars_match(const Value& expected, const Value& got) const {
    if (expected.is<double>()) return tolerance_.accepts(expected.as<double>(), got.as<double>());
    if (expected.is<char>()) return fold(expected.as<char>()) == fold(got.as<char>());
    if (!expected.is<std::string>()) return expected == got;
    const auto& left = expected.as<std::string>();
    const auto& right = got.as<std::string>();
    return left.size() == right.size() && alike_bytes(left, right) == left.size();
  }

  void trace(const Value& value, Outline& outline) const {
    if (value.is<Values>()) {
      outline.shape += '[';
      for (const Value& item : value.items()) trace(item, outline);
      outline.shape += ']';
    } else if (value.is<std::string>()) {
      outline.shape += std::to_string(value.as<std::string>().size()) + ':';
      for (const char c : value.as<std::string>()) outline.shape += fold(c);
    } else if (value.is<char>()) {
      outline.shape += {'\'', fold(value.as<char>())};
    } else if (value.is<double>() && std::isfinite(value.as<double>())) {
      outline.numbers.push_back(value.as<double>());
    } else if (value.is<double>() && std::isnan(value.as<double>())) {
      outline.shape += "nan";  // whatever its sign
    } else {
      outline.shape += literal_of(value);
    }
    outline.shape += ',';
  }

  // The outline is the same for every order of the items. Numbers that can be paired off also pair
  // off when both sides are sorted.
  Outline orderless_outline(const Values& items, int depth) const {
    std::vector<Outline> parts = outlines(items, depth - 1);
    std::ranges::sort(parts, {}, &Outline::shape);
    Outline whole{"["};
    for (const Outline& part : parts) {
      whole.shape += part.shape;
      whole.numbers.insert(whole.numbers.end(), part.numbers.begin(), part.numbers.end());
    }
    whole.shape += "],";
    std::ranges::sort(whole.numbers);
    return whole;
  }

  // Within each item, order is free in `depth` levels.
  std::vector<Outline> outlines(const Values& items, int depth) const {
    std::vector<Outline> all(items.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (depth > 0 && items[i].is<Values>()) {
        all[i] = orderless_outline(items[i].items(), depth);
      } else {
        trace(items[i], all[i]);
      }
    }
    return all;
  }

  bool ignore_case_;
  Tolerance tolerance_;
};

std::string short_literal(const Value& value) { return literal_of(value, most_literal_bytes); }

std::string subscripts(const std::vector<std::size_t>& path) {
  std::string text;
  for (const std::size_t index : path) text += fmt::format("[{}]", index);
  return text;
}

// Returns a line for each item near `path`, which leads into an array or just past its end.
std::string items_around(const Value& whole, std::vector<std::size_t> path) {
  constexpr std::size_t context = 3;
  const std::size_t at = path.back();
  path.pop_back();
  const Value* array = &whole;
  for (const std::size_t index : path) array = &array->items()[index];
  const Values& items = array->items();
  std::vector<std::string> lines;
  for (std::size_t i = at - std::min(at, context); i < items.size() && i <= at + context; ++i) {
    lines.push_back(fmt::format("{}[{}] {}", subscripts(path), i, short_literal(items[i])));
  }
  return lines.empty() ? subscripts(path) + " []" : join(lines, "\n");
}

Difference explain_values(const Value& expected, const Value& got, ValueMismatch mismatch,
                          const ValueRules& rules) {
  std::string place = subscripts(mismatch.path);
  std::string wanted = short_literal(*mismatch.expected);
  std::string found = short_literal(*mismatch.got);
  Difference difference;
  if (mismatch.expected->is<Values>()) {
    const std::size_t wanted_size = mismatch.expected->items().size();
    const std::size_t found_size = mismatch.got->items().size();
    wanted = count_of(wanted_size, "item");
    found = std::to_string(found_size);
    mismatch.path.push_back(std::min(wanted_size, found_size));
  } else if (mismatch.expected->is<std::string>()) {
    const auto& left = mismatch.expected->as<std::string>();
    const auto& right = mismatch.got->as<std::string>();
    if (const std::size_t at = rules.alike_bytes(left, right); at > most_literal_bytes / 2) {
      place += fmt::format("{}byte {}", place.empty() ? "" : ", ", at);
      difference.expected = wanted = literal_of({text_around(left, at, 30)});
      difference.got = found = literal_of({text_around(right, at, 30)});
    }
  }
  difference.message = fmt::format("{}expected {}, got {}",
                                   place.empty() ? "" : "at " + place + ": ", wanted, found);

  constexpr std::size_t fits_on_screen = 200;
  const auto is_long = [](const Value& value) {
    return literal_of(value, fits_on_screen).size() > fits_on_screen;
  };
  if (difference.expected.empty() && !mismatch.path.empty() &&
      (is_long(expected) || is_long(got))) {
    difference.expected = items_around(expected, mismatch.path);
    difference.got = items_around(got, mismatch.path);
  }
  return difference;
}

}  // namespace

std::optional<Difference> compare_values(const Value& expected, const Value& got,
                                         const Comparison& comparison) {
  const ValueRules rules(comparison);
  auto mismatch = rules.first_mismatch(expected, got);
  if (!mismatch) return std::nullopt;
  if (comparison.mode != Comparison::Mode::unordered || comparison.depth < 1 ||
      !expected.is<Values>()) {
    return explain_values(expected, got, std::move(*mismatch), rules);
  }
  const auto unpaired = rules.first_unpaired(expected.items(), got.items(), comparison.depth);
  if (!unpaired) return std::nullopt;
  const std::size_t index = unpaired->index;
  const std::string item = short_literal((unpaired->is_expected ? expected : got).items()[index]);
  return Difference{
      unpaired->is_expected
          ? fmt::format("expected item [{}] is missing: {}", index, item)
          : fmt::format("item [{}] matches no expected item that is left: {}", index, item)};
}

}  // namespace judge
