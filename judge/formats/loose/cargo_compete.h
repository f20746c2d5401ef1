#pragma once

// Reads the test suites that cargo-compete keeps as testcases/NAME.yml.

#include <memory>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Returns the package's testcases folder. `folder` is the package's top, its src or its src/bin.
fs::path cargo_compete_folder_of(const fs::path& folder);

// Whether the file is YAML that declares one of cargo-compete's types of suite.
bool is_cargo_compete_suite(const fs::path& file);

// A suite may name a folder of more samples under `extend`.
struct SuiteExtension {
  fs::path folder;
  std::string inputs;  // These two are globs, as in .gitignore. Either may be empty.
  std::string answers;
  std::shared_ptr<const CaseSettings> settings;
};

// Whether a glob of an extension matches a path that is relative to the extension's folder.
bool matches_suite_glob(const std::string& glob, const fs::path& path);

// Adds the suite's cases, its time limit and its way to compare answers. Throws InputError.
std::vector<SuiteExtension> add_cargo_compete_suite(Problem& problem, const fs::path& file);

}  // namespace judge
