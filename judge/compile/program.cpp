#include "compile/program.h"

#include "compile/users_terms.h"
#include "languages/python/fork_server.h"
#include "languages/sizes.h"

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
  BoxSpec spec{.toolchain = parts.toolchain->needs,
               .shared = {{"program", parts.files.folder}},
               .allows_children = parts.allows_children,
               .has_fork_server = !fork_server_for(program.language(), parts.command).empty(),
               .allows_socket_pairs = program.language().socket_pairs};
  if (parts.prebuilt) spec.shared.push_back({"prebuilt", parts.prebuilt->folder});
  box_ = std::make_unique<Box>(parts.isolation, spec);
}

Program::Lease::~Lease() {
  if (std::uncaught_exceptions() > exceptions_at_start_) return;
  const std::lock_guard lock(program_.mutex_);
  program_.idle_boxes_.push_back(std::move(box_));
}

RunSpec Program::spec(const RunLimits& limits, const Words& arguments) const {
  RunSpec spec{.command = with_sizes(parts_.command, language(), limits.memory),
               .environment = with_sizes(parts_.environment, language(), limits.memory),
               .limits = limits,
               .files = parts_.data_files};
  spec.fork_server = fork_server_for(language(), spec.command);
  spec.command.insert(spec.command.end(), arguments.begin(), arguments.end());
  return spec;
}

std::string Program::in_users_terms(std::string_view text) const {
  return with_users_names(text, parts_.names);
}

}  // namespace judge
