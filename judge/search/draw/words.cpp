// This part of Filler meets the rules about whole strings that no single pattern states, such as
// `s != t` and `op == "add" and x > 0 or op == "pop" and x == 0`. It checks each drawn string
// against them, and replaces one that fails.

#include <algorithm>
#include <string>

#include "base/interrupt.h"
#include "base/text.h"
#include "search/draw/filler.h"

namespace judge {
namespace {

// A string is replaced this many times before the draw is given up.
constexpr int tries_at_a_word = 200;
// One string in so many is replaced although it may fit, so that each side of an `or` gets a turn.
constexpr int rarity_of_other_spellings = 8;

}  // namespace

std::string Filler::other_word(int slot, std::size_t length, const Values& members) {
  if (!members.empty()) return members[random_.below(members.size())].as<std::string>();
  const Slot& about = space_.slots[slot];
  const Automaton& spelling = *about.spellings[random_.below(about.spellings.size())];
  // The old length suits the other rules best, so the new one is mostly near it.
  if (random_.one_in(2)) length += random_.below(3);
  std::string word(spelling.length_near(length, {0, most_drawn_bytes}).value_or(0), 'a');
  for (char& c : word) c = static_cast<char>('a' + random_.below(26));
  spelling.fit(word, random_);
  if (about.automaton && about.automaton->can_end_in(about.automaton->start(), word.size()))
    about.automaton->fit(word, random_);
  return word;
}

void Filler::fit_words(int slot, const Values& members) {
  const int axis = shape_.columns[slot].measures;
  const bool may_hold_blanks = shape_.find(shape_.columns[slot].name)->may_hold_blanks;
  std::vector<std::string>& words = narrower.words[slot];
  const auto fits = [&](std::size_t row) {
    const Span length = Span::of(words[row].size()) & space_.bounds[slot];
    return (may_hold_blanks || std::ranges::none_of(words[row], is_space)) &&
           !narrower.narrow_cell(slot, row, length, space_.uses[slot]).is_empty();
  };
  Table::Cells characters;
  for (std::size_t row = 0; row < table[slot].size(); ++row) {
    throw_if_interrupted();
    std::string& word = words.emplace_back(table.value_at(slot, row).as<std::string>());
    if (!table.is_present(slot, row)) continue;
    const std::size_t length = word.size();
    if (style_.values == ValueStyle::varied && random_.one_in(rarity_of_other_spellings))
      word = other_word(slot, length, members);
    for (int tries = 0; !fits(row); ++tries) {
      if (tries == tries_at_a_word) throw DeadEnd{slot};
      word = other_word(slot, length, members);
    }
    put(slot, row, word.size());
    for (const unsigned char c : word) characters.push_back(c);
  }
  if (space_.is_lone(slot) && !words.empty()) narrower.bounds[slot] = Span::of(words[0].size());
  table.measure(axis);
  narrower.known[slot + 1].assign(characters.size(), true);
  table[slot + 1] = std::move(characters);
}

}  // namespace judge
