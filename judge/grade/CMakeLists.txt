judge_module(grade USES compile)
