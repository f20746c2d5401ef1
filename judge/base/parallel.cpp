#include "base/parallel.h"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "base/error.h"
#include "base/fd.h"
#include "base/interrupt.h"

namespace judge {
namespace {

std::optional<int> cgroup_core_quota() {
  const Fd file(::open("/sys/fs/cgroup/cpu.max", O_RDONLY | O_CLOEXEC));
  std::array<char, 64> text{};
  if (!file || ::read(file.get(), text.data(), text.size() - 1) <= 0) return std::nullopt;
  char* rest = nullptr;
  const long quota = std::strtol(text.data(), &rest, 10);
  const long period = std::strtol(rest, nullptr, 10);
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<int>((quota + period - 1) / period);
}

thread_local std::atomic<int>* shared_spare_cores = nullptr;

// The threads of one call of run_workers(). The caller is the first. Whenever an item is taken and
// a core is spare, another thread is started, which gives the core back when the queue is empty.
class WorkerPool {
 public:
  WorkerPool(std::size_t count, int jobs, const std::function<void(WorkQueue&)>& worker)
      : queue_(count, [this](std::size_t left) { recruit(left); }),
        jobs_(std::max(jobs, 1)),
        worker_(worker),
        own_spare_(jobs - 1) {}

  void run() {
    work();
    std::unique_lock lock(mutex_);
    all_left_.wait(lock, [&] { return working_ == 0; });
    lock.unlock();
    threads_.clear();
    if (first_failure_) std::rethrow_exception(first_failure_);
  }

 private:
  bool take_core() {
    int cores = spare_;
    while (cores > 0 && !spare_.compare_exchange_weak(cores, cores - 1)) continue;
    return cores > 0;
  }

  void recruit(std::size_t left) {
    if (spare_ <= 0) return;
    const std::lock_guard lock(mutex_);
    for (; left > 0 && threads_.size() + 1 < jobs_ && take_core(); --left) {
      try {
        threads_.emplace_back([this] { work(); });
        ++working_;
      } catch (const std::system_error&) {
        return;  // Fewer threads do the same work.
      }
    }
  }

  void work() {
    shared_spare_cores = shared_;
    std::exception_ptr failure;
    try {
      worker_(queue_);
    } catch (...) {
      queue_.stop();
      failure = std::current_exception();
    }
    const std::lock_guard lock(mutex_);
    if (!first_failure_) first_failure_ = failure;
    // The last thread to finish keeps its core, since the caller goes on with it.
    if (--working_ > 0) ++spare_;
    all_left_.notify_one();
  }

  WorkQueue queue_;
  const std::size_t jobs_;
  const std::function<void(WorkQueue&)>& worker_;
  std::atomic<int> own_spare_;
  std::atomic<int>* const shared_ = shared_spare_cores;
  std::atomic<int>& spare_ = shared_ != nullptr ? *shared_ : own_spare_;
  std::mutex mutex_;
  std::condition_variable all_left_;
  int working_ = 1;
  std::exception_ptr first_failure_;
  std::vector<std::jthread> threads_;
};

}  // namespace

int usable_cores() {
  cpu_set_t allowed;
  const int cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                        ? CPU_COUNT(&allowed)
                        : static_cast<int>(std::thread::hardware_concurrency());
  return std::max(1, std::min(cores, cgroup_core_quota().value_or(cores)));
}

std::optional<std::size_t> WorkQueue::take() {
  throw_if_interrupted();
  const std::size_t index = next_++;
  if (index >= count_) return std::nullopt;
  on_take_(count_ - index - 1);
  return index;
}

SharedCores::SharedCores(int jobs) : spare_(jobs - 1) {
  if (shared_spare_cores == nullptr) shared_spare_cores = &spare_;
}

SharedCores::~SharedCores() {
  if (shared_spare_cores == &spare_) shared_spare_cores = nullptr;
}

void run_workers(std::size_t count, int jobs, const std::function<void(WorkQueue&)>& worker) {
  if (count > 0) WorkerPool(count, jobs, worker).run();
}

std::optional<std::size_t> first_stop(std::size_t count, int jobs,
                                      const std::function<bool(std::size_t)>& stops) {
  std::mutex mutex;
  std::optional<std::size_t> first;
  std::exception_ptr thrown_at_first;
  run_workers(count, jobs, [&](WorkQueue& queue) {
    while (const std::optional<std::size_t> index = queue.take()) {
      std::exception_ptr thrown;
      try {
        if (!stops(*index)) continue;
      } catch (const std::runtime_error&) {
        thrown = std::current_exception();
      }
      queue.stop();
      const std::scoped_lock lock(mutex);
      if (first && *first < *index) continue;
      first = index;
      thrown_at_first = thrown;
    }
  });
  if (thrown_at_first) std::rethrow_exception(thrown_at_first);
  return first;
}

void for_each_index(std::size_t count, int jobs, const std::function<void(std::size_t)>& work) {
  first_stop(count, jobs, [&](std::size_t index) {
    work(index);
    return false;
  });
}

}  // namespace judge
