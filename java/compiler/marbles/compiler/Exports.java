package marbles.compiler;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** What src/web/sandbox/java.js calls. */
public final class Exports {
    private static Javac javac;
    private static Translator translator;

    private Exports() {}

    @JSExport
    public static void start(Int8Array platform, Int8Array library) throws IOException {
        javac = new Javac(Archive.unpack(platform.copyToJavaArray()));
        translator = new Translator(Archive.unpack(library.copyToJavaArray()));
    }

    @JSExport
    public static JSObject build(String fileName, String text, String mainClass) {
        var said = new StringWriter();
        Map<String, byte[]> classes = javac.compile(fileName, text, said);
        byte[] module = classes == null ? null : translator.translate(classes, mainClass, fileName, said);
        return built(module == null ? null : Int8Array.copyFromJavaArray(module), said.toString());
    }

    @JSBody(params = {"module", "said"}, script = "return { module: module, said: said };")
    private static native JSObject built(Int8Array module, String said);
}
