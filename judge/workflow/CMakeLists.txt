judge_module(workflow USES grade package synth mutate)
