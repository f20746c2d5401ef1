#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace judge::exporter {

std::string latex_escaped(std::string_view text);

// In the description of an input, code spans hold names and rules, which are set as mathematics.
enum class CodeSpans : char { as_code, as_mathematics };

// Converts Markdown to LaTeX. `picture` takes a picture's address and returns its file's name, or
// "" to have its description shown instead.
std::string latex_of_markdown(std::string_view markdown,
                              const std::function<std::string(const std::string&)>& picture,
                              CodeSpans spans = CodeSpans::as_code);

}  // namespace judge::exporter
