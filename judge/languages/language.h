#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/units.h"

namespace judge {

using Words = std::vector<std::string>;

// How `export` carries a program to a contest system.
enum class ExportMethod : char { none, one_file, c, cpp, java, python };

// One entry of languages.yaml. The manual's page on languages describes the keys.
struct Language {
  std::string id;
  std::string name;
  Words extensions;
  Words tools;  // The first that can be found and used becomes {tool}.
  std::string package;
  std::string source;     // the name that a solution has in the box
  std::string driver;     // It names the code that plans its builds; see plan.cpp.
  bool includes = false;  // Whether it has C's #include.
  // These say how its imports find local modules. compile/local_modules.h describes the search.
  Words module_extensions;
  Words package_files;
  Words path_variables;
  std::string imported_names;
  std::string imported_paths;
  std::string path_changes;
  std::string package_line;
  Words standard_modules;
  bool resolves_links = false;
  std::string computed_imports;
  Words test_frameworks;  // A source in a folder is a unit test if a line begins with one of these.
  std::string manifest;   // the name of the file that lists a program's dependencies
  std::string crates;     // the path of a manifest whose dependencies any solution may use
  bool finds_main = false;       // Whether its build finds the entry among what it compiled.
  bool takes_any_bytes = false;  // Whether its compiler accepts invalid UTF-8, and misreads it.
  ExportMethod export_method = ExportMethod::none;
  bool is_mutable = false;  // Whether `audit` can make mutants of its sources.
  Words flags;
  Words warning_flags;
  Words include;  // folders of headers, as from --include
  // A flag is used if its path pattern matches.
  std::vector<std::pair<std::string, std::string>> link_flags;
  Words debug_flags;
  Words optional_debug_flags;  // Each is passed only if the compiler knows it.
  Words debug_environment;
  Words trace_flags;  // They make a program count its branches. Empty if it cannot.
  Words compile;
  Words run;
  std::string fork_server;    // With "python", runs are forked from a warm CPython.
  bool socket_pairs = false;  // Whether its runtime needs them, as for an event loop.
  Words environment;
  Bytes runtime_memory;     // what its runtime holds besides the heap
  Words needs;              // paths that the box must hold
  Words out_of_memory;      // words on stderr that mean a failed run ran out of memory
  Words uncaught;           // words on stderr that mean a run died of an exception
  Words thread_crash;       // words on stderr that mean a thread did, while the run went on
  std::string crash_cause;  // a pattern that finds in stderr why a run died
  std::string crash_line;   // a pattern that finds in stderr on which line it died
  std::string self_test;    // a program that reads a number and prints its double
};

}  // namespace judge
