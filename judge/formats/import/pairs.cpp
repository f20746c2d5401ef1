#include "formats/import/pairs.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "base/text.h"
#include "formats/folder_boundary.h"

namespace judge {
namespace {

enum class Side : char { neither, input, answer };

// Where a folder has both, .out may be what some solution printed, so .ans comes first.
constexpr std::string_view answer_words =
    "ans answer answers expected a ok sol out output outputs res o";
constexpr std::string_view input_words = "in input inputs inp dat i";

Side side_named_by(const std::string& word) {
  if (is_among(word, input_words)) return Side::input;
  return is_among(word, answer_words) ? Side::answer : Side::neither;
}

struct Reading {
  Side side = Side::neither;  // The last word that names a side decides.
  std::string rest;
};

// Splits a name into its side and the rest: "input07.txt" is an input, and the rest is "07".
Reading reading_of(std::string_view name) {
  if (to_lower(name).ends_with(".txt")) name.remove_suffix(4);
  Reading reading;
  while (!name.empty()) {
    const auto letters = std::ranges::find_if_not(name, is_letter) - name.begin();
    const std::string_view word = name.substr(0, std::max<std::ptrdiff_t>(letters, 1));
    const Side side = word.size() > 1 ? side_named_by(to_lower(word)) : Side::neither;
    const bool is_gap = contains("-_. /", word);
    if (side != Side::neither) {
      reading.side = side;
    } else if (!is_gap) {
      reading.rest += word;
    } else if (!reading.rest.empty() && reading.rest.back() != '-') {
      reading.rest += '-';
    }
    name.remove_prefix(word.size());
  }
  if (reading.rest.ends_with('-')) reading.rest.pop_back();
  return reading;
}

// Returns the extension in lower case, without its dot.
std::string ending_of(const fs::path& file) {
  return file.has_extension() ? extension_of(file).substr(1) : "";
}

Side side_of(const fs::path& file) {
  const std::string ending = ending_of(file);
  if (!ending.empty() && ending != "txt") return side_named_by(ending);
  const Side side = reading_of(file.filename().native()).side;
  return side == Side::neither ? reading_of(file.parent_path().native()).side : side;
}

// Returns the stem of a name such as 01 or 2.txt, which only an answer beside it shows to be an
// input's. The file `main` beside main.o is a program.
std::optional<fs::path> stem_if_unmarked(const fs::path& file) {
  if (is_digit(file.native().back())) return file;
  if (ending_of(file) != "txt" || side_of(file) != Side::neither) return std::nullopt;
  return fs::path(file).replace_extension();
}

// An ExtensionRule pairs an input with an answer of the same stem, if no other file fits as well.
struct ExtensionRule {
  std::string_view inputs = input_words;
  std::string_view answers = answer_words;  // The first of these that is there is the answer.
  bool takes_unmarked = false;
  bool heeds_capitals = false;  // If true, 1.IN goes with 1.OUT and not with 1.out.
  bool folds_stem = false;      // If true, B2.in goes with b2.out.

