package marbles.build;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import marbles.compiler.Javac;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ModuleVisitor;
import org.objectweb.asm.Opcodes;

/** Picks from the jars what the compiler reads as it runs. */
final class Libraries {
    /** The letter in the folder's name stands for Java 16, the latest that this javac has signatures of. */
    private static final Pattern SIGNATURE = Pattern.compile("META-INF/ct.sym/[^/]*G/[^/]+/(.+/.+)\\.class");
    private static final Pattern OF_THE_LIBRARY = Pattern.compile(
            "(org/teavm/(classlib|platform|jso|runtime|interop|backend/wasm/(runtime/|WasmRuntime|WasmHeap))"
                    + "|com/jcraft/).*|META-INF/teavm.properties");
    private static final String LOCALES = "org/teavm/classlib/impl/unicode/cldr-json.zip";

    private Libraries() {}

    private static Map<String, byte[]> unzip(byte[] zip) throws IOException {
        var files = new TreeMap<String, byte[]>();
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                if (!entry.isDirectory()) {
                    files.put(entry.getName(), in.readAllBytes());
                }
            }
        }
        return files;
    }

    private static Map<String, byte[]> jar(Path jars, String name) throws IOException {
        return unzip(Files.readAllBytes(jars.resolve(name + ".jar")));
    }

    /** The JDK's classes without their code, a module that exports them all, and javac's messages. */
    static Map<String, byte[]> platform(Path jars) throws IOException {
        Map<String, byte[]> javac = jar(jars, "nb-javac"), files = new TreeMap<>();
        var packages = new TreeSet<String>();
        javac.forEach((path, bytes) -> {
            var signature = SIGNATURE.matcher(path);
            if (signature.matches()) {
                String name = signature.group(1);
                files.put(name, bytes);
                packages.add(name.substring(0, name.lastIndexOf('/')));
            }
        });
        var writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = writer.visitModule("java.base", 0, null);
        packages.forEach(name -> module.visitExport(name, 0));
        files.put("module-info", writer.toByteArray());
        files.put(Javac.MESSAGES, javac.get(Javac.MESSAGES));
        return files;
    }

    /** TeaVM's classes for programs, with the data of English alone, and ours, which replace any of the same name. */
    static Map<String, byte[]> library(Path jars, Path runtime) throws IOException {
        var files = new TreeMap<String, byte[]>();
        for (String name : List.of("core", "platform", "interop", "jso", "jso-apis", "jso-impl", "classlib")) {
            files.putAll(jar(jars, "teavm-" + name));
        }
        files.keySet().removeIf(path -> !OF_THE_LIBRARY.matcher(path).matches());
        var english = new ByteArrayOutputStream();
        try (var out = new ZipOutputStream(english)) {
            for (var file : unzip(files.get(LOCALES)).entrySet()) {
                if (file.getKey().startsWith("en/") || file.getKey().startsWith("supplemental/")) {
                    var entry = new ZipEntry(file.getKey());
                    entry.setTime(0);
                    out.putNextEntry(entry);
                    out.write(file.getValue());
                }
            }
        }
        files.put(LOCALES, english.toByteArray());
        try (var paths = Files.walk(runtime)) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(runtime.relativize(path).toString().replace('\\', '/'), Files.readAllBytes(path));
            }
        }
        return files;
    }

    /** TeaVM's script that gives a module its imports. */
    static byte[] loader(Path jars) throws IOException {
        return jar(jars, "teavm-core").get("org/teavm/backend/wasm/wasm-gc-module-runtime.js");
    }
}
