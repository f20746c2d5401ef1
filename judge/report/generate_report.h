#pragma once

// Reports on `generate`: the cases that it added, the sizes that they reach and how their answers
// vary.

#include <string>

#include "search/generate.h"

namespace judge {

// `total` is the number of cases that the problem has afterwards.
std::string generation_json(const Problem& problem, const GenerateRequest& request,
                            const Generation& outcome, std::size_t total);
std::string generation_text(const Problem& problem, const GenerateRequest& request,
                            const Generation& outcome, std::size_t total);

}  // namespace judge
