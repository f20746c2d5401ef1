#pragma once

// What a Box is asked to run, and what it reports afterwards.

#include <optional>
#include <string>
#include <vector>

#include "base/blob.h"
#include "base/units.h"
#include "sandbox/launcher/protocol.h"

namespace judge {

struct RunLimits {
  Duration cpu_time = std::chrono::seconds(10);
  Bytes memory = mebibytes(1024);
  Bytes output = mebibytes(64);   // This limits stdout and the answer separately.
  Bytes scratch = mebibytes(64);  // The files handed in do not count.
  std::optional<Bytes> stack;     // By default the stack may take all of `memory`.
  // This limits CPU time plus time spent blocked, which stops a run that sleeps or deadlocks. The
  // default is twice `cpu_time`, plus a second.
  std::optional<Duration> stall;
  // Whether stdout, stderr and the answer share `output`, and also count against `scratch`.
  bool sums_output = false;
  bool may_write_files = true;  // if not, the scratch folder is read-only
};

// The streams of one of two runs that talk to each other, or of a run that talks with the user. The
// descriptors are borrowed.
struct DialogueSide {
  int input;  // With -1, the run reads RunSpec::input.
  int output;
  int clock;     // Both sides share this file, which starts empty.
  int side = 0;  // The solution is side 0, and the interactor is side 1.
  bool ignores_broken_pipe = false;
  // This is set only for a run that talks with the user. Its stderr then goes here, and it has no
  // ceiling on wall time.
  int errors = -1;
};

struct RunSpec {
  // The first word is a path. Here and in `environment`, {scratch} and each shared folder's {name}
  // are replaced by that folder's path in the box.
  std::vector<std::string> command;
  // These NAME=value settings add to, or override, a small fixed environment.
  std::vector<std::string> environment;
  // The command of an interpreter to keep warm and to fork this run from. See
  // launcher/fork_server.h.
  std::vector<std::string> fork_server;
  RunLimits limits;
  Blob input;
  bool watches_input = false;            // Whether to fill in RunResult::read_input.
  std::optional<DialogueSide> dialogue;  // A dialogue replaces the captured streams.
  // These files are put in the scratch folder. A name that ends in / makes a folder.
  std::vector<NamedBlob> files;
};

using Stop = launcher::Stop;

// Facts about a run. What they mean is for the caller to decide.
struct RunResult {
  int exit_code = 0;
  int signal = 0;
  Stop stop = Stop::none;
  Duration cpu_time{};
  Duration wall_time{};
  Bytes peak_memory;
  Bytes stack_size;         // the largest that was sampled; 0 for a short run
  Blob output;              // stdout
  Blob answer;              // descriptor 3, which drivers write to
  std::string errors;       // the beginning and the end of stderr
  bool read_input = false;  // Whether it read stdin, even through /dev/stdin or a mapping.

  bool exited() const { return stop == Stop::none && signal == 0; }
  bool succeeded() const { return exited() && exit_code == 0; }
};

}  // namespace judge
