% verdict: AC
function y = depth(n)
  if n == 0
    y = 0;
  else
    y = depth(n - 1) + 1;
  end
end

function y = twice(n)
  y = depth(5000) / 2500 * n;
end
