#pragma once

// The test suites that cargo-compete keeps as testcases/NAME.yml.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace judge {

// The suite of the source called `name` in `folder`, which is a package's top, src or src/bin.
std::optional<fs::path> cargo_compete_file_of(const fs::path& folder, const std::string& name);

// A folder of more samples, which a suite names under `extend`.
struct SuiteExtension {
  fs::path folder;
  std::shared_ptr<const CaseSettings> settings;
};

// Adds the suite's cases, its time limit and its way to compare answers. Throws InputError.
std::vector<SuiteExtension> add_cargo_compete_suite(Problem& problem, const fs::path& file);

}  // namespace judge
