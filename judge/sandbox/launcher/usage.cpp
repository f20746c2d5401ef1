#include "sandbox/launcher/usage.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <string>
#include <vector>

#include "sandbox/launcher/proc_file.h"
#include "sandbox/launcher/protocol.h"

namespace judge::launcher {
namespace {

constexpr std::uint64_t kernel_memory_per_thread = 24 << 10;

// The part of a `stat` file after the name, which may hold any character.
class StatFields {
 public:
  explicit StatFields(const std::string& folder) : text_(read_proc_file(folder + "/stat")) {
    text_.erase(0, text_.rfind(')') + 2);
  }

  bool is_busy() const { return text_.starts_with('R') || text_.starts_with('D'); }
  std::uint64_t page_faults() const { return number(10); }
  std::uint64_t ticks_of_ended_children() const { return number(16) + number(17); }
  std::uint64_t threads() const { return number(20); }

 private:
  // Fields are numbered as in proc(5), where the first number after the state is field 4.
  std::uint64_t number(int field) const {
    std::string_view rest = text_;
    for (int skipped = 4; skipped < field; ++skipped) take_number(rest);
    return take_number(rest);
  }

  std::string text_;
};

std::uint64_t status_bytes(std::string_view status, std::string_view label) {
  status.remove_prefix(std::min(status.find(label), status.size()));
  return take_number(status) << 10;
}

// Returns false if this thread has ended, and so shows no memory.
bool read_memory(const std::string& thread, const StatFields& process, std::uint64_t limit,
                 Usage& usage) {
  const std::string status = read_proc_file(thread + "/status");
  const std::uint64_t resident = status_bytes(status, "\nVmRSS:");
  if (resident == 0) return false;
  usage.memory = resident + status_bytes(status, "\nVmSwap:") + status_bytes(status, "\nVmPTE:") +
                 process.threads() * kernel_memory_per_thread;
  usage.stack = status_bytes(status, "\nVmStk:");

  // Pages of a shared anonymous mapping stay in memory when it is unmapped in part, and nothing
  // reports them. Each one cost a page fault, so the faults bound them.
  const std::uint64_t faulted = process.page_faults() * getpagesize();
  if (faulted > limit && maps_a_deleted_file(thread, "/dev/zero")) {
    usage.memory = std::max(usage.memory, faulted);
  }
  return true;
}

std::int64_t cpu_time_of(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
}

void append_children(const std::string& process, std::vector<pid_t>& pids) {
  const std::string threads = process + "/task/";
  for (const std::string& thread : entries_of(threads)) {
    const std::string children = read_proc_file(threads + thread + "/children");
    for (std::string_view rest = children; rest.size() > 1;) {
      pids.push_back(static_cast<pid_t>(take_number(rest)));
    }
  }
}

// Whether the thread is blocked in a call that no descriptor and no other process can end.
bool waits_only_for_time_or_threads(const std::string& thread) {
  const std::string call = read_proc_file(thread + "/syscall");  // its number, then its arguments
  if (call.find_first_of("0123456789") != 0) return false;
  std::string_view arguments = call;
  switch (take_number(arguments)) {
    case SYS_futex:
    case SYS_nanosleep:
    case SYS_clock_nanosleep: return true;
#ifdef SYS_select
    case SYS_select:
#endif
    case SYS_pselect6: return arguments.starts_with(" 0x0 ");
    default: return false;
  }
}

}  // namespace

Usage usage_of_process(pid_t pid, std::uint64_t memory_limit) {
  const std::string folder = "/proc/" + std::to_string(pid);
  const StatFields process(folder);
  const auto children_time = static_cast<std::int64_t>(process.ticks_of_ended_children()) *
                             1'000'000 / sysconf(_SC_CLK_TCK);
  Usage usage{.cpu_time = cpu_time_of(pid) + children_time,
              .tasks = process.threads(),
              .is_busy = process.is_busy()};
  bool has_memory = read_memory(folder, process, memory_limit, usage);
  if (usage.tasks <= 1 || (has_memory && usage.is_busy)) return usage;

  const std::string threads = folder + "/task/";
  for (const std::string& thread : entries_of(threads)) {
    has_memory = has_memory || read_memory(threads + thread, process, memory_limit, usage);
    usage.is_busy = usage.is_busy || StatFields(threads + thread).is_busy();
    if (has_memory && usage.is_busy) break;
  }
  return usage;
}

Usage usage_of_descendants(std::uint64_t memory_limit) {
  std::vector<pid_t> pids;
  append_children("/proc/self", pids);
  Usage total;
  for (std::size_t i = 0; i < pids.size() && total.tasks <= most_tasks; ++i) {
    const Usage usage = usage_of_process(pids[i], memory_limit);
    total.cpu_time += usage.cpu_time;
    total.memory += usage.memory;
    total.tasks += usage.tasks;
    total.is_busy = total.is_busy || usage.is_busy;
    append_children("/proc/" + std::to_string(pids[i]), pids);
  }
  return total;
}

std::uint64_t most_written_by(pid_t pid) {
  const std::string folder = "/proc/" + std::to_string(pid);
  const std::string counters = read_proc_file(folder + "/io");
  if (counters.empty()) return UINT64_MAX;
  std::string_view rest = counters;
  take_number(rest);  // the bytes read
  return take_number(rest) + StatFields(folder).page_faults() * getpagesize();
}

bool is_own_thread_busy(pid_t thread) {
  return StatFields("/proc/self/task/" + std::to_string(thread)).is_busy();
}

bool is_sleeping(pid_t pid) {
  const std::string folder = "/proc/" + std::to_string(pid);
  if (read_proc_file(folder + "/wchan").ends_with("nanosleep")) return true;
  // Java sleeps on a futex, and Python before 3.11 in a select of no descriptors.
  const std::vector<std::string> threads = entries_of(folder + "/task");
  return !threads.empty() && std::ranges::all_of(threads, [&](const std::string& thread) {
    return waits_only_for_time_or_threads(folder + "/task/" + thread);
  });
}

}  // namespace judge::launcher
