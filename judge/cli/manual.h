#pragma once

// The manual page and the shells' completions, made from the commands that are listed.

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"

namespace judge {

std::string_view cli_resource(std::string_view path);

std::string man_page(const std::vector<Command>& commands);
std::string bash_completion(const std::vector<Command>& commands);
std::string zsh_completion(const std::vector<Command>& commands);
std::string fish_completion(const std::vector<Command>& commands);

}  // namespace judge
