judge_precompile(standard_headers)
# For the modules above `problem`.
judge_precompile(problem_headers <nlohmann/json.hpp> <base/error.h> <base/text.h>
                 <problem/problem.h> <problem/results.h>)
if(BUILD_TESTING)
  judge_precompile(test_headers <nlohmann/json.hpp> <gtest/gtest.h>)
  target_link_libraries(test_headers PRIVATE GTest::gtest)
  target_compile_options(test_headers PRIVATE -O0)
endif()

# From the lowest layer to the highest; docs/architecture.md describes them.
foreach(module
    base sandbox problem languages compile grade formats authoring search report classroom cli
    e2e)
  add_subdirectory(${module})
endforeach()

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
# Part of this target, so that whatever built the program can install it.
add_custom_command(TARGET judge POST_BUILD
  COMMAND "${CMAKE_COMMAND}" "-DJUDGE=$<TARGET_FILE:judge>"
          "-DFOLDER=${PROJECT_BINARY_DIR}/described" -P "${PROJECT_SOURCE_DIR}/cmake/describe.cmake"
  COMMENT "Writing the manual page and the completions"
  VERBATIM)
