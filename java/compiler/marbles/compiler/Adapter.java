package marbles.compiler;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one of the program's methods so that under TeaVM it does what it would on a JVM. */
final class Adapter extends MethodVisitor {
    static final String RUNTIME = "marbles/runtime/";
    private static final String CHECKS = RUNTIME + "Checks", PLACE = RUNTIME + "Place";
    /** TeaVM compiles these in place, so no fix of its library can reach them. */
    private static final Set<String> INTRINSICS =
            Set.of("java/lang/System.arraycopy", "java/lang/Double.isInfinite", "java/lang/Float.isInfinite");
    /** TeaVM has these, but with no files, threads or members behind them, so they would go wrong in silence. */
    private static final List<String> LACKING = List.of(
            "java/nio/file/", "java/io/RandomAccessFile", "java/lang/Thread.", "java/lang/Runtime.",
            "java/lang/ClassLoader.", "java/lang/Class.getResource", "java/lang/Class.forName", "java/lang/reflect/",
            "java/lang/Class.getDeclared", "java/lang/Class.getField", "java/lang/Class.getMethod");

    private final boolean tracksLines;
    private final Uses uses;
    private final Set<Label> handlers = new HashSet<>();
    private int line;

    Adapter(MethodVisitor next, boolean tracksLines, Uses uses) {
        super(Opcodes.ASM9, next);
        this.tracksLines = tracksLines;
        this.uses = uses;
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
        switch (opcode) {
            case Opcodes.IDIV -> call(CHECKS, "quotient", "(II)I");
            case Opcodes.LDIV -> call(CHECKS, "quotient", "(JJ)J");
            case Opcodes.IREM -> call(CHECKS, "remainder", "(II)I");
            case Opcodes.LREM -> call(CHECKS, "remainder", "(JJ)J");
            case Opcodes.DNEG -> call(CHECKS, "negated", "(D)D");
            case Opcodes.FNEG -> call(CHECKS, "negated", "(F)F");
            case Opcodes.AASTORE -> call(CHECKS, "store", "([Ljava/lang/Object;ILjava/lang/Object;)V");
            default -> super.visitInsn(opcode);
        }
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == Opcodes.NEWARRAY) {
            call(CHECKS, "arraySize", "(I)I");
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        uses.ofClass(line, type);
        if (opcode == Opcodes.INSTANCEOF && type.startsWith("[")) {
            mention(Type.getType(type));
            super.visitLdcInsn(Type.getType(type));
            call(CHECKS, "isArrayOf", "(Ljava/lang/Object;Ljava/lang/Class;)Z");
            return;
        }
        if (opcode == Opcodes.ANEWARRAY) {
            mention(Type.getObjectType(type));
            call(CHECKS, "arraySize", "(I)I");
        }
        super.visitTypeInsn(opcode, type);
    }

    /** TeaVM can test for an interface or an abstract class, as `Checks.store` does, only if the code names it. */
    private void mention(Type type) {
        Type item = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        if (item.getSort() == Type.OBJECT) {
            super.visitLdcInsn(item);
            super.visitInsn(Opcodes.POP);
        }
    }

    /** TeaVM takes a last size below zero for none. Any other traps, which gives no verdict. */
    @Override
    public void visitMultiANewArrayInsn(String type, int dimensions) {
        uses.ofClass(line, type);
        mention(Type.getType(type));
        call(CHECKS, "arraySize", "(I)I");
        super.visitMultiANewArrayInsn(type, dimensions);
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String type) {
        uses.ofMember(line, owner, name, type);
        super.visitFieldInsn(opcode, owner, name, type);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String type, Handle bootstrap, Object... arguments) {
        for (Object argument : arguments) {
            if (argument instanceof Handle method) {
                uses.ofMember(line, method.getOwner(), method.getName(), method.getDesc());
                refuseIfLacking(method.getOwner(), method.getName(), method.getDesc());
            }
        }
        super.visitInvokeDynamicInsn(name, type, bootstrap, arguments);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isOfInterface) {
        uses.ofMember(line, owner, name, type);
        refuseIfLacking(owner, name, type);
        if (Rewriter.isTheLog(owner) && (name.equals("items") || name.equals("fields"))) {
            super.visitMethodInsn(opcode, RUNTIME + "Fields", name, type, true);
        } else if (opcode == Opcodes.INVOKESTATIC && INTRINSICS.contains(owner + "." + name)) {
            call(CHECKS, name, type);
        } else {
            super.visitMethodInsn(opcode, owner, name, type, isOfInterface);
        }
        noteLine();
    }

    private void refuseIfLacking(String owner, String name, String type) {
        if (LACKING.stream().anyMatch((owner + "." + name)::startsWith)) {
            super.visitLdcInsn(Names.ofMember(owner, name, type));
            call(RUNTIME + "Jvm", "lacks", "(Ljava/lang/String;)Ljava/lang/Error;");
            super.visitInsn(Opcodes.POP);
        }
    }
}
