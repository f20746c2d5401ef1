#include "formats/native/programs.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/faults.h"
#include "base/text.h"
#include "formats/folder_boundary.h"
#include "formats/native/vocabulary.h"
#include "formats/native/yaml_value.h"
#include "formats/verdict_folders.h"

namespace judge {
namespace {

// Whether an editor or a compiler left this file beside a source.
bool is_by_product(const fs::path& path) {
  return !path.has_extension() || path.native().ends_with('~') || path.native().ends_with('#') ||
         has_extension_among(path,
                             ".bak .orig .rej .old .swp .tmp .save .o .obj .a .so .d .gch .exe "
                             ".out .bin .class .jar .pyc .pdb .dsym .log");
}

bool includes_testlib(const fs::path& source) {
  const std::string text = Blob::text_file(source).head(mebibytes(1).count);
  return std::ranges::any_of(split_lines(text), [](std::string_view line) {
    line = trim(line);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) return false;
    return contains(line, "testlib.h\"") || contains(line, "testlib.h>");
  });
}

class ProgramFinder {
 public:
  ProgramFinder(const YamlNode& settings, Problem& problem)
      : settings_(settings),
        problem_(problem),
        boundary_(problem.folder),
        entries_(list_folder(problem.folder)) {}

  std::optional<fs::path> statement() const {
    for (const std::string extension : {".md", ".txt", ".tex", ".html", ".pdf"}) {
      for (const fs::path& path : entries_) {
        if (to_lower(path.filename().native()) != "statement" + extension) continue;
        boundary_.check_entry(path);
        return path;
      }
    }
    return std::nullopt;
  }

  std::optional<fs::path> source_named(std::string_view stem) {
    std::vector<fs::path> found;
    for (const fs::path& path : entries_) {
      if (to_lower(path.stem().native()) != stem || is_header(path) || is_by_product(path) ||
          has_extension_among(path, ".md .txt .yaml .yml .in .ans .pdf") || is_folder(path)) {
        continue;
      }
      found.insert(extension_of(path) == ".cpp" ? found.begin() : found.end(), path);
    }
    if (found.empty()) return std::nullopt;
    for (std::size_t i = 1; i < found.size(); ++i) {
      warn(found[i], fmt::format("is not used, since {} is the {}; rename it or remove it",
                                 found[0].filename().string(), stem));
    }
    if (stem == "reference" && found.size() > 1) problem_.rival_reference = found[1];
    boundary_.check_program(found[0]);
    return found[0];
  }

  std::vector<ProblemProgram> programs(std::string_view role) {
    const auto setting = settings_.find(role);
    if (!setting) {
      const auto source = source_named(role);
      if (!source) return {};
      return {{*source, default_protocol(problem_, role, *source)}};
    }
    if (setting->is_empty() || (setting->is_list() && role != "validator")) {
      setting->fail_expecting("a file, or {file: ..., protocol: ...}");
    }
    std::vector<ProblemProgram> named;
    for (const YamlNode& node : setting->one_or_many()) named.push_back(program_at(node, role));
    return named;
  }

  std::optional<ProblemProgram> program(std::string_view role) {
    const std::vector<ProblemProgram> found = programs(role);
    return found.empty() ? std::nullopt : std::optional(found.front());
  }

  void add_known_solutions() {
    const fs::path root = problem_.folder / "submissions";
    if (!is_folder(root)) return;
    boundary_.check(root);
    for (const fs::path& folder : list_folder(root)) {
      if (is_hidden(folder) || is_header(folder)) continue;
      const std::string name = folder.filename();
      const auto known = expectation_of_folder(name, Dialect::native);
      if (!is_folder(folder)) {
        warn(folder, "is not judged; move it to a folder that names its verdict, like accepted/");
      } else if (!known) {
        warn(folder, "is not judged, since it names no verdict; " +
                         suggest(name, verdict_folder_names(Dialect::native)));
      } else {
        add_solutions_in(folder, *known);
      }
    }
  }

 private:
  void warn(const fs::path& path, std::string message) {
    problem_.warn({{path.string()}, std::move(message)});
  }

  ProblemProgram program_at(const YamlNode& node, std::string_view role) {
    if (node.is_map()) node.allow_keys(vocabulary::program_keys);
    const auto file = node.is_map() ? node.find("file") : node;
    const auto path = file ? path_at(*file, problem_.folder, boundary_) : source_named(role);
    if (!path) node.fail(fmt::format("there is no {0}.cpp; name the {0} with 'file'", role));
    ProblemProgram program{*path, protocol_at(node, role, *path)};
    if (const auto listed = node.is_map() ? node.find("arguments") : std::nullopt) {
      if (program.protocol == Protocol::typed) listed->fail("a typed program takes no arguments");
      for (const YamlNode& item : listed->items()) program.arguments.emplace_back(item.text());
    }
    if (const auto points = node.is_map() ? node.find("full_points") : std::nullopt) {
      if (program.protocol == Protocol::typed || (role != "checker" && role != "interactor")) {
        points->fail("only an icpc or testlib checker or interactor gives points");
      }
      if (points->number() <= 0) points->fail_expecting("a number above 0");
      program.full_points = points->number();
    }
    return program;
  }

