% verdict: CE
% says: function answer = twice(n)
function y = doubled(n)
  y = 2 * n;
end
