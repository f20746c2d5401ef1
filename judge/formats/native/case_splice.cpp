#include "formats/native/case_splice.h"

#include <algorithm>

#include "base/text.h"

namespace judge {
namespace {

class CaseSplicer : SourceLines {
 public:
  explicit CaseSplicer(const YamlDocument& document) : SourceLines(document) {}

  TextEdit remove_block_item(const YamlNode& item) const {
    const std::size_t start = dash_line_of(item);
    std::size_t end = end_of_block(item.offset(), margin_of(start) + 1, Holds::anything);
    if (text_.substr(0, start).ends_with("\n\n") && text_.substr(end).starts_with('\n')) ++end;
    return {start, end - start, ""};
  }

  TextEdit remove_flow_item(const YamlNode& item) const {
    std::size_t start = item.offset();
    std::size_t end = end_of_inline(start);
    const std::size_t next = text_.find_first_not_of(" \n", end);
    if (next != std::string_view::npos && text_[next] == ',') {
      end = text_.find_first_not_of(' ', next + 1);
    }
    if (text_[end] == '\n' && column_of(start) == margin_of(start)) {
      start = line_start(start);
      ++end;
    }
    return {start, end - start, ""};
  }

  TextEdit set_flow_entry(const YamlNode& key, const YamlNode& value,
                          const CaseEntry& entry) const {
    const std::size_t end = end_of_inline(value.offset());
    std::string comments;
    for (const std::size_t mark : comments_in(key.offset(), end)) {
      comments += std::string(rest_of_line(mark)) + '\n' + margin_for(key);
    }
    if (!comments.empty() && !is_space(text_[key.offset() - 1])) comments.insert(0, " ");
    return {key.offset(), end - key.offset(), comments + flow_entry(key, entry)};
  }

  TextEdit add_flow_entry(const YamlNode& last_key, const YamlNode& last_value,
                          const CaseEntry& entry) const {
    return {end_of_inline(last_value.offset()), 0, ", " + flow_entry(last_key, entry)};
  }

  TextEdit set_block_entry(const YamlNode& key, const YamlNode& value,
                           const CaseEntry& entry) const {
    std::string lines = block_entry(key, entry).substr(column_of(key.offset()));
    const std::size_t end = end_of_entry(key, value);
    const std::vector<std::size_t> marks =
        comments_in(key.offset(), is_block_text(value) ? next_line(value.offset()) : end);
    // The first comment stays at the end of a line, if it was at one. The others go below.
    for (const std::size_t mark : marks) {
      if (mark == marks.front() && column_of(mark) > margin_of(mark)) {
        lines.insert(lines.find('\n'), rest_of_line(trim_end(text_.substr(0, mark)).size()));
      } else {
        lines += margin_for(key).append(rest_of_line(mark)) + '\n';
      }
    }
    return {key.offset(), end - key.offset(), lines};
  }

  TextEdit add_block_entry(const YamlNode& last_key, const YamlNode& last_value,
                           const CaseEntry& entry) const {
    return {end_of_entry(last_key, last_value), 0, block_entry(last_key, entry)};
  }

 private:
  enum class Holds : char { anything, no_comments };

  bool is_one_of(std::size_t at, std::string_view characters) const {
    return contains(characters, text_.substr(at, 1));
  }

  // Returns the end of a value that is in brackets, in quotes, or bare within brackets.
  std::size_t end_of_inline(std::size_t at) const {
    if (text_[at] == '&') at = text_.find_first_not_of(" \n", text_.find_first_of(" \n", at));
    if (is_one_of(at, "\"'")) return end_of_quoted(text_, at);
    if (is_one_of(at, "[{")) return end_of_flow(text_, at).bracket + 1;
    const std::string_view rest = text_.substr(at, text_.find_first_of(",]}\n", at) - at);
    return at + trim_end(rest.substr(0, rest.find(" #"))).size();
  }

