#pragma once

// Reads info.toml, which describes a problem of Library Checker. The format is defined by
// generate.py in the repository yosupo06/library-checker-problems.

#include <map>
#include <string>
#include <variant>
#include <vector>

#include "base/error.h"
#include "base/files.h"
#include "problem/expectation.h"

namespace judge::library_checker {

constexpr const char* info_file_name = "info.toml";

// An entry names a generator in gen/ that is run `count` times, or `count` stored inputs.
struct TestEntry {
  fs::path name;
  int count = 0;
  Place place;
};

struct SolutionEntry {
  fs::path name;  // The file lies in sol/.
  Expectation expectation;
  bool is_function = false;  // It is built together with the folder grader/.
};

using Parameter = std::variant<long long, double, std::string>;

struct Info {
  std::string title;
  Duration time_limit{};
  fs::path checker;
  fs::path verifier;
  std::vector<TestEntry> tests;
  std::vector<SolutionEntry> solutions;
  std::map<std::string, Parameter> parameters;
};

// Adds a warning for each key that means nothing. Throws InputError.
Info read_info_file(const fs::path& file, std::vector<Diagnostic>& warnings);

}  // namespace judge::library_checker
