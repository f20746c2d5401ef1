n = fscanf(stdin, "%d", 1);
while n == 3
end
numbers = ones(1, 4 + (n == 4) * 75e6);
printf("%d\n", n * numbers(n));
