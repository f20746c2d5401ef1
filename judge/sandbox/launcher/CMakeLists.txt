# The launcher shares no code with the judge but the protocol: a run's ru_maxrss starts from its
# parent's resident size, so the parent must stay tiny. Sanitizers would defeat that too.
add_library(judge_launcher STATIC message.cpp)
target_include_directories(judge_launcher PUBLIC "${PROJECT_SOURCE_DIR}/judge")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/message\\.cpp$")
add_executable(launcher ${sources})
target_link_libraries(launcher PRIVATE judge_launcher -static -pthread)
set_target_properties(launcher PROPERTIES
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec/judge")
