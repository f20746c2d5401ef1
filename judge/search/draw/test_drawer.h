#pragma once

#include <vector>

#include "search/draw/narrower.h"
#include "search/draw/style.h"

namespace judge {

struct DrawnTest {
  Table table;               // The table holds one test, if the shape has tests.
  std::vector<Span> bounds;  // The test's scalars and sums are single points here.
};

// Draws one test within these bounds and demands. It is not yet checked. Throws DeadEnd.
DrawnTest draw_test(const Space& space, const Style& style, std::vector<Span> bounds,
                    std::vector<Demand> demands, Random& random);

}  // namespace judge
