#pragma once

#include <map>
#include <optional>
#include <vector>

#include "formats/case_changer.h"
#include "formats/folder_change.h"
#include "formats/native/case_text.h"
#include "formats/native/text_edit.h"

namespace judge {

// Gives a group's file new bytes, or removes it if there are none. Any other group that shares the
// file through a link keeps the old text, in a copy.
void change_group_file(const Problem& problem, const FolderChange& change, const fs::path& file,
                       std::optional<std::string> bytes);

// Changes stored cases in one group's YAML file. The problem must have been loaded under its lock.
class GroupEditor {
 public:
  GroupEditor(const Problem& problem, std::size_t group);

  void remove(const Case& test);
  void set_output(const Case& test, const Data& output, const CaseEntry& entry);
  void set_dialogue(const Case& test, const std::string& dialogue);
  void set_note(const Case& test, const std::string& note);

  // Adds the edited file to `change`, or removes the file if nothing is left in it. Throws
  // InputError unless the new text reads back as the cases that were wanted.
  void write(const FolderChange& change, const DraftFiles& new_files,
             std::vector<ShiftedId>& shifts) const;

 private:
  std::size_t position_of(const Case& test) const { return &test - first_; }
  std::optional<std::vector<Case>> read_back(const std::string& bytes,
                                             const DraftFiles& new_files) const;

  const Problem& problem_;
  const Group& group_;
  const Case* first_;
  std::string bytes_;
  YamlDocument document_;
  YamlNode list_;
  std::vector<YamlNode> items_;
  std::vector<TextEdit> edits_;
  // This is what each of `items_` should read back as. It is empty for a case that is removed.
  std::vector<std::optional<Case>> wanted_;
};

}  // namespace judge
