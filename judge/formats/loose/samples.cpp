#include "formats/loose/samples.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "base/blob.h"
#include "base/error.h"
#include "base/text.h"
#include "formats/import/pairs.h"
#include "formats/loose/cargo_compete.h"
#include "formats/loose/cph.h"

namespace judge {
namespace {

constexpr std::string_view counterexample_mark = "-stress-";
// These folders beside a source are searched, as is one that has the source's name.
constexpr std::string_view sample_folders =
    "test tests testcase testcases sample samples example examples in input inputs out output "
    "outputs ans answers expected";

// Whether a name in lower case, such as sample-1.in, could be that of any problem's sample.
bool is_plain_name(const std::string& name) {
  const std::string word(name.begin(), std::ranges::find_if_not(name, is_letter));
  return is_among(word, sample_folders) || is_among(word, "case cases data secret");
}

// The a.out that g++ leaves is no answer to a.in.
bool is_compiled(const fs::path& path) {
  return has_extension_among(path, ".out .o .a") && Blob::file(path).head(4) == "\177ELF";
}

// Returns the path in a form that ends with a name, even if it is "." or ends with a slash.
fs::path ending_in_a_name(const fs::path& source) {
  fs::path path = source.lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (path.filename() != "." && path.filename() != "..")
    return source.filename() == path.filename() ? source : path;
  return (path / ".." / fs::weakly_canonical(path).filename()).lexically_normal();
}

// Lists the files below a folder, by their paths relative to it.
class SampleFiles {
 public:
  // `enters` chooses among the folders that lie directly in `root`.
  SampleFiles(fs::path root, const std::function<bool(const fs::path&)>& enters)
      : root_(std::move(root)) {
    list("", enters);
  }

  // Takes the pairs, and the .in files that have no answer. Any other input is left out.
  SampleSearch paired() const {
    SampleSearch search{.looked_in = {root_}};
    const auto whole = [&](const fs::path& name) { return (root_ / name).lexically_normal(); };
    const auto take = [&](const fs::path& input, std::optional<fs::path> answer) {
      const fs::path id =
          extension_of(input) == ".in" ? fs::path(input).replace_extension() : input;
      search.taken.push_back({id, whole(input), std::move(answer)});
    };
    std::vector<fs::path> files = files_;
    for (const FilePair& pair : take_pairs(files)) take(pair.input, whole(pair.answer));
    for (const fs::path& file : files) {
      if (extension_of(file) == ".in") {
        take(file, std::nullopt);
      } else if (is_named_as_an_input(file)) {
        search.left_out.push_back({whole(file), "not paired with exactly one answer"});
      }
    }
    std::ranges::sort(search.taken, natural_less, &Sample::id);
    return search;
  }

 private:
  void list(const fs::path& below, const std::function<bool(const fs::path&)>& enters) {
    // A link may lead back to a folder that has been listed.
    if (!listed_.insert(fs::weakly_canonical(root_ / below)).second) return;
    for (const fs::path& path : list_folder(root_ / below)) {
      if (is_hidden(path)) continue;
      const fs::path name = below / path.filename();
      std::error_code unreadable;
      if (is_folder(path)) {
        if (!below.empty() || enters(name)) list(name, enters);
      } else if (is_file(path) ? !is_compiled(path) : !fs::exists(path, unreadable)) {
        files_.push_back(name);  // A broken link is kept, so that reading it reports the fault.
      }
    }
  }

  fs::path root_;
  std::vector<fs::path> files_;
  std::set<fs::path> listed_;
};

// A Claim says which source a sample belongs to, as far as its path tells. Each kind has an
// example.
struct Claim {
  enum class Kind : char {
    own,           // b1.in or tests/b/1.in, for b.cpp
    maybe_own,     // big.in, for b.cpp: it is taken, but does not displace the plain ones
    plain,         // sample-1.in
    maybe_others,  // random-1.in, where there is an r.py
    others,        // a1.in, where there is an a.cpp
    stray,         // tests/d/1.in, where no source is called d
  };

