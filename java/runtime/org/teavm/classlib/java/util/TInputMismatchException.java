package org.teavm.classlib.java.util;

import java.util.NoSuchElementException;

public class TInputMismatchException extends NoSuchElementException {
    private static final long serialVersionUID = 1;
}
