package org.teavm.classlib.java.util;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;

/** A binary heap that breaks ties as a JVM's does. TeaVM's also falls out of order when an item is removed. */
public class TPriorityQueue<E> extends AbstractQueue<E> {
    private final List<E> heap = new ArrayList<>();
    private final Comparator<? super E> order;
    private int changes;

    public TPriorityQueue() {
        this(1, null);
    }

    public TPriorityQueue(int capacity) {
        this(capacity, null);
    }

    public TPriorityQueue(Comparator<? super E> order) {
        this(1, order);
    }

    public TPriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) {
            throw new IllegalArgumentException();
        }
        this.order = order;
    }

    public TPriorityQueue(TPriorityQueue<? extends E> items) {
        this((Collection<? extends E>) items);
    }

    public TPriorityQueue(SortedSet<? extends E> items) {
        this((Collection<? extends E>) items);
    }

    @SuppressWarnings("unchecked")
    public TPriorityQueue(Collection<? extends E> items) {
        order = (Comparator<? super E>) (items instanceof SortedSet<?> set
                ? set.comparator()
                : items instanceof TPriorityQueue<?> queue ? queue.order : null);
        for (E item : items) heap.add(Objects.requireNonNull(item));
        putInOrder();
    }

    @SuppressWarnings("unchecked")
    private int compare(E one, E other) {
        return order == null ? ((Comparable<E>) one).compareTo(other) : order.compare(one, other);
    }

    /** Gives the item's new place, as `sink` does. */
    private int rise(int from, E item) {
        int at = from;
        for (; at > 0 && compare(item, heap.get((at - 1) / 2)) < 0; at = (at - 1) / 2) {
            heap.set(at, heap.get((at - 1) / 2));
        }
        heap.set(at, item);
        return at;
    }

    private int sink(int from, E item) {
        int at = from;
        for (int child = 2 * at + 1; child < heap.size(); child = 2 * at + 1) {
            if (child + 1 < heap.size() && compare(heap.get(child), heap.get(child + 1)) > 0) {
                child++;
            }
            if (compare(item, heap.get(child)) <= 0) {
                break;
            }
            heap.set(at, heap.get(child));
            at = child;
        }
        heap.set(at, item);
        return at;
    }

    private void putInOrder() {
        for (int index = heap.size() / 2 - 1; index >= 0; index--) sink(index, heap.get(index));
    }

    /** The last item fills the gap. Gives the place where that ends. */
    private int removeAt(int index) {
        changes++;
        E last = heap.remove(heap.size() - 1);
        if (index == heap.size()) {
            return index;
        }
        int place = sink(index, last);
        return place == index ? rise(index, last) : place;
    }

    public Comparator<? super E> comparator() {
        return order;
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean offer(E item) {
        // A JVM casts even the first item.
        Objects.requireNonNull(item);
        if (order == null && !(item instanceof Comparable)) {
            throw new ClassCastException(item.getClass() + " cannot be cast to class java.lang.Comparable");
        }
        heap.add(item);
        changes++;
        rise(heap.size() - 1, item);
        return true;
    }

    @Override
    public E peek() {
        return heap.isEmpty() ? null : heap.get(0);
    }

    @Override
    public E poll() {
        E least = peek();
        if (least != null) {
            removeAt(0);
        }
        return least;
    }

    @Override
    public void clear() {
        changes++;
        heap.clear();
    }

    @Override
    public boolean removeIf(Predicate<? super E> isUnwanted) {
        if (!heap.removeIf(isUnwanted)) {
            return false;
        }
        changes++;
        putInOrder();
        return true;
    }

    @Override
    public boolean removeAll(Collection<?> items) {
        return removeIf(items::contains);
    }

    @Override
    public boolean retainAll(Collection<?> items) {
        return removeIf(item -> !items.contains(item));
    }

    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            /** Those that a removal has moved up to a place that was already passed. */
            private final List<E> skipped = new ArrayList<>();
            private int next, known = changes;
            private E given;
            private boolean isPastTheHeap;

            private void requireUnchanged() {
                if (known != changes) {
                    throw new ConcurrentModificationException();
                }
            }

            @Override
            public boolean hasNext() {
                return next < size() || !skipped.isEmpty();
            }

            @Override
            public E next() {
                requireUnchanged();
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                isPastTheHeap = next >= size();
                return given = isPastTheHeap ? skipped.remove(0) : heap.get(next++);
            }

            @Override
            public void remove() {
                requireUnchanged();
                if (given == null) {
                    throw new IllegalStateException();
                }
                int index = isPastTheHeap ? 0 : next - 1;
                while (heap.get(index) != given) index++;
                int place = removeAt(index);
                if (!isPastTheHeap && place < index) {
                    skipped.add(heap.get(place));
                } else if (!isPastTheHeap) {
                    next--;
                }
                given = null;
                known = changes;
            }
        };
    }
}
