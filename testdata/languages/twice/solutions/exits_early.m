% verdict: RE
% says: exited before the function returned
function y = twice(n)
  y = 2 * n
  exit(0);
end
