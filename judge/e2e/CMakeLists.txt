# Tests of the whole program, through its command line.
if(NOT BUILD_TESTING)
  return()
endif()
include(GoogleTest)

set(test_cache "${PROJECT_BINARY_DIR}/test-cache")
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
add_executable(e2e_test ${sources})
add_dependencies(e2e_test judge)
target_link_libraries(e2e_test PRIVATE judge_base fmt::fmt GTest::gtest_main)
target_compile_definitions(e2e_test PRIVATE
  JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" JUDGE_TEST_CACHE="${test_cache}")
judge_test_settings(e2e_test)
gtest_discover_tests(e2e_test DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  PROPERTIES LABELS e2e TIMEOUT 900 FIXTURES_REQUIRED warm_cache)

# Precompiled headers halve the time of the tests.
foreach(mode auto landlock)
  add_test(NAME warm_up_${mode} COMMAND judge warm-up --isolation ${mode} cpp)
  set_tests_properties(warm_up_${mode} PROPERTIES
    ENVIRONMENT "JUDGE_CACHE=${test_cache}" FIXTURES_SETUP warm_cache)
endforeach()

add_test(NAME warm_up_packages COMMAND judge warm-up --std gnu++23 cpp)
add_test(NAME warm_up_java COMMAND judge warm-up java)
set_tests_properties(warm_up_packages warm_up_java PROPERTIES
  ENVIRONMENT "JUDGE_CACHE=${test_cache}" FIXTURES_SETUP warm_cache)

file(GLOB problems CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/problems/*/problem.yaml")
foreach(settings IN LISTS problems)
  cmake_path(GET settings PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_test(NAME verify_${name} COMMAND judge verify --strict "${folder}")
  set_tests_properties(verify_${name} PROPERTIES
    ENVIRONMENT "JUDGE_CACHE=${test_cache};JUDGE_NO_WARM_UP=1;GITHUB_ACTIONS="
    FIXTURES_REQUIRED warm_cache)
endforeach()
