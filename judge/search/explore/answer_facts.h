#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "search/draw/span.h"
#include "search/draw/vocabulary.h"

namespace judge {

// What the search knows of one answer.
struct AnswerFacts {
  std::string kind;  // what a wrong solution may tell apart: "YES", "0", "several of -1, positive"
  std::size_t digest = 0;
  std::size_t bytes = 0;
  std::size_t different_tokens = 0;
  Span numbers = Span::none();  // the least and the greatest number in it
  bool has_decimals = false;
};

// A word is a kind of its own if the vocabulary has it, as it has a reference's "IMPOSSIBLE".
AnswerFacts facts_of_answer(std::string_view text, const Vocabulary& vocabulary);

}  // namespace judge