  Protocol protocol_at(const YamlNode& node, std::string_view role, const fs::path& path) const {
    const auto word = node.is_map() ? node.find("protocol") : std::nullopt;
    if (!word) return default_protocol(problem_, role, path);
    const auto protocol = static_cast<Protocol>(word->choice("protocol", vocabulary::protocols));
    if (protocol == Protocol::typed &&
        (!problem_.function || (role != "checker" && role != "validator"))) {
      word->fail("only a function problem's checker or validator is typed; use icpc or testlib");
    }
    return protocol;
  }

  void add_solutions_in(const fs::path& folder, const Expectation& expectation) {
    boundary_.check(folder);
    for (const fs::path& path : list_folder(folder)) {
      if (is_hidden(path) || is_header(path) || path.filename() == "__pycache__") continue;
      if (is_folder(path) || is_by_product(path)) {
        warn(path, "is not judged, since it is not a source file; move it or remove it");
        continue;
      }
      boundary_.check_program(path);
      problem_.solutions.push_back({path, {expectation}});
    }
  }

  YamlNode settings_;
  Problem& problem_;
  FolderBoundary boundary_;
  std::vector<fs::path> entries_;
};

int pass_count(const YamlNode& node, int most) {
  const double count = node.number();
  if (count < 1 || count > most || count != std::floor(count)) {
    node.fail_expecting(fmt::format("a whole number of passes from 1 to {}", most));
  }
  return static_cast<int>(count);
}

void read_passes(const YamlNode& settings, Problem& problem) {
  if (const auto node = settings.find("passes")) {
    problem.passes = pass_count(*node, most_passes);
    if (problem.passes > 1 && problem.function) {
      node->fail("a function problem has one pass; remove this or 'function'");
    }
    if (problem.passes > 1 && problem.checkers.empty() && !problem.interactor) {
      node->fail("only a checker or an interactor can make the next pass's input; add one");
    }
  }
  if (const auto node = settings.find("interactive_passes")) {
    problem.interactive_passes = pass_count(*node, problem.passes);
    if (!problem.interactor || problem.checkers.empty()) {
      node->fail("this needs an interactor for the first passes, and a checker for the rest");
    }
  }
}

}  // namespace

void find_programs(const YamlNode& settings, Problem& problem) {
  ProgramFinder finder(settings, problem);
  Faults faults;
  faults.attempt([&] { problem.statement = finder.statement(); });
  faults.attempt([&] { problem.reference = finder.source_named("reference"); });
  faults.attempt([&] { problem.validators = finder.programs("validator"); });
  faults.attempt([&] { problem.generator = finder.program("generator"); });
  faults.attempt([&] { problem.checkers = finder.programs("checker"); });
  faults.attempt([&] { problem.interactor = finder.program("interactor"); });
  faults.attempt([&] { finder.add_known_solutions(); });
  faults.throw_if_any();
  if (const auto io = settings.find("io"); io && (problem.function || problem.interactor)) {
    io->fail("'io' is for a problem that has no function and no interactor; remove it");
  }
  if (problem.function && problem.interactor) {
    throw InputError({problem.interactor->path.string()},
                     "a function problem cannot be interactive; remove this or 'function'");
  }
  read_passes(settings, problem);
  if (const std::optional<Diagnostic> unused = unused_checker_of(problem)) problem.warn(*unused);
}

std::optional<Diagnostic> unused_checker_of(const Problem& problem) {
  if (problem.checkers.empty() || !problem.interactor ||
      problem.interactor->protocol == Protocol::testlib ||
      problem.interactive_passes.value_or(problem.passes) < problem.passes) {
    return std::nullopt;
  }
  return Diagnostic{{problem.checkers.front().path.string()},
                    "is not used, since an icpc interactor leaves nothing to check; move its "
                    "checks into the interactor"};
}

Protocol default_protocol(const Problem& problem, std::string_view role, const fs::path& source) {
  if (is_folder(source)) return Protocol::feedback;
  if (includes_testlib(source)) return Protocol::testlib;
  const bool can_be_typed = problem.function && (role == "checker" || role == "validator");
  return can_be_typed && has_extension_among(source, ".cpp .cc .cxx .c++") ? Protocol::typed
                                                                           : Protocol::feedback;
}

}  // namespace judge
