#include "formats/loose/samples.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/error.h"
#include "base/text.h"
#include "formats/import/pairs.h"
#include "formats/loose/cargo_compete.h"
#include "formats/loose/cph.h"
#include "formats/loose/sample_files.h"

namespace judge {
namespace {

constexpr std::string_view counterexample_mark = "-stress-";
// These folders beside a source are searched, as is one that has the source's name.
constexpr std::string_view sample_folders =
    "test tests testcase testcases sample samples example examples in input inputs out output "
    "outputs ans answers expected";

constexpr std::string_view not_a_sample = "not named as an input or an answer";

// Whether a name in lower case, such as sample-1.in, could be that of any problem's sample.
bool is_plain_name(const std::string& name) {
  const std::string word(name.begin(), std::ranges::find_if_not(name, is_letter));
  return is_among(word, sample_folders) || is_among(word, "case cases data secret");
}

// Returns the path in a form that ends with a name, even if it is "." or ends with a slash.
fs::path ending_in_a_name(const fs::path& source) {
  fs::path path = source.lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (path.filename() != "." && path.filename() != "..")
    return source.filename() == path.filename() ? source : path;
  return (path / ".." / fs::weakly_canonical(path).filename()).lexically_normal();
}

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
  bool has_its_own = !search.saved.empty();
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

// Returns the suites that have the source's name, in any case. The closest name comes first.
std::vector<fs::path> own_suites_among(std::vector<fs::path> suites, const fs::path& source) {
  const std::string name = sample_name_of(source);
  std::erase_if(suites, [&](const fs::path& file) {
    return to_lower(file.stem().native()) != to_lower(name);
  });
  std::ranges::stable_sort(suites, {}, [&](const fs::path& file) {
    return std::tuple(file.parent_path().filename() != "testcases", file.stem() != name,
                      file.extension() != ".yml");
  });
  return suites;
}

// A broken suite with the source's name counts as one, so that reading it reports the fault.
bool is_suite(const fs::path& file, const fs::path& source) {
  const bool is_named_so =
      has_extension_among(file, ".yml .yaml") &&
      to_lower(file.stem().native()) == to_lower(sample_name_of(source)) &&
      fs::absolute(file).lexically_normal().parent_path().filename() == "testcases";
  return is_named_so || is_cargo_compete_suite(file);
}

// Takes the source's own suites, and lists the others.
void sort_out_suites(const std::vector<fs::path>& suites, const fs::path& source,
                     const SourceNames& names, SampleSearch& search) {
  const std::vector<fs::path> own = own_suites_among(suites, source);
  for (const fs::path& file : suites) {
    if (std::ranges::count(own, file) > 0) {
      (file == own.front() ? search.saved : search.saved_besides).push_back(file);
      continue;
    }
    const Claim claim = names.claim_on(file.filename());
    search.left_out.push_back(claim.kind == Claim::Kind::others
                                  ? names.left_out(file, claim)
                                  : LeftOut{file, "a suite with another name",
                                            own.empty() || claim.kind == Claim::Kind::own});
  }
}

SampleSearch samples_around(const fs::path& source, const Catalog& languages) {
  const fs::path home = source.has_parent_path() ? source.parent_path() : ".";
  const SourceNames names(source, home, languages);
  SampleFiles files(home, [&](const fs::path& folder) {
    const std::string name = to_lower(folder.native());
    const bool is_named_for_it = name.starts_with(names.own()) &&
                                 !is_letter(name[names.own().size()]) &&
                                 !is_digit(name[names.own().size()]);
    return is_named_for_it || is_among(name, sample_folders);
  });
  const auto is_a_suite = [&](const fs::path& file) { return is_suite(file, source); };
  std::vector<fs::path> suites = files.take_out(is_a_suite);
  if (const fs::path far = cargo_compete_folder_of(home); !is_same_file(far, home / "testcases")) {
    for (const fs::path& file : list_folder(far)) {
      if (!is_hidden(file) && is_a_suite(file)) suites.push_back(file);
    }
  }
  files.take_pairs_by_name();
  files.leave_out_rest(not_a_sample, false, [](const fs::path& file) {
    return extension_of(file) == ".txt" && is_digit(file.stem().native().back());
  });
  SampleSearch search = files.result();
  search.looked_in = {home, home / "test", home / "tests", home / "samples"};
  for (Sample& sample : std::exchange(search.taken, {})) {
    if (may_be_printed(sample, source)) {
      search.left_out.push_back({sample.input, "output.txt may be what a solution printed for it"});
    } else {
      search.taken.push_back(std::move(sample));
    }
  }
  SampleSearch saved;
  if (const auto file = cph_file_of(source, saved.left_out)) saved.saved.push_back(*file);
  sort_out_suites(suites, source, names, saved);
  search.saved = saved.saved;
  search.saved_besides = saved.saved_besides;
  sort_out(search, names);
  search.left_out.insert(search.left_out.end(), saved.left_out.begin(), saved.left_out.end());
  return search;
}

SampleSearch all_samples_in(const fs::path& folder, const fs::path& source,
                            const Catalog& languages) {
  SampleFiles files(folder);
  const std::vector<fs::path> problems = files.take_out(is_cph_file);
  std::vector<fs::path> suites =
      files.take_out([&](const fs::path& file) { return is_suite(file, source); });
  files.take_pairs_by_name();
  files.leave_out_rest(not_a_sample, false, [&](const fs::path& file) {
    return languages.of_file(file) == nullptr && !is_header(file);
  });
  SampleSearch search = files.result();
  for (const fs::path& hidden : files.hidden_folders())
    search.left_out.push_back({hidden, "hidden folders are not searched", false});

  std::vector<LeftOut> unused;
  const auto own_problem = problems.empty() ? std::nullopt : cph_file_of(source, unused);
  for (const fs::path& file : problems) {
    const bool is_own = own_problem && is_same_file(file, *own_problem);
    (is_own ? search.saved : search.saved_besides).push_back(file);
  }
  if (const std::vector<fs::path> own = own_suites_among(suites, source); !own.empty()) {
    search.saved.push_back(own.front());
    std::erase(suites, own.front());
  }
  search.saved_besides.insert(search.saved_besides.end(), suites.begin(), suites.end());
  // The only saved problem there is meant for this source, whatever its name.
  if (search.saved.empty() && search.saved_besides.size() == 1 && search.taken.empty())
    std::swap(search.saved, search.saved_besides);
  return search;
}

}  // namespace

std::string sample_name_of(const fs::path& source) {
  return is_folder(source) ? ending_in_a_name(source).filename() : source.stem();
}

SampleSearch samples_named_by(const SuiteExtension& extension) {
  SampleFiles files(extension.folder);
  if (extension.inputs.empty()) {
    files.take_pairs_by_name();
  } else {
    files.take_matches(extension);
    files.leave_out_rest("not matched by the suite's `extend`", true, [](const fs::path& file) {
      return is_named_as_an_input(file) || is_named_as_an_answer(file) ||
             extension_of(file) == ".txt";
    });
  }
  return files.result();
}

SampleSearch find_samples(const fs::path& source, const fs::path& only_in,
                          const Catalog& languages) {
  if (only_in.empty()) return samples_around(ending_in_a_name(source), languages);
  if (!is_folder(only_in)) {
    throw InputError({only_in.string()}, "is not a folder; --tests takes a folder of samples");
  }
  return all_samples_in(only_in, ending_in_a_name(source), languages);
}

fs::path place_for_counterexample(const fs::path& source, const fs::path& folder,
                                  const SampleSearch& search) {
  // Any file that begins with the name might be paired with the new input.
  std::vector<fs::path> files = list_folder(folder);
  for (const LeftOut& left : search.left_out) files.push_back(left.file);
  for (int number = 1;; ++number) {
    const std::string name =
        fmt::format("{}{}{}", sample_name_of(source), counterexample_mark, number);
    const auto has_it = [&](const fs::path& file) {
      const std::string other = to_lower(file.filename().native());
      return other.starts_with(to_lower(name)) && !is_digit(other[name.size()]);
    };
    if (std::ranges::none_of(files, has_it)) return folder / name;
  }
}

}  // namespace judge
