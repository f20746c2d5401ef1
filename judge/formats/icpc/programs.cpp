#include "formats/icpc/programs.h"

#include <algorithm>

#include "formats/icpc/python_version.h"

namespace judge::icpc {
namespace {

constexpr Bytes source_sample = kibibytes(256);

bool is_beside_programs(const fs::path& path) {
  return is_header(path) || has_extension_among(path, ".md .txt .yaml") ||
         to_lower(path.filename().native()) == "readme";
}

bool is_left_over(const fs::path& file) {
  return !file.has_extension() || file.native().ends_with('~') ||
         is_among(extension_of(file), ".o .out .exe .bin .class .pyc .hi .gch .bak .orig .in .ans");
}

ProblemProgram jury_program_at(PackageFiles& files, const fs::path& path) {
  return {.path = path, .obstacle = python_2_obstacle(files, path)};
}

std::vector<fs::path> output_validators_in(PackageFiles& files, const fs::path& package) {
  const fs::path folder = package / "output_validator";
  const std::vector<fs::path> entries = files.entries(folder);
  if (entries.empty()) return programs_in(files, package / "output_validators");
  // Drafts of the format kept the program one level down.
  return {entries.size() == 1 && is_folder(entries.front()) ? entries.front() : folder};
}

void find_output_validators(PackageFiles& files, const Metadata& metadata, Problem& problem) {
  const std::vector<fs::path> found = output_validators_in(files, problem.folder);
  if (found.empty() && metadata.names_custom_validator) {
    throw InputError({(problem.folder / "problem.yaml").string()},
                     std::string("asks for an output validator, and there is none; put it in ") +
                         (metadata.is_legacy ? "output_validators/" : "output_validator/"));
  }
  if (found.empty() && metadata.is_multi_pass) {
    problem.obstacle = "it is a multi-pass problem with no output validator to make the next input";
  }
  if (found.empty()) return;
  if (metadata.is_legacy && !metadata.names_custom_validator && !metadata.is_multi_pass) {
    return files.warn(found.front(), "is not used; set 'validation: custom' in problem.yaml");
  }
  for (const fs::path& path : found) {
    ProblemProgram program = jury_program_at(files, path);
    if (!metadata.is_interactive) {
      problem.checkers.push_back(std::move(program));
    } else if (!problem.interactor) {
      problem.interactor = std::move(program);
    } else {
      problem.obstacle = "it has several interactive validators, and this judge can run only one";
    }
  }
}

void note_unchecked_parts(Problem& problem) {
  if (const fs::path path = problem.folder / "answer_validators"; is_folder(path)) {
    problem.note(Severity::skipped, {{path.string()}, "this judge does not run answer validators"});
  }
  if (is_folder(problem.folder / "static_validator")) {
    problem.obstacle = "it has a static validator, which this judge cannot run";
  }
}

}  // namespace

void find_package_programs(PackageFiles& files, const Metadata& metadata, Problem& problem) {
  for (const char* name : {"input_validators", "input_format_validators"}) {
    for (const fs::path& path : programs_in(files, problem.folder / name)) {
      problem.validators.push_back(jury_program_at(files, path));
    }
  }
  find_output_validators(files, metadata, problem);
  for (const fs::path& path : files.entries(problem.folder / "include")) {
    if (is_folder(path)) problem.building.overlays[language_id(path.filename().native())] = path;
  }
  // This name is the judge's own convention. The format's generators take no seed and size, which
  // `stress` needs.
  for (const char* name : {"generator.py", "generator.cpp"}) {
    if (const fs::path path = problem.folder / name; files.is_usable(path)) {
      problem.generator = jury_program_at(files, path);
    }
  }
  note_unchecked_parts(problem);
}

std::vector<fs::path> programs_in(PackageFiles& files, const fs::path& folder) {
  std::vector<fs::path> programs;
  for (const fs::path& path : files.entries(folder)) {
    const bool is_file = !is_folder(path);
    if (is_file && is_beside_programs(path)) continue;
    if (is_file && is_left_over(path)) {
      files.warn(path, "is not run, since it is not a source file; remove it");
    } else {
      programs.push_back(path);
    }
  }
  return programs;
}

std::string python_2_obstacle(PackageFiles& files, const fs::path& program) {
  const auto is_old = [](const fs::path& file) {
    const std::string extension = extension_of(file);
    return extension == ".py2" ||
           (extension == ".py" && is_python_2(Blob::text_file(file).head(source_sample.count)));
  };
  const bool found = is_folder(program) ? std::ranges::any_of(files.files_under(program), is_old)
                                        : is_old(program);
  return found ? "it is in Python 2, which this judge cannot run" : "";
}

std::string language_id(std::string_view code) {
  if (is_among(code, "python3 python3numpy")) return "python";
  if (code == "javaalgs4") return "java";
  return std::string(code == "cppgmp" ? "cpp" : code);
}

}  // namespace judge::icpc
