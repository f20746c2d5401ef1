#pragma once

// Names the course sites whose exports `grade` can sort by student. Under `plain`, each entry of
// the class's folder is one student.

#include <string>

namespace judge {

enum class Site : char { moodle, canvas, github, plain };

// Reads the value of --site. Throws InputError.
Site parse_site(const std::string& name);

std::string name_of_site(Site site);

}  // namespace judge
