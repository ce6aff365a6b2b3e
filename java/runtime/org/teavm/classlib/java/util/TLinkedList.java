package org.teavm.classlib.java.util;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.Objects;
import marbles.runtime.Ends;
import marbles.runtime.Ring;

/** TeaVM's loses its place when an iterator changes it. */
public class TLinkedList<E> extends AbstractList<E> implements Ends<E>, Cloneable {
    private final Ring<E> ring = new Ring<>();

    public TLinkedList() {}

    public TLinkedList(Collection<? extends E> items) {
        for (E item : items) ring.insert(ring.size(), item);
    }

    @Override
    public E at(int index) {
        return ring.get(index);
    }

    @Override
    public void insert(int index, E item) {
        ring.insert(index, item);
        modCount++;
    }

    @Override
    public E extract(int index) {
        modCount++;
        return ring.remove(index);
    }

    @Override
    public int size() {
        return ring.size();
    }

    @Override
    public E get(int index) {
        return at(Objects.checkIndex(index, size()));
    }

    @Override
    public E set(int index, E item) {
        return ring.set(Objects.checkIndex(index, size()), item);
    }

    @Override
    public void add(int index, E item) {
        insert(Objects.checkIndex(index, size() + 1), item);
    }

    @Override
    public E remove(int index) {
        return extract(Objects.checkIndex(index, size()));
    }

    @Override
    public Iterator<E> iterator() {
        return listIterator(0);
    }

    @Override
    @SuppressWarnings("unchecked")
    public ListIterator<E> listIterator(int start) {
        return new TCursor<>((TAbstractList<E>) (Object) this, start) {
            /** So a loop that has shortened the list may end before it notices. */
            @Override
            public boolean hasNext() {
                return nextIndex() < size();
            }
        };
    }

    @Override
    public Iterator<E> descendingIterator() {
        ListIterator<E> cursor = listIterator(size());
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return cursor.hasPrevious();
            }

            @Override
            public E next() {
                return cursor.previous();
            }

            @Override
            public void remove() {
                cursor.remove();
            }
        };
    }

    @Override
    public Object clone() {
        return new TLinkedList<>(this);
    }
}
