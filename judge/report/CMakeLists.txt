judge_module(report USES model)
