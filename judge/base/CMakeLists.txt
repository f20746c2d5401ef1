judge_find_library(BLAKE2_LIBRARY b2 libb2-dev)
# Only its UTF conversions, NFC and case folding are linked, which need none of its data.
judge_find_library(ICU_LIBRARY icuuc libicu-dev)
# Only the headers are needed here: archive/library.cpp loads libarchive at its first use.
find_path(LIBARCHIVE_HEADERS archive_entry.h)
if(NOT LIBARCHIVE_HEADERS)
  message(FATAL_ERROR "libarchive is missing: install libarchive-dev")
endif()
judge_find_library(YAML_CPP_LIBRARY yaml-cpp libyaml-cpp-dev)
judge_module(base
  LIBRARIES ${YAML_CPP_LIBRARY} Threads::Threads ${BLAKE2_LIBRARY} ${ICU_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(judge_base SYSTEM PRIVATE "${LIBARCHIVE_HEADERS}")
