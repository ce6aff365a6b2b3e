package marbles.runtime;

import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;

/** What `ArrayDeque` and `LinkedList` share: each name for an end, in terms of three methods. */
public interface Ends<E> extends Deque<E> {
    E at(int index);

    void insert(int index, E item);

    E extract(int index);

    private int ifAny(int index) {
        if (isEmpty()) {
            throw new NoSuchElementException();
        }
        return index;
    }

    private static boolean removeFound(Iterator<?> items, Object sought) {
        while (items.hasNext()) {
            if (Objects.equals(sought, items.next())) {
                items.remove();
                return true;
            }
        }
        return false;
    }

    @Override default void addFirst(E item) { insert(0, item); }
    @Override default void addLast(E item) { insert(size(), item); }
    @Override default boolean offerFirst(E item) { addFirst(item); return true; }
    @Override default boolean offerLast(E item) { addLast(item); return true; }
    @Override default E getFirst() { return at(ifAny(0)); }
    @Override default E getLast() { return at(ifAny(size() - 1)); }
    @Override default E peekFirst() { return isEmpty() ? null : getFirst(); }
    @Override default E peekLast() { return isEmpty() ? null : getLast(); }
    @Override default E removeFirst() { return extract(ifAny(0)); }
    @Override default E removeLast() { return extract(ifAny(size() - 1)); }
    @Override default E pollFirst() { return isEmpty() ? null : removeFirst(); }
    @Override default E pollLast() { return isEmpty() ? null : removeLast(); }
    @Override default boolean removeFirstOccurrence(Object item) { return removeFound(iterator(), item); }
    @Override default boolean removeLastOccurrence(Object item) { return removeFound(descendingIterator(), item); }
    @Override default boolean offer(E item) { return offerLast(item); }
    @Override default E element() { return getFirst(); }
    @Override default E peek() { return peekFirst(); }
    @Override default E remove() { return removeFirst(); }
    @Override default E poll() { return pollFirst(); }
    @Override default void push(E item) { addFirst(item); }
    @Override default E pop() { return removeFirst(); }
}
