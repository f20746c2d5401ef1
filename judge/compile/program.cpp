#include "compile/program.h"

#include "base/unicode.h"

namespace judge {

Program::Lease::Lease(const Program& program) : program_(program) {
  {
    const std::lock_guard lock(program.mutex_);
    if (!program.idle_boxes_.empty()) {
      box_ = std::move(program.idle_boxes_.back());
      program.idle_boxes_.pop_back();
      return;
    }
  }
  const Parts& parts = program.parts_;
  box_ = std::make_unique<Box>(
      parts.isolation,
      BoxSpec{.toolchain = parts.toolchain->needs, .shared = {{"program", parts.files.folder}}});
}

Program::Lease::~Lease() {
  if (std::uncaught_exceptions() > exceptions_at_start_) return;
  const std::lock_guard lock(program_.mutex_);
  program_.idle_boxes_.push_back(std::move(box_));
}

RunSpec Program::spec(const RunLimits& limits, const Words& arguments) const {
  RunSpec spec{.command = parts_.command, .environment = parts_.environment, .limits = limits};
  const Substitutions sizes{{"{memory_kib}", std::to_string(limits.memory.kib())}};
  for (std::string& word : spec.command) word = substitute(word, sizes);
  for (std::string& setting : spec.environment) setting = substitute(setting, sizes);
  spec.command.insert(spec.command.end(), arguments.begin(), arguments.end());
  return spec;
}

std::string Program::in_users_terms(std::string_view text) const {
  return printable(substitute(text, parts_.names));
}

}  // namespace judge
