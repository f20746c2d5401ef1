#include "base/parallel.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace judge {
namespace {

TEST(Parallel, HandsOutEachIndexOnce) {
  std::vector<std::atomic<int>> visits(5000);
  run_workers(visits.size(), 4, [&](WorkQueue& queue) {
    while (const auto index = queue.take()) ++visits[*index];
  });
  for (const auto& count : visits) ASSERT_EQ(count, 1);
}

TEST(Parallel, RethrowsAWorkersFailure) {
  const auto fail_on_seven = [](WorkQueue& queue) {
    while (const auto index = queue.take()) {
      if (index == 7U) throw std::range_error("seven");
    }
  };
  EXPECT_THROW(run_workers(100, 3, fail_on_seven), std::range_error);
}

}  // namespace
}  // namespace judge
