package marbles.compiler;

import com.sun.tools.javac.main.JavaCompiler;
import com.sun.tools.javac.tree.JCTree.JCCompilationUnit;
import com.sun.tools.javac.util.Context;
import com.sun.tools.javac.util.JavacMessages;
import com.sun.tools.javac.util.List;
import com.sun.tools.javac.util.Log;
import com.sun.tools.javac.util.Options;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.ResourceBundle;
import javax.annotation.processing.Processor;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Compiles one source against the signatures of the whole JDK, so that it refuses just what the command's does. */
public final class Javac {
    public static final String MESSAGES = "com/sun/tools/javac/resources/compiler.properties";

    private final Map<String, java.util.List<MemoryFile>> platform;
    private final Properties messages = new Properties();

    Javac(Map<String, byte[]> files) throws IOException {
        // It asks which Java it runs on, and TeaVM does not say.
        System.setProperty("java.specification.version", "17");
        messages.load(new ByteArrayInputStream(files.remove(MESSAGES)));
        platform = MemoryFiles.byPackage(files);
    }

    /** Gives each class by its internal name, or null if there are errors. */
    Map<String, byte[]> compile(String fileName, String text, Writer said) {
        var context = new Context();
        var files = new MemoryFiles(platform);
        context.put(JavaFileManager.class, files);
        context.put(Log.errKey, new PrintWriter(said));
        Options options = Options.instance(context);
        options.put("stringConcat", "inline");
        options.put("-Xlint:none", "-Xlint:none");
        options.put("-Xlint:", "none");
        options.put("-Xmaxerrs", "1000");
        addMessages(context);
        JavaCompiler compiler = new WithoutProcessors(context);
        compiler.compile(List.of(new MemoryFile(fileName, text)), List.nil(), null, List.nil());
        return compiler.errorCount() == 0 ? files.classes() : null;
    }

    /** There is no class loader to find the bundle with. */
    private void addMessages(Context context) {
        ResourceBundle bundle = new ResourceBundle() {
            @Override
            protected Object handleGetObject(String key) {
                return messages.get(key);
            }

            @Override
            public Enumeration<String> getKeys() {
                return Collections.enumeration(messages.stringPropertyNames());
            }
        };
        new JavacMessages(context) {
            @Override
            public List<ResourceBundle> getBundles(Locale locale) {
                return List.of(bundle);
            }
        };
    }

    /** Annotation processors need a class loader. `-proc:none` would skip them, but leave their code to be compiled. */
    private static final class WithoutProcessors extends JavaCompiler {
        WithoutProcessors(Context context) {
            super(context);
        }

        @Override
        public void initProcessAnnotations(
                Iterable<? extends Processor> processors,
                Collection<? extends JavaFileObject> sources,
                Collection<String> classNames) {}

        @Override
        public void processAnnotations(List<JCCompilationUnit> units, Collection<String> classNames) {}
    }
}
