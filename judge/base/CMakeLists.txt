judge_find_library(BLAKE2_LIBRARY b2 libb2-dev)
judge_module(base LIBRARIES Threads::Threads ${BLAKE2_LIBRARY})
