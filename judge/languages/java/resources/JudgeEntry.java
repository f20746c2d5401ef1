package judge_;

import java.io.File;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Finds where a solution starts, in the class files of the current folder. It runs none of their
 * code. Its answers have the form that entry_mark in build_plan.h describes.
 */
final class JudgeEntry {
  /** A method, as called on a class that declares or inherits it. A lower cost is a closer fit. */
  private static final class Candidate {
    Class<?> owner;
    Method method;
    int cost;
  }

  boolean isPortable = true; // false for a main that only a recent launcher would start
  private final String file;
  private final ClassLoader loader;
  private final List<Class<?>> classes = new ArrayList<>();

  JudgeEntry(String file) throws Exception {
    this.file = file;
    loader = new URLClassLoader(new URL[] {new File(".").toURI().toURL()});
    addClasses(new File("."), "");
  }

  private void addClasses(File folder, String prefix) throws ClassNotFoundException {
    for (File each : folder.listFiles()) {
      String name = prefix + each.getName();
      if (each.isDirectory()) addClasses(each, name + ".");
      if (!name.endsWith(".class")) continue;
      try {
        Class<?> type = Class.forName(name.substring(0, name.length() - 6), false, loader);
        if (!type.isAnonymousClass() && !type.isLocalClass()) classes.add(type);
      } catch (LinkageError stray) {
        continue; // It came with the sources, and is not where its name says.
      }
    }
  }

  private List<Candidate> methodsCalled(String name) {
    List<Candidate> found = new ArrayList<>();
    for (Class<?> owner : classes) {
      for (Method method : JudgeMain.methodsOf(owner, name)) {
        if (method.getDeclaringClass().getClassLoader() != loader) continue;
        boolean needsInstance = !Modifier.isStatic(method.getModifiers());
        if (needsInstance && Modifier.isAbstract(owner.getModifiers())) continue;
        Candidate candidate = new Candidate();
        candidate.owner = owner;
        candidate.method = method;
        found.add(candidate);
      }
    }
    return found;
  }

  /** As JudgeDriver reads a type: "List<int[]>". */
  private static String written(Type type) {
    return type.getTypeName().replace("java.util.", "").replace("java.lang.", "");
  }

  private static String writtenTypes(Executable callable) {
    StringBuilder types = new StringBuilder(
        callable instanceof Method ? written(((Method) callable).getGenericReturnType()) : "void");
    for (Type type : callable.getGenericParameterTypes()) types.append(' ').append(written(type));
    return types.toString();
  }

  /** Negative if it does not fit. */
  private static int costOf(Executable callable, String[] kinds) {
    String[] types = writtenTypes(callable).split(" ");
    if (types.length != kinds.length) return -1;
    int total = Modifier.isPublic(callable.getModifiers()) ? 0 : 1000;
    for (int i = 0; i < types.length; i++) {
      int cost = JudgeDriver.costOf(types[i], kinds[i].replaceFirst("[=:]", ""));
      if (cost < 0) return -1;
      total += cost;
    }
    return total;
  }

  /** Takes the class, the name and the signature's types. Null if no method fits. */
  String function(String[] wanted) {
    String[] kinds = Arrays.copyOfRange(wanted, 2, wanted.length);
    if (kinds[0].startsWith(".")) return wholeClass(wanted[0], String.join(" ", kinds));
    List<Candidate> fitting = new ArrayList<>();
    for (Candidate each : methodsCalled(wanted[1])) {
      each.cost = costOf(each.method, kinds);
      if (each.cost >= 0) fitting.add(each);
    }
    Candidate chosen = choose(fitting, "keep one, or put it in the class " + wanted[0], true,
        Arrays.asList(wanted[0]), Arrays.asList("Solution"), Arrays.asList(JudgeSource.BARE));
    if (chosen == null) return null;
    String owner = shownName(chosen.owner);
    return String.join("\n", "function", owner + (owner.isEmpty() ? "" : ".") + wanted[1], "-call",
        chosen.owner.getName(), wanted[1], String.join(" ", kinds), writtenTypes(chosen.method));
  }

