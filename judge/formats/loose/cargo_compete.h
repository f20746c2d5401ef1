#pragma once

// Reads the test suites that cargo-compete keeps as testcases/NAME.yml.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// Returns the suite of the source called `name`. `folder` is a package's top, its src or its
// src/bin.
std::optional<fs::path> cargo_compete_file_of(const fs::path& folder, const std::string& name);

// A suite may name a folder of more samples under `extend`.
struct SuiteExtension {
  fs::path folder;
  std::shared_ptr<const CaseSettings> settings;
};

// Adds the suite's cases, its time limit and its way to compare answers. Throws InputError.
std::vector<SuiteExtension> add_cargo_compete_suite(Problem& problem, const fs::path& file);

}  // namespace judge
