#include "cli/commands.h"

namespace judge {

std::vector<Command> all_commands() {
  return {
      submit_command(), verify_command(), generate_command(),
      stress_command(), doctor_command(), warm_up_command(),
  };
}

}  // namespace judge
