#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace judge::exporter {

std::string latex_escaped(std::string_view text);

// In the description of an input, code spans are names and rules.
enum class CodeSpans : char { as_code, as_mathematics };

// `picture` is given a picture's address, and returns its file's name; or nothing, to have its
// description shown.
std::string latex_of_markdown(std::string_view markdown,
                              const std::function<std::string(const std::string&)>& picture,
                              CodeSpans spans = CodeSpans::as_code);

}  // namespace judge::exporter
