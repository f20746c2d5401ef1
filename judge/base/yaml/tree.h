#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "base/yaml/source.h"

namespace judge {

// A parsed document, stored flat at 16 bytes a node. yaml-cpp's own nodes take about 450.
struct YamlTree {
  enum class Kind : char { empty, plain, quoted, block_text, list, map, alias };

  struct Node {
    Kind kind = Kind::empty;
    bool is_flow = false;
    std::uint32_t offset = 0;  // in the source
    // This is a scalar's start in `scalars`, an alias's target, or the index just past a
    // collection's last descendant.
    std::uint32_t link = 0;
    std::uint32_t size = 0;  // a scalar's bytes, or a collection's children
  };

  std::deque<Node> nodes;  // in the order of the text; a map's keys and values alternate
  std::string scalars;

  // Returns the index of the first node after this one and all that it holds.
  std::size_t after(std::size_t index) const {
    const Node& node = nodes[index];
    return node.kind == Kind::list || node.kind == Kind::map ? node.link : index + 1;
  }
  std::string_view text_of(const Node& node) const {
    return std::string_view(scalars).substr(node.link, node.size);
  }
};

// Builds the tree from yaml-cpp's events. Throws InputError for bad syntax, a repeated key, a
// second document, and nesting or aliases past their limits.
YamlTree parse_yaml(const YamlSource& source);

// Returns the offset just past the quote that closes the one at `opening`, or npos.
std::size_t end_of_quoted(std::string_view text, std::size_t opening);

}  // namespace judge
