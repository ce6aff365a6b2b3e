package marbles.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import marbles.compiler.Archive;
import marbles.compiler.Exports;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Writes the compiler's module and its two archives. It is given three folders. */
public final class Build {
    private Build() {}

    public static void main(String[] folders) throws Exception {
        Path jars = Path.of(folders[0]), runtime = Path.of(folders[1]), out = Path.of(folders[2]);
        Map<String, byte[]> platform = Libraries.platform(jars), library = Libraries.library(jars, runtime);
        Grafts.apply(library, platform);
        Files.write(out.resolve("platform.bin"), Archive.pack(platform));
        Files.write(out.resolve("library.bin"), Archive.pack(library));
        Files.write(out.resolve("loader.js"), Libraries.loader(jars));

        var tool = new TeaVMTool();
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setMainClass(Exports.class.getName());
        tool.setClassLoader(Build.class.getClassLoader());
        String[] classPath = System.getProperty("java.class.path").split(File.pathSeparator);
        tool.setClassPath(Arrays.stream(classPath).map(File::new).toList());
        tool.getTransformers().add(Patches.class.getName());
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(true);
        tool.setStrict(false);
        tool.setTargetDirectory(out.toFile());
        tool.setTargetFileName("compiler.wasm");
        tool.generate();
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            System.exit(1);
        }
    }
}
