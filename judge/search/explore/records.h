#pragma once

// The search keeps an input if it sets a record. Each record is a question, such as "which input
// ran this branch most often?", with the best input so far. The first to answer a question sets it.

#include <cstdint>
#include <initializer_list>
#include <unordered_map>
#include <vector>

#include "search/explore/observer.h"

namespace judge {

enum class Goal : char {
  behaviour,  // a branch, a count of one or an outcome of a comparison that is new
  answer,     // a new kind of answer, the least or the greatest, or one that is found late
  border,     // a neighbour of an input whose answer is of another kind
  step,       // a number at which an answer changes, after it stayed the same
  width,      // the greatest operand of a comparison, where an overflow would show
  work,       // the greatest count of a branch, or of all
};

std::uint64_t key_of(std::initializer_list<std::uint64_t> parts);

// The records among inputs of one scale. Inputs are known by number.
class Records {
 public:
  // `appeal` settles ties. Returns whether the input now holds the record.
  bool offer(Goal goal, std::uint64_t key, Wide value, Wide appeal, std::size_t input);

  // Offers all that was seen of an input. Returns whether it set a record that was not only a tie.
  // Its behaviours are appended, each as a number that is its own among these records.
  bool offer_all(const Observation& seen, Wide appeal, std::size_t input,
                 std::vector<std::uint32_t>& behaviours);

  // Each input that holds a record of this goal, once, the most telling first.
  std::vector<std::size_t> holders(Goal goal) const;

  std::size_t size() const { return records_.size(); }

 private:
  struct Record {
    Goal goal;
    Wide best;
    Wide worst;
    Wide appeal;
    std::size_t holder;
  };

  std::uint32_t place(Goal goal, std::uint64_t key, Wide value, Wide appeal, std::size_t input);
  void offer_answer(const AnswerFacts& answer, std::uint64_t steps, Wide appeal, std::size_t input);

  std::vector<Record> records_;  // in the order in which they were first set
  std::unordered_map<std::uint64_t, std::uint32_t> places_;
  std::size_t improvements_ = 0;
};

}  // namespace judge
