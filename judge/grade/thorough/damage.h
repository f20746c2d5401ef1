#pragma once

// Damages a right input or answer in several ways, to see whether a validator or a checker notices.

#include <map>
#include <string_view>

#include "problem/codec.h"

namespace judge {

enum class Damage : char { emptied, cut_short, lengthened, junk, huge, negative };

// Returns text such as "is cut short".
std::string_view damage_in_words(Damage damage);

// Returns the data after each kind of damage that changes it. Typed values keep their types.
std::map<Damage, Data> damaged(const Codec& codec, const Data& data);

}  // namespace judge
