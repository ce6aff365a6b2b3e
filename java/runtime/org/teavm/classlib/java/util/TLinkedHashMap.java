package org.teavm.classlib.java.util;

import java.util.Map;

/** TeaVM's own is built on the inside of its `HashMap`. */
public class TLinkedHashMap<K, V> extends THashMap<K, V> {
    private Node<K, V> oldest, newest;

    public TLinkedHashMap() {}

    public TLinkedHashMap(int capacity) {
        super(capacity);
    }

    public TLinkedHashMap(int capacity, float load) {
        super(capacity, load);
    }

    public TLinkedHashMap(Map<? extends K, ? extends V> other) {
        super(other);
    }

    protected boolean removeEldestEntry(Entry<K, V> eldest) {
        return false;
    }

    private void link(Node<K, V> node) {
        node.older = newest;
        node.newer = null;
        if (newest == null) oldest = node;
        else newest.newer = node;
        newest = node;
    }

    @Override
    void added(Node<K, V> node) {
        link(node);
        if (removeEldestEntry(oldest)) remove(oldest.getKey());
    }

    @Override
    void removed(Node<K, V> node) {
        if (node.older == null) oldest = node.newer;
        else node.older.newer = node.newer;
        if (node.newer == null) newest = node.older;
        else node.newer.older = node.older;
    }

    @Override
    Node<K, V> after(Node<K, V> node) {
        return node == null ? oldest : node.newer;
    }

    @Override
    public void clear() {
        super.clear();
        oldest = newest = null;
    }

    @Override
    public Object clone() {
        return new TLinkedHashMap<>(this);
    }
}
