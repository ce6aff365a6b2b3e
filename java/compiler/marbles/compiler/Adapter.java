package marbles.compiler;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Rewrites one of the program's methods so that under TeaVM it does what it would on a JVM. */
final class Adapter extends MethodVisitor {
    static final String RUNTIME = "marbles/runtime/";
    private static final String JVM = RUNTIME + "Jvm", PLACE = RUNTIME + "Place";
    private static final Set<String> OF_SYSTEM =
            Set.of("in", "out", "err", "setIn", "setOut", "setErr", "exit", "getenv", "getProperty");
    private static final Set<String> FORMATTING = Set.of("printf", "format", "formatted");
    private static final Set<String> SPLITTING = Set.of("java/lang/String", "java/util/regex/Pattern");
    /** TeaVM has these, but with no files, threads or members behind them, so they would go wrong in silence. */
    private static final List<String> LACKING = List.of(
            "java/nio/file/", "java/io/RandomAccessFile", "java/io/PrintStream.<init>(Ljava/lang/String;",
            "java/io/PrintWriter.<init>(Ljava/lang/String;", "java/lang/Thread.", "java/lang/Runtime.",
            "java/lang/ClassLoader.", "java/lang/Class.getResource", "java/lang/Class.forName", "java/lang/reflect/",
            "java/lang/Class.getDeclared", "java/lang/Class.getField", "java/lang/Class.getMethod");

    private final boolean tracksLines;
    private final Set<Label> handlers = new HashSet<>();
    private int line;

    Adapter(MethodVisitor next, boolean tracksLines) {
        super(Opcodes.ASM9, next);
        this.tracksLines = tracksLines;
    }

    private void call(String owner, String name, String type) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, name, type, false);
    }

    private void noteLine() {
        if (tracksLines) {
            super.visitLdcInsn(line);
            super.visitFieldInsn(Opcodes.PUTSTATIC, PLACE, "line", "I");
        }
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        line = number;
        noteLine();
    }

    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {
        handlers.add(handler);
        super.visitTryCatchBlock(start, end, handler, type);
    }

    @Override
    public void visitLabel(Label label) {
        super.visitLabel(label);
        if (handlers.contains(label)) {
            super.visitInsn(Opcodes.DUP);
            call(PLACE, "caught", "(Ljava/lang/Throwable;)V");
        }
    }

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.IDIV || opcode == Opcodes.IREM) {
            call(JVM, "divisor", "(I)I");
        } else if (opcode == Opcodes.LDIV || opcode == Opcodes.LREM) {
            call(JVM, "divisor", "(J)J");
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == Opcodes.NEWARRAY) {
            call(JVM, "arraySize", "(I)I");
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.ANEWARRAY) {
            call(JVM, "arraySize", "(I)I");
        }
        super.visitTypeInsn(opcode, type);
    }

    /** TeaVM takes a last size below zero for none. Any other traps, which gives no verdict. */
    @Override
    public void visitMultiANewArrayInsn(String type, int dimensions) {
        call(JVM, "arraySize", "(I)I");
        super.visitMultiANewArrayInsn(type, dimensions);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        super.visitFieldInsn(opcode, isOfSystem(owner, name) ? JVM : owner, name, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isOfInterface) {
        String method = owner + "." + name + type;
        if (LACKING.stream().anyMatch(method::startsWith)) {
            super.visitLdcInsn(owner.replace('/', '.') + "." + name);
            call(JVM, "lacks", "(Ljava/lang/String;)V");
        }
        if (owner.startsWith("java/") && FORMATTING.contains(name) && type.contains("[Ljava/lang/Object;)")) {
            // The format lies just under its values.
            super.visitInsn(Opcodes.SWAP);
            call(JVM, "format", "(Ljava/lang/String;)Ljava/lang/String;");
            super.visitInsn(Opcodes.SWAP);
        }
        if (method.startsWith("java/lang/Class.desiredAssertionStatus")) {
            // A JVM skips `assert` unless it is asked not to.
            super.visitInsn(Opcodes.POP);
            super.visitInsn(Opcodes.ICONST_0);
        } else if (name.equals("split") && SPLITTING.contains(owner)) {
            call(RUNTIME + "Split", name, "(L" + owner + ";" + type.substring(1));
        } else if (Rewriter.isTheLog(owner) && name.equals("items")) {
            super.visitMethodInsn(opcode, RUNTIME + "Fields", name, type, true);
        } else {
            super.visitMethodInsn(opcode, isOfSystem(owner, name) ? JVM : owner, name, type, isOfInterface);
        }
        noteLine();
    }

    private static boolean isOfSystem(String owner, String name) {
        return owner.equals("java/lang/System") && OF_SYSTEM.contains(name);
    }
}
