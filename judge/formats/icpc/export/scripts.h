#pragma once

#include "formats/icpc/export/sources.h"

namespace judge::exporter {

// Whether the program is in C, C++ or Python, which a script can count on in any contest system.
bool can_be_scripted(const Files& files);

// Wraps programs that do not speak the ICPC protocol in a folder with `build` and `run` scripts.
// The folder has no subfolders, since DOMjudge would flatten them.
class ScriptedProgram {
 public:
  // Returns the command that starts the program from `run`. Throws NotPortable.
  std::string add(const std::string& role, const Files& files);

  // Returns all the files. `script` names the template in resources/shell/ that becomes `run`.
  Files finish(const std::string& script, const Substitutions& blanks) const;

 private:
  Files files_;
  std::string build_ = "#!/bin/sh\nset -e\n";
};

// Quotes the arguments for a shell, each after a blank.
std::string shell_arguments(const Words& arguments);

}  // namespace judge::exporter
