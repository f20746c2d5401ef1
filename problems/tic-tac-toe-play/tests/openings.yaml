# Between them, these cases play every game that an opponent can steer you into.
cases:
  - name: you-begin
    input: |
      .........
  - name: x-takes-the-top-left
    input: |
      X........
  - name: x-takes-the-top
    input: |
      .X.......
  - name: x-takes-the-top-right
    input: |
      ..X......
  - name: x-takes-the-left
    input: |
      ...X.....
  - name: x-takes-the-centre
    input: |
      ....X....
  - name: x-takes-the-right
    input: |
      .....X...
  - name: x-takes-the-bottom-left
    input: |
      ......X..
  - name: x-takes-the-bottom
    input: |
      .......X.
  - name: x-takes-the-bottom-right
    input: |
      ........X