  Kind kind;
  // This is the other source's name, in lower case and without its extension.
  std::string owner;
};

// Knows the sources in one folder, one of which is being tested, and so whose each sample is.
class SourceNames {
 public:
  SourceNames(const fs::path& source, const fs::path& home, const Catalog& languages)
      : own_(to_lower(sample_name_of(source))), files_{{own_, source.filename()}} {
    for (const fs::path& path : list_folder(home)) {
      const bool is_source =
          is_folder(path) ? is_folder(source) : languages.of_file(path) != nullptr;
      if (is_source) files_.try_emplace(to_lower(sample_name_of(path)), path.filename());
    }
  }

  const std::string& own() const { return own_; }

  // `input` is relative to the sources' folder.
  Claim claim_on(const fs::path& input) const {
    for (const fs::path& folder : input.parent_path()) {
      const std::string name = to_lower(folder.native());
      if (is_plain_name(name) && (name != own_ || is_among(name, sample_folders))) continue;
      if (name == own_) return {Claim::Kind::own};
      return {files_.contains(name) ? Claim::Kind::others : Claim::Kind::stray, name};
    }
    return claim_on_name(to_lower(input.filename().native()));
  }

  LeftOut left_out(const fs::path& file, const Claim& claim) const {
    if (claim.kind == Claim::Kind::stray) return {file, "in a folder that is named for no source"};
    if (claim.kind == Claim::Kind::plain) {
      return {file,
              fmt::format("named for no source, while {} has samples of its own", files_.at(own_))};
    }
    // The source for which `stress` saved it may have been renamed to this one.
    if (!files_.contains(claim.owner)) return {file, "saved for a source that is no longer here"};
    // Either of b.py and b_fast.py may be a copy of the other.
    const bool is_doubtful = claim.kind == Claim::Kind::maybe_others ||
                             claim.owner.starts_with(own_) || own_.starts_with(claim.owner);
    if (!is_doubtful) return {file, "named for other sources", false};
    return {file, "named for " + files_.at(claim.owner)};
  }

 private:
  Claim claim_on_name(const std::string& name) const {
    if (const std::size_t mark = name.rfind(counterexample_mark); mark != std::string::npos) {
      const std::string owner = name.substr(0, mark);
      return {owner == own_ ? Claim::Kind::maybe_own : Claim::Kind::others, owner};
    }
    std::string owner;
    for (const auto& [stem, file] : files_) {
      if (name.starts_with(stem) && stem.size() > owner.size()) owner = stem;
    }
    const bool is_clear = !owner.empty() && !is_letter(name[owner.size()]);
    if (is_own_numbered(name) || (owner == own_ && is_clear)) return {Claim::Kind::own};
    if (owner.empty() || is_plain_name(name)) return {Claim::Kind::plain};
    if (owner == own_) return {Claim::Kind::maybe_own};
    return {is_clear ? Claim::Kind::others : Claim::Kind::maybe_others, owner};
  }

  // b2.in stays b.py's when there is a b2.py too, but p10.in is not p1.py's when there is a p10.py.
  bool is_own_numbered(const std::string& name) const {
    if (own_.empty() || is_digit(own_.back()) || !name.starts_with(own_)) return false;
    const std::size_t end = name.find_first_not_of("0123456789", own_.size());
    return end > own_.size() && (end == std::string::npos || name[end] == '.');
  }

