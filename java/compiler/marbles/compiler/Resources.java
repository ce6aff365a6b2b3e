package marbles.compiler;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Date;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.teavm.parsing.resource.Resource;
import org.teavm.parsing.resource.ResourceProvider;

/** Files in memory, as TeaVM asks for them. */
public record Resources(Map<String, byte[]> files) implements ResourceProvider {
    @Override
    public Iterator<Resource> getResources(String name) {
        byte[] bytes = files.get(name);
        return (bytes == null ? List.<Resource>of() : List.<Resource>of(new Bytes(bytes))).iterator();
    }

    @Override
    public void close() {}

    private record Bytes(byte[] bytes) implements Resource {
        @Override
        public InputStream open() {
            return new ByteArrayInputStream(bytes);
        }

        @Override
        public Date getModificationDate() {
            return new Date(0);
        }
    }
}
