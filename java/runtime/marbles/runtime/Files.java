package marbles.runtime;

import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;

/** Stands in for the files of `java.io`. One that is read holds the board, and one that is written is an output. */
public final class Files {
    private Files() {}

    public static final class File {
        private final String name;

        public File(String name) {
            this.name = name;
        }

        public boolean exists() {
            return Host.text(Host.FILE_NAMES).contains("/" + name + "/");
        }

        private InputStream open() throws FileNotFoundException {
            if (!exists()) {
                throw new FileNotFoundException(name + " (No such file or directory)");
            }
            return Jvm.board();
        }
    }

    public static final class FileInputStream extends FilterInputStream {
        public FileInputStream(File file) throws FileNotFoundException {
            super(file.open());
        }

        public FileInputStream(String name) throws FileNotFoundException {
            this(new File(name));
        }
    }

    public static final class FileReader extends InputStreamReader {
        public FileReader(File file) throws FileNotFoundException {
            super(file.open());
        }

        public FileReader(String name) throws FileNotFoundException {
            this(new File(name));
        }
    }

    public static final class FileOutputStream extends Jvm.Sink {
        public FileOutputStream(File file) {
            this(file.name);
        }

        public FileOutputStream(String name) {
            super(Host.FILE);
        }
    }

    public static final class FileWriter extends OutputStreamWriter {
        public FileWriter(File file) {
            this(file.name);
        }

        public FileWriter(String name) {
            super(new FileOutputStream(name));
        }
    }
}