  /** The driver gets the names, the kinds and the types, each as lists parted by semicolons. */
  private String wholeClass(String name, String signature) {
    List<String> names = new ArrayList<>();
    List<String> kinds = new ArrayList<>();
    for (String method : signature.substring(1).split(" \\.")) {
      names.add(method.split(" ", 2)[0]);
      kinds.add(method.split(" ", 2)[1]);
    }
    for (Class<?> owner : classes) {
      if (!owner.getSimpleName().equals(name)) continue;
      List<String> types = new ArrayList<>();
      types.add(closest(Arrays.asList(owner.getDeclaredConstructors()), kinds.get(0)));
      for (int i = 1; i < names.size(); i++) {
        types.add(closest(JudgeMain.methodsOf(owner, names.get(i)), kinds.get(i)));
      }
      if (types.contains(null)) continue;
      return String.join("\n", "function", shownName(owner), "-call", owner.getName(),
          String.join(";", names), String.join(";", kinds), String.join(";", types));
    }
    return null;
  }

  private static String closest(List<? extends Executable> overloads, String kinds) {
    String best = null;
    int least = Integer.MAX_VALUE;
    for (Executable each : overloads) {
      int cost = costOf(each, kinds.split(" "));
      if (cost < 0 || cost >= least) continue;
      least = cost;
      best = writtenTypes(each);
    }
    return best;
  }

  /** Null if there is no main. */
  String main(List<String> ownClasses, List<String> publicClasses, String fileName) {
    List<Candidate> mains = new ArrayList<>();
    for (Candidate each : methodsCalled("main")) {
      String types = writtenTypes(each.method);
      int modifiers = each.method.getModifiers();
      each.cost = (types.equals("void") ? 2 : 0) + (Modifier.isStatic(modifiers) ? 0 : 1);
      if (types.equals("void") || types.equals("void String[]")) mains.add(each);
    }
    Candidate chosen = choose(mains, "make its class public, or call it Main", false, publicClasses,
        Arrays.asList(JudgeSource.BARE, file.replace(".java", "")), ownClasses,
        Arrays.asList(fileName), Arrays.asList("Main"));
    if (chosen == null) return null;
    isPortable = chosen.cost == 0 && chosen.owner.getEnclosingClass() == null;
    return String.join("\n", "program", shownName(chosen.owner), chosen.owner.getName());
  }

  /** Each list of names in turn narrows the choice, if it can. What is left must be one. */
  @SafeVarargs
  private final Candidate choose(
      List<Candidate> all, String remedy, boolean isFunction, List<String>... preferred) {
    List<Candidate> left = all;
    for (List<String> names : preferred) {
      List<Candidate> named = new ArrayList<>();
      for (Candidate each : left) {
        if (names.contains(each.owner.getSimpleName())) named.add(each);
      }
      if (!named.isEmpty()) left = named;
    }
    List<Candidate> best = new ArrayList<>();
    for (Candidate each : left) {
      boolean isBeaten = false;
      for (Candidate other : left) {
        boolean isRival = !isFunction || other.owner == each.owner;
        boolean isItsSource = other != each && other.method.equals(each.method)
            && other.owner == each.method.getDeclaringClass();
        isBeaten |= isItsSource || (isRival && other.cost < each.cost);
      }
      if (!isBeaten) best.add(each);
    }
    if (best.size() < 2) return best.isEmpty() ? null : best.get(0);
    List<String> lines = new ArrayList<>();
    for (Candidate each : best) {
      String[] types = writtenTypes(each.method).split(" ", 2);
      lines.add("    " + shownName(each.owner) + "." + each.method.getName() + "("
          + (types.length > 1 ? types[1].replace(" ", ", ") : "") + ")\n");
    }
    Collections.sort(lines);
    JudgeBuild.fail(file + ": it is unclear which of these to run; " + remedy + "\n\n"
        + String.join("", lines));
    return null;
  }

  /** Without its package, or a class that the author did not write. */
  private String shownName(Class<?> type) {
    String name = type.getSimpleName();
    if (name.equals(JudgeSource.BARE) || file.equals(name + ".java")) return "";
    String outer = type.getEnclosingClass() == null ? "" : shownName(type.getEnclosingClass());
    return outer.isEmpty() ? name : outer + "." + name;
  }
}
