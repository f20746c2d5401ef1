#pragma once

// The classroom module grades a whole class (`judge grade`) and reads the results back (`judge
// report`). The work goes in four steps:
//
//   inventory.h    lists every file in the folders and archives that the user named
//   students.h     with --by-student, turns those files into one submission for each student
//   class_plan.h   picks this shard's submissions, and lists them in a record (shard_record.h)
//   grade_class.h  grades each submission, and saves its result at once (saved_grade.h)
//
// Everything is kept in the --out folder, so a killed run can go on and shards can run on different
// machines. merge.h joins the saved results of one problem, and assignment.h joins several problems
// into a gradebook. The `report` module renders both.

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
  Submission each;  // Every submission is built with these settings; the path is not used.
  bool by_student = false;
  std::optional<Site> site;           // If it is unset, the export's names decide the site.
  std::vector<std::string> patterns;  // These pick a student's sources. With none, all count.
  bool run_all = false;
  std::string encoding;  // Names in archives have this encoding. Empty means UTF-8.
};

struct ClassRun {
  ShardRecord record;
  std::size_t graded = 0;
  std::size_t reused = 0;
  std::vector<Diagnostic> warnings;
};

// Grades those of the shard's submissions that have no current result in `out`, and saves each as
// it is done. If one submission cannot be graded, the record says why and the others go on.
ClassRun grade_class(const Problem& problem, const ClassRequest& request, Builder& builder,
                     const Settings& settings);

}  // namespace judge
