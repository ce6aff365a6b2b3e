package org.teavm.classlib.java.util;

/** It is in this package to see the nodes of TeaVM's `TreeMap`. */
public final class TTrees {
    private TTrees() {}

    /** Gives the node itself, or null. */
    public static <V> TMap.Entry<?, V> find(TTreeMap<?, V> map, Object key) {
        return map.findExact(key);
    }
}
