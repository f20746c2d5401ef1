#pragma once

// What the judge and a launcher say to each other, over a packet socket that is the launcher's
// stdin. Each message is a Kind, then the fields and descriptors listed beside it.

#include <cstdint>

namespace judge::launcher {

enum class Kind : char {
  // From the judge.
  set_up,         // Setup, box folder, three seccomp filters, readable paths, their places
  renew_scratch,  // its capacity in bytes
  run,            // Request, command, environment, fork server; stdin, and in a dialogue more
  cancel,         // ignored unless a run is under way
  report_idle,    // likewise
  // From the launcher.
  ready,    // answers set_up
  scratch,  // the scratch folder's descriptor; answers renew_scratch
  idle,     // the run is blocked; answers report_idle
  ended,    // Outcome, stdout, answer, stderr; a file for each of the first two that spilled
  failed,   // the reason; the launcher then exits
};

enum class Confinement : char { namespaces, landlock, none };

constexpr unsigned nobody = 65534;

// Stands in the seccomp filter for the run's own process id.
constexpr std::uint32_t own_pid_placeholder = 0x7E57C0DE;

constexpr unsigned call_key_argument = 4;

// In a dialogue. The solution is not charged for this side's sleep either.
constexpr int interactors_side = 1;

constexpr int answer_descriptor = 3;
constexpr std::uint64_t most_scratch_files = 4096;
constexpr std::uint64_t most_tasks = 1024;

// Within the box folder, which under namespaces exists only inside the box.
constexpr const char* scratch_name = "work";

struct Setup {
  Confinement confinement;
  bool become_nobody;
  bool allows_children;
  std::uint64_t call_key;  // see keyed_call.h
};

// Times are in microseconds and sizes in bytes.
struct Request {
  std::int64_t cpu_limit;
  std::int64_t stall_limit;  // on CPU time plus time spent blocked
  std::int64_t ceiling;      // on wall time
  std::uint64_t memory_limit;
  std::uint64_t stack_limit;
  std::uint64_t output_limit;
  std::uint64_t scratch_limit;
  // In a dialogue, 0 or 1: where in the shared clock file this side says how long it has been
  // busy, so that the other side's wait for it does not count. Otherwise -1.
  int side;
  bool ignores_broken_pipe;
  bool is_given_errors;  // a descriptor for stderr follows the dialogue's
};

// The limit that the run passed first, if the launcher saw it pass one.
enum class Stop : char { none, cpu, stalled, memory, tasks, output, scratch, ceiling, cancelled };

struct Outcome {
  int wait_status;
  Stop stop;
  std::int64_t cpu_time;
  std::int64_t wall_time;
  std::uint64_t peak_memory;
  std::uint64_t stack_size;  // when last seen
  bool output_spilled;
  bool answer_spilled;
};

}  // namespace judge::launcher
