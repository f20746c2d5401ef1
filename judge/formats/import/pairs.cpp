#include "formats/import/pairs.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/text.h"
#include "formats/folder_boundary.h"

namespace judge {
namespace {

enum class Side : char { neither, input, answer };

// Where a folder has both, .out may be what some solution printed, so .ans comes first.
constexpr std::array answer_words{"ans", "answer", "answers", "expected", "a",   "ok",
                                  "sol", "out",    "output",  "outputs",  "res", "o"};
constexpr std::array input_words{"in", "input", "inputs", "inp", "dat", "i"};

Side side_named_by(const std::string& word) {
  if (std::ranges::count(input_words, word) > 0) return Side::input;
  return std::ranges::count(answer_words, word) > 0 ? Side::answer : Side::neither;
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

// Pairs 1.in with 1.out, and 01 with 01.a.
std::vector<FilePair> pairs_by_extension(const std::vector<fs::path>& files) {
  std::map<std::pair<fs::path, std::string>, fs::path> by_stem;
  for (const fs::path& file : files)
    by_stem[{fs::path(file).replace_extension(), extension_of(file)}] = file;
  std::vector<FilePair> pairs;
  std::set<fs::path> stems;
  for (const fs::path& file : files) {
    const bool is_marked =
        file.has_extension() && side_named_by(extension_of(file).substr(1)) == Side::input;
    const fs::path stem = is_marked ? fs::path(file).replace_extension() : file;
    // The file `main` beside main.o is a program, and so is `1` beside 1.in.
    if (!is_marked && (!is_digit(file.native().back()) || by_stem.contains({stem, ".in"})))
      continue;
    for (const std::string word : answer_words) {
      const auto answer = by_stem.find({stem, '.' + word});
      if (answer == by_stem.end() || !stems.insert(stem).second) continue;
      pairs.push_back(
          {file, answer->second, reading_of(file.parent_path().native()).rest, stem.filename()});
    }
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
    if (is_hidden(path)) continue;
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

bool is_named_as_an_input(const fs::path& file) {
  const std::string extension = extension_of(file);
  if (!extension.empty() && extension != ".txt")
    return side_named_by(extension.substr(1)) == Side::input;
  const Side side = reading_of(file.filename().native()).side;
  return (side == Side::neither ? reading_of(file.parent_path().native()).side : side) ==
         Side::input;
}

std::vector<FilePair> take_pairs(std::vector<fs::path>& files) {
  std::vector<FilePair> pairs;
  for (const auto match : {pairs_by_extension, pairs_by_word}) {
    std::set<fs::path> used;
    for (FilePair& pair : match(files)) {
      used.insert({pair.input, pair.answer});
      pairs.push_back(std::move(pair));
    }
    std::erase_if(files, [&](const fs::path& file) { return used.contains(file); });
  }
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
  draft.omit_all("Files that are not half of a pair", {files.begin(), files.end()});
  draft.omit("The files give no limits, so problem.yaml has the defaults");
  if (!function) {
    draft.omit(
        "The files give no checker, so answers are compared by tokens, which ignores blanks and "
        "line breaks; if those matter, as in a drawing, set `compare: lines`");
  }
  return draft;
}

}  // namespace judge
