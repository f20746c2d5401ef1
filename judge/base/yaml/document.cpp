#include "base/yaml/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <charconv>
#include "base/faults.h"
#include "base/text.h"
#include "base/unicode.h"
#include "base/yaml/emit.h"
#include "base/yaml/syntax_hint.h"

namespace judge {
namespace {

// Returns nothing if no line is indented with tabs, or if some are indented with spaces, since the
// width of a tab would then matter.
std::optional<std::string> with_indenting_tabs_as_spaces(std::string_view text) {
  std::string spaced;
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with(' ') && !trim(line).empty() && !trim(line).starts_with('#')) return {};
    const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
    spaced.append(2 * tabs, ' ').append(line.substr(tabs)) += '\n';
  }
  return spaced == text ? std::nullopt : std::optional(spaced);
}

std::string unknown_key_message(std::string_view key, const std::vector<std::string>& known) {
  std::string remedy = suggest(key, known);
  if (contains(key, ":")) remedy = "put a space after the colon";
  if (contains(key, "\u00a0")) remedy = "it has a no-break space; type plain spaces";
  return fmt::format("unknown key '{}'; {}", cut(key, 40), remedy);
}

}  // namespace

YamlDocument::YamlDocument(const fs::path& file, Bytes most)
    : YamlDocument(file.string(), read_text_file(file, most)) {}

YamlDocument::YamlDocument(const std::string& name, std::string text)
    : source_(name, std::move(text)) {
  try {
    tree_ = parse_yaml(source_);
  } catch (const InputError& error) {
    parse_with_tabs_as_spaces(error);
  }
}

void YamlDocument::parse_with_tabs_as_spaces(const InputError& first_error) {
  std::optional<std::string> spaced = with_indenting_tabs_as_spaces(source_.text());
  if (!spaced) throw InputError(first_error.diagnostics());
  source_ = YamlSource(source_.file(), std::move(*spaced));
  tree_ = parse_yaml(source_);
  is_indented_with_tabs_ = true;
  for (const YamlTree::Node& node : tree_.nodes) {
    if (node.kind == YamlTree::Kind::block_text && contains(tree_.text_of(node), "\n ")) {
      source_.fail(node.offset,
                   "the file is indented with tabs, so it is unclear which blanks belong to this "
                   "text; indent with spaces");
    }
  }
}

YamlNode YamlDocument::root() const { return {*this, 0}; }

YamlNode::YamlNode(const YamlDocument& document, std::size_t index)
    : document_(&document), index_(static_cast<std::uint32_t>(index)), offset_(node().offset) {
  if (node().kind == YamlTree::Kind::alias) index_ = node().link;
}

bool YamlNode::is_folded() const {
  if (node().kind != YamlTree::Kind::plain) return false;
  const std::string_view rest = document_->source_.text().substr(node().offset);
  return rest[0] != '&' && rest[0] != '!' && !rest.starts_with(document_->tree_.text_of(node()));
}

std::string_view YamlNode::trailing_comments() const {
  if (node().kind != YamlTree::Kind::plain) return {};
  const std::string_view characters = document_->tree_.text_of(node());
  std::string_view rest = document_->source_.text().substr(node().offset);
  if (!rest.starts_with(characters)) return {};
  rest.remove_prefix(characters.size());
  std::size_t end = 0;
  for (std::size_t at = rest.find_first_not_of(" \t,\n"); at < rest.size() && rest[at] == '#';
       at = rest.find_first_not_of(" \t\n", end)) {
    end = rest.find('\n', at);
  }
  return rest.substr(0, end);
}

std::string_view YamlNode::comment_inside_block() const {
  if (node().kind != YamlTree::Kind::block_text) return {};
  const YamlSource& source = document_->source_;
  const std::string_view rest =
      source.text().substr(source.start_of_line(source.line_of(node().offset)));
  const std::size_t key_column = rest.find_first_not_of(" -");
  // A header such as |2 states the margin, so the first line does not set it.
  const std::string_view header = source.text().substr(node().offset, 3);
  if (header.substr(0, header.find_first_of(" \n")).find_first_of("123456789") < 3) return {};
  std::size_t margin = 0;
  for (std::size_t end = rest.find('\n'); end < rest.size();) {
    const std::size_t start = end + 1;
    end = rest.find('\n', start);
    const std::string_view line = rest.substr(start, end - start);
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == std::string_view::npos) continue;
    if (indent <= key_column) break;
    if (margin == 0) margin = indent;
    if (indent < margin) return line[indent] == '#' ? line.substr(indent) : "";
  }
  return {};
}

