#pragma once

// Other tools' formats are defined by these hash functions. Both return lower-case hex digits.

#include <string>

#include "base/blob.h"

namespace judge {

std::string sha256_of(const Blob& bytes);
std::string sha512_of(const Blob& bytes);

}  // namespace judge
