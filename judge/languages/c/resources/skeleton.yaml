program: |
  #include <stdio.h>

  int main(void) {
    return 0;
  }
function: |
  #include <stdbool.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>

  @definitions@@type@ @function@(@parameters@) {
    return @zero@;
  }

  // The rest reads the arguments and prints the answer.

  char *next_line(void) {
    char *line = NULL;
    size_t capacity = 0;
    if (getline(&line, &capacity, stdin) < 0) exit(1);
    line[strcspn(line, "\n")] = '\0';
    return line;
  }

  // Takes the blank or the line's end after the word too.
  char *next_word(void) {
    static char word[64];
    if (scanf("%63s%*c", word) != 1) exit(1);
    return word;
  }

  @helpers@int main(void) {
  @each@  print_@id@(@function@(@arguments@));
    return 0;
  }
parameter: "@type@ @name@"
argument: "@name@"
each: "  @type@ @name@ = read_@id@();\n"
type: {bool: bool, char: char, int: int, long: long long, double: double, string: char*, array: "@id@"}
zero: {bool: "false", char: "' '", string: '""', scalar: "0", array: "(@type@){0, NULL}"}
define:
  array: |+
    typedef struct {
      int size;
      @item@ *items;
    } @type@;

read:
  bool: |
    bool read_bool(void) { return next_word()[0] == 't'; }
  char: |
    char read_char(void) { return next_line()[0]; }
  double: |
    double read_double(void) { return atof(next_word()); }
  string: |
    char *read_string(void) { return next_line(); }
  scalar: |
    @type@ read_@id@(void) { return atoll(next_word()); }
  char[]: |
    @type@ read_@id@(void) {
      int size = atoi(next_word());
      return (@type@){size, size > 0 ? next_line() : calloc(1, 1)};
    }
  array: |
    @type@ read_@id@(void) {
      @type@ array = {atoi(next_word()), NULL};
      array.items = calloc(array.size, sizeof *array.items);
      for (int i = 0; i < array.size; i++) array.items[i] = read_@item_id@();
      return array;
    }
print:
  bool: |
    void print_bool(bool value) { puts(value ? "true" : "false"); }
  char: |
    void print_char(char value) { printf("%c\n", value); }
  double: |
    void print_double(double value) { printf("%.17g\n", value); }
  string: |
    void print_string(const char *value) { puts(value); }
  scalar: |
    void print_@id@(long long value) { printf("%lld\n", value); }
  char[]: |
    void print_@id@(@type@ array) {
      printf("%d\n", array.size);
      if (array.size > 0) printf("%.*s\n", array.size, array.items);
    }
  array: |
    void print_@id@(@type@ array) {
      printf("%d\n", array.size);
      for (int i = 0; i < array.size; i++) print_@item_id@(array.items[i]);
    }
keywords: >
  asm auto bool break case char const continue default do double else enum extern false float for
  goto if inline int long register restrict return short signed sizeof static struct switch true
  typedef typeof union unsigned void volatile while
reserved: >
  abort abs atof atoi atoll calloc div exit free getline index main malloc printf puts rand random
  remove rename scanf select stdin stdout system EOF NULL linux unix
