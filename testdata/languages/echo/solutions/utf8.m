% verdict: AC
line = fgetl(stdin);
printf("%s\n%d\n", line, max(unicode_idx(line)));
