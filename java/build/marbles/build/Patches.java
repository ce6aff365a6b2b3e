package marbles.build;

import java.util.List;
import java.util.Set;
import marbles.compiler.ArrayInference;
import marbles.fixes.Letters;
import org.teavm.backend.wasm.gc.PreciseTypeInference;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.InvokeInstruction;

/** What is changed in javac and the libraries as they are compiled to WebAssembly. */
public final class Patches implements ClassHolderTransformer {
    private static final String JAVAC = "com.sun.tools.javac.";
    private static final MethodReference TYPE_OF_LETTER =
            new MethodReference(Character.class, "getType", int.class, int.class);
    private static final String THEIRS = PreciseTypeInference.class.getName(), OURS = ArrayInference.class.getName();
    /** These reach for a disk, a class loader or a process, and none is needed. */
    private static final Set<String> EMPTIED = Set.of(
            JAVAC + "model.AnnotationProxyMaker.generateAnnotation",
            JAVAC + "file.JavacFileManager.preRegister",
            JAVAC + "util.JavacMessages.add",
            JAVAC + "util.Log.prompt",
            "org.objectweb.asm.ClassWriter.getCommonSuperClass");

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : List.copyOf(type.getMethods())) {
            if (EMPTIED.contains(type.getName() + "." + method.getName())) {
                ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
                if (method.getResultType() == ValueType.VOID) {
                    code.exit();
                } else {
                    code.constantNull(method.getResultType()).returnValue();
                }
            } else if (method.getName().startsWith("isJavaIdentifier") && method.hasProgram()) {
                useOurLetters(method.getProgram());
            } else if (type.getName().startsWith("org.teavm.backend.wasm.") && method.hasProgram()) {
                useOurInference(method.getProgram());
            }
        }
    }

    private static void useOurInference(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof ConstructInstruction made && made.getType().equals(THEIRS)) {
                    made.setType(OURS);
                } else if (instruction instanceof InvokeInstruction call
                        && call.getMethod().getClassName().equals(THEIRS)
                        && call.getMethod().getName().equals("<init>")) {
                    call.setMethod(new MethodReference(OURS, call.getMethod().getDescriptor()));
                }
            }
        }
    }

    private static void useOurLetters(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction instruction : block) {
                if (instruction instanceof InvokeInstruction call && call.getMethod().equals(TYPE_OF_LETTER)) {
                    call.setMethod(new MethodReference(Letters.class.getName(), TYPE_OF_LETTER.getDescriptor()));
                }
            }
        }
    }
}
