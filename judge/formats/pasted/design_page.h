#pragma once

// Reads the LeetCode pages that ask for a class. These functions throw PasteFault.

#include <string_view>

#include "formats/pasted/page.h"

namespace judge {

// Whether the example has a list of methods' names, a list of arguments for each, and a list of
// results.
bool is_of_calls(const PageExample& example);

// Reads the class from the editor's code, or else from the statement's list of methods.
Function class_on_page(std::string_view text, const PageExample& example);

// These return an example's calls and its results, in the form that problem/calls.h describes.
Value calls_of_example(const PageExample& example, const Methods& methods);
Value results_of_example(const PageExample& example, const Methods& methods);

}  // namespace judge
