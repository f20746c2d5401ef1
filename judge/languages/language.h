#pragma once

#include <string>
#include <utility>
#include <vector>

#include "base/units.h"

namespace judge {

using Words = std::vector<std::string>;

// How `export` carries a program to a contest system.
enum class ExportMethod : char { none, one_file, c, cpp, java, python };

// One entry of languages.yaml; docs/solving/languages.md describes the keys.
struct Language {
  std::string id;
  std::string name;
  Words extensions;
  Words tools;  // the first that can be found and used is {tool}
  std::string package;
  std::string source;     // the name that a solution has in the box
  std::string driver;     // the code that plans its builds; see plan.cpp
  bool includes = false;  // it has C's #include
  // How its imports find local modules; compile/local_modules.h describes the search.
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
  Words test_frameworks;         // a source in a folder is a unit test if a line begins so
  std::string manifest;          // the name of the file that lists a program's dependencies
  std::string crates;            // the path of one whose dependencies any solution may use
  bool finds_main = false;       // its build finds the entry among what it compiled
  bool takes_any_bytes = false;  // its compiler accepts invalid UTF-8, and misreads it
  ExportMethod export_method = ExportMethod::none;
  bool is_mutable = false;  // `audit` can make mutants of its sources
  Words flags;
  Words warning_flags;
  Words include;  // folders of headers, as from --include
  std::vector<std::pair<std::string, std::string>> link_flags;  // a path pattern, and its flag
  Words debug_flags;
  Words optional_debug_flags;  // each is passed if the compiler knows it
  Words debug_environment;
  Words trace_flags;  // They make a program count its branches. Empty if it cannot.
  Words compile;
  Words run;
  std::string fork_server;    // "python": runs are forked from a warm CPython
  bool socket_pairs = false;  // its runtime needs them, as for an event loop
  Words environment;
  Bytes runtime_memory;     // what its runtime holds besides the heap
  Words needs;              // paths that the box must hold
  Words out_of_memory;      // words on stderr that mean a failed run ran out of memory
  Words uncaught;           // words on stderr that mean a run died of an exception
  Words thread_crash;       // likewise for a thread, where the run goes on
  std::string crash_cause;  // a pattern that finds in stderr why a run died
  std::string crash_line;   // and one that finds on which line
  std::string self_test;    // a program that reads a number and prints its double
};

}  // namespace judge
