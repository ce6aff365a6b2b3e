package marbles.compiler;

import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.dependency.FastDependencyAnalyzer;
import org.teavm.diagnostics.Problem;
import org.teavm.jso.impl.JSOPlugin;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.CompositeClassHolderSource;
import org.teavm.parsing.resource.ResourceProvider;
import org.teavm.platform.plugin.PlatformPlugin;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Has TeaVM turn a program's classes, with what they use of its library, into one WebAssembly module. */
final class Translator {
    /** src/web/workshop.rs looks for this. */
    private static final String LACKS = "TeaVM lacks: ";

    private final ResourceProvider library;
    private final byte[] start;
    private final ReferenceCache references = new ReferenceCache();
    /** It keeps the classes that it has parsed, from one program to the next. */
    private final ClassHolderSource libraryClasses;

    Translator(Map<String, byte[]> files) {
        start = files.remove(Rewriter.START + ".class");
        library = new Resources(files);
        libraryClasses = new ClasspathClassHolderSource(library, references);
    }

    /** Gives null if the program needs what the library does not have. */
    byte[] translate(Map<String, byte[]> classes, String mainClass, String fileName, StringWriter said) {
        var uses = new Uses(fileName, classes.keySet());
        var own = new HashMap<String, byte[]>();
        boolean isWoven = classes.keySet().stream().anyMatch(Rewriter::isTheLog);
        classes.forEach((name, bytes) -> own.put(name + ".class", Rewriter.rewritten(bytes, isWoven, uses)));
        own.put(Rewriter.START + ".class", Rewriter.startOf(start, mainClass.replace('.', '/')));
        var sources = List.of(new ClasspathClassHolderSource(new Resources(own), references), libraryClasses);

        var target = new WasmGCTarget();
        target.setStrict(true);
        target.setObfuscated(true);
        target.setBufferHeapMinSize(1 << 16);
        TeaVM teavm = new TeaVMBuilder(target)
                .setClassSource(new CompositeClassHolderSource(sources))
                .setResourceProvider(library)
                .setReferenceCache(references)
                // The precise one loses sight of what reflection returns, as in `valueOf` of an enum.
                .setDependencyAnalyzerFactory(FastDependencyAnalyzer::new)
                .setStrict(true)
                .build();
        teavm.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        new PlatformPlugin().install(teavm);
        new JCLPlugin().install(teavm);
        // It comes last, so that it never sees the library's branches for JavaScript.
        new JSOPlugin().install(teavm);
        teavm.setEntryPoint(Rewriter.START.replace('/', '.'));
        var module = new ByteArrayOutputStream();
        teavm.build(name -> name.endsWith(".wasm") ? module : new ByteArrayOutputStream(), "main.wasm");

        List<Problem> problems = teavm.getProblemProvider().getSevereProblems();
        if (problems.isEmpty()) {
            return module.toByteArray();
        }
        said.append(LACKS).append(uses.blame(problems, teavm.getDependencyInfo().getCallGraph())).append('\n');
        return null;
    }
}
