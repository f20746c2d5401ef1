#pragma once

// A recipe says how a test case is made, in place of storing it. The readers of all formats write
// recipes, and authoring/recipes.h follows them.

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// The digests of a case's input and answer, as a lock file has them.
struct Digests {
  std::string input;
  std::string output;

  bool operator==(const Digests&) const = default;
};

struct CaseRecipe {
  // The tool that defines the recipe, and so how its generator is run and where its lock is.
  enum class Tool : char {
    judge,            // What the generator prints is read as clean text. The lock is tests.lock.
    library_checker,  // It is taken byte for byte. The lock is `sha256`.
    bapctools,        // The generator may also write testcase.in and testcase.ans. It has no lock.
  };

  // It has its whole command line. There is none if the input is given.
  std::optional<ProblemProgram> generator;
  // The command lines to try in turn if the generator fails.
  std::vector<std::vector<std::string>> retries;
  Tool tool = Tool::judge;
  Place place;  // It is empty if the case's group and line tell it.

  // What is given here takes the place of what is made.
  std::optional<Blob> input;
  std::optional<Blob> answer;

  // Where the answer comes from if it is neither given nor written by the generator.
  enum class Answering : char { solution, left_empty, impossible };
  Answering answering = Answering::solution;
  fs::path solution;  // An empty path stands for the reference.

  std::optional<Digests> sha256;
  bool is_a_repeat = false;  // It has another case's input on purpose.

  // The files that the other tool made of this recipe, if they are there.
  std::optional<Blob> stored_input;
  std::optional<Blob> stored_answer;
};

}  // namespace judge
