% verdict: AC
function y = twice(n)
  persistent calls = 1;
  calls = calls + 1
  printf("no newline");
  y = times_it(calls, n);
end

function y = times_it(a, b)
  y = a * b;
end
