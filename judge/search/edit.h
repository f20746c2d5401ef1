#pragma once

#include <optional>

#include "base/random.h"
#include "search/draw/space.h"

namespace judge {

// An input of one test with one small change: to a value, a run of values, a size or an order. It
// meets the rules. None if a few tries found no such change.
std::optional<Table> edited(const Space& space, const Table& table, Random& random);

// The same, where whole strings of one name are replaced by a few words of the vocabulary or by
// one another, since two drawn strings are seldom equal. None if the input has no such strings.
std::optional<Table> respelled(const Space& space, const Table& table, Random& random);

// The same, where the change adds `gap` to one integer or takes it away. If a program compared two
// numbers that were `gap` apart, this may make them equal.
std::optional<Table> nudged(const Space& space, const Table& table, std::int64_t gap,
                            Random& random);

// The first column in which two inputs differ; -1 if there is none.
int first_different_column(const Table& one, const Table& other);

// Takes two inputs that differ in just one integer, and by more than 1. Returns a legal input
// between them: the one halfway, or the one next to `from`.
enum class Stride : char { halfway, one_step };
std::optional<Table> between(const Space& space, const Table& from, const Table& to, Stride stride);

}  // namespace judge
