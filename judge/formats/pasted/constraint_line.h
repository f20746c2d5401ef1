#pragma once

// Reads one line of a page's constraints. Each sentence that is understood has a row in the table
// of page_rules_test.cpp. A wording that could mean two things gets no reading.

#include <string>
#include <vector>

#include "formats/pasted/page_names.h"

namespace judge {

// Whether the statement speaks of edges that have a direction, or of edges that have none.
enum class Edges : char { unstated, directed, undirected };

Edges edges_in(const std::string& statement);

// Returns the line's possible readings. A reading has one rule on each line, and may fail to parse.
// It is empty if the line only defines a name. There are two readings only where the examples can
// tell them apart, such as vertices from 0 and vertices from 1.
std::vector<std::string> readings_of(const std::string& line, const PageNames& names, Edges edges);

}  // namespace judge
