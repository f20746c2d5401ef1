% verdict: AC
function out = describe(flag, letter, small, large, real, text, rows, words)
  is_intact = strcmp(text, "é\"\\\n") && isequal(size(rows), [2, 3]) && isa(rows, "double");
  out = sprintf("%s %d %d %d %d %s %d %s", merge(flag, "yes", "no"), letter, small + 1, ...
                large - 1, real * 8, mat2str(is_intact), rows(2, 1), [words{1}, words{2}]);
end