std::string_view YamlNode::text() const {
  if (!is_scalar()) fail_expecting("a single value");
  const std::string_view characters = document_->tree_.text_of(node());
  if (node().kind == YamlTree::Kind::plain && begins_with_curly_quote(characters)) {
    fail(
        "curly quotes do not quote in YAML; type straight ones, or put straight ones around "
        "these if they are part of the value");
  }
  return characters;
}

std::string YamlNode::prose() const {
  if (is_list() || is_map()) fail_expecting("text (put it in quotes)");
  return std::string(trim_end(document_->tree_.text_of(node())));
}

bool YamlNode::boolean() const {
  const std::string word = is_scalar() ? to_lower(text()) : "";
  if (word != "true" && word != "false") fail_expecting("true or false");
  return word == "true";
}

double YamlNode::number() const {
  std::string_view digits = is_scalar() ? text() : "";
  if (digits.starts_with('+') && !digits.starts_with("+-")) digits.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error != std::errc() || end != digits.end() || !std::isfinite(value))
    fail_expecting("a number");
  return value;
}

std::vector<YamlNode> YamlNode::items() const {
  if (!is_list() && !is_empty()) fail_expecting("a list");
  std::vector<YamlNode> children;
  children.reserve(node().size);
  for (std::size_t at = index_ + 1; children.size() < node().size;
       at = document_->tree_.after(at)) {
    children.emplace_back(*document_, at);
  }
  return children;
}

std::vector<std::pair<YamlNode, YamlNode>> YamlNode::entries() const {
  if (!is_map() && !is_empty()) fail_expecting("keys with values, as in 'key: value'");
  std::vector<std::pair<YamlNode, YamlNode>> pairs;
  pairs.reserve(node().size / 2);
  for (std::size_t key = index_ + 1; pairs.size() < node().size / 2;
       key = document_->tree_.after(key + 1)) {
    pairs.emplace_back(YamlNode(*document_, key), YamlNode(*document_, key + 1));
  }
  return pairs;
}

std::optional<YamlNode> YamlNode::find(std::string_view key) const {
  if (!is_map() && !is_empty()) fail_expecting("keys with values, as in 'key: value'");
  const YamlTree& tree = document_->tree_;
  for (std::size_t at = index_ + 1; at < tree.after(index_); at = tree.after(at + 1)) {
    if (tree.text_of(tree.nodes[at]) == key) return YamlNode(*document_, at + 1);
  }
  return std::nullopt;
}

std::vector<YamlNode> YamlNode::one_or_many() const {
  return is_list() || is_empty() ? items() : std::vector{*this};
}

void YamlNode::allow_keys(const std::vector<std::string>& known) const {
  Faults faults;
  for (const auto& entry : entries()) {
    const YamlNode& key = entry.first;
    if (std::find(known.begin(), known.end(), key.text()) != known.end()) continue;
    faults.attempt([&] { key.fail(unknown_key_message(key.text(), known)); });
  }
  faults.throw_if_any();
}

std::size_t YamlNode::choice(std::string_view what, const std::vector<std::string>& words) const {
  if (!is_scalar()) fail_expecting("one of " + join(words, ", "));
  const auto found = std::ranges::find(words, to_lower(text()),
                                       [](const std::string& word) { return to_lower(word); });
  if (found == words.end()) {
    fail(fmt::format("unknown {} '{}'; {}", what, cut(text(), 40), suggest(text(), words)));
  }
  return found - words.begin();
}

Diagnostic YamlNode::diagnostic(std::string message) const {
  return document_->source_.diagnostic(offset_, std::move(message));
}

void YamlNode::fail(std::string message) const {
  throw InputError({diagnostic(std::move(message))});
}

void YamlNode::fail_expecting(std::string_view wanted) const {
  std::string found = is_list() ? "a list" : "a map";
  if (is_empty()) found = "nothing";
  if (is_scalar()) found = as_yaml(Quoted{cut(document_->tree_.text_of(node()), 40)});
  fail(fmt::format("expected {}, got {}", wanted, found));
}

}  // namespace judge
