judge_find_library(XXHASH_LIBRARY xxhash libxxhash-dev)
judge_module(store USES base LIBRARIES ${XXHASH_LIBRARY})
