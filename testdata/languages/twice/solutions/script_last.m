% verdict: AC
printf("%d\n", 2 * fscanf(stdin, "%d", 1));
