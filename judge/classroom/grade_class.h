#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/shard.h"
#include "classroom/shard_record.h"
#include "classroom/site.h"
#include "grade/grade.h"
#include "grade/settings.h"

namespace judge {

struct ClassRequest {
  std::vector<fs::path> paths;
  fs::path out;
  Shard shard;
  Submission each;  // how every one is built; its path is not used
  bool by_student = false;
  std::optional<Site> site;           // none: as the export's names show
  std::vector<std::string> patterns;  // that pick a student's sources; none: all do
  bool run_all = false;
  std::string encoding;  // of the names in archives; empty: UTF-8
};

struct ClassRun {
  ShardRecord record;
  std::size_t graded = 0;
  std::size_t reused = 0;
  std::vector<Diagnostic> warnings;
};

// Grades the shard's submissions that have no present result in `out`, and saves each as it is
// done. What goes wrong with one submission is put in the record, and the others go on.
ClassRun grade_class(const Problem& problem, const ClassRequest& request, Builder& builder,
                     const Settings& settings);

}  // namespace judge
