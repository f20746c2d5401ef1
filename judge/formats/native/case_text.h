#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "problem/problem.h"

namespace YAML {
class Emitter;
}

namespace judge {

// On one line, with strings in double quotes.
YAML::Emitter& operator<<(YAML::Emitter& out, const Value& value);

// One key of a case.
struct CaseEntry {
  enum class Form : char { word, lines, typed, arguments };

  std::string key;
  Form form;
  Value value;
  std::vector<std::string> names;  // of the arguments
};

using CaseText = std::vector<CaseEntry>;

struct CaseDraft {
  std::string name;  // empty: known by its position
  std::size_t position = 0;
  Data input;
  Data output;
  std::string note;
  std::optional<bool> sample;  // none: as its group
  std::string dialogue;
};

// Turns one group's cases into YAML. Values too large or too odd for that become files.
class CaseFormatter {
 public:
  CaseFormatter(const Problem& problem, std::string group);

  CaseText format(const CaseDraft& draft);
  CaseEntry format_output(const std::string& id, const Data& output);

  // To be made in tests/, where no file has their names.
  const std::vector<NamedBlob>& files() const { return files_; }

 private:
  CaseEntry entry_for(const std::string& key, const Data& data, const CaseDraft& draft);
  CaseEntry file_entry(const std::string& key, Blob content, const CaseDraft& draft);

  const Problem& problem_;
  std::string group_;
  std::vector<NamedBlob> files_;
  std::set<std::string> stems_;  // in lower case, for file systems that ignore it
  std::string stem_;             // of the current case's files, once it has one
};

struct ListLayout {
  std::size_t dash_column = 2;  // from 0
  std::size_t key_column = 4;
};

std::string as_block_item(const CaseText& text, ListLayout layout);
std::string as_flow_item(const CaseText& text);

// An answer, or text that was typed or pasted, as it reads back from a problem: with LF for CRLF,
// and a last newline.
Data as_stored(const Problem& problem, const Data& data);

// The same for an input file or a generator's output, which never gains a last newline.
Data input_as_stored(const Problem& problem, const Data& data);

// Two that are one file are not read.
bool is_same_data(const Codec& codec, const Data& left, const Data& right);

// Throws InputError if tests/NAME.yaml would not be read as that group.
void check_group_name(const std::string& name);

}  // namespace judge
