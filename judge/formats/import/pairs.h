#pragma once

// Matches input files with their answers by name. `import` and `test` both use it.

#include <optional>
#include <string>
#include <vector>

#include "formats/import/draft.h"

namespace judge {

struct FilePair {
  fs::path input;
  fs::path answer;
  // Neither of these has the words that tell an input from an answer.
  std::string folder;
  std::string name;
};

// Takes the pairs out of `files`, and returns them in natural order. The other names stay in
// `files`.
std::vector<FilePair> take_pairs(std::vector<fs::path>& files);

// Whether the name has a form such as 1.in, input1.txt or in/1.txt.
bool is_named_as_an_input(const fs::path& file);

// Whether the name has a form such as 1.out, output1.txt or out/1.txt.
bool is_named_as_an_answer(const fs::path& file);

// Whether the file is hidden and named as an input, and is no ._NAME that macOS has left.
bool is_hidden_input(const fs::path& file);

// Reads a folder of input and answer files; with a function, they hold the plain form.
// Throws InputError if there is no pair.
Draft read_pairs(const fs::path& folder, const std::optional<Function>& function);

}  // namespace judge
