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
  report_idle,    // ignored unless a run is under way
  // From the launcher.
  ready,    // answers set_up
  scratch,  // the scratch folder's descriptor; answers renew_scratch
  idle,     // the run is blocked; answers report_idle
  ended,    // Outcome, stdout, answer, stderr; a file for each of the first two that spilled
  failed,   // the reason; the launcher then exits
};

enum class Confinement : char { namespaces, landlock, none };

constexpr unsigned nobody = 65534;

// The seccomp filter holds this number wherever the run's own process id must be filled in.
constexpr std::uint32_t own_pid_placeholder = 0x7E57C0DE;

constexpr unsigned call_key_argument = 4;

// The interactor's side in a dialogue. The solution is not charged for the time that this side
// sleeps.
constexpr int interactors_side = 1;

constexpr int answer_descriptor = 3;
constexpr std::uint64_t most_scratch_files = 4096;
constexpr std::uint64_t most_tasks = 1024;

// The scratch folder's name within the box folder. Under namespaces, both exist only inside the
// box.
constexpr const char* scratch_name = "work";

struct Setup {
  Confinement confinement;
  bool become_nobody;
  bool allows_children;
  std::uint64_t call_key;  // See keyed_call.h.
};

// Times are in microseconds and sizes in bytes.
struct Request {
  std::int64_t cpu_limit;
  std::int64_t stall_limit;  // limits CPU time plus time spent blocked
  std::int64_t ceiling;      // limits wall time
  std::uint64_t memory_limit;
  std::uint64_t stack_limit;
  std::uint64_t output_limit;
  std::uint64_t scratch_limit;
  bool sums_output;  // See RunLimits.
  // In a dialogue this is 0 or 1, and otherwise -1. It is the slot of the shared clock file in
  // which this side says how long it has been busy, so that the other side is not charged for
  // waiting.
  int side;
  bool ignores_broken_pipe;
  bool is_given_errors;  // Whether a descriptor for stderr follows the dialogue's.
};

// The limit that the run passed first, if the launcher saw it pass one.
enum class Stop : char { none, cpu, stalled, memory, tasks, output, scratch, ceiling, cancelled };

struct Outcome {
  int wait_status;
  Stop stop;
  std::int64_t cpu_time;
  std::int64_t wall_time;
  std::uint64_t peak_memory;
  std::uint64_t stack_size;  // the largest that was sampled
  bool output_spilled;
  bool answer_spilled;
};

}  // namespace judge::launcher
