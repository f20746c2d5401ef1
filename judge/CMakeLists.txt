file(GLOB present CONFIGURE_DEPENDS */CMakeLists.txt)
# From the lowest layer to the highest; docs/architecture.md describes them.
foreach(module
    base launcher
    model sandbox store archive
    package language compare report synth mutate
    roster gradebook compile importer exporter
    grade
    workflow
    cli e2e)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${module}/CMakeLists.txt")
    add_subdirectory(${module})
  endif()
endforeach()

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
# Part of this target, so that whatever built the program can install it.
add_custom_command(TARGET judge POST_BUILD
  COMMAND "${CMAKE_COMMAND}" "-DJUDGE=$<TARGET_FILE:judge>"
          "-DFOLDER=${PROJECT_BINARY_DIR}/described" -P "${PROJECT_SOURCE_DIR}/cmake/describe.cmake"
  COMMENT "Writing the manual page and the completions"
  VERBATIM)
