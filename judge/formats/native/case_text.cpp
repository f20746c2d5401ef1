#include "formats/native/case_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "base/yaml/emit.h"
#include "problem/plain.h"

namespace judge {
namespace {

constexpr std::size_t most_inline_bytes = 4096;
constexpr std::size_t most_line_width = 80;

using Form = CaseEntry::Form;

// A table too wide for one line gets a line for each row.
void emit_table(YAML::Emitter& out, const Value& value) {
  const auto is_row = [](const Value& row) { return row.is<Values>() || row.is<std::string>(); };
  if (value.is<Values>() && std::ranges::all_of(value.items(), is_row) &&
      literal_of(value, most_line_width).size() > most_line_width) {
    out << YAML::BeginSeq;
    for (const Value& row : value.items()) out << row;
    out << YAML::EndSeq;
  } else {
    out << value;
  }
}

void emit_arguments(YAML::Emitter& out, const CaseEntry& entry) {
  std::size_t width = 0;
  for (const std::string& name : entry.names) width += name.size() + 2;
  width += literal_of(entry.value, most_line_width).size() - 2;
  out << (width <= most_line_width ? YAML::Flow : YAML::Block) << YAML::BeginMap;
  for (std::size_t i = 0; i < entry.names.size(); ++i) {
    emit_table(out << Word{entry.names[i]}, entry.value.items()[i]);
  }
  out << YAML::EndMap;
}

// Whether every string is valid text. The YAML emitter would replace bytes that are not characters.
bool fits_yaml(const Value& value) {
  if (value.is<Values>()) return std::ranges::all_of(value.items(), fits_yaml);
  return !value.is<std::string>() || is_all_characters(value.as<std::string>());
}

std::string as_file_stem(std::string_view name) {
  std::string stem(name.substr(0, 100));
  std::ranges::replace_if(stem, [](char c) { return !is_identifier_char(c); }, '-');
  return stem;
}

}  // namespace

YAML::Emitter& operator<<(YAML::Emitter& out, const Value& value) {
  if (value.is_null()) return out << YAML::LowerNull << YAML::Null;
  if (value.is<char>()) return out << Quoted{{value.as<char>()}};
  if (value.is<std::string>()) return out << Quoted{value.as<std::string>()};
  if (!value.is<Values>()) return out << literal_of(value);
  out << YAML::Flow << YAML::BeginSeq;
  for (const Value& item : value.items()) out << item;
  return out << YAML::EndSeq;
}

CaseFormatter::CaseFormatter(const Problem& problem, std::string group)
    : problem_(problem), group_(std::move(group)) {
  for (const fs::path& path : list_folder(problem.folder / "tests")) {
    stems_.reserve(path.stem());
  }
}

CaseText CaseFormatter::format(const CaseDraft& draft) {
  stem_.clear();
  CaseText text;
  if (!draft.name.empty()) text.push_back({"name", Form::word, {draft.name}});
  text.push_back(entry_for("input", draft.input, draft));
  if (!problem_.interactor || draft.output.bytes.stored_size().count > 0) {
    text.push_back(entry_for("output", draft.output, draft));
  }
  if (!draft.dialogue.empty()) text.push_back({"dialogue", Form::lines, {draft.dialogue}});
  if (draft.sample) text.push_back({"sample", Form::typed, {*draft.sample}});
  if (const std::string note(trim(draft.note)); !note.empty()) {
    text.push_back(contains(note, "\n") ? CaseEntry{"note", Form::lines, {note + '\n'}}
                                        : CaseEntry{"note", Form::word, {note}});
  }
  return text;
}

CaseEntry CaseFormatter::format_output(const std::string& id, const Data& output) {
  stem_.clear();
  group_ = id.substr(0, id.find('/'));
  return entry_for("output", output, {.name = id.substr(group_.size() + 1)});
}

CaseEntry CaseFormatter::entry_for(const std::string& key, const Data& data,
                                   const CaseDraft& draft) {
  const Codec codec = key == "input" ? problem_.inputs() : problem_.answers();
  if (!codec.is_typed()) {
    const std::string text = data.bytes.head(most_inline_bytes + 1);
    // Text inside YAML would gain a last newline.
    const bool fits = text.size() <= most_inline_bytes && is_all_characters(text) &&
                      (text.empty() || text.ends_with('\n'));
    return fits ? CaseEntry{key, Form::lines, {text}} : file_entry(key, data.bytes, draft);
  }
  if (!data.bytes.path().empty() && data.bytes.stored_size().count > 4 * most_inline_bytes) {
    return file_entry(key, data.bytes, draft);
  }
  const Value all{codec.values(data)};
  const bool is_large = literal_of(all, most_inline_bytes).size() > most_inline_bytes;
  if ((is_large || !fits_yaml(all)) && fits_plain(all)) {
    return file_entry(key, Blob(to_plain(codec.types(), all.items())), draft);
  }
  if (!fits_yaml(all)) {
    throw InputError(
        fmt::format("the {} has both line breaks and bytes that are no characters, which no case "
                    "can hold; remove one kind",
                    key));
  }
  if (key != "input") return {key, Form::typed, codec.written(data)[0]};
  CaseEntry entry{key, Form::arguments, {codec.written(data)}};
  entry.names = codec.names();
  return entry;
}

CaseEntry CaseFormatter::file_entry(const std::string& key, Blob content, const CaseDraft& draft) {
  if (stem_.empty()) {
    const std::string name = draft.name.empty() ? std::to_string(draft.position) : draft.name;
    stem_ = stems_.claim(as_file_stem(group_ + '-' + name));
  }
  files_.push_back({stem_ + (key == "input" ? ".in" : ".out"), std::move(content)});
  return {key + "_file", Form::word, {files_.back().name}};
}

std::string as_block_item(const CaseText& text, ListLayout layout) {
  YAML::Emitter out;
  out << YAML::BeginMap;
  for (const CaseEntry& entry : text) {
    out << entry.key;
    switch (entry.form) {
      case Form::word: out << Word{entry.value.as<std::string>()}; break;
      case Form::lines: out << TextLines{entry.value.as<std::string>()}; break;
      case Form::typed: emit_table(out, entry.value); break;
      case Form::arguments: emit_arguments(out, entry); break;
    }
  }
  const std::string map = emitted(out << YAML::EndMap);
  std::string item;
  for (const std::string_view line : split_lines(map)) {
    item.append(line.empty() ? 0 : layout.key_column, ' ').append(line) += '\n';
  }
  item[layout.dash_column] = '-';
  return item;
}

std::string as_flow_item(const CaseText& text) {
  YAML::Emitter out;
  out << YAML::Flow << YAML::BeginMap;
  for (const CaseEntry& entry : text) {
    out << Quoted{entry.key};
    if (entry.form != Form::arguments) {
      out << entry.value;
      continue;
    }
    out << YAML::BeginMap;
    for (std::size_t i = 0; i < entry.names.size(); ++i) {
      out << Quoted{entry.names[i]} << entry.value.items()[i];
    }
    out << YAML::EndMap;
  }
  return emitted(out << YAML::EndMap);
}

Data as_stored(const Problem& problem, const Data& data) {
  if (problem.function) return data;
  return {input_as_stored(problem, data).bytes.with_last_newline()};
}

Data input_as_stored(const Problem& problem, const Data& data) {
  if (problem.function) return data;
  // The data is copied to memory: a run's output holds a descriptor open, and there may be
  // thousands of cases.
  return {(data.bytes.path().empty() ? Blob(data.bytes.read_all()) : data.bytes).as_text()};
}

bool is_same_data(const Codec& codec, const Data& left, const Data& right) {
  const std::string path = left.bytes.path();
  return (!path.empty() && path == right.bytes.path()) ||
         codec.identity(left) == codec.identity(right);
}

void check_group_name(const std::string& name) {
  if (trim(name).empty() || name.size() > 200 || name.starts_with('.') || contains(name, "/") ||
      printable_line(name) != name) {
    throw InputError(fmt::format(
        "a group cannot be called '{}'; give a short file name, with no '/' and no dot in front",
        cut(name, 40)));
  }
}

}  // namespace judge
