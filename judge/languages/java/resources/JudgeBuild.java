package judge_;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a solution with javac, and writes down where it starts. Its arguments are the source;
 * the user's name for it; "imports" to add the usual ones; "main" if one will do; the function's
 * class, name and types, if one will do; the error if nothing does; and then javac's own.
 */
final class JudgeBuild {
  // The JVM itself exits with 1, so only this status blames the source. plan.cpp has it too.
  private static final int COMPILE_ERROR = 65;

  private static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private static final StandardJavaFileManager files =
      javac.getStandardFileManager(null, null, StandardCharsets.UTF_8);
  private static final List<String> options = new ArrayList<>();
  private static final List<String> others = new ArrayList<>();

  public static void main(String[] args) {
    try {
      build(args);
    } catch (SecurityException refusal) {
      // javac accepts a package such as java.mine, but the JVM loads no class from it.
      fail(args[0] + ": " + refusal.getMessage() + "; rename the package\n");
    } catch (Exception | Error crash) {
      StringWriter trace = new StringWriter();
      crash.printStackTrace(new PrintWriter(trace));
      crashed(trace.toString());
    }
  }

  private static void build(String[] args) throws Exception {
    for (String word : Arrays.copyOfRange(args, 6, args.length)) {
      if (!word.equals(args[0])) (word.endsWith(".java") ? others : options).add(word);
    }
    String text = new String(Files.readAllBytes(Paths.get(args[0])), StandardCharsets.UTF_8);
    JudgeSource written = new JudgeSource(args[0], text);
    if (!options.contains("-sourcepath")) {
      if (!args[2].isEmpty()) {
        JudgeProvided.write(written.packageName(), args[4].matches(".*[ =:]Node\\b.*"));
      }
      options.addAll(Arrays.asList("-sourcepath", ".:" + JudgeProvided.FOLDER));
    }
    JudgeSource source = compile(written, !args[2].isEmpty());

    JudgeEntry entry = new JudgeEntry(args[0]);
    String found = args[4].isEmpty() ? null : entry.function(args[4].split(" "));
    if (found == null && !args[3].isEmpty()) {
      found = entry.main(source.classes(false), source.classes(true), args[1]);
    }
    if (found == null) fail(args[5]);
    write("judge_entry", "judge entry\n" + found);
    if (entry.isPortable) write("judge_portable.txt", source.portable());
    new File("judge_").mkdir();
    for (String name : new String[] {"JudgeMain.class", "JudgeDriver.class", "JudgeNodes.class"}) {
      try (InputStream launcher = JudgeBuild.class.getResourceAsStream(name)) {
        Files.copy(launcher, Paths.get("judge_", name));
      }
    }
  }

  /** Returns the reading of the source that compiles. The errors shown are the first's. */
  private static JudgeSource compile(JudgeSource written, boolean addsImports) throws IOException {
    JudgeSource source = written;
    if (written.faults() > 0) {
      JudgeSource wrapped = written.inAClass();
      if (wrapped.faults() < written.faults() && wrapped.hasBareMethods()) source = wrapped;
    }
    JudgeSource first = addsImports || source != written ? source.withImports() : source;
    StringWriter said = new StringWriter();
    if (compiles(first, said)) return succeed(first, said);

    // The added imports may clash with the author's; and in a class that the compiler makes for
    // bare methods, a static one cannot use the classes beside it.
    JudgeSource second = null;
    if (first != source && said.toString().contains("is ambiguous")) second = source;
    if (written.isImplicitClass()) second = written.inAClass().withImports();
    StringWriter again = new StringWriter();
    if (second != null && compiles(second, again)) return succeed(second, again);
    fail(JudgeSource.withoutAdditions(said.toString()));
    return null;
  }

  private static JudgeSource succeed(JudgeSource source, StringWriter warnings) {
    say(JudgeSource.withoutAdditions(warnings.toString()));
    return source;
  }

  private static boolean compiles(JudgeSource source, StringWriter said) {
    List<JavaFileObject> sources = new ArrayList<>();
    sources.add(source);
    for (JavaFileObject other : files.getJavaFileObjectsFromStrings(others)) sources.add(other);
    if (javac.getTask(said, files, null, options, null, sources).call()) return true;
    // javac catches its own crash. Its output then ends in a stack trace, not in a count of errors.
    if (said.toString().matches("(?s).*\n\t(at|\\.\\.\\.) [^\n]*\n")) crashed(said.toString());
    return false;
  }

  /** A source that exhausts the compiler is past a limit. Any other crash is not its fault. */
  private static void crashed(String trace) {
    if (trace.contains("java.lang.StackOverflowError")) {
      fail("the compiler ran out of stack; split the longest or most deeply nested expression\n");
    }
    if (trace.contains("Java heap space")) fail("the compiler ran out of memory\n");
    say(trace);
    System.exit(1);
  }

  static JavacTask parserOf(JudgeSource source) {
    return (JavacTask)
        javac.getTask(new StringWriter(), files, source, options, null, Arrays.asList(source));
  }

  private static void write(String name, String text) throws IOException {
    Files.write(Paths.get(name), text.getBytes(StandardCharsets.UTF_8));
  }

  private static void say(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    System.err.write(bytes, 0, bytes.length);
    System.err.flush();
  }

  static void fail(String error) {
    say(error);
    System.exit(COMPILE_ERROR);
  }
}
