#pragma once

// Reads a command of generators.yaml, such as `tree.py --size 10 {seed}`. BAPCtools splits it as a
// shell would, and derives its seed from its text.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::icpc {

// Splits as Python's shlex.split() does. Returns nothing if a quote or an escape is left open.
std::optional<std::vector<std::string>> shell_words(std::string_view command);

// `count` is the case's value of {count}, which is 1 for a rule that has no `count`. The command
// has that value and the constants filled in already.
std::uint32_t seed_of_command(std::string_view salt, std::int64_t count, std::string_view command);

bool uses_seed(const std::string& command);

// Fills in {seed}, {seed:N} and {name}. A seed wraps around at 2^31.
std::vector<std::string> arguments_with_seed(std::vector<std::string> words, std::uint32_t seed);

}  // namespace judge::icpc
