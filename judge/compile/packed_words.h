#pragma once

// Turns a list of strings, which may hold any bytes, into one string and back.

#include <string>
#include <string_view>

#include "languages/language.h"

namespace judge {

std::string packed_words(const Words& words);
Words unpacked_words(std::string_view bytes);

}  // namespace judge
