judge_find_library(YAML_CPP_LIBRARY yaml-cpp libyaml-cpp-dev)
judge_module(language USES model sandbox LIBRARIES ${YAML_CPP_LIBRARY})
