package marbles.build;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import marbles.compiler.Names;
import marbles.compiler.Resources;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;

/**
 * Writes the fixes of `marbles.fixes` into TeaVM's classes, and gives each method of the JDK's that they still lack,
 * or have wrong, a body that says so. Thus both hold for method references, subclasses and the library's own calls as well.
 */
final class Grafts {
    private static final String FIXES = "marbles/fixes/", TEAVM = "org/teavm/classlib/", KEPT = "$teavm";
    private static final Pattern COMPLETED = Pattern.compile("java/(lang|io|math|awt(/geom)?|util(/regex|/stream)?)/[^/]+");
    private static final Pattern OF_TEAVM = Pattern.compile(TEAVM + "(java/(?:\\w+/)+)T");

    private final Map<String, byte[]> library;
    /** By the names that the JDK gives them. */
    private final Map<String, ClassNode> opened = new TreeMap<>();

    private Grafts(Map<String, byte[]> library) {
        this.library = library;
    }

    static void apply(Map<String, byte[]> library, Map<String, byte[]> platform) {
        var grafts = new Grafts(library);
        List<ClassNode> fixes = library.keySet().stream()
                .filter(path -> path.startsWith(FIXES))
                .map(path -> withTheJdksNames(parse(library.get(path))))
                .toList();
        fixes.forEach(type -> type.methods.forEach(fix -> grafts.replace(type.name, fix)));
        fixes.forEach(type -> type.methods.forEach(fix -> grafts.surround(type.name, fix)));
        fixes.forEach(type -> library.put(type.name + ".class", written(type)));
        grafts.save();
        grafts.complete(platform);
        grafts.save();
    }

    private void replace(String holder, MethodNode fix) {
        Map<String, Object> values = annotation(fix, "Replaces");
        if (values == null) {
            return;
        }
        Type[] parameters = Type.getArgumentTypes(fix.desc);
        boolean isStatic = values.containsKey("value");
        ClassNode owner = open((isStatic ? (Type) values.get("value") : parameters[0]).getInternalName());
        Type result = Type.getReturnType(fix.desc);
        String descriptor = Type.getMethodDescriptor(
                result, Arrays.copyOfRange(parameters, isStatic ? 0 : 1, parameters.length));
        for (var instruction : fix.instructions) {
            if (instruction instanceof MethodInsnNode call
                    && (call.owner + call.name + call.desc).equals(asInTheJdk(owner.name) + fix.name + descriptor)) {
                call.name += KEPT;
                owner.methods.stream().filter(it -> is(it, fix.name, descriptor)).forEach(it -> it.name += KEPT);
            }
        }
        MethodNode method = put(owner, isStatic ? Opcodes.ACC_STATIC : 0, fix.name, descriptor);
        method.instructions.add(call(holder, fix));
        method.instructions.add(new InsnNode(result.getOpcode(Opcodes.IRETURN)));
    }

    private void surround(String holder, MethodNode fix) {
        for (MethodNode method : targets(fix, "Precedes", it -> fits(fix, it))) {
            method.instructions.insert(call(holder, fix));
        }
        for (MethodNode method : targets(fix, "Follows", it -> true)) {
            for (var instruction : method.instructions.toArray()) {
                if (instruction.getOpcode() == Opcodes.ARETURN) {
                    var call = new MethodInsnNode(Opcodes.INVOKESTATIC, holder, fix.name, fix.desc);
                    method.instructions.insertBefore(instruction, call);
                }
            }
        }
    }

    /** The methods that an annotation of the fix names. A name that fits none is a mistake. */
    private List<MethodNode> targets(MethodNode fix, String annotation, Predicate<MethodNode> fits) {
        Map<String, Object> values = annotation(fix, annotation);
        var targets = new ArrayList<MethodNode>();
        for (Object type : values == null ? List.of() : (List<?>) values.get("of")) {
            ClassNode owner = open(((Type) type).getInternalName());
            for (Object name : (List<?>) values.get("methods")) {
                if (!targets.addAll(owner.methods.stream().filter(it -> it.name.equals(name)).filter(fits).toList())) {
                    throw new IllegalStateException(fix.name + " fits no " + name + " of " + owner.name);
                }
            }
        }
        return targets;
    }

    /** Whether a public method's first values, counting `this`, can be handed to the fix. */
    private static boolean fits(MethodNode fix, MethodNode method) {
        var given = new ArrayList<>(List.of(Type.getArgumentTypes(asInTheJdk(method.desc))));
        Type[] taken = Type.getArgumentTypes(fix.desc);
        if ((method.access & Opcodes.ACC_STATIC) == 0) {
            given.add(0, taken[0]);
        }
        boolean fits = (method.access & Opcodes.ACC_PUBLIC) != 0 && taken.length <= given.size();
        for (int index = 0; fits && index < taken.length; index++) {
            boolean takesAny = taken[index].equals(Type.getType(Object.class));
            fits = takesAny ? given.get(index).getSort() >= Type.ARRAY : taken[index].equals(given.get(index));
        }
        return fits;
    }

