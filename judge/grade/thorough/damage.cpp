#include "grade/thorough/damage.h"

#include <array>
#include <cstdint>
#include <limits>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::array all_damages{Damage::emptied, Damage::cut_short, Damage::lengthened,
                                 Damage::junk,    Damage::huge,      Damage::negative};
constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view junk_word = "?#!junk";

// A number is checked only if it is read, and the last one is the likeliest to be skipped.
std::string with_last_number(std::string text, std::string_view number) {
  const std::size_t digit = text.find_last_of("0123456789");
  if (digit == std::string::npos) return text;
  const std::size_t start = text.find_last_of(blanks, digit) + 1;
  return text.replace(start, text.find_first_of(blanks, digit) - start, number);
}

std::string damaged_text(const std::string& text, Damage damage) {
  const std::string_view words = trim_end(text);
  switch (damage) {
    case Damage::emptied: return "";
    case Damage::cut_short: return text.substr(0, words.find_last_of(blanks) + 1);
    case Damage::lengthened: return std::string(words) + "\n7\n";
    case Damage::junk: return std::string(junk_word) + '\n';
    case Damage::huge: return with_last_number(text, std::string(30, '9'));
    case Damage::negative: return with_last_number(text, "-999999999999999999");
  }
  return text;
}

void damage_items(Values& items, Damage damage);

void damage_value(Value& value, Damage damage) {
  if (auto* items = std::get_if<Values>(&value.data)) return damage_items(*items, damage);
  if (auto* text = std::get_if<std::string>(&value.data)) {
    if (damage == Damage::emptied) text->clear();
    if (damage == Damage::cut_short && !text->empty()) text->pop_back();
    if (damage == Damage::junk) *text = junk_word;
  } else if (damage == Damage::huge || damage == Damage::negative) {
    const std::int64_t most = std::numeric_limits<std::int32_t>::max();
    const std::int64_t sign = damage == Damage::huge ? 1 : -1;
    if (value.is<std::int64_t>()) value.data = sign * most;
    if (value.is<double>()) value.data = static_cast<double>(sign) * 1e300;
  }
}

void damage_items(Values& items, Damage damage) {
  if (items.empty()) return;
  switch (damage) {
    case Damage::emptied: return items.clear();
    case Damage::cut_short: return items.pop_back();
    case Damage::lengthened: return items.push_back(Value(items.back()));
    default: return damage_value(items.back(), damage);
  }
}

}  // namespace

std::string_view damage_in_words(Damage damage) {
  constexpr std::array words{"is empty", "is cut short",      "has an item more",
                             "is junk",  "has a huge number", "has a hugely negative number"};
  return words.at(static_cast<std::size_t>(damage));
}

std::map<Damage, Data> damaged(const Codec& codec, const Data& data) {
  std::map<Damage, Data> all;
  if (!codec.is_typed()) {
    const std::string text = data.bytes.read_all();
    for (const Damage damage : all_damages) {
      std::string changed = damaged_text(text, damage);
      if (trim(changed) != trim(text)) all[damage] = {Blob(std::move(changed))};
    }
    return all;
  }
  const Values values = codec.values(data);
  for (const Damage damage : all_damages) {
    Values changed = values;
    for (Value& value : changed) damage_value(value, damage);
    if (changed != values) all[damage] = codec.data(changed);
  }
  return all;
}

}  // namespace judge
