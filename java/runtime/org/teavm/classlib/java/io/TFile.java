package org.teavm.classlib.java.io;

import marbles.runtime.Host;

/** A file that is read holds the board, and one that is written is an output. */
public class TFile {
    private final String path;

    public TFile(String path) {
        this.path = path;
    }

    public String getPath() {
        return path;
    }

    public boolean exists() {
        return Host.text(Host.FILE_NAMES).contains("/" + path + "/");
    }

    @Override
    public String toString() {
        return path;
    }
}