    private void complete(Map<String, byte[]> platform) {
        ClassReaderSource known = new ClasspathClassHolderSource(new Resources(library), new ReferenceCache());
        platform.forEach((name, signatures) -> {
            if (COMPLETED.matcher(name).matches() && library.containsKey(pathOf(name))) {
                for (MethodNode method : parse(signatures).methods) {
                    if ((method.access & Opcodes.ACC_PUBLIC) != 0 && isLacking(known, name, method)) {
                        refuse(name, method);
                    }
                }
            }
        });
    }

    private static boolean isLacking(ClassReaderSource known, String owner, MethodNode method) {
        var sought = new MethodReference(owner.replace('/', '.'), MethodDescriptor.parse(method.name + method.desc));
        boolean isInherited = !method.name.equals("<init>") && known.resolve(sought) != null;
        boolean isThere = isInherited || known.get(sought.getClassName()).getMethod(sought.getDescriptor()) != null;
        return !isThere || Unfixed.includes(Names.ofMember(owner, method.name, method.desc));
    }

    private void refuse(String owner, MethodNode method) {
        InsnList code = put(open(owner), method.access & Opcodes.ACC_STATIC, method.name, method.desc).instructions;
        code.add(new LdcInsnNode(Names.ofMember(owner, method.name, method.desc)));
        String lacks = "(Ljava/lang/String;)Ljava/lang/Error;";
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, "marbles/runtime/Jvm", "lacks", lacks));
        code.add(new InsnNode(Opcodes.ATHROW));
    }

    /** Gives a new, empty method, in the place of any with its signature. */
    private static MethodNode put(ClassNode owner, int access, String name, String descriptor) {
        owner.methods.removeIf(it -> is(it, name, descriptor));
        var method = new MethodNode(Opcodes.ACC_PUBLIC | access, name, descriptor, null, null);
        owner.methods.add(method);
        return method;
    }

    private static boolean is(MethodNode method, String name, String descriptor) {
        return method.name.equals(name) && asInTheJdk(method.desc).equals(descriptor);
    }

    /** Calls the fix with the first of the local variables. */
    private static InsnList call(String holder, MethodNode fix) {
        var code = new InsnList();
        int slot = 0;
        for (Type parameter : Type.getArgumentTypes(fix.desc)) {
            code.add(new VarInsnNode(parameter.getOpcode(Opcodes.ILOAD), slot));
            slot += parameter.getSize();
        }
        code.add(new MethodInsnNode(Opcodes.INVOKESTATIC, holder, fix.name, fix.desc));
        return code;
    }

    /** Gives null if the method does not have it. */
    private static Map<String, Object> annotation(MethodNode method, String name) {
        for (var found : method.invisibleAnnotations == null ? List.<AnnotationNode>of() : method.invisibleAnnotations) {
            if (found.desc.equals("L" + FIXES + name + ";")) {
                var values = new TreeMap<String, Object>();
                for (int index = 0; found.values != null && index < found.values.size(); index += 2) {
                    values.put((String) found.values.get(index), found.values.get(index + 1));
                }
                return values;
            }
        }
        return null;
    }

    /** TeaVM keeps `java/util/List` as `org/teavm/classlib/java/util/TList`, and takes either name for it. */
    private static String pathOf(String className) {
        return TEAVM + new StringBuilder(className).insert(className.lastIndexOf('/') + 1, 'T') + ".class";
    }

    private static String asInTheJdk(String descriptor) {
        return OF_TEAVM.matcher(descriptor).replaceAll("$1");
    }

    /** TeaVM renames only within its own classes. */
    private static ClassNode withTheJdksNames(ClassNode type) {
        var renamed = new ClassNode();
        type.accept(new ClassRemapper(renamed, new Remapper() {
            @Override
            public String map(String name) {
                return asInTheJdk(name);
            }
        }));
        return renamed;
    }

    private ClassNode open(String className) {
        return opened.computeIfAbsent(className, name -> parse(library.get(pathOf(name))));
    }

    private static ClassNode parse(byte[] bytes) {
        var type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_FRAMES);
        return type;
    }

    private static byte[] written(ClassNode type) {
        // ASM would infer frames for a later version, and TeaVM reads none.
        type.version = Opcodes.V1_6;
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private void save() {
        opened.forEach((name, type) -> library.put(pathOf(name), written(type)));
    }
}
