judge_module(grade USES compile)

# A remembered result holds only for the judge that gave it, which is known by its sources.
set(top "${PROJECT_SOURCE_DIR}/judge")
file(GLOB_RECURSE own_sources CONFIGURE_DEPENDS RELATIVE "${top}" "${top}/*")
list(FILTER own_sources INCLUDE REGEX "\\.(cpp|h)$|/resources/")
list(FILTER own_sources EXCLUDE REGEX "^e2e/|_(test|fuzz)\\.cpp$|_testing\\.h$|/__pycache__/")
set(source_list "${CMAKE_CURRENT_BINARY_DIR}/sources.txt")
list(JOIN own_sources "\n" lines)
file(GENERATE OUTPUT "${source_list}" CONTENT "${lines}\n")
list(TRANSFORM own_sources PREPEND "${top}/")
set(digest_source "${CMAKE_CURRENT_BINARY_DIR}/source_digest.cpp")
set(script "${PROJECT_SOURCE_DIR}/cmake/source_digest.cmake")
add_custom_command(
  OUTPUT "${digest_source}"
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${top}" "-DLIST=${source_list}" "-DOUTPUT=${digest_source}"
          -P "${script}"
  DEPENDS ${own_sources} "${source_list}" "${script}"
  VERBATIM)
add_library(source_digest OBJECT "${digest_source}")
target_sources(judge_grade PRIVATE $<TARGET_OBJECTS:source_digest>)
