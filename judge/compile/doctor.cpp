#include "compile/doctor.h"

#include "base/parallel.h"

namespace judge {
namespace {

Finding examine_language(const Language& language, Builder& builder) {
  try {
    const std::string tool = builder.toolchain_of(language)->tool;
    const std::optional<std::string> fault = builder.self_test(language);
    return {language.id, !fault, fault ? tool + ": " + *fault : tool};
  } catch (const JudgeError& error) {
    return {language.id, false, error.what()};
  }
}

}  // namespace

std::vector<Finding> examine_isolation() {
  std::vector<Finding> findings;
  for (const Isolation isolation : {Isolation::namespaces, Isolation::landlock}) {
    const std::optional<std::string> fault = isolation_fault(isolation);
    findings.push_back({std::string(isolation_name(isolation)), !fault, fault.value_or("works")});
  }
  return findings;
}

std::vector<Finding> examine_languages(Builder& builder, int jobs) {
  const std::vector<Language>& languages = builder.languages().all();
  std::vector<Finding> findings(languages.size());
  for_each_index(languages.size(), jobs,
                 [&](std::size_t i) { findings[i] = examine_language(languages[i], builder); });
  return findings;
}

}  // namespace judge
