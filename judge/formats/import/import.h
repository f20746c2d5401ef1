#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/files.h"
#include "base/units.h"
#include "problem/problem.h"

namespace judge {

struct Imported {
  fs::path folder;
  std::string format;
  std::string title;
  std::string signature;  // empty in a stdin/stdout problem
  IoFiles io;
  std::vector<std::string> groups;
  std::size_t case_count = 0;
  std::size_t solution_count = 0;
  std::vector<fs::path> programs;  // the solutions too, from the folder
  std::vector<std::string> omissions;
  std::vector<std::string> unchecked_constraints;
};

// The time limit that an ICPC package's solutions earn it; none if they cannot be timed.
using TimeLimitFinder = std::function<std::optional<Duration>(const fs::path& package)>;

// Has the reference of a new problem answer its blank cases, and locks its recipes. Throws.
using CaseAnswerer = std::function<void(const fs::path& problem)>;

struct ImportOptions {
  std::optional<std::string> signature;
  TimeLimitFinder find_time_limit;
  CaseAnswerer answer_cases;
};

// Detects what `source` is ("-" is stdin) and makes the problem `to`, or, for a contest, one
// folder in `to` for each problem. Makes all or nothing. Throws InputError.
std::vector<Imported> import_source(const fs::path& source, const fs::path& to,
                                    const ImportOptions& options = {});

struct ListeningEvents {
  std::function<void(std::uint16_t port)> ready;
  std::function<void(const std::string& cause)> refused;
  std::function<void(const Imported&)> imported;
};

// Waits for Competitive Companion to send a problem, or all those of a contest. With no port, takes
// the first free one that the extension sends to; port 0 is any free port.
void import_from_browser(const fs::path& to, std::optional<std::uint16_t> port,
                         const ListeningEvents& events);

}  // namespace judge
