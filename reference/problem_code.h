#pragma once

// A test includes each problem's sources in a namespace of their own, since problems share names
// such as TicTacToe, validate and main. Every standard header that those sources use comes first,
// here, so that its include guard keeps it out of that namespace.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

// What a program's main prints on std::cout when std::cin holds the input.
std::string output_of(int (*program)(), const std::string& input);
