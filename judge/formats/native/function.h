#pragma once

#include "base/yaml/document.h"
#include "problem/type.h"

namespace YAML {
class Emitter;
}

namespace judge {

// These read and write the map under `function` in problem.yaml.
Function read_function(const YamlNode& node);
YAML::Emitter& operator<<(YAML::Emitter& out, const Function& function);

}  // namespace judge
