#pragma once

// The `sandbox` module runs a program that cannot be trusted, and measures it. A RunSpec goes in
// and a RunResult comes out (run.h); what the result means is for `grade` to decide.
//
// A Box is the judge's handle on one sandbox. The confining and measuring are done by a small
// separate program, the launcher (launcher/main.cpp), to which the Box sends messages
// (launcher/protocol.h). The other headers prepare what the launcher is told:
//
// isolation.h        whether namespaces or Landlock confine the runs
// view.h, layout.h   which files a run can read, and at which paths
// syscall_filter.h   which system calls it can make
// scratch_folder.h   the one folder in which it can write

#include <optional>

#include "sandbox/host_process.h"
#include "sandbox/layout.h"
#include "sandbox/run.h"
#include "sandbox/scratch_folder.h"

namespace judge {

namespace launcher {
class Incoming;
class Outgoing;
}  // namespace launcher

// A sandbox that is set up once and serves many runs, for one thread at a time. Each run is a fresh
// process with an empty scratch folder. Every wait throws Interrupted on Ctrl-C, and JudgeError if
// the box fails. After either, the Box can only be destroyed.
class Box {
 public:
  Box(Isolation isolation, const BoxSpec& spec);
  ~Box();

  // Starts a run and waits for it. A run that passes the ceiling on wall time is tried once more,
  // since the machine's load is the likely cause.
  RunResult run(const RunSpec& spec);

  // start() and finish() are the two halves of run(), for two runs that talk to each other.
  void start(const RunSpec& spec);
  // The descriptor becomes readable when finish() would not wait.
  int end_event() const { return socket_.read_end.get(); }
  void cancel();
  // Returns the result once the run has ended, or nothing as soon as the run is blocked.
  std::optional<RunResult> finish_unless_blocked();
  RunResult finish();

  // The scratch folder holds what the last run left behind.
  const ScratchFolder& scratch() const { return scratch_.value(); }

 private:
  void send(const launcher::Outgoing& message);
  launcher::Incoming receive();
  void prepare_scratch(const RunSpec& spec);
  RunResult result_of(launcher::Incoming& message) const;

  BoxLayout layout_;
  Pipe socket_;  // The judge's end is `read_end`.
  HostProcess launcher_;
  std::optional<ScratchFolder> scratch_;
  Bytes scratch_limit_;
  Fd watched_input_;
};

}  // namespace judge
