#pragma once

// Reads the marks by which a library's test file says how it is to be verified. verification-helper
// and competitive-verifier define them, and both spellings mean the same:
//
//   #define PROBLEM "https://judge.yosupo.jp/problem/aplusb"
//   # verification-helper: PROBLEM https://judge.yosupo.jp/problem/aplusb

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "base/units.h"

namespace judge {

struct TestMark {
  std::string value;  // The value has no quotes.
  Place place;
  bool is_macro = false;
};

struct TestMarks {
  std::map<std::string, TestMark> by_key;  // The last mark of each key counts.
  std::vector<TestMark> replaced;          // These name a problem, but a later mark names another.
  bool depend_on_conditions = false;       // Only the preprocessor can tell which macros hold.

  // Returns null if the file has no such mark.
  const TestMark* find(const std::string& key) const;
};

// Macros are read unless a comment names the problem, since ERROR and IGNORE are common names.
// `is_c_like` says that the text has C's comments and literals, in which a #define is no mark.
// `defined` is what `g++ -dM -E` prints for the file, and takes the place of the file's macros.
// Throws InputError for a comment that was meant as a mark, but is miswritten.
TestMarks read_test_marks(const std::string& file, std::string_view text, bool is_c_like,
                          std::optional<std::string_view> defined = std::nullopt);

// Each of these reads a mark's value. They throw InputError if they cannot.
std::string problem_named_by(const TestMark& problem);  // The name is the URL's last part.
double tolerance_of(const TestMark& error);
Duration time_limit_of(const TestMark& tle);
Bytes memory_limit_of(const TestMark& mle);

}  // namespace judge
