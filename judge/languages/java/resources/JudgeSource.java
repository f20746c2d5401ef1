package judge_;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/**
 * A solution's text, which javac takes whatever its classes are called, and the edits that its
 * parse allows. What is added shares a line with the author's text, so no line's number changes.
 */
final class JudgeSource extends SimpleJavaFileObject implements DiagnosticListener<JavaFileObject> {
  static final String BARE = "JudgeBare";
  private static final String OPENING = "class " + BARE + " { ";
  private static final String IMPORTS =
      "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
          + "import java.util.stream.*; ";

  private final String name;
  private final String text;
  private JudgeSource unedited = this; // as it was before the imports
  private CompilationUnitTree unit;
  private SourcePositions positions;
  private int faults;

  JudgeSource(String name, String text) {
    super(URI.create("string:///" + name), Kind.SOURCE);
    this.name = name;
    this.text = text;
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public CharSequence getCharContent(boolean ignoresErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String className, Kind wanted) {
    return wanted == Kind.SOURCE && !className.endsWith("-info");
  }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    if (diagnostic.getKind() == Diagnostic.Kind.ERROR) faults++;
  }

  private CompilationUnitTree unit() throws IOException {
    if (unit == null) {
      JavacTask task = JudgeBuild.parserOf(this);
      unit = task.parse().iterator().next();
      positions = Trees.instance(task).getSourcePositions();
    }
    return unit;
  }

  /** Counts the errors of syntax. */
  int faults() throws IOException {
    unit();
    return faults;
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return Math.max(0, (int) positions.getEndPosition(unit, tree));
  }

  String packageName() throws IOException {
    return unit().getPackageName() == null ? "" : unit.getPackageName().toString();
  }

  private int packageEnd() throws IOException {
    return unit().getPackageName() == null ? 0 : text.indexOf(';', end(unit.getPackageName())) + 1;
  }

  private static List<ClassTree> classesIn(List<? extends Tree> trees) {
    List<ClassTree> classes = new ArrayList<>();
    for (Tree tree : trees) {
      if (tree instanceof ClassTree) classes.add((ClassTree) tree);
    }
    return classes;
  }

  /** Whether a compiler of Java 21 or later has put a class around bare methods. */
  boolean isImplicitClass() throws IOException {
    for (Tree tree : unit().getTypeDecls()) {
      if (tree instanceof MethodTree) return true;
      if (tree instanceof ClassTree && name.equals(((ClassTree) tree).getSimpleName() + ".java")) {
        return true;
      }
    }
    return false;
  }

  /** Asked of the result of inAClass(). */
  boolean hasBareMethods() throws IOException {
    for (Tree member : classesIn(unit().getTypeDecls()).get(0).getMembers()) {
      if (member instanceof MethodTree) return true;
    }
    return false;
  }

  /** With a class around all that follows the imports, in which the author's are static. */
  JudgeSource inAClass() throws IOException {
    int at = packageEnd();
    for (Tree each : unit.getImports()) at = Math.max(at, end(each));
    StringBuilder edited = new StringBuilder(text).insert(at, OPENING).append("\n}\n");
    JudgeSource draft = new JudgeSource(name, edited.toString());
    List<ClassTree> classes = classesIn(classesIn(draft.unit().getTypeDecls()).get(0).getMembers());
    for (int i = classes.size() - 1; i >= 0; i--) {
      if (classes.get(i).getModifiers().getFlags().contains(Modifier.STATIC)) continue;
      edited.insert(draft.start(classes.get(i)), "static ");
    }
    return classes.isEmpty() ? draft : new JudgeSource(name, edited.toString());
  }

  JudgeSource withImports() throws IOException {
    String edited = new StringBuilder(text).insert(packageEnd(), IMPORTS).toString();
    JudgeSource source = new JudgeSource(name, edited);
    source.unedited = this;
    return source;
  }

  private List<ClassTree> publicTrees() throws IOException {
    List<ClassTree> found = new ArrayList<>();
    for (ClassTree each : classesIn(unit().getTypeDecls())) {
      if (each.getModifiers().getFlags().contains(Modifier.PUBLIC)) found.add(each);
    }
    return found;
  }

  List<String> classes(boolean onlyPublic) throws IOException {
    List<String> names = new ArrayList<>();
    for (ClassTree each :
        onlyPublic ? unedited.publicTrees() : classesIn(unedited.unit().getTypeDecls())) {
      names.add(each.getSimpleName().toString());
    }
    return names;
  }

  /** With no package and no public class, so that it compiles under any name. */
  String portable() throws IOException {
    StringBuilder edited = new StringBuilder(unedited.text);
    for (ClassTree each : unedited.publicTrees()) {
      int at = edited.lastIndexOf("public", unedited.end(each.getModifiers()) - "public".length());
      if (at >= unedited.start(each)) edited.replace(at, at + "public".length(), "      ");
    }
    int end = unedited.packageEnd();
    Tree packageName = unedited.unit.getPackageName();
    int start = end == 0 ? 0 : edited.lastIndexOf("package", unedited.start(packageName));
    return edited.replace(Math.max(start, 0), end, unedited == this ? "" : IMPORTS).toString();
  }

  /** javac quotes each line at fault, above a caret. */
  static String withoutAdditions(String output) {
    StringBuilder kept = new StringBuilder();
    int shift = 0;
    for (String line : output.isEmpty() ? new String[0] : output.split("\n")) {
      if (line.trim().equals("location: class " + BARE)) continue;
      if (line.trim().equals("^")) line = line.substring(Math.min(shift, line.indexOf('^')));
      String own = line.replace(IMPORTS, "").replace(OPENING, "");
      shift = line.length() - own.length();
      kept.append(own).append('\n');
    }
    return kept.toString();
  }
}
