% verdict: AC
1;
function y = twice(input)
  y = 2 * input(1);
end
printf("%d\n", twice(input("")));
