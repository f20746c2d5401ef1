#include "base/yaml/tree.h"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <istream>
#include <optional>
#include <vector>

#include "base/interrupt.h"
#include "base/text.h"
#include "base/unicode.h"
#include "base/yaml/input.h"
#include "base/yaml/limits.h"
#include "base/yaml/syntax_hint.h"

namespace judge {
namespace {

// Builds a YamlTree from the parser's events. Aliases are not expanded, but each node has a weight,
// which is its size if they were. That lets us refuse a small file whose aliases stand for
// gigabytes.
class TreeBuilder : public YAML::EventHandler {
  using Kind = YamlTree::Kind;

 public:
  TreeBuilder(const YamlSource& source, const YamlInput& input) : source_(source), input_(input) {}

  YamlTree take() {
    if (tree_.nodes.empty()) tree_.nodes.emplace_back();
    // yaml-cpp takes such a line for a directive to a next document, and drops it.
    const std::size_t directive = source_.text().find("\n%", tree_.nodes.back().offset);
    if (directive != std::string_view::npos) {
      source_.fail(directive + 1, "a line cannot begin with '%'; a comment begins with '#'");
    }
    return std::move(tree_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (tree_.nodes.empty()) return;
    // On stray text yaml-cpp yields empty documents for ever.
    if (!source_.text().substr(offset_of(mark)).starts_with("---")) {
      source_.fail(offset_of(mark),
                   "this belongs to nothing before it; check the indentation and the brackets");
    }
    second_document_ = offset_of(mark);
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::string_view word = null_word_at(content_at(offset_of(mark)));
    if (!word.empty()) return add_scalar(Kind::plain, offset_of(mark), word, anchor);
    if (second_document_) return;
    // The mark is on the next token, so the key is a better place for an error about this value.
    const bool follows_key = !open_.empty() && !is_at_key() && parent().kind == Kind::map;
    add_scalar(Kind::empty, follows_key ? tree_.nodes.back().offset : offset_of(mark), "", anchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const std::size_t start = content_at(offset_of(mark));
    const char first = tag == "?" || start == source_.text().size() ? ' ' : source_.text()[start];
    Kind kind = first == '|' || first == '>' ? Kind::block_text : Kind::plain;
    if (first == '"' || first == '\'') {
      kind = Kind::quoted;
      // yaml-cpp lets an open quote swallow the rest of the file.
      if (end_of_quoted(source_.text(), start) == std::string_view::npos) {
        source_.fail(start, "this quote is never closed; add the closing one");
      }
    }
    add_scalar(kind, offset_of(mark), value, anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Anchor& target = anchors_.at(anchor);
    if (target.weight == 0) {
      source_.fail(offset_of(mark), "this alias stands within its own anchor; write the value out");
    }
    weight_ += target.weight;
    expansion_ += target.weight;
    if (expansion_ > most_alias_expansion.count) {
      source_.fail(offset_of(mark),
                   fmt::format("aliases stand for more than the limit of {}; put large values in "
                               "files, and name them with input_file",
                               format_bytes(most_alias_expansion)));
    }
    add({.kind = Kind::alias, .link = target.index}, offset_of(mark));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Kind::list, offset_of(mark), anchor, style);
  }
  void OnSequenceEnd() override { close(); }

  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Kind::map, offset_of(mark), anchor, style);
  }
  void OnMapEnd() override {
    const std::size_t map = open_.back().index;
    close();
    refuse_repeated_keys(map);
  }

 private:
  static constexpr std::uint64_t node_weight = 8;

  struct Anchor {
    std::uint32_t index = 0;
    std::uint64_t weight = 0;  // 0 while the node is open
  };
  struct Open {
    std::uint32_t index;
    YAML::anchor_t anchor;
    std::uint64_t weight_before;
  };

  std::size_t offset_of(const YAML::Mark& mark) const { return input_.offset_of(mark.pos); }
  YamlTree::Node& parent() { return tree_.nodes[open_.back().index]; }
  bool is_at_key() {
    return !open_.empty() && parent().kind == Kind::map && parent().size % 2 == 0;
  }

  // Skips a node's anchor and tag. A tag would silently take characters from a value like !x.
  std::size_t content_at(std::size_t at) const {
    const std::string_view text = source_.text();
    while (at < text.size() && (text[at] == '&' || text[at] == '!')) {
      if (text[at] == '!' && !text.substr(at).starts_with("!!str ")) {
        source_.fail(at, "'!' begins a YAML tag, and tags are not read; put the value in quotes");
      }
      at = text.find_first_of(" \t\n,]}", at);
      at = std::min(text.find_first_not_of(" \t\n", at), text.size());
    }
    return at;
  }

  // yaml-cpp reports `null` and a missing value alike, and drops the text.
  std::string_view null_word_at(std::size_t at) {
    for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
      if (!source_.text().substr(at).starts_with(word)) continue;
      const std::string_view rest = source_.text().substr(at + word.size());
      const char next = rest[rest.find_first_not_of(" \t")];
      const bool in_flow = !open_.empty() && parent().is_flow;
      const bool ends = next == '\n' || (next == '#' && rest[0] != '#') ||
                        (in_flow && (next == ',' || next == ']' || next == '}'));
      if (ends || is_at_key()) return word;
    }
    return {};
  }

