#pragma once

// Imports a package from Polygon, Codeforces's tool for setters. Its problem.xml lists everything:
// polygon.cpp reads the programs, tests.cpp the tests and groups, and statement.cpp the statement.

#include "formats/import/draft.h"

namespace judge {

bool is_polygon_package(const fs::path& folder);

// Reads the package as a draft of a native problem. Throws InputError.
Draft read_polygon(const fs::path& folder);

}  // namespace judge
