#pragma once

// The loader refuses files above these sizes. docs/setting/problems.md states them.

#include "base/units.h"

namespace judge {

constexpr Bytes most_settings_file_size = mebibytes(1);
constexpr Bytes most_case_file_size = mebibytes(64);
constexpr Bytes most_plain_form_file_size = mebibytes(256);

}  // namespace judge
