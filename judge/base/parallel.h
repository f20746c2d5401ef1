#pragma once

// Parallel loops. They can be nested, as with solutions and their cases, and still keep to one
// budget of threads.

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <utility>

namespace judge {

// Returns how many cores this process may use, by its affinity and its cgroup's quota.
int usable_cores();

// Hands out the indices below a count, in order, each once.
class WorkQueue {
 public:
  // `on_take` is called for each index handed out, with the number of indices that are left.
  WorkQueue(std::size_t count, std::function<void(std::size_t)> on_take)
      : count_(count), on_take_(std::move(on_take)) {}

  // Returns the next index, or nothing when the queue is empty or stopped. Throws Interrupted.
  std::optional<std::size_t> take();
  void stop() { next_ = count_; }

 private:
  std::size_t count_;
  std::function<void(std::size_t)> on_take_;
  std::atomic<std::size_t> next_ = 0;
};

// While a SharedCores exists, this thread's calls of run_workers() and all calls nested in them use
// at most `jobs` threads together. The outermost loop gets the threads first, and inner loops get
// them as it runs out of items. A SharedCores made inside another has no effect.
class SharedCores {
 public:
  explicit SharedCores(int jobs);
  SharedCores(const SharedCores&) = delete;
  SharedCores& operator=(const SharedCores&) = delete;
  ~SharedCores();

 private:
  std::atomic<int> spare_;
};

// Runs `worker` on up to `jobs` threads, this one among them, over one queue of `count` items.
// The first exception stops the queue, and is rethrown once every worker has ended.
void run_workers(std::size_t count, int jobs, const std::function<void(WorkQueue&)>& worker);

// Returns the least index below `count` at which `stops` is true. It works in parallel, but returns
// or throws what a plain loop would.
std::optional<std::size_t> first_stop(std::size_t count, int jobs,
                                      const std::function<bool(std::size_t)>& stops);

// Calls `work` for every index in parallel. If several calls throw, the least index wins.
void for_each_index(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

}  // namespace judge
