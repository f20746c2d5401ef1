#include "sandbox/isolation.h"

#include <fmt/format.h>

#include <array>

#include "base/error.h"
#include "base/text.h"
#include "sandbox/box.h"

namespace judge {
namespace {

constexpr std::array isolation_names{"namespaces", "landlock", "none"};

}  // namespace

std::string_view isolation_name(Isolation isolation) {
  return isolation_names.at(static_cast<std::size_t>(isolation));
}

std::optional<Isolation> parse_isolation(std::string_view name) {
  if (name == "auto") return std::nullopt;
  std::vector<std::string> known{"auto"};
  for (std::size_t i = 0; i < isolation_names.size(); ++i) {
    if (name == isolation_names[i]) return static_cast<Isolation>(i);
    known.emplace_back(isolation_names[i]);
  }
  throw InputError(fmt::format("unknown isolation '{}'; {}", name, suggest(name, known)));
}

std::optional<std::string> isolation_fault(Isolation isolation) {
  try {
    const RunResult run = Box(isolation, {}).run({.command = {"/bin/true"}});
    if (run.succeeded()) return std::nullopt;
    return "a trial program did not run cleanly in it";
  } catch (const JudgeError& error) {
    return error.what();
  }
}

Isolation choose_isolation(std::optional<Isolation> wanted) {
  if (wanted == Isolation::none) return *wanted;
  std::string faults;
  for (const Isolation isolation : {Isolation::namespaces, Isolation::landlock}) {
    if (wanted && wanted != isolation) continue;
    const std::optional<std::string> fault = isolation_fault(isolation);
    if (!fault) return isolation;
    faults += fmt::format("\n  {}: {}", isolation_name(isolation), *fault);
  }
  throw JudgeError(fmt::format(
      "solutions cannot be isolated here{}\n{}", faults,
      wanted ? "Leave out --isolation to use whichever mode works."
             : "Allow user namespaces, or use Linux 5.13 or later with Landlock. For code that "
               "you trust, pass --isolation none."));
}

}  // namespace judge
