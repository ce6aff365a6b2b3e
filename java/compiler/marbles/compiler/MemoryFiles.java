package marbles.compiler;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Shows javac the whole JDK as the one module `java.base`, and keeps the classes that it writes. */
final class MemoryFiles implements JavaFileManager {
    private static final Location BASE = StandardLocation.PLATFORM_CLASS_PATH;

    private final Map<String, List<MemoryFile>> platform;
    private final List<MemoryFile> written = new ArrayList<>();

    MemoryFiles(Map<String, List<MemoryFile>> platform) {
        this.platform = platform;
    }

    static Map<String, List<MemoryFile>> byPackage(Map<String, byte[]> classes) {
        var packages = new HashMap<String, List<MemoryFile>>();
        classes.forEach((name, bytes) -> {
            String folder = name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.');
            packages.computeIfAbsent(folder, any -> new ArrayList<>()).add(new MemoryFile(name, bytes));
        });
        return packages;
    }

    Map<String, byte[]> classes() {
        var classes = new LinkedHashMap<String, byte[]>();
        written.forEach(file -> classes.put(file.name, file.written()));
        return classes;
    }

    @Override
    public Iterable<JavaFileObject> list(Location place, String name, Set<JavaFileObject.Kind> kinds, boolean isDeep) {
        boolean isWanted = place == BASE && kinds.contains(JavaFileObject.Kind.CLASS);
        return new ArrayList<>(isWanted ? platform.getOrDefault(name, List.of()) : List.of());
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location place, String className, JavaFileObject.Kind kind) {
        boolean isTheModule = place == BASE && className.equals("module-info") && kind == JavaFileObject.Kind.CLASS;
        return isTheModule ? platform.get("").get(0) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject by) {
        var file = new MemoryFile(name.replace('.', '/'), new byte[0]);
        written.add(file);
        return file;
    }

    @Override
    public String inferBinaryName(Location place, JavaFileObject file) {
        return file.getName().replace('/', '.');
    }

    @Override
    public boolean hasLocation(Location place) {
        return place == BASE || place == StandardLocation.SYSTEM_MODULES;
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location place) {
        return place == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(BASE)) : List.of();
    }

    @Override
    public String inferModuleName(Location place) {
        return "java.base";
    }

    @Override
    public Location getLocationForModule(Location place, String name) {
        return null;
    }

    @Override
    public boolean contains(Location place, FileObject file) {
        return false;
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one == other;
    }

    @Override
    public FileObject getFileForInput(Location place, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location place, String packageName, String name, FileObject by) {
        return null;
    }

    @Override
    public ClassLoader getClassLoader(Location place) {
        return null;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
