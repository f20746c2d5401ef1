#include "formats/icpc/export/sources.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "formats/icpc/export/java_sources.h"
#include "formats/icpc/export/resources.h"
#include "grade/building.h"
#include "languages/cpp/plan.h"

namespace judge::exporter {
namespace {

// A Java build is given every class that the source could mean, so only the class files tell which
// it used.
void require_no_other_classes(const Source& source, const Program& program) {
  for (const NamedBlob& file : source.companions) {
    const fs::path name = file.name;
    if (fs::exists(program.folder() / fs::path(name).replace_extension(".class")) &&
        !contains(source.text, "class " + name.stem().string())) {
      throw NotPortable(fmt::format("it uses {}; put that class in the same file", file.name));
    }
  }
}

bool compiles(const Files& files, Builder& builder) {
  const bool is_wrapped = std::ranges::count(files, "main.cpp", &NamedBlob::name) > 0;
  const std::string entry = is_wrapped ? "main.cpp" : files[0].name;
  Source source;
  // The files are ordered as a folder is read, so that `verify` on the package finds this build in
  // the cache.
  Files sorted = files;
  std::ranges::sort(sorted, natural_less, &NamedBlob::name);
  for (const NamedBlob& file : sorted) {
    if (file.name == entry) {
      source.text = file.content.read_all();
      continue;
    }
    source.companions.push_back(file);
    if (file.name.ends_with(".cpp")) source.compiled_companions.push_back("./" + file.name);
  }
  return builder.build(source, builder.languages().named("cpp"), {}).program != nullptr;
}

Files with_cpp_main(Files files, const Problem& problem, const std::string& driver,
                    const std::string& main) {
  files[0] = {"program.cpp", Blob(fmt::format("#define main judge_unused_main\n{}\n"
                                              "#include \"driver.h\"\n",
                                              files[0].content.read_all()))};
  // This is the judge's own driver, made to read and write through call.h in place of libc.
  files.push_back(
      {"driver.h", Blob(substitute(driver, {{"\"__pread64\"", "\"judge_plain_read\""},
                                            {"\"__write\"", "\"judge_plain_write\""}}))});
  Words parameters;
  const Codec inputs = problem.inputs();
  for (const Type type : inputs.types()) {
    parameters.push_back(plain_type(type));
  }
  const Substitutions blanks{{"@parameters@", join(parameters, ", ")},
                             {"@result@", plain_type(problem.answers().type())}};
  const auto add = [&](const std::string& name, const std::string& resource) {
    files.push_back(
        {name, Blob(substitute(formats_resource("icpc/export/cpp/" + resource + ".in"), blanks))});
  };
  add("plain_form.h", "plain_form.h");
  add("call.h", "call.h");
  add("main.cpp", main);
  return files;
}

}  // namespace

Files portable_source(const Problem& problem, const fs::path& path, const Program& program,
                      const std::string& stem, Builder& builder) {
  const Language& language = program.language();
  if (language.export_method == ExportMethod::none) {
    throw NotPortable(fmt::format("contest systems do not run {}", language.name));
  }
  const Source source = read_source(path, language, access_for_own_program(problem));
  if (language.export_method == ExportMethod::java) {
    require_no_other_classes(source, program);
    return java_program(program);
  }
  if (language.export_method == ExportMethod::one_file && !source.companions.empty()) {
    throw NotPortable(fmt::format("it uses {}; make it one file", source.companions[0].name));
  }
  if (!source.manifests.empty() && program.calling() == Calling::program) {
    Source alone = source;
    alone.manifests.clear();
    if (!builder.build(alone, language, {}).program) {
      throw NotPortable(fmt::format(
          "it compiles only with the crates or settings of {}, which a contest system lacks",
          source.manifests[0].string()));
    }
  }
  if (!source.flags.empty()) throw NotPortable("it includes a header through a macro");
  Files files = source.companions;
  files.insert(files.begin(), {stem + extension_of(language.source), Blob(source.text)});

  // read_source() gave the headers numbered names. They get their own names back.
  UniqueNames names;
  for (const char* ours : {"call.h", "driver.h", "plain_form.h"}) names.reserve(ours);
  Substitutions includes;
  for (const auto& [numbered, written] : source.names) {
    const auto header = std::ranges::find(files, numbered, &NamedBlob::name);
    if (header == files.end()) continue;
    header->name = names.claim(allowed_name(fs::path(written).stem().native()), ".h");
    includes.emplace_back('"' + numbered + '"', '"' + header->name + '"');
  }
  for (NamedBlob& file : files) {
    std::string text = substitute(file.content.read_all(), includes);
    file.content = Blob(text.ends_with('\n') ? text : text + '\n');
  }
  return files;
}

std::string plain_type(Type type) {
  return fmt::format("{{'{}', {}}}", type_name(type).front(), type.depth);
}

Files cpp_as_built(Files files, const Problem& problem, const Program& program,
                   const std::string& main, Builder& builder) {
  const CppRecord record = cpp_record_in(program.folder());
  if (program.calling() == Calling::function) {
    files = with_cpp_main(std::move(files), problem, record.driver, main);
  }
  files[0].content = Blob(record.library + record.nodes + files[0].content.read_all());
  if (!compiles(files, builder)) throw NotPortable("it does not compile as a program of its own");
  return files;
}

Files jury_program_files(const Problem& problem, const ProblemProgram& program,
                         const std::string& role, Builder& builder,
                         const std::optional<Function>& typed) {
  const Language* language = builder.languages().of_file(program.path);
  if (language == nullptr) throw NotPortable("it is not one source file in a known language");
  const bool is_typed = program.protocol == Protocol::typed;
  if (is_typed && language->export_method != ExportMethod::cpp) {
    throw NotPortable("a typed " + role + " can be exported only in C++");
  }
  const Build build = builder.build_file(
      program.path, *language, access_for_own_program(problem),
      {.function = is_typed ? typed : std::nullopt, .may_be_program = !is_typed});
  if (!build.program) throw NotPortable("it does not compile");
  Files files = portable_source(problem, program.path, *build.program, role, builder);
  if (!is_typed) return files;
  return cpp_as_built(std::move(files), problem, *build.program, role + "_main.cpp", builder);
}

}  // namespace judge::exporter
