judge_module(gradebook USES report)
