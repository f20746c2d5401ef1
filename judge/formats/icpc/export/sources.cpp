#include "formats/icpc/export/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "formats/icpc/export/java_sources.h"
#include "formats/icpc/export/resources.h"
#include "languages/cpp/plan.h"

namespace judge::exporter {
namespace {

std::string extension_in_the_format(const Language& language) {
  static const std::map<std::string, std::string> extensions{
      {"cpp", ".cpp"}, {"c", ".c"},   {"java", ".java"},     {"python", ".py"}, {"pypy", ".py"},
      {"rust", ".rs"}, {"go", ".go"}, {"javascript", ".js"}, {"kotlin", ".kt"}};
  const auto found = extensions.find(language.id);
  if (found != extensions.end()) return found->second;
  throw NotPortable(fmt::format("contest systems do not run {}", language.name));
}

bool compiles(const Files& files, Builder& builder) {
  const bool is_wrapped = std::ranges::count(files, "main.cpp", &NamedBlob::name) > 0;
  const std::string entry = is_wrapped ? "main.cpp" : files[0].name;
  Source source;
  // As a folder is read, so that `verify` finds the build in the cache.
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
  // The judge's own driver, made to read and write through call.h in place of libc.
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

Files portable_source(const Problem& problem, const fs::path& path, const Language& language,
                      const std::string& stem) {
  const std::string name = stem + extension_in_the_format(language);
  const Source source =
      read_source(path, language, {.problem_folder = problem.folder, .is_the_problems_own = true});
  Files files = source.companions;
  files.insert(files.begin(), {name, Blob(source.text)});

  // The headers have been given numbers, and get their names back.
  std::set<std::string> taken{"call", "driver", "plain_form"};
  Substitutions includes;
  for (const auto& [numbered, written] : source.names) {
    const auto header = std::ranges::find(files, numbered, &NamedBlob::name);
    if (header == files.end()) continue;
    header->name = claim_name(fs::path(written).stem().native(), taken) + ".h";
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

Files official_files(const Problem& problem, const ProblemProgram& program, const std::string& role,
                     Builder& builder, const std::optional<Function>& typed) {
  const Language* language = builder.languages().of_file(program.path);
  if (language == nullptr) throw NotPortable("it is not one source file in a known language");
  Files files = portable_source(problem, program.path, *language, role);
  const auto built = [&](const BuildGoal& goal) {
    const SourceAccess access{.problem_folder = problem.folder, .is_the_problems_own = true};
    Build build = builder.build_file(program.path, *language, access, goal);
    if (!build.program) throw NotPortable("it does not compile");
    return std::move(build.program);
  };
  if (program.protocol != Protocol::typed) {
    return language->id == "java" ? java_program(*built({})) : files;
  }
  if (language->id != "cpp") throw NotPortable("a typed " + role + " can be exported only in C++");
  return cpp_as_built(std::move(files), problem,
                      *built({.function = typed, .may_be_program = false}), role + "_main.cpp",
                      builder);
}

}  // namespace judge::exporter
