package org.teavm.classlib.java.io;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import marbles.runtime.Jvm;

public class TFileInputStream extends FilterInputStream {
    public TFileInputStream(File file) throws FileNotFoundException {
        super(Jvm.board());
        if (!file.exists()) {
            throw new FileNotFoundException(file.getPath() + " (No such file or directory)");
        }
    }

    public TFileInputStream(String path) throws FileNotFoundException {
        this(new File(path));
    }
}
