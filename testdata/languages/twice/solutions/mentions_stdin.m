% verdict: AC
1; % needs no stdin
function y = check_input(n)
  y = n'; disp("stdin");
end
function y = twice(input)
  y = 2 * check_input(input(1));
end
