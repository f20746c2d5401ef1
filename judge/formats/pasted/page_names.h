#pragma once

// Works out what a page's own names, such as n, ui and Node.val, stand for in terms of the
// parameters.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "problem/type.h"

namespace judge {

// Returns a function's parameters, or those of all the methods of a class.
std::vector<Parameter> all_parameters(const Function& function);

class PageNames {
 public:
  // `written` are the examples' names for the parameters. If several `lines` give a name a size,
  // the first defines it, and the others are rules about it.
  PageNames(const Function& function, const std::vector<std::string>& written,
            const std::vector<std::string>& lines);

  // Returns the line with the page's own names replaced, as far as the page defines them. Returns
  // nothing if a name in it could mean two things.
  std::optional<std::string> resolved(const std::string& line) const;

  const Function& function() const { return function_; }
  // Returns the type of a parameter with any subscripts, or void if the term is something else.
  Type type_of(const std::string& term) const;
  // Returns the parameters that are a linked list or a tree.
  std::vector<std::string> nodes() const;
  // For a line such as "edges[i] = [ui, vi]", returns the rule for the rows' length. Returns
  // nothing for any other line, or if the page gives that array's rows several forms.
  std::optional<std::string> rule_of_tuple(const std::string& line) const;
  // Whether the page names the items in each row of the array.
  bool has_tuples(const std::string& array) const { return tuple_sizes_.contains(array + "[i]"); }

 private:
  struct Tuple {
    std::string array;  // The name includes its subscripts.
    std::vector<std::string> items;
  };

  bool is_free(const std::string& name) const;
  std::optional<Tuple> tuple_in(const std::string& line) const;
  void read_tuples(const std::vector<std::string>& lines);
  void read_sizes(const std::string& line);
  void define_size(const std::string& name, const std::string& term, const std::string& more = "");
  void note_shared_parameters();

  Function function_;
  std::vector<Parameter> parameters_;
  std::map<std::string, std::string> meanings_;
  std::set<std::string> ambiguous_;
  // This has the lengths that the page gives each array's rows. 0 is a form that was not
  // understood.
  std::map<std::string, std::set<std::size_t>> tuple_sizes_;
};

}  // namespace judge
