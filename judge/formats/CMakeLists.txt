judge_find_library(MD4C_LIBRARY md4c libmd4c-dev)
judge_find_library(PUGIXML_LIBRARY pugixml libpugixml-dev)
judge_find_library(NETTLE_LIBRARY nettle nettle-dev)
find_path(TOML11_HEADERS toml.hpp)
if(NOT TOML11_HEADERS)
  message(FATAL_ERROR "toml11 is missing: install libtoml11-dev")
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
judge_module(formats USES grade
  LIBRARIES ${MD4C_LIBRARY} ${NETTLE_LIBRARY} ${PUGIXML_LIBRARY} PkgConfig::RE2)
target_include_directories(judge_formats SYSTEM PRIVATE "${TOML11_HEADERS}")
# Boost.Beast, nlohmann-json and toml11 are slow to compile, and these files seldom change.
set_source_files_properties(companion/http_request.cpp companion/companion.cpp
  library_checker/info_file.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
