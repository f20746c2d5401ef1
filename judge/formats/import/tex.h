#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct ConvertedTex {
  std::string markdown;
  std::vector<std::string> pictures;  // The text shows these files.
  std::vector<std::string> unknown;   // These commands were left as they were.
};

// Converts the TeX that statements commonly use. Formulas stay as they are.
ConvertedTex tex_to_markdown(std::string_view tex);

}  // namespace judge
