#include "problem/tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

constexpr std::size_t most_vertices_drawn = 31;
constexpr std::size_t most_picture_lines = 19;
constexpr std::size_t most_picture_columns = 100;

std::vector<std::string> binary_picture(const TreeVertices& vertices) {
  const std::vector<std::size_t> places = places_of({.kind = Type::Kind::tree}, vertices);
  std::vector<std::size_t> starts(vertices.size() + 1);
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    starts[places[i] + 1] = std::to_string(vertices[i].value).size() + 1;
  }
  for (std::size_t i = 1; i < starts.size(); ++i) starts[i] += starts[i - 1];
  if (starts.back() > most_picture_columns) return {};

  std::vector<std::string> lines;
  std::vector<std::size_t> rows(vertices.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const auto [value, parent, is_right] = vertices[i];
    const std::size_t row = rows[i] = parent < 0 ? 0 : rows[parent] + 2;
    lines.resize(row + 1, std::string(starts.back(), ' '));
    const std::string label = std::to_string(value);
    const std::size_t start = starts[places[i]];
    lines[row].replace(start, label.size(), label);
    if (parent < 0) continue;
    const std::size_t stroke = is_right ? start - 1 : start + label.size();
    lines[row - 1][stroke] = is_right ? '\\' : '/';
    const std::size_t from = is_right ? starts[places[parent] + 1] - 1 : stroke + 1;
    const std::size_t to = is_right ? stroke : starts[places[parent]];
    lines[row - 2].replace(from, to - from, to - from, '_');
  }
  return lines;
}

void outline(const TreeVertices& vertices, int parent, const std::string& margin,
             std::vector<std::string>& lines) {
  for (auto at = vertices.begin(); at != vertices.end(); ++at) {
    if (at->parent != parent) continue;
    const bool is_last = at + 1 == vertices.end() || at[1].parent != parent;
    lines.push_back(fmt::format("{}{}- {}", margin, is_last ? '`' : '|', at->value));
    outline(vertices, static_cast<int>(at - vertices.begin()), margin + (is_last ? "   " : "|  "),
            lines);
  }
}

}  // namespace

void settle_tree(Type type, Values& items) {
  while (!items.empty() && items.back().is_null()) items.pop_back();
  std::size_t nodes = 0;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i == 1 && type.kind == Type::Kind::nary_tree && !items[i].is_null()) {
      throw MalformedValue("an N-ary tree has null after its root");
    }
    if (items[i].is_null()) continue;
    if (i > 2 * nodes) {
      throw MalformedValue(fmt::format(
          "item [{}] of the tree has no parent; list it by levels, with no children for a null",
          i));
    }
    ++nodes;
  }
}

TreeVertices vertices_of(Type type, const Values& items) {
  TreeVertices vertices;
  for (int i = 0; i < std::ssize(items); ++i) {
    if (items[i].is_null()) continue;
    const bool is_binary = type.kind == Type::Kind::tree;
    const int nulls = i - static_cast<int>(vertices.size());
    vertices.push_back({items[i].as<std::int64_t>(), is_binary ? (i + 1) / 2 - 1 : nulls - 1,
                        is_binary && i > 0 && i % 2 == 0});
  }
  return vertices;
}

Values levels_of(Type type, const TreeVertices& vertices) {
  if (vertices.empty()) return {};
  std::vector<int> first_child(vertices.size(), -1);
  std::vector<int> next_sibling(vertices.size());
  for (int i = static_cast<int>(vertices.size()) - 1; i > 0; --i) {
    next_sibling[i] = first_child[vertices[i].parent];
    first_child[vertices[i].parent] = i;
  }
  Values items{{vertices[0].value}};
  std::vector<int> queue{0};
  for (std::size_t at = 0; at < queue.size(); ++at) {
    for (int child = first_child[queue[at]]; child >= 0; child = next_sibling[child]) {
      const std::size_t place = type.kind == Type::Kind::tree
                                    ? 2 * at + (vertices[child].is_right ? 2 : 1)
                                    : queue.size() + at + 1;
      items.resize(std::max(items.size(), place + 1), null_value());
      items[place] = {vertices[child].value};
      queue.push_back(child);
    }
  }
  return items;
}

std::vector<std::size_t> places_of(Type type, const TreeVertices& vertices) {
  std::vector<std::size_t> sizes(vertices.size(), 1);
  // At first each holds the size of the left subtree.
  std::vector<std::size_t> places(vertices.size());
  for (std::size_t i = vertices.size(); i-- > 1;) {
    sizes[vertices[i].parent] += sizes[i];
    if (!vertices[i].is_right) places[vertices[i].parent] = sizes[i];
  }
  if (type.kind == Type::Kind::nary_tree) {
    std::vector<std::size_t> next(vertices.size(), 1);  // the position of each vertex's next child
    for (std::size_t i = 0; i < vertices.size(); ++i) {
      places[i] =
          i == 0 ? 0 : std::exchange(next[vertices[i].parent], next[vertices[i].parent] + sizes[i]);
      next[i] = places[i] + 1;
    }
    return places;
  }
  for (std::size_t i = 1; i < vertices.size(); ++i) {
    const std::size_t parents = places[vertices[i].parent];
    places[i] += vertices[i].is_right ? parents + 1 : parents - sizes[i];
  }
  return places;
}

TreeVertices ranked_tree(Type type, std::span<const std::int64_t> values,
                         std::span<const std::int64_t> ranks) {
  const auto count = static_cast<int>(values.size());
  TreeVertices vertices;
  std::vector<int> spine;  // the path from the root to the latest node
  if (type.kind == Type::Kind::nary_tree) {
    for (int i = 0; i < count; ++i) {
      while (spine.size() > 1 && ranks[spine.back()] >= ranks[i]) spine.pop_back();
      vertices.push_back({values[i], spine.empty() ? -1 : spine.back()});
      spine.push_back(i);
    }
    return vertices;
  }
  const auto key = [&](int i) { return std::pair(ranks[i], -std::countr_zero(i + 1U)); };
  std::vector<std::array<int, 2>> children(count, {-1, -1});
  for (int i = 0; i < count; ++i) {
    for (; !spine.empty() && key(i) < key(spine.back()); spine.pop_back()) {
      children[i][0] = spine.back();
    }
    if (!spine.empty()) children[spine.back()][1] = i;
    spine.push_back(i);
  }
  if (count == 0) return vertices;
  std::vector<int> queue{spine.front()};
  vertices.push_back({values[queue[0]]});
  for (int at = 0; at < std::ssize(queue); ++at) {
    for (const int child : children[queue[at]]) {
      if (child < 0) continue;
      vertices.push_back({values[child], at, child > queue[at]});
      queue.push_back(child);
    }
  }
  return vertices;
}

std::string draw_tree(Type type, const Values& items) {
  if (items.size() < 2 || items.size() > 2 * most_vertices_drawn) return "";
  const TreeVertices vertices = vertices_of(type, items);
  if (vertices.size() > most_vertices_drawn) return "";
  std::vector<std::string> lines{std::to_string(vertices[0].value)};
  if (type.kind == Type::Kind::tree) {
    lines = binary_picture(vertices);
  } else {
    outline(vertices, 0, "", lines);
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return lines.size() > most_picture_lines ? "" : join(lines, "\n");
}

}  // namespace judge
