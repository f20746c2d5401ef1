program: |
  line = fgetl(stdin);
function: |
  function answer = @function@(@parameters@)
  @each@  answer = @zero@;
  end
parameter: "@name@"
each: "  % @name@: @type@\n"
type: {bool: logical, char: character, string: string, scalar: number, "char[]": string,
       row: row vector, "bool[][]": logical matrix, "char[][]": character matrix, "int[][]": matrix,
       "long[][]": matrix, "double[][]": matrix, array: cell array}
zero: {bool: "false", char: "' '", string: "''", scalar: "0", "string[]": "{}", array: "[]"}
keywords: >
  break case catch classdef continue do else elseif end end_try_catch end_unwind_protect
  endarguments endclassdef endenumeration endevents endfor endfunction endif endmethods endparfor
  endproperties endspmd endswitch endwhile for function global if otherwise parfor persistent return
  spmd switch try until unwind_protect unwind_protect_cleanup while
reserved: answer
