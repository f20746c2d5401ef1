#pragma once

// Edits the text of a YAML file in place. An edit is worked out on the document's clean text (UTF-8
// with LF), and then applied to the file's own bytes, which may have CRLF, UTF-16 or tabs.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "base/yaml/document.h"

namespace judge {

// An edit's offset and length refer to the document's clean text.
struct TextEdit {
  std::size_t offset = 0;
  std::size_t erased = 0;
  std::string inserted;
};

// Applies the edits, which must be in order, to the bytes that the document was read from. Inserted
// text takes the file's encoding, line endings and tabs; every other byte stays.
std::string apply_edits(std::string bytes, const YamlDocument& document,
                        const std::vector<TextEdit>& edits);

// Finds lines and columns in a document's clean text, in which every line ends with LF.
class SourceLines {
 protected:
  explicit SourceLines(const YamlDocument& document) : text_(document.source().text()) {}

  std::size_t line_start(std::size_t at) const { return text_.substr(0, at).rfind('\n') + 1; }
  std::size_t next_line(std::size_t at) const { return text_.find('\n', at) + 1; }
  std::size_t column_of(std::size_t at) const { return at - line_start(at); }
  std::size_t margin_of(std::size_t at) const {
    return column_of(text_.find_first_not_of(' ', line_start(at)));
  }
  // Returns the start of the line that has this item's dash, in a block list.
  std::size_t dash_line_of(const YamlNode& item) const {
    std::size_t line = line_start(item.offset());
    while (line > 0 && text_[line + margin_of(line)] != '-') line = line_start(line - 1);
    return line;
  }

  std::string_view text_;
};

struct FlowEnd {
  // This is the last character before the closing bracket that is not a blank or a comment.
  std::size_t last;
  std::size_t bracket;  // This is the closing bracket.
};

// Finds the end of the flow list or map whose bracket is at `opening`.
FlowEnd end_of_flow(std::string_view text, std::size_t opening);

}  // namespace judge
