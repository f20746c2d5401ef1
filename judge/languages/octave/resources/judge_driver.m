% Runs a solution, and words its errors. With JUDGE_ROLE=function it calls the function on the
% arguments on stdin, and answers on descriptor 3. With JUDGE_ROLE=load it answers as `Loading` in
% build_plan.h describes. A type is a scalar's name and a depth.
%
% This is a function file, since `clear all` would remove a script's functions.

function judge_driver()
  cd(getenv("HOME"));
  warning("off", "Octave:shadowed-function");
  crash_dumps_octave_core(false);
  max_recursion_depth(1e7);
  max_stack_depth(1e7);
  try
    switch getenv("JUDGE_ROLE")
      case "load"
        judge_look(numel(regexp("@types@", '\S+')) - 1);
      case "function"
        judge_call(regexp("@types@", " ", "split"));
      otherwise
        judge_run_program();
    end
  catch failure
    judge_unload();
    fprintf(stderr, "error: %s\n", failure.message);
    for frame = failure.stack(1:min(end, 20)).'
      if !isempty(strfind(frame.file, "/@file@")) && frame.line > 0
        fprintf(stderr, "    in %s at @source@:%d\n", frame.name, frame.line);
      end
    end
    exit(1);
  end
end

function items = judge_take_row(kind, count)
  precisions = struct("bool", "uint8=>uint8", "char", "uint8=>char", "int", "int32=>double", ...
                      "long", "int64=>int64", "double", "double=>double");
  items = reshape(fread(stdin, count, precisions.(kind)), 1, count);
  if strcmp(kind, "bool")
    items = logical(items);
  elseif strcmp(kind, "char")
    items = char(items);
  end
end

function value = judge_take(kind, depth)
  is_text = strcmp(kind, "string");
  if depth == 0 && !is_text
    value = judge_take_row(kind, 1);
    return;
  end
  count = fread(stdin, 1, "uint32");
  if depth == 0
    value = judge_take_row("char", count);
    if count == 0
      value = "";
    end
  elseif depth == 1 && !is_text
    value = judge_take_row(kind, count);
  else
    value = cell(1, count);
    for i = 1:count
      value{i} = judge_take(kind, depth - 1);
    end
    if depth == 2 && !is_text && all(diff(cellfun("numel", value)) == 0)
      value = reshape([value{:}], [], count).';
    end
  end
end

function is_safe = judge_fits_double(value)
  if iscell(value)
    is_safe = all(cellfun(@judge_fits_double, value));
  else
    is_safe = !isa(value, "int64") || all(abs(value(:)) <= int64(flintmax));
  end
end

function value = judge_as_double(value)
  if iscell(value)
    value = cellfun(@judge_as_double, value, "UniformOutput", false);
  elseif isa(value, "int64")
    value = double(value);
  end
end

function judge_refuse(value, kind, depth)
  shown = sprintf("a %s %s", strjoin(cellstr(num2str(size(value).')).', "x"), class(value));
  if isscalar(value) && isnumeric(value)
    shown = num2str(value, 17);
  end
  error("judge:type", "returned %s where the signature has %s%s", shown, kind, repmat("[]", 1, depth));
end

function bytes = judge_row_bytes(items, kind)
  is_number = (isnumeric(items) && isreal(items)) || islogical(items);
  if isempty(items)
    bytes = uint8([]);
    return;
  elseif ischar(items) != strcmp(kind, "char") || !(is_number || ischar(items))
    judge_refuse(items, kind, 0);
  end
  items = full(items(:).');
  switch kind
    case "bool"
      packed = uint8(items != 0);
    case "char"
      packed = min(uint8(items), 127);
    case "int"
      packed = int32(items);
    case "long"
      packed = int64(items);
    case "double"
      packed = double(items);
  end
  wrong = find(packed != items, 1);
  if !isempty(wrong) && !strcmp(kind, "double")
    judge_refuse(items(wrong), kind, 0);
  end
  bytes = typecast(packed, "uint8");
end

function bytes = judge_bytes(value, kind, depth)
  is_text = strcmp(kind, "string");
  is_line = isvector(value) || isempty(value);
  if depth == 0 && is_text && ((ischar(value) && rows(value) == 1) || (isempty(value) && !iscell(value)))
    bytes = [typecast(uint32(numel(value)), "uint8"), uint8(value(:).')];
  elseif depth == 0 && !is_text && isscalar(value)
    bytes = judge_row_bytes(value, kind);
  elseif depth == 1 && !is_text && is_line && !iscell(value)
    bytes = [typecast(uint32(numel(value)), "uint8"), judge_row_bytes(value, kind)];
  elseif depth > 0 && iscell(value) && is_line
    parts = cellfun(@(item) judge_bytes(item, kind, depth - 1), value, "UniformOutput", false);
    bytes = [typecast(uint32(numel(value)), "uint8"), parts{:}];
  elseif depth > 0 && ismatrix(value) && (depth + is_text >= 2 || isempty(value))
    parts = arrayfun(@(row) judge_bytes(value(row, :), kind, depth - 1), 1:rows(value), "UniformOutput", false);
    bytes = [typecast(uint32(rows(value)), "uint8"), parts{:}];
  else
    judge_refuse(value, kind, depth);
  end
end

function judge_call(types)
  kinds = regexprep(types, '\[\]', "");
  depths = (cellfun("numel", types) - cellfun("numel", kinds)) / 2;
  values = cell(1, numel(types) - 1);
  for i = 1:numel(values)
    values{i} = judge_take(kinds{i + 1}, depths(i + 1));
  end
  % Longs are doubles like other numbers, unless one of the call's would lose digits.
  if any(strcmp(kinds(2:end), "long")) && judge_fits_double(values)
    values = judge_as_double(values);
  end
  judge_load();
  result = feval("@name@", values{:});
  judge_unload();
  try
    bytes = [uint8("V"), judge_bytes(result, kinds{1}, depths(1))];
  catch failure
    if !strcmp(failure.identifier, "judge:type")
      rethrow(failure);
    end
    bytes = uint8(["E", failure.message]);
  end
  judge_send(bytes);
end

% Opened each time, since the solution may close every file.
function judge_send(bytes)
  answer = fopen("/proc/self/fd/3", "a");
  fwrite(answer, bytes);
  fclose(answer);
end

% The solution's functions exist only while it runs, since they may share names with Octave's own.
function judge_load()
  file = [mfilename("fullpath")(1:end - numel("judge_driver")), "@file@"];
  if strcmp("@file@", "@source@")
    judge_run_script(file);
  else
    builtin("cd", file(1:end - numel("@name@.m")));
  end
end

function judge_unload()
  builtin("clear", "-functions");
  builtin("cd", builtin("getenv", "HOME"));
end

% 103 is for a function that a script has defined.
function is_own = judge_defines(name)
  is_own = builtin("strcmp", "@file@", ["solution/", name, ".m"]) || builtin("exist", name) == 103;
end

function judge_look(count)
  judge_check;
  judge_send("\n");
  judge_load();
  found = "none";
  if judge_defines("@name@")
    takes = nargin("@name@");
    if count < 0 || ((takes < 0 || takes >= count) && nargout("@name@") != 0)
      found = "@name@";
    end
  end
  judge_unload();
  judge_send([found, "\n"]);
end

function judge_run_program()
  judge_load();
  if judge_defines("@main@")
    feval("@main@");
  end
end

function judge_run_script(judge_file)
  source(judge_file, "base");
end
