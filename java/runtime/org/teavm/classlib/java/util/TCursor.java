package org.teavm.classlib.java.util;

import java.util.ConcurrentModificationException;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import marbles.runtime.Jvm;

/** Goes through a list, and notices a change just when a JVM would. It is in this package to see `modCount`. */
public class TCursor<E> implements ListIterator<E> {
    private final TAbstractList<E> list;
    private int next, given = -1, changes;

    public TCursor(TAbstractList<E> list, int start) {
        if (start < 0 || start > list.size()) {
            throw new IndexOutOfBoundsException("Index: " + start + ", Size: " + list.size());
        }
        this.list = list;
        next = start;
        changes = list.modCount;
    }

    private void requireUnchanged() {
        if (changes != list.modCount) {
            throw new ConcurrentModificationException();
        }
    }

    private E give(int index) {
        requireUnchanged();
        if (index < 0 || index >= list.size()) {
            throw new NoSuchElementException();
        }
        given = index;
        return list.get(index);
    }

    private int given() {
        if (given < 0) {
            throw new IllegalStateException();
        }
        requireUnchanged();
        return given;
    }

    @Override
    public boolean hasNext() {
        return next != list.size();
    }

    @Override
    public boolean hasPrevious() {
        return next > 0;
    }

    @Override
    public int nextIndex() {
        return next;
    }

    @Override
    public int previousIndex() {
        return next - 1;
    }

    @Override
    public E next() {
        E item = give(next);
        next++;
        return item;
    }

    @Override
    public E previous() {
        E item = give(next - 1);
        next--;
        return item;
    }

    @Override
    public void forEachRemaining(Consumer<? super E> action) {
        if (changes != list.modCount) {
            throw Jvm.lacks("java.util.Iterator.forEachRemaining, after a change to the list");
        }
        while (hasNext()) action.accept(next());
    }

    @Override
    public void set(E item) {
        list.set(given(), item);
    }

    @Override
    public void remove() {
        list.remove(given());
        next = given;
        given = -1;
        changes = list.modCount;
    }

    @Override
    public void add(E item) {
        requireUnchanged();
        list.add(next, item);
        next++;
        given = -1;
        changes = list.modCount;
    }
}
