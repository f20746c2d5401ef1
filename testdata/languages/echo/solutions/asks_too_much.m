% verdict: MLE
disp(numel(ones(1e7, 1e7)));