  std::pair<fs::path, std::string> key_of(const fs::path& file, fs::path stem) const {
    if (folds_stem) stem.replace_filename(to_lower(stem.filename().native()));
    const std::string extension = file.extension();
    if (!heeds_capitals || extension.size() < 2) return {stem, ""};
    const auto mark = [](char c) { return c == to_lower(c) ? 'a' : 'A'; };
    return {stem, {mark(extension[1]), mark(extension.back())}};
  }
};

// The first rule pairs the stems that have one input. The next ones tell several inputs apart.
constexpr std::array extension_rules{
    ExtensionRule{.takes_unmarked = true},
    ExtensionRule{.inputs = "in", .answers = "ans answer expected out", .heeds_capitals = true},
    ExtensionRule{.heeds_capitals = true},
    ExtensionRule{},
    ExtensionRule{.takes_unmarked = true},
};

// Pairs 1.in with 1.out, and 01 with 01.a. An input's other answers are added to `spare`.
std::vector<FilePair> pairs_by_extension(const std::vector<fs::path>& files,
                                         const ExtensionRule& rule, std::set<fs::path>& spare) {
  struct Namesakes {
    std::vector<std::pair<fs::path, fs::path>> inputs;  // Each is a file and its stem.
    std::map<std::ptrdiff_t, std::vector<fs::path>> answers_by_rank;
  };
  const std::vector<std::string> answers = split_words(rule.answers);
  std::map<std::pair<fs::path, std::string>, Namesakes> groups;
  for (const fs::path& file : files) {
    const std::string ending = ending_of(file);
    const fs::path stem = fs::path(file).replace_extension();
    if (const auto word = std::ranges::find(answers, ending); word != answers.end()) {
      groups[rule.key_of(file, stem)].answers_by_rank[word - answers.begin()].push_back(file);
    } else if (!ending.empty() && is_among(ending, rule.inputs)) {
      groups[rule.key_of(file, stem)].inputs.emplace_back(file, stem);
    } else if (const auto own = rule.takes_unmarked ? stem_if_unmarked(file) : std::nullopt) {
      groups[rule.key_of(file, *own)].inputs.emplace_back(file, *own);
    }
  }
  std::vector<FilePair> pairs;
  for (const auto& [key, group] : groups) {
    if (group.inputs.size() != 1 || group.answers_by_rank.empty()) continue;
    const std::vector<fs::path>& best = group.answers_by_rank.begin()->second;
    if (best.size() != 1) continue;
    const auto& [input, stem] = group.inputs.front();
    pairs.push_back(
        {input, best[0], reading_of(input.parent_path().native()).rest, stem.filename()});
    for (const auto& [rank, others] : group.answers_by_rank)
      spare.insert(others.begin(), others.end());
    spare.erase(best[0]);
  }
  return pairs;
}

// Pairs input1.txt with output1.txt, and in/1.txt with out/1.txt. Names that could pair in two ways
// are left unpaired.
std::vector<FilePair> pairs_by_word(const std::vector<fs::path>& files) {
  std::map<std::pair<std::string, std::string>, std::map<Side, std::vector<fs::path>>> alike;
  for (const fs::path& file : files) {
    const Reading folder = reading_of(file.parent_path().native());
    const Reading name = reading_of(file.filename().native());
    alike[{folder.rest, name.rest}][name.side == Side::neither ? folder.side : name.side].push_back(
        file);
  }
  std::vector<FilePair> pairs;
  for (auto& [key, sides] : alike) {
    if (sides[Side::input].size() != 1 || sides[Side::answer].size() != 1) continue;
    pairs.push_back({sides[Side::input][0], sides[Side::answer][0], key.first, key.second});
  }
  return pairs;
}

void list_files_below(const fs::path& root, const fs::path& folder, std::vector<fs::path>& files) {
  for (const fs::path& path : list_folder(root / folder)) {
    if (is_hidden(path) && !is_hidden_input(path)) continue;
    if (fs::is_directory(fs::symlink_status(path))) {
      list_files_below(root, folder / path.filename(), files);
    } else {
      files.push_back(folder / path.filename());
    }
  }
}

bool is_sample_pair(const FilePair& pair) {
  const std::string folder = to_lower(pair.input.parent_path().filename().native());
  return std::ranges::any_of(std::array{"sample", "example"}, [&](const char* word) {
    return to_lower(pair.name).starts_with(word) || folder.starts_with(word);
  });
}

}  // namespace

bool is_named_as_an_input(const fs::path& file) { return side_of(file) == Side::input; }

bool is_named_as_an_answer(const fs::path& file) { return side_of(file) == Side::answer; }

bool is_hidden_input(const fs::path& file) {
  return is_hidden(file) && !file.filename().native().starts_with("._") &&
         is_named_as_an_input(file.filename());
}

std::vector<FilePair> take_pairs(std::vector<fs::path>& files) {
  std::vector<FilePair> pairs;
  std::set<fs::path> used;
  std::set<fs::path> spare;  // These are second answers to one input, so they go with no other.
  std::vector<fs::path> open = files;
  std::erase_if(open, is_hidden);
  const auto take = [&](std::vector<FilePair> found) {
    for (FilePair& pair : found) {
      used.insert({pair.input, pair.answer});
      pairs.push_back(std::move(pair));
    }
    std::erase_if(
        open, [&](const fs::path& file) { return used.contains(file) || spare.contains(file); });
  };
  for (const ExtensionRule& rule : extension_rules) take(pairs_by_extension(open, rule, spare));
  take(pairs_by_word(open));
  take(pairs_by_extension(open, {.takes_unmarked = true, .folds_stem = true}, spare));
  std::erase_if(files, [&](const fs::path& file) { return used.contains(file); });
  std::ranges::stable_sort(pairs, [](const FilePair& left, const FilePair& right) {
    return left.folder == right.folder ? natural_less(left.name, right.name)
                                       : natural_less(left.folder, right.folder);
  });
  return pairs;
}

Draft read_pairs(const fs::path& folder, const std::optional<Function>& function) {
  std::vector<fs::path> files;
  list_files_below(folder, "", files);
  std::vector<FilePair> pairs = take_pairs(files);
  if (pairs.empty()) {
    throw InputError({folder.string()},
                     "holds no problem.xml, no data/ folder, and no input with its answer, named "
                     "like 1.in and 1.out, input1.txt and output1.txt, or 01 and 01.a");
  }
  const auto secret = std::stable_partition(pairs.begin(), pairs.end(), is_sample_pair);
  const bool has_one_folder = secret == pairs.end() || secret->folder == pairs.back().folder;
  const FolderBoundary boundary(folder);
  const auto data_in = [&](const fs::path& file) {
    boundary.check(folder / file);
    return Data{Blob::text_file(folder / file)};
  };
  Draft draft{.format = "pairs", .problem = {.function = function}};
  for (const FilePair& pair : pairs) {
    const bool is_sample = is_sample_pair(pair);
    const std::string group = has_one_folder || pair.folder.empty() ? "tests" : pair.folder;
    draft.add_case(is_sample ? "examples" : group, {.id = pair.name,
                                                    .input = data_in(pair.input),
                                                    .output = data_in(pair.answer),
                                                    .sample = is_sample});
  }
  draft.omit_all("Files that are hidden or not half of a pair", {files.begin(), files.end()});
  draft.omit("The files give no limits, so problem.yaml has the defaults");
  if (!function) {
    draft.omit(
        "The files give no checker, so answers are compared by tokens, which ignores blanks and "
        "line breaks; if those matter, as in a drawing, set `compare: lines`");
  }
  return draft;
}

}  // namespace judge
