judge_find_library(PUGIXML_LIBRARY pugixml libpugixml-dev)
judge_module(importer USES package archive LIBRARIES ${PUGIXML_LIBRARY})
# Boost.Beast and nlohmann-json are slow to compile, and these files seldom change.
set_source_files_properties(http_request.cpp companion.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
