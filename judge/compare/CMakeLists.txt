judge_module(compare USES model)
