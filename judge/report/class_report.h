#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/results.h"
#include "problem/ungraded.h"

namespace judge {

// A tally counts the submissions that ran one case, and those that failed it.
struct CaseTally {
  std::string id;
  Place place;
  std::size_t order = 0;  // This is the case's position among the problem's cases.
  std::size_t ran = 0;
  std::size_t failed = 0;

  std::string in_words() const;  // Returns text such as "3 of 20 fail".
};

// A ShownSample is a case that students may see.
struct ShownSample {
  std::string id;
  std::vector<Field> fields;  // These are its input and its answer, or its dialogue.
  // The real input is secret, so the details of a failure must not be shown.
  bool hides_input = false;
};

// A ClassReport is a class's results for one problem. It holds only their totals; the grades stay
// on disk, and are read when they are needed.
struct ClassReport {
  using Visitor = std::function<void(const Grade&)>;

  // Reads each grade in turn, in natural order of path.
  std::function<void(const Visitor&)> for_each;
  std::function<Grade(const std::string& path)> load;
  std::vector<Ungraded> ungraded;
  Owners owners;
  // This is unset if the results do not agree on which cases are samples.
  std::optional<std::vector<ShownSample>> samples;
  // These say why the results are not those of one whole class, graded alike.
  std::vector<std::string> gaps;
  // All the submissions' paths begin with this folder.
  std::string folder;

  std::string problem;
  Limits limits;
  // count() adds each grade to `graded` and to the totals below it.
  std::size_t graded = 0;
  std::vector<std::string> paths;  // These are the graded submissions.
  double total_score = 0;
  std::map<Verdict, std::size_t> verdicts;
  std::vector<std::string> scored_groups;
  std::map<std::string, CaseTally> cases;

  void count(const Grade& grade);

  std::size_t count_ungraded(Ungraded::Kind kind) const;
  // Counts the submissions that have no grade.
  std::size_t missed() const;
  bool is_whole() const { return gaps.empty() && missed() == 0; }
  // Returns the student's name, or else the path relative to `folder`.
  std::string short_name(std::string_view path) const;
  std::string note_on(std::string_view path) const;
  std::string outcome() const;  // Returns text such as "20 graded, 1 not graded".

  // Returns the few cases that the most submissions fail, the hardest first.
  std::vector<CaseTally> most_failed() const;
};

}  // namespace judge