  std::uint32_t add(YamlTree::Node node, std::size_t offset) {
    if (second_document_) {
      source_.fail(*second_document_,
                   "a second YAML document begins here; join the two, or give it its own file");
    }
    if (tree_.nodes.size() % 4096 == 0) throw_if_interrupted();
    if (is_at_key() && (node.kind == Kind::empty || node.kind == Kind::alias)) refuse_key(offset);
    if (!open_.empty()) ++parent().size;
    node.offset = static_cast<std::uint32_t>(offset);
    tree_.nodes.push_back(node);
    weight_ += node_weight;
    return static_cast<std::uint32_t>(tree_.nodes.size() - 1);
  }

  [[noreturn]] void refuse_key(std::size_t offset) const {
    source_.fail(offset, "expected a key here, as in 'name: value'");
  }

  void set_anchor(YAML::anchor_t anchor, Anchor target) {
    if (anchor == YAML::NullAnchor) return;
    anchors_.resize(std::max(anchors_.size(), anchor + 1));
    anchors_[anchor] = target;
  }

  void add_scalar(Kind kind, std::size_t offset, std::string_view text, YAML::anchor_t anchor) {
    const std::uint32_t index = add({.kind = kind,
                                     .link = static_cast<std::uint32_t>(tree_.scalars.size()),
                                     .size = static_cast<std::uint32_t>(text.size())},
                                    offset);
    tree_.scalars += text;
    weight_ += text.size();
    set_anchor(anchor, {index, node_weight + text.size()});
  }

  void open(Kind kind, std::size_t offset, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    if (open_.size() == most_yaml_depth) source_.fail(offset, too_deep_message());
    const std::uint64_t weight_before = weight_;
    const std::uint32_t index =
        add({.kind = kind, .is_flow = style == YAML::EmitterStyle::Flow}, offset);
    open_.push_back({index, anchor, weight_before});
    set_anchor(anchor, {index, 0});
  }

  void close() {
    const Open& last = open_.back();
    parent().link = static_cast<std::uint32_t>(tree_.nodes.size());
    set_anchor(last.anchor, {last.index, weight_ - last.weight_before});
    const std::size_t offset = parent().offset;
    open_.pop_back();
    // A collection cannot be a key. This is checked only when it closes, because yaml-cpp also
    // takes a bracket that is never closed for a key, and that needs another message.
    if (!open_.empty() && parent().kind == Kind::map && !is_at_key()) refuse_key(offset);
  }

  void refuse_repeated_keys(std::size_t map) {
    keys_.clear();
    for (std::size_t key = map + 1; key < tree_.nodes.size(); key = tree_.after(key + 1)) {
      keys_.emplace_back(tree_.text_of(tree_.nodes[key]), tree_.nodes[key].offset);
    }
    std::sort(keys_.begin(), keys_.end());
    for (std::size_t i = 1; i < keys_.size(); ++i) {
      if (keys_[i].first != keys_[i - 1].first) continue;
      source_.fail(keys_[i].second,
                   fmt::format("the key '{}' is already on line {}; remove one, or begin a new "
                               "item with '- '",
                               cut(keys_[i].first, 40), source_.line_of(keys_[i - 1].second)));
    }
  }

  const YamlSource& source_;
  const YamlInput& input_;
  YamlTree tree_;
  std::vector<Open> open_;
  std::vector<Anchor> anchors_;
  std::vector<std::pair<std::string_view, std::size_t>> keys_;
  std::optional<std::size_t> second_document_;
  std::uint64_t weight_ = 0;  // the size of what has been read, with its aliases written out
  std::uint64_t expansion_ = 0;
};

YamlTree parse_first(std::size_t bytes, const YamlSource& source) {
  YamlInput input(source.text().substr(0, bytes));
  std::istream stream(&input);
  TreeBuilder builder(source, input);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    throw InputError({explain_syntax_error(source, input.offset_of(error.mark.pos), error.msg)});
  }
  return builder.take();
}

// yaml-cpp would buffer any number of open brackets before it reported the first. So wherever very
// many seem to be open, we parse the text up to that point, to learn whether they really are nested
// or are only text.
void refuse_runaway_nesting(const YamlSource& source) {
  const std::string_view text = source.text();
  std::size_t open = 0;
  for (std::size_t at = 0, many = 4096; at < text.size(); ++at) {
    if (text[at] == '[' || text[at] == '{') ++open;
    if ((text[at] == ']' || text[at] == '}') && open > 0) --open;
    if (open < many) continue;
    many *= 4;
    try {
      parse_first(at, source);
    } catch (const InputError& error) {
      if (error.diagnostics().front().message == too_deep_message()) throw;
    }
  }
}

}  // namespace

YamlTree parse_yaml(const YamlSource& source) {
  refuse_runaway_nesting(source);
  return parse_first(source.text().size(), source);
}

std::size_t end_of_quoted(std::string_view text, std::size_t opening) {
  const char quote = text[opening];
  for (std::size_t at = opening + 1; at < text.size(); ++at) {
    const bool escapes = quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''";
    if (escapes) {
      ++at;
    } else if (text[at] == quote) {
      return at + 1;
    }
  }
  return std::string_view::npos;
}

}  // namespace judge
