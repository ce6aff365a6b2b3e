package marbles.compiler;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A source, or a class that is read or written. */
final class MemoryFile extends SimpleJavaFileObject {
    /** A file's own name may hold letters that an address may not. */
    private static final URI NOWHERE = URI.create("memory:/file");

    final String name;
    private String text;
    private byte[] bytes;
    private ByteArrayOutputStream written;

    MemoryFile(String fileName, String text) {
        super(NOWHERE, Kind.SOURCE);
        this.name = fileName;
        this.text = text;
    }

    /** A class goes by its internal name, such as `java/lang/String`. */
    MemoryFile(String className, byte[] bytes) {
        super(NOWHERE, Kind.CLASS);
        this.name = className;
        this.bytes = bytes;
    }

    byte[] written() {
        return written.toByteArray();
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == kind && name.equals(kind == Kind.SOURCE ? simpleName + kind.extension : simpleName);
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
        return text;
    }

    @Override
    public InputStream openInputStream() {
        return new ByteArrayInputStream(bytes);
    }

    @Override
    public OutputStream openOutputStream() {
        written = new ByteArrayOutputStream();
        return written;
    }
}
