#include "search/line_coverage.h"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Gcov, ALineOfATemplateCountsAsRunIfAnyInstantiationRanIt) {
  constexpr std::string_view report = R"(        -:    0:Source:other.h
    #####:    2:int unused() { return 1; }
        -:    0:Source:main.cpp
       1*:    1:template <class T> T f(T x) { return x; }
------------------
_Z1fIlET_S0_:
    #####:    1:template <class T> T f(T x) { return x; }
------------------
    #####:    2:  puts("a: 3: b");
    =====:    3:  catch (...) {}
    #####:    4:}
)";
  EXPECT_EQ(lines_not_run_in(report, "main.cpp"), std::vector{2});
}

}  // namespace
}  // namespace judge
