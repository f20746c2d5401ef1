% verdict: AC
1;
function y = twice(n)
  y = 2 * n;
end
printf("%d\n", twice(input("")));
