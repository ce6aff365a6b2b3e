package org.teavm.classlib.java.io;

import java.io.File;
import marbles.runtime.Host;
import marbles.runtime.Jvm;

public class TFileOutputStream extends Jvm.Sink {
    public TFileOutputStream(File file) {
        super(Host.FILE);
    }

    public TFileOutputStream(String path) {
        super(Host.FILE);
    }
}
