import java.io.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.regex.*;
import java.util.stream.*;
import javax.lang.model.element.ExecutableElement;
import javax.tools.ToolProvider;

/** Prints the class `Calls`, which has a call of each public constructor and method of the classes below. */
final class Sweep {
    private static final List<Class<?>> OF_NUMBERS = List.of(
            Integer.class, Long.class, Short.class, Byte.class, Double.class, Float.class, Boolean.class,
            Character.class, Math.class);
    private static final List<Class<?>> OTHERS = List.of(
            String.class, StringBuilder.class, StringBuffer.class, StringJoiner.class, StringTokenizer.class,
            Arrays.class, Collections.class, Objects.class, System.class, Comparator.class, BitSet.class,
            Collection.class, List.class, ArrayList.class, LinkedList.class, Vector.class, Stack.class,
            ArrayDeque.class, PriorityQueue.class, Iterator.class, ListIterator.class,
            Set.class, HashSet.class, LinkedHashSet.class, TreeSet.class,
            Map.class, HashMap.class, LinkedHashMap.class, TreeMap.class,
            Map.Entry.class, AbstractMap.SimpleEntry.class,
            Optional.class, OptionalInt.class, Stream.class, IntStream.class, Collectors.class,
            Scanner.class, StreamTokenizer.class, BufferedReader.class, InputStreamReader.class,
            BufferedInputStream.class, BufferedWriter.class, OutputStreamWriter.class,
            PrintStream.class, PrintWriter.class, java.awt.Point.class);
    /** The rest of `System` is about the machine. */
    private static final Set<String> OF_SYSTEM = Set.of("arraycopy", "lineSeparator");
    private static final Pattern MAKES = Pattern.compile("Function<.*\\.(\\w*Stream|Optional)\\b");
    private static final int CALLS_IN_A_METHOD = 50;

    /** The site's javac knows Java 16, and this JDK may know more. */
    private static final com.sun.source.util.JavacTask JAVA_16 = (com.sun.source.util.JavacTask)
            ToolProvider.getSystemJavaCompiler().getTask(null, null, null, List.of("--release", "16"), null, null);

    public static void main(String[] words) {
        var rows = new ArrayList<String>();
        var calls = new ArrayList<String>();
        for (Class<?> type : Stream.concat(OF_NUMBERS.stream(), OTHERS.stream()).toList()) {
            membersOf(type).forEach((name, member) -> {
                rows.add('"' + name + ";" + String.join(";", samplesFor(type, member)) + '"');
                calls.add(call(type, member));
            });
        }
        System.out.println("class Calls {");
        printSwitch("String", "row", rows.stream().map(row -> "return " + row + ";").toList());
        printSwitch("Object", "make", calls);
        System.out.println("}");
    }

    /** It has two levels, since a long one is too deep for the site's compiler. */
    private static void printSwitch(String type, String name, List<String> cases) {
        String head = "static " + type + " " + name + "%s(int call, Object... v) throws Throwable { switch (%s) {%n";
        System.out.printf(head, "", "call / " + CALLS_IN_A_METHOD);
        for (int index = 0; index < cases.size(); index += CALLS_IN_A_METHOD) {
            System.out.printf("case %d: return %s%d(call, v);%n", index / CALLS_IN_A_METHOD, name, index);
        }
        for (int index = 0; index < cases.size(); index++) {
            if (index % CALLS_IN_A_METHOD == 0) {
                System.out.printf("} return null; }%n" + head, index, "call");
            }
            System.out.printf("case %d: %s%n", index, cases.get(index));
        }
        System.out.println("} return null; }");
    }