  // Returns the end of the line of `from` and of the lines after it that have at least this margin.
  std::size_t end_of_block(std::size_t from, std::size_t least_margin, Holds holds) const {
    std::size_t end = next_line(from);
    for (std::size_t line = end; line < text_.size(); line = next_line(line)) {
      const std::size_t first = line + margin_of(line);
      const bool is_within = margin_of(line) >= least_margin || is_one_of(first, "]}");
      if (text_[first] == '\n' || (text_[first] == '#' && (!is_within || holds != Holds::anything)))
        continue;
      if (!is_within) break;
      end = next_line(line);
    }
    return end;
  }

  bool is_block_text(const YamlNode& value) const {
    return value.is_scalar() && is_one_of(value.offset(), "|>");
  }

  std::size_t end_of_entry(const YamlNode& key, const YamlNode& value) const {
    const Holds holds = is_block_text(value) ? Holds::anything : Holds::no_comments;
    const bool is_delimited = !value.is_empty() && is_one_of(value.offset(), "\"'[{");
    std::size_t from = is_delimited ? end_of_inline(value.offset()) : key.offset();
    // A list's dashes may stand directly below its key.
    if (value.is_list() && !value.is_flow()) from = std::max(from, value.items().back().offset());
    return end_of_block(from, column_of(key.offset()) + 1, holds);
  }

  // Returns the offset of each '#' that begins a comment. The range must hold no block text.
  std::vector<std::size_t> comments_in(std::size_t from, std::size_t to) const {
    std::vector<std::size_t> marks;
    bool may_open_quote = true;
    for (std::size_t at = from; at < to; ++at) {
      if (text_[at] == '#' && is_space(text_[at - 1])) {
        marks.push_back(at);
        at = next_line(at) - 1;
      } else if (may_open_quote && is_one_of(at, "\"'")) {
        at = std::min(end_of_quoted(text_, at), to) - 1;
      } else if (!is_space(text_[at])) {
        may_open_quote = is_one_of(at, "[{,:-");
      }
    }
    return marks;
  }

  std::string_view rest_of_line(std::size_t at) const {
    return text_.substr(at, next_line(at) - 1 - at);
  }

  std::string margin_for(const YamlNode& key) const {
    std::string margin(column_of(key.offset()), ' ');
    return margin;
  }

  std::string block_entry(const YamlNode& neighbour, const CaseEntry& entry) const {
    std::string lines = as_block_item({entry}, {0, column_of(neighbour.offset())});
    lines.front() = ' ';
    return lines;
  }

  std::string flow_entry(const YamlNode& neighbour, const CaseEntry& entry) const {
    const std::string map = as_flow_item({entry});
    if (text_[neighbour.offset()] == '"') return map.substr(1, map.size() - 2);
    // One plain line of text reads better bare.
    if (std::string bare(trim(block_entry(neighbour, entry)));
        entry.form == CaseEntry::Form::lines &&
        bare.find_first_of("\n,[]{}") == std::string::npos) {
      return bare;
    }
    const std::size_t colon = map.find(':');
    return entry.key + map.substr(colon, map.size() - 1 - colon);
  }
};

}  // namespace

TextEdit edit_to_remove(const YamlDocument& document, const YamlNode& list, const YamlNode& item) {
  const CaseSplicer splicer(document);
  return list.is_flow() ? splicer.remove_flow_item(item) : splicer.remove_block_item(item);
}

TextEdit edit_to_set(const YamlDocument& document, const YamlNode& item, const std::string& key,
                     const CaseEntry& entry) {
  const CaseSplicer splicer(document);
  const auto entries = item.entries();
  for (const auto& [name, value] : entries) {
    if (name.text() != key && name.text() != key + "_file") continue;
    return item.is_flow() ? splicer.set_flow_entry(name, value, entry)
                          : splicer.set_block_entry(name, value, entry);
  }
  const auto& [name, value] = entries.back();
  return item.is_flow() ? splicer.add_flow_entry(name, value, entry)
                        : splicer.add_block_entry(name, value, entry);
}

}  // namespace judge
