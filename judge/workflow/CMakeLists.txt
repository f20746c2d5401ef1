judge_module(workflow USES archive exporter grade package synth mutate)
