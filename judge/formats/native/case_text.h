#pragma once

// Turns test cases into the YAML text of a case file.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "problem/problem.h"

namespace YAML {
class Emitter;
}

namespace judge {

// Writes the value on one line, with strings in double quotes.
YAML::Emitter& operator<<(YAML::Emitter& out, const Value& value);

// An entry is one key of a case, with its value and the form in which to write it.
struct CaseEntry {
  enum class Form : char { word, lines, typed, arguments };

  std::string key;
  Form form;
  Value value;
  std::vector<std::string> names;  // Under Form::arguments, these are the arguments' names.
};

using CaseText = std::vector<CaseEntry>;

struct CaseDraft {
  std::string name;  // A case with no name is known by its position.
  std::size_t position = 0;
  Data input;
  Data output;
  std::string note;
  std::optional<bool> sample;  // If this is unset, the group's setting applies.
  std::string dialogue;
};

// Turns one group's cases into YAML. A value that is too large for YAML, or that YAML would alter,
// goes to a file of its own.
class CaseFormatter {
 public:
  CaseFormatter(const Problem& problem, std::string group);

  CaseText format(const CaseDraft& draft);
  CaseEntry format_output(const std::string& id, const Data& output);

  // The caller must write these files into tests/. No file there has their names yet.
  const std::vector<NamedBlob>& files() const { return files_; }

 private:
  CaseEntry entry_for(const std::string& key, const Data& data, const CaseDraft& draft);
  CaseEntry file_entry(const std::string& key, Blob content, const CaseDraft& draft);

  const Problem& problem_;
  std::string group_;
  std::vector<NamedBlob> files_;
  UniqueNames stems_;
  std::string stem_;  // The current case's files share this stem, once it has a file.
};

struct ListLayout {
  std::size_t dash_column = 2;  // Columns count from 0.
  std::size_t key_column = 4;
};

std::string as_block_item(const CaseText& text, ListLayout layout);
std::string as_flow_item(const CaseText& text);

// Returns an answer, or text that was typed or pasted, as it would read back from a problem: with
// LF for CRLF, and with a last newline.
Data as_stored(const Problem& problem, const Data& data);

// Does the same for an input file or a generator's output, but never adds a last newline.
Data input_as_stored(const Problem& problem, const Data& data);

// Compares two data by identity. If both are the same file, it is not read.
bool is_same_data(const Codec& codec, const Data& left, const Data& right);

// Throws InputError if tests/NAME.yaml would not be read as that group.
void check_group_name(const std::string& name);

}  // namespace judge
