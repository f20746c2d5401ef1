#pragma once

// Digests of the parts of a problem, from which the keys in memory.h are made. A struct is taken
// apart by a structured binding, which stops compiling when the struct gains a field, so that no
// field can be forgotten.

#include <string>

#include "base/fingerprint.h"
#include "compile/manifest.h"
#include "compile/source_reader.h"
#include "grade/memory/digests_by_key.h"
#include "languages/catalog.h"
#include "problem/problem.h"

namespace judge {

std::string digest_of_data(const Data& data);

// Keeps the digest of each case's input and answer, so that they are read once for all the
// solutions. Thread-safe.
class CaseDigests {
 public:
  // The problem must outlive this object.
  explicit CaseDigests(const Problem& problem) : problem_(problem) {}

  // The case need not be one of the problem's.
  std::string of(const Case& test) const;

 private:
  const Problem& problem_;
  mutable DigestsByKey<const Case*> known_;
};

void add_function(Fingerprint& digest, const std::optional<Function>& function);

// Adds how the judge itself treats a case with this one's settings: what it gives a solution, and
// how it reads and compares the answer.
void add_way_of_judging(Fingerprint& digest, const Problem& problem, const Case& test);

// Adds the language's patterns by which the end of a run becomes a verdict and a message.
void add_reading_of_runs(Fingerprint& digest, const Language& language);

void add_score_tree(Fingerprint& digest, const ScoreNode& node);

// Adds a program's files as its build would get them. Throws InputError.
void add_source(Fingerprint& digest, const fs::path& path, const Language& language,
                const SourceAccess& access);

// Returns a digest that tells whether two machines graded with the same problem, limits aside. It
// covers the sources of the checker and the interactor, and nothing of the machine, so it must not
// decide whether a result is reused.
std::string problem_version(const Problem& problem, const Catalog& languages);

}  // namespace judge
