#include "compile/program.h"

#include <fmt/format.h>

#include "base/fingerprint.h"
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

// The structured bindings stop compiling when a struct gains a field, so none can be forgotten.
std::string Program::digest_of(const RunSpec& spec) const {
  const auto& [command, environment, fork_server, limits, input, watches_input, dialogue, files] =
      spec;
  const auto& [cpu_time, memory, output, scratch, stack, stall, sums_output, may_write_files] =
      limits;
  Fingerprint key;
  key.add("build", parts_.build_digest).add("input", input);
  for (const std::string& word : command) key.add("command", word);
  for (const std::string& word : environment) key.add("environment", word);
  for (const std::string& word : fork_server) key.add("fork server", word);
  for (const auto& [name, content] : files) key.add("file", name).add("content", content);
  key.add("limits", fmt::format("{} {} {} {} {} {}", cpu_time.count(), memory.count, output.count,
                                scratch.count, stack.value_or(Bytes()).count,
                                stall.value_or(Duration()).count()));
  key.add("box",
          fmt::format("{} {} {} {} {} {}", sums_output, may_write_files, watches_input,
                      dialogue.has_value(), parts_.allows_children, language().socket_pairs));
  return key.hex();
}

std::string Program::hint_for(std::string_view errors) const {
  Substitutions quoted = parts_.hints;
  // A hint with no name is for any build that fails, and this one did not.
  std::erase_if(quoted, [](const auto& each) { return each.first.empty(); });
  for (auto& [name, hint] : quoted) name = fmt::format("'{}'", name);
  return hints_for(errors, quoted);
}

std::string Program::in_users_terms(std::string_view text) const {
  return with_users_names(text, parts_.names);
}

}  // namespace judge
