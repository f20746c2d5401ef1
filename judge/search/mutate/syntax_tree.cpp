#include "search/mutate/syntax_tree.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>

#include "base/error.h"

namespace judge {
namespace {

// Takes the dump as a stream of events, since it is some thousand times the size of the source.
class DumpReader : public nlohmann::json::json_sax_t {
 public:
  SyntaxNode root;

  bool start_object(std::size_t /*size*/) override {
    if (open_.empty() || open_.back().path == "inner." || open_.back().path == "array_filler.") {
      open_.emplace_back();
      key_.clear();
    } else {
      descend();
    }
    return true;
  }
  bool end_object() override {
    if (!open_.back().path.empty()) return ascend();
    SyntaxNode node = open_.back().finished();
    open_.pop_back();
    key_.clear();
    (open_.empty() ? root : open_.back().node.children.emplace_back()) = std::move(node);
    return true;
  }
  bool start_array(std::size_t /*size*/) override { return !open_.empty() && descend(); }
  bool end_array() override { return ascend(); }
  bool key(string_t& name) override {
    key_ = name;
    return true;
  }

  bool string(string_t& text) override {
    if (open_.empty()) return false;
    auto& [node, path, first, last, last_size, is_foreign] = open_.back();
    if (path.empty() && key_ == "kind") {
      node.kind = text;
    } else if (path == "type." && (key_ == "desugaredQualType" || node.type.empty())) {
      node.type = text;
    } else if (path.empty() || (path == "referencedDecl." && (key_ == "kind" || key_ == "name"))) {
      node.facts.emplace_back(path + key_, text);
    } else if (path.starts_with("range.") && path.ends_with("includedFrom.")) {
      is_foreign = true;
    }
    return true;
  }
  bool boolean(bool flag) override {
    if (flag && !open_.empty() && open_.back().path.empty()) {
      open_.back().node.facts.emplace_back(key_, "true");
    }
    return true;
  }
  bool number_unsigned(number_unsigned_t number) override {
    if (open_.empty()) return false;
    OpenNode& top = open_.back();
    if (top.path == "range.begin." && key_ == "offset") top.first = number;
    if (top.path == "range.end." && key_ == "offset") top.last = number;
    if (top.path == "range.end." && key_ == "tokLen") top.last_size = number;
    return true;
  }
  bool null() override { return true; }
  bool number_integer(number_integer_t /*number*/) override { return true; }
  bool number_float(number_float_t /*number*/, const string_t& /*text*/) override { return true; }
  bool binary(binary_t& /*bytes*/) override { return true; }
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    return false;
  }

 private:
  struct OpenNode {
    SyntaxNode node;
    std::string path;  // This leads from the node to the event, as in "range.begin."
    // These are the offsets of the node's first and last tokens.
    std::optional<std::size_t> first;
    std::optional<std::size_t> last;
    std::size_t last_size = 0;
    bool is_foreign = false;

    SyntaxNode finished() {
      if (first && last && !is_foreign) node.span = {*first, *last + last_size};
      return std::move(node);
    }
  };

  bool descend() {
    open_.back().path += key_ + '.';
    key_.clear();
    return true;
  }
  bool ascend() {
    std::string& path = open_.back().path;
    path.pop_back();
    path.erase(path.rfind('.') + 1);
    key_.clear();
    return true;
  }

  std::vector<OpenNode> open_;
  std::string key_;
};

}  // namespace

std::string_view SyntaxNode::fact(std::string_view name) const {
  for (const auto& [key, value] : facts) {
    if (key == name) return value;
  }
  return {};
}

bool SyntaxNode::is(std::initializer_list<std::string_view> kinds) const {
  return std::ranges::count(kinds, kind) > 0;
}

const SyntaxNode& SyntaxNode::as_written() const {
  const bool is_wrapper = is(
      {"ImplicitCastExpr", "ExprWithCleanups", "MaterializeTemporaryExpr", "CXXBindTemporaryExpr"});
  return is_wrapper && children.size() == 1 ? children.front().as_written() : *this;
}

SyntaxNode read_syntax_tree(std::string_view json) {
  DumpReader reader;
  if (!nlohmann::json::sax_parse(json, &reader) || reader.root.kind != "TranslationUnitDecl") {
    throw JudgeError("clang printed no syntax tree that can be read");
  }
  return std::move(reader.root);
}

}  // namespace judge
