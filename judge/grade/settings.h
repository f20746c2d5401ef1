#pragma once

#include <memory>
#include <optional>
#include <string>

#include "grade/memory/memory.h"
#include "grade/schedule.h"

namespace judge {

// What the user may choose for any command that runs programs.
struct Settings {
  int jobs = 1;
  std::optional<Duration> time_limit;
  std::optional<Bytes> memory_limit;
  Progress progress = [](std::string_view, std::size_t, std::size_t) {};
  std::shared_ptr<Memory> memory = std::make_shared<Memory>();  // It is never null.
};

// Throws InputError unless the problem has cases, and all of them keep its constraints.
void require_judgeable(const Problem& problem);

}  // namespace judge
