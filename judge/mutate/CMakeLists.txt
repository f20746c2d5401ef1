judge_module(mutate USES language)
