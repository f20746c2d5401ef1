#include "formats/native/text_edit.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"

namespace judge {
namespace {

// Knows a file's encoding and line endings.
class SavedForm {
 public:
  explicit SavedForm(std::string_view bytes)
      : utf16_(utf16_order(bytes)), has_crlf_(contains(bytes, units_of("\r\n"))) {}

  std::string encode(std::string_view text) const {
    return units_of(has_crlf_ ? substitute(text, {{"\n", "\r\n"}}) : std::string(text));
  }

  std::size_t encoded_size(std::string_view line) const {
    return utf16_ ? units_of(line).size() : line.size();
  }

  bool ends_a_line(std::string_view bytes) const { return bytes.ends_with(units_of("\n")); }

  // Returns the offset at which each line's LF or CRLF begins.
  std::vector<std::size_t> line_ends(std::string_view bytes) const {
    const std::string feed = units_of("\n");
    const std::string carriage_return = units_of("\r");
    std::vector<std::size_t> ends;
    for (std::size_t at = bytes.find(feed); at < bytes.size(); at = bytes.find(feed, at + 1)) {
      if (at % feed.size() != 0) continue;
      ends.push_back(bytes.substr(0, at).ends_with(carriage_return) ? at - feed.size() : at);
    }
    ends.push_back(bytes.size());
    return ends;
  }

  std::size_t after_line_break(std::string_view bytes, std::size_t at) const {
    return at + units_of(bytes.substr(at).starts_with(units_of("\r")) ? "\r\n" : "\n").size();
  }

 private:
  std::string units_of(std::string_view text) const {
    return utf16_ ? utf16_of(text, *utf16_) : std::string(text);
  }

  std::optional<std::endian> utf16_;
  bool has_crlf_;
};

std::string with_indenting_tabs(std::string_view text) {
  std::string tabbed;
  bool in_margin = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool is_tab = in_margin && text.substr(at, 2) == "  ";
    tabbed += is_tab ? '\t' : text[at];
    in_margin = is_tab || text[at] == '\n';
    if (is_tab) ++at;
  }
  return tabbed;
}

}  // namespace

std::string apply_edits(std::string bytes, const YamlDocument& document,
                        const std::vector<TextEdit>& edits) {
  const SavedForm form(bytes);
  const YamlSource& source = document.source();
  if (!form.ends_a_line(bytes) && source.text() != "\n") bytes += form.encode("\n");
  const std::vector<std::size_t> line_ends = form.line_ends(bytes);
  // Counts from the end of the line, since a byte-order mark or tabs may shift its beginning.
  const auto position_of = [&](std::size_t offset) {
    if (offset == source.text().size()) return bytes.size();
    const int line = source.line_of(offset);
    if (line > 1 && offset == source.start_of_line(line)) {
      return form.after_line_break(bytes, line_ends.at(line - 2));
    }
    const std::string_view rest = source.text().substr(offset);
    return line_ends.at(line - 1) - form.encoded_size(rest.substr(0, rest.find('\n')));
  };
  std::string edited;
  std::size_t copied = 0;
  for (const TextEdit& edit : edits) {
    edited.append(bytes, copied, position_of(edit.offset) - copied);
    const bool wants_tabs = document.is_indented_with_tabs();
    edited += form.encode(wants_tabs ? with_indenting_tabs(edit.inserted) : edit.inserted);
    copied = position_of(edit.offset + edit.erased);
  }
  return edited.append(bytes, copied);
}

FlowEnd end_of_flow(std::string_view text, std::size_t opening) {
  std::size_t last = opening;
  std::size_t at = opening + 1;
  for (int depth = 1; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '#' && (is_space(text[at - 1]) || contains("[]{},", text.substr(last, 1)))) {
      at = text.find('\n', at);
    } else if ((c == '"' || c == '\'') && contains("[{,:", text.substr(last, 1))) {
      last = at = std::min(end_of_quoted(text, at), text.size()) - 1;
    } else if (!is_space(c)) {
      if (c == '[' || c == '{') ++depth;
      if ((c == ']' || c == '}') && --depth == 0) break;
      last = at;
    }
  }
  return {last, at};
}

}  // namespace judge