  std::string own_;
  // This maps the name that a source's samples begin with to the source's file name.
  std::map<std::string, std::string> files_;
};

// Many templates read input.txt and write output.txt in the folder where they lie.
bool may_be_printed(const Sample& sample, const fs::path& source) {
  if (!sample.answer || to_lower(sample.answer->filename().native()) != "output.txt") return false;
  const fs::path folder = fs::absolute(*sample.answer).parent_path();
  return is_same_file(folder, is_folder(source) ? source : fs::absolute(source).parent_path());
}

// Keeps those of the samples that could be the source's, and lists the others.
void sort_out(SampleSearch& search, const SourceNames& names) {
  const auto claim_on = [&](const fs::path& input) {
    return names.claim_on(input.lexically_relative(search.looked_in.front().lexically_normal()));
  };
  for (LeftOut& unpaired : search.left_out) {
    const Claim claim = claim_on(unpaired.file);
    if (claim.kind == Claim::Kind::others) unpaired = names.left_out(unpaired.file, claim);
  }
  bool has_its_own = search.saved_by_cph || search.saved_by_cargo_compete;
  std::set<fs::path> folders_with_plain_names;
  for (const Sample& sample : search.taken) {
    const Claim::Kind kind = claim_on(sample.input).kind;
    has_its_own = has_its_own || (kind == Claim::Kind::own && sample.answer);
    if (kind == Claim::Kind::plain) folders_with_plain_names.insert(sample.input.parent_path());
  }
  for (Sample& sample : std::exchange(search.taken, {})) {
    const Claim claim = claim_on(sample.input);
    const bool is_plain = claim.kind == Claim::Kind::plain ||
                          (claim.kind == Claim::Kind::maybe_others &&
                           folders_with_plain_names.contains(sample.input.parent_path()));
    if (claim.kind == Claim::Kind::own || claim.kind == Claim::Kind::maybe_own ||
        (is_plain && !has_its_own)) {
      search.taken.push_back(std::move(sample));
    } else {
      search.left_out.push_back(names.left_out(sample.input, claim));
    }
  }
}

SampleSearch samples_around(const fs::path& source, const Catalog& languages) {
  const fs::path home = source.has_parent_path() ? source.parent_path() : ".";
  const SourceNames names(source, home, languages);
  SampleSearch search = SampleFiles(home, [&](const fs::path& folder) {
                          const std::string name = to_lower(folder.native());
                          return name == names.own() || is_among(name, sample_folders);
                        }).paired();
  search.looked_in = {home, home / "test", home / "tests", home / "samples"};
  for (Sample& sample : std::exchange(search.taken, {})) {
    if (may_be_printed(sample, source)) {
      search.left_out.push_back({sample.input, "output.txt may be what a solution printed for it"});
    } else {
      search.taken.push_back(std::move(sample));
    }
  }
  std::vector<LeftOut> other_problems;
  search.saved_by_cph = cph_file_of(source, other_problems);
  search.saved_by_cargo_compete = cargo_compete_file_of(home, sample_name_of(source));
  sort_out(search, names);
  search.left_out.insert(search.left_out.end(), other_problems.begin(), other_problems.end());
  return search;
}

}  // namespace

std::string sample_name_of(const fs::path& source) {
  return is_folder(source) ? ending_in_a_name(source).filename() : source.stem();
}

SampleSearch all_samples_in(const fs::path& folder) {
  return SampleFiles(folder, [](const fs::path& /*below*/) { return true; }).paired();
}

SampleSearch find_samples(const fs::path& source, const fs::path& only_in,
                          const Catalog& languages) {
  if (only_in.empty()) return samples_around(ending_in_a_name(source), languages);
  if (!is_folder(only_in)) {
    throw InputError({only_in.string()}, "is not a folder; --tests takes a folder of samples");
  }
  SampleSearch search = all_samples_in(only_in);
  const fs::path suite = only_in / (sample_name_of(source) + ".yml");
  if (is_file(suite)) search.saved_by_cargo_compete = suite;
  return search;
}

fs::path place_for_counterexample(const fs::path& source, const fs::path& folder) {
  for (int number = 1;; ++number) {
    const std::string name =
        folder / fmt::format("{}{}{}", sample_name_of(source), counterexample_mark, number);
    const auto is_taken = [&](const char* end) {
      return fs::exists(fs::symlink_status(name + end));
    };
    if (!is_taken(".in") && !is_taken(".out") && !is_taken(".ans")) return name;
  }
}

}  // namespace judge
