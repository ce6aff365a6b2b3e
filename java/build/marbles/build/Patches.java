package marbles.build;

import java.util.List;
import java.util.Set;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;

/** Empties the methods of javac and ASM that reach for a disk, a class loader or a process. None is needed. */
public final class Patches implements ClassHolderTransformer {
    private static final String JAVAC = "com.sun.tools.javac.";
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
            }
        }
    }
}
