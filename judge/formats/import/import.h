#pragma once

// `judge import` makes a native problem from another format. A reader for each format fills in a
// `Draft` (draft.h), and lists what it could not carry over. staging.h then writes the draft beside
// its destination, checks that it loads, and renames it into place.
//
// The importers run no programs, so the steps that need them are callbacks in `ImportOptions`.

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
  std::string signature;  // This is empty in a stdin/stdout problem.
  IoFiles io;
  std::vector<std::string> groups;
  std::size_t case_count = 0;
  std::size_t solution_count = 0;
  std::vector<fs::path> programs;  // These include the solutions, and are relative to `folder`.
  std::vector<std::string> omissions;
  std::vector<std::string> unchecked_constraints;
};

// Derives an ICPC package's time limit from its solutions. Returns nothing if they cannot be timed.
using TimeLimitFinder = std::function<std::optional<Duration>(const fs::path& package)>;

// Has the reference of a new problem answer its blank cases, and locks its recipes. It throws if
// that fails.
using CaseAnswerer = std::function<void(const fs::path& problem)>;

// Gives the cases of a package's generators.yaml their inputs and answers. It throws if that fails.
using RecipeFollower = std::function<void(Problem& package)>;

struct ImportOptions {
  std::optional<std::string> signature;
  TimeLimitFinder find_time_limit;
  CaseAnswerer answer_cases;
  RecipeFollower follow_recipes;
};

// Detects the format of `source` ("-" is stdin) and makes the problem `to`. For a contest it makes
// one folder in `to` for each problem. It makes all or nothing. Throws InputError.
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
