package marbles.compiler;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/** Ties the program's classes to the runtime: its checks, its entry, and for a woven copy, its view of fields. */
final class Rewriter extends ClassVisitor {
    static final String START = Adapter.RUNTIME + "Start";

    private record Field(String name, Type type) {}

    private final List<Field> fields = new ArrayList<>();
    private final Uses uses;
    private boolean showsFields;
    private String className;

    private Rewriter(ClassVisitor next, boolean isWoven, Uses uses) {
        super(Opcodes.ASM9, next);
        this.uses = uses;
        showsFields = isWoven;
    }

    /** A copy's helper is in the program's own package. */
    static boolean isTheLog(String className) {
        return ("/" + className).endsWith("/MarblesLog") || ("/" + className).endsWith("/MarblesTrace");
    }

    static byte[] rewritten(byte[] compiled, boolean isWoven, Uses uses) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(compiled).accept(new Rewriter(writer, isWoven, uses), ClassReader.SKIP_FRAMES);
        return writer.toByteArray();
    }

    static byte[] startOf(byte[] start, String mainClass) {
        var writer = new ClassWriter(0);
        new ClassReader(start).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, type, signature, thrown)) {
                    @Override
                    public void visitMethodInsn(int opcode, String owner, String called, String of, boolean isShared) {
                        boolean isIt = called.equals("program");
                        super.visitMethodInsn(opcode, isIt ? mainClass : owner, isIt ? "main" : called, of, isShared);
                    }
                };
            }
        }, 0);
        return writer.toByteArray();
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        className = name;
        showsFields &= (access & Opcodes.ACC_INTERFACE) == 0;
        var all = new ArrayList<>(Arrays.asList(interfaces));
        if (showsFields) {
            all.add(Adapter.RUNTIME + "Fields");
        }
        super.visit(version, access, name, null, parent, all.toArray(new String[0]));
    }

    @Override
    public FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
        if ((access & (Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC)) == 0) {
            fields.add(new Field(name, Type.getType(type)));
        }
        return super.visitField(access, name, type, signature, value);
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
        return new Adapter(super.visitMethod(access, name, type, signature, thrown), !isTheLog(className), uses);
    }

    @Override
    public void visitEnd() {
        if (showsFields) {
            Type object = Type.getObjectType("java/lang/Object");
            var method = new Method("marblesFields", "()[Ljava/lang/Object;");
            var code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, cv);
            code.push(2 * fields.size());
            code.newArray(object);
            for (int index = 0; index < fields.size(); index++) {
                Field field = fields.get(index);
                code.dup();
                code.push(2 * index);
                code.push(field.name());
                code.arrayStore(object);
                code.dup();
                code.push(2 * index + 1);
                code.loadThis();
                code.getField(Type.getObjectType(className), field.name(), field.type());
                code.valueOf(field.type());
                code.arrayStore(object);
            }
            code.returnValue();
            code.endMethod();
        }
        super.visitEnd();
    }
}
