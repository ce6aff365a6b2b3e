package org.teavm.classlib.java.util;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;

/** A copy starts with a table of a JVM's size, and so has its order. TeaVM's `LinkedHashSet` extends this. */
public class THashSet<E> extends AbstractSet<E> implements Cloneable {
    private final THashMap<E, Object> map;

    THashSet(THashMap<E, Object> map) {
        this.map = map;
    }

    public THashSet() {
        this(16);
    }

    public THashSet(int capacity) {
        this(new THashMap<>(capacity));
    }

    public THashSet(int capacity, float load) {
        this(new THashMap<>(capacity, load));
    }

    public THashSet(Collection<? extends E> items) {
        this(Math.max(16, (int) (items.size() / 0.75f) + 1));
        for (E item : items) map.put(item, map);
    }

    @Override
    public int size() {
        return map.size();
    }

    @Override
    public boolean contains(Object item) {
        return map.containsKey(item);
    }

    @Override
    public boolean add(E item) {
        return map.put(item, map) == null;
    }

    @Override
    public boolean remove(Object item) {
        return map.remove(item) != null;
    }

    @Override
    public void clear() {
        map.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return map.keySet().iterator();
    }

    @Override
    @SuppressWarnings("unchecked")
    public Object clone() {
        return new THashSet<>((THashMap<E, Object>) map.clone());
    }
}
