#pragma once

// Reads YAML so that every error can name its line and column. A YamlDocument owns the text
// (source.h) and its parsed form (tree.h), and a YamlNode is a view into it.
//
// Scalars stay text, because only the caller knows their type. A function that finds something
// other than what it asks for throws InputError at that node.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/files.h"
#include "base/yaml/source.h"
#include "base/yaml/tree.h"

namespace judge {

class YamlNode;

class YamlDocument {
 public:
  YamlDocument(const fs::path& file, Bytes most);
  // `text` must have been through clean_text(). Errors show `name` as the file's name.
  YamlDocument(const std::string& name, std::string text);
  YamlDocument(const YamlDocument&) = delete;
  YamlDocument& operator=(const YamlDocument&) = delete;

  YamlNode root() const;

  // If the file is indented with tabs, each tab has become two spaces in this source.
  const YamlSource& source() const { return source_; }
  bool is_indented_with_tabs() const { return is_indented_with_tabs_; }

 private:
  friend class YamlNode;

  void parse_with_tabs_as_spaces(const InputError& first_error);

  YamlSource source_;
  YamlTree tree_;
  bool is_indented_with_tabs_ = false;
};

// A view of one node, valid while its document lives. Aliases are followed.
class YamlNode {
 public:
  YamlNode(const YamlDocument& document, std::size_t index);

  bool is_empty() const { return node().kind == YamlTree::Kind::empty; }
  bool is_list() const { return node().kind == YamlTree::Kind::list; }
  bool is_map() const { return node().kind == YamlTree::Kind::map; }
  bool is_scalar() const { return !is_empty() && !is_list() && !is_map(); }
  bool is_flow() const { return node().is_flow; }
  // Whether this is an unquoted scalar over several lines, which YAML joins with spaces.
  bool is_folded() const;
  // Returns the blanks, commas and comments that follow an unquoted scalar, up to the next value.
  std::string_view trailing_comments() const;
  // Returns the comment that ends the text below a '|', if it is indented further than the key.
  std::string_view comment_inside_block() const;

  // Returns a scalar's characters. Refuses curly quotes that stand where straight ones would.
  std::string_view text() const;
  // Returns text that only people read. Curly quotes are allowed, and an empty node gives "".
  std::string prose() const;
  bool boolean() const;
  double number() const;  // Infinities and NaN are refused.

  // An empty node counts as an empty list or map.
  std::vector<YamlNode> items() const;
  std::vector<std::pair<YamlNode, YamlNode>> entries() const;
  std::optional<YamlNode> find(std::string_view key) const;
  // Returns a list's items. Any other node counts as a list of one, and an empty node as none.
  std::vector<YamlNode> one_or_many() const;

  // Throws for every key that is not in `known`, and suggests the nearest known one.
  void allow_keys(const std::vector<std::string>& known) const;
  // Returns the index of this scalar in `words`, ignoring case. `what` names the choice in the
  // error.
  std::size_t choice(std::string_view what, const std::vector<std::string>& words) const;

  const YamlSource& source() const { return document_->source_; }
  std::size_t offset() const { return offset_; }
  int line() const { return document_->source_.line_of(offset_); }
  Diagnostic diagnostic(std::string message) const;
  [[noreturn]] void fail(std::string message) const;
  // Throws "expected <wanted>, got <what is here>".
  [[noreturn]] void fail_expecting(std::string_view wanted) const;

 private:
  const YamlTree::Node& node() const { return document_->tree_.nodes[index_]; }

  const YamlDocument* document_;
  std::uint32_t index_;
  std::uint32_t offset_;  // For an alias, this is its own place and not its target's.
};

}  // namespace judge