    private static SortedMap<String, Executable> membersOf(Class<?> type) {
        var known = new HashSet<String>();
        var element = JAVA_16.getElements().getTypeElement(type.getCanonicalName());
        for (var member : JAVA_16.getElements().getAllMembers(element)) {
            if (member instanceof ExecutableElement method) {
                known.add(method.getSimpleName() + method.getParameters().stream()
                        .map(it -> JAVA_16.getTypes().erasure(it.asType()).toString().replace("...", "[]"))
                        .toList().toString());
            }
        }
        var members = new TreeMap<String, Executable>();
        for (Executable member : Stream.concat(Stream.of(type.getConstructors()), Stream.of(type.getMethods())).toList()) {
            String name = member instanceof Method ? member.getName() : "<init>";
            List<Class<?>> parameters = List.of(member.getParameterTypes());
            if (known.contains(name + parameters.stream().map(Class::getCanonicalName).toList())
                    && member.getDeclaringClass() != Object.class
                    && (type != System.class || OF_SYSTEM.contains(name))
                    && !(name.equals("equals") && type == Comparator.class)
                    && !(name.equals("compareTo") && parameters.equals(List.of(Object.class)))) {
                String owner = type.getCanonicalName().substring(type.getPackageName().length() + 1);
                String listed = parameters.stream().map(Class::getSimpleName).collect(Collectors.joining(", ", "(", ")"));
                members.merge((member instanceof Method ? owner + "." + name : "new " + owner) + listed, member,
                        (one, other) -> one.isSynthetic() ? other : one);
            }
        }
        return members;
    }

    private static boolean hasReceiver(Executable member) {
        return member instanceof Method && !Modifier.isStatic(member.getModifiers());
    }

    /** The keys of `Samples.of`, for the receiver and each parameter. */
    private static List<String> samplesFor(Class<?> type, Executable member) {
        var keys = new ArrayList<String>();
        String wide = OF_NUMBERS.contains(type) || member.getName().matches("print(ln)?|valueOf") ? "any " : "";
        if (hasReceiver(member)) {
            keys.add(type.getSimpleName());
        }
        for (Parameter parameter : member.getParameters()) {
            String name = member.getName(), key = parameter.getType().getSimpleName();
            Matcher makes = MAKES.matcher(parameter.getParameterizedType().getTypeName());
            boolean isFirst = parameter.equals(member.getParameters()[0]);
            if (name.matches("printf|format(ted)?") && key.matches("String|Object\\[]")) {
                key = "format's " + key;
            } else if (name.matches("matches|split|replace(All|First)") && key.equals("String") && isFirst) {
                key = "regex";
            } else if (name.equals("equals") && hasReceiver(member)) {
                key = type.getSimpleName() + " or not";
            } else if (name.equals("arraycopy") && key.equals("Object")) {
                key = "array";
            } else if (parameter.getParameterizedType() instanceof TypeVariable) {
                key = member.getParameterCount() > 3 ? "any element" : "element";
            } else if (makes.find() && key.matches("(Int)?Function")) {
                key += " to " + makes.group(1);
            } else if (type == Character.class && key.equals("int") && isFirst) {
                key = "code point";
            } else if (Samples.of(wide + key) != null) {
                key = wide + key;
            }
            keys.add(key);
        }
        return keys;
    }

    private static String call(Class<?> type, Executable member) {
        var values = new ArrayList<String>();
        List<String> keys = samplesFor(type, member);
        for (Class<?> parameter : member.getParameterTypes()) {
            int index = values.size() + (hasReceiver(member) ? 1 : 0);
            String value = Samples.of(keys.get(index)) == null ? "null" : "v[" + index + "]";
            values.add("(" + parameter.getCanonicalName() + ") " + value);
        }
        String owner = type.getCanonicalName(), listed = "(" + String.join(", ", values) + ")";
        if (!(member instanceof Method method)) {
            return "return new " + owner + listed + ";";
        }
        String call = (hasReceiver(member) ? "((" + owner + ") v[0])" : owner) + "." + method.getName() + listed;
        if (method.getReturnType() == void.class) {
            return call + "; return null;";
        }
        // Each start of a JVM gives these another order, and the rest are free to differ in their last digit.
        boolean isUnordered = (type == Set.class || type == Map.class) && !hasReceiver(member);
        boolean isInexact = type == Math.class && method.getName().matches("a?(sin|cos|tan)[h2]?|exp.*|log.*|pow|cbrt|hypot");
        return "return " + (isUnordered ? "Shown.inOrder" : isInexact ? "(float) " : "") + "(" + call + ");";
    }
}
