#pragma once

// The private encoding that drivers speak. Values follow each other with no framing, and numbers
// are little-endian:
//
//   bool, char     1 byte
//   int            4 bytes
//   long, double   8 bytes
//   string         a 4-byte length, then the bytes
//   array          a 4-byte length, then the items
//   ListNode       an int[] of its values
//   TreeNode       a long[] by levels: the root, and then for each node its left and its right
//   Node           a long[] by levels: the root, and then for each node a null and its children
//   calls          a 4-byte count; for each, a 4-byte index into Methods and the arguments
//   results        likewise, with the result, or nothing if it is void
//
// In a tree null is 2^32, and the nulls at the end may be left out.
//
// A driver reads a function's arguments, or a class's calls, from stdin until that ends. For each
// set it writes to descriptor 3 either 'V' and the answer, or 'E' and words on why what it got is
// not of the declared type, after which nothing is read. The answer is the result; or the parameter
// Function::answer after the call, cut to the result's length if is_answer_cut; or a class's
// results, where an index of -1 and such words may stand for the call at fault.
//
// A node that is reached twice in one list or tree is such a fault. But the trees in an array often
// share their subtrees, so there each may repeat up to 2^20 nodes.

#include <span>
#include <string>
#include <string_view>

#include "problem/item_budget.h"
#include "problem/value.h"

namespace judge {

void append_wire(std::string& bytes, Type type, const Value& value);
std::string to_wire(std::span<const Type> types, const Values& values);

// Reads one value from the front of `bytes`, and removes it. Throws MalformedValue.
Value take_wire(Type type, std::string_view& bytes, ItemBudget budget = {});

// Throws MalformedValue, also if bytes are left over.
Values from_wire(std::span<const Type> types, std::string_view bytes);

}  // namespace judge
