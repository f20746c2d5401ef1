#pragma once

// Trees as the arguments and answers of functions. A tree's Value lists it level by level, as
// LeetCode does. A binary tree has null for a missing child. An N-ary tree has null after the root
// and after each node's children.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "problem/value.h"

namespace judge {

// Drops the nulls at the end. Throws MalformedValue if a value has no parent.
void settle_tree(Type type, Values& items);

struct TreeVertex {
  std::int64_t value = 0;
  int parent = -1;
  bool is_right = false;  // only in a binary tree
};

// Parents come before their children, and siblings are in order.
using TreeVertices = std::vector<TreeVertex>;

TreeVertices vertices_of(Type type, const Values& items);
Values levels_of(Type type, const TreeVertices& vertices);

// Returns each vertex's position in a binary tree's inorder, or in an N-ary tree's preorder.
std::vector<std::size_t> places_of(Type type, const TreeVertices& vertices);

// Builds the tree that has these values in that order, and in which a lower rank is nearer the
// root: a Cartesian tree. Equal ranks make a balanced binary tree, or a star.
TreeVertices ranked_tree(Type type, std::span<const std::int64_t> values,
                         std::span<const std::int64_t> ranks);

// Draws the tree as lines with no final newline. Returns "" if the tree is too large or too small
// for a picture.
std::string draw_tree(Type type, const Values& items);

}  // namespace judge
