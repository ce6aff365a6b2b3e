package org.teavm.classlib.java.util;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import marbles.runtime.Ends;
import marbles.runtime.Jvm;
import marbles.runtime.Ring;

/** TeaVM's loses its place when an iterator removes from it. */
public class TArrayDeque<E> extends AbstractCollection<E> implements Ends<E>, Cloneable {
    private final Ring<E> ring = new Ring<>();
    private int changes;

    public TArrayDeque() {}

    public TArrayDeque(int capacity) {}

    public TArrayDeque(Collection<? extends E> items) {
        for (E item : items) ring.insert(ring.size(), Objects.requireNonNull(item));
    }

    @Override
    public int size() {
        return ring.size();
    }

    @Override
    public E at(int index) {
        return ring.get(index);
    }

    @Override
    public void insert(int index, E item) {
        ring.insert(index, Objects.requireNonNull(item));
        changes++;
    }

    @Override
    public E extract(int index) {
        changes++;
        return ring.remove(index);
    }

    @Override
    public boolean add(E item) {
        return offerLast(item);
    }

    @Override
    public Iterator<E> iterator() {
        return new Walk(0, 1);
    }

    @Override
    public Iterator<E> descendingIterator() {
        return new Walk(size() - 1, -1);
    }

    @Override
    public TArrayDeque<E> clone() {
        return new TArrayDeque<>(this);
    }

    private final class Walk implements Iterator<E> {
        private final int step;
        private int next, given = -1, left = size(), known = changes;

        Walk(int start, int step) {
            next = start;
            this.step = step;
        }

        /** What a JVM does then depends on where the items lie in its array. */
        private void requireUnchanged() {
            if (known != changes) {
                throw Jvm.lacks("java.util.ArrayDeque, changed during a loop over it");
            }
        }

        @Override
        public boolean hasNext() {
            return left > 0;
        }

        @Override
        public E next() {
            if (left == 0) {
                throw new NoSuchElementException();
            }
            requireUnchanged();
            left--;
            given = next;
            next += step;
            return at(given);
        }

        @Override
        public void remove() {
            if (given < 0) {
                throw new IllegalStateException();
            }
            requireUnchanged();
            extract(given);
            next = Math.min(next, given);
            given = -1;
            known = changes;
        }
    }
}
