#pragma once

#include <map>
#include <string>

namespace judge {

// A file that came with a class's submissions and has no grade.
struct Ungraded {
  enum class Kind : char {
    stray,    // It is nobody's solution.
    refused,  // It may be somebody's, but cannot be graded as it is.
    pending,  // Nothing is known against it, and another run may grade it.
  };

  std::string path;  // The path and the reason are printable.
  std::string reason;
  Kind kind = Kind::refused;

  bool is_submission() const { return kind != Kind::stray; }
};

// The student to whom a submission belongs, when a class is graded by student. Both strings are
// printable.
struct Owner {
  std::string student;
  std::string note;  // which upload counts, or why there is nothing to grade
};
using Owners = std::map<std::string, Owner, std::less<>>;  // The key is the submission's path.

}  // namespace judge
