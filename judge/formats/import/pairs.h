#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

struct FilePair {
  fs::path input;
  fs::path answer;
  std::string folder;  // of the pair, without the words that tell inputs from answers
  std::string name;    // likewise
};

// Matches inputs with answers by name, in natural order, and leaves the other names in `files`.
std::vector<FilePair> take_pairs(std::vector<fs::path>& files);

// Whether the name is such as 1.in, input1.txt or in/1.txt.
bool is_named_as_an_input(const fs::path& file);

// Reads a folder of input and answer files; with a function, they hold the plain form.
// Throws InputError if there is no pair.
Draft read_pairs(const fs::path& folder, const std::optional<Function>& function);

}  // namespace judge
