package org.teavm.classlib.java.util;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A chained table that is gone through in a JVM's order, since a search may take its directions from one. The order
 * follows from how a hash is spread, when the table grows, and at which end of a chain an entry goes.
 */
public class THashMap<K, V> extends AbstractMap<K, V> implements Cloneable {
    /** A JVM's table grows for a longer chain, until it has 64 of them. */
    private static final int LONGEST_CHAIN = 8;

    static final class Node<K, V> extends SimpleEntry<K, V> {
        private static final long serialVersionUID = 1;
        final int hash;
        /** The next in its chain, and its neighbours in a `LinkedHashMap`. */
        Node<K, V> next, older, newer;

        Node(K key, V value, int hash) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float load;
    private Node<K, V>[] chains;
    private int size;
    private int changes;
    private boolean hasNoChosenSize;

    public THashMap() {
        this(16);
        hasNoChosenSize = true;
    }

    public THashMap(int capacity) {
        this(capacity, 0.75f);
    }

    public THashMap(int capacity, float load) {
        if (capacity < 0 || !(load > 0)) {
            throw new IllegalArgumentException();
        }
        this.load = load;
        chains = emptyChains(capacity);
    }

    @SuppressWarnings("this-escape")
    public THashMap(Map<? extends K, ? extends V> other) {
        this(other.isEmpty() ? 16 : (int) (other.size() / 0.75f + 1));
        for (var entry : other.entrySet()) store(entry.getKey(), entry.getValue(), true);
    }

    @SuppressWarnings("unchecked")
    private Node<K, V>[] emptyChains(int atLeast) {
        return (Node<K, V>[]) new Node<?, ?>[atLeast <= 1 ? 1 : Integer.highestOneBit(atLeast - 1) << 1];
    }

    private static int hashOf(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    private int chainOf(int hash) {
        return hash & (chains.length - 1);
    }

    private Node<K, V> find(Object key, int hash) {
        Node<K, V> node = chains[chainOf(hash)];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.getKey()))) node = node.next;
        return node;
    }

    /** Gives how many were in its chain before. */
    private int append(Node<K, V> node) {
        int count = 0;
        Node<K, V> last = null;
        for (var it = chains[chainOf(node.hash)]; it != null; it = it.next, count++) last = it;
        if (last == null) {
            chains[chainOf(node.hash)] = node;
        } else {
            last.next = node;
        }
        return count;
    }

    private void grow() {
        Node<K, V>[] old = chains;
        chains = emptyChains(2 * old.length);
        for (Node<K, V> node : old) {
            while (node != null) {
                Node<K, V> next = node.next;
                node.next = null;
                append(node);
                node = next;
            }
        }
    }

    private void growIfFull() {
        if (size > (int) (chains.length * load)) grow();
    }

    /** `compute` and its kin put a new entry at the front of its chain, and leave growing to their next call. */
    private V store(K key, V value, boolean isAtTheEnd) {
        int hash = hashOf(key);
        Node<K, V> node = find(key, hash);
        if (node != null) {
            return node.setValue(value);
        }
        node = new Node<>(key, value, hash);
        size++;
        changes++;
        if (isAtTheEnd) {
            if (append(node) >= LONGEST_CHAIN && chains.length < 64) grow();
            growIfFull();
        } else {
            node.next = chains[chainOf(hash)];
            chains[chainOf(hash)] = node;
        }
        added(node);
        return null;
    }

    private void unlink(Node<K, V> node) {
        Node<K, V> before = chains[chainOf(node.hash)];
        if (before == node) {
            chains[chainOf(node.hash)] = node.next;
        } else {
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        changes++;
        removed(node);
    }

    void added(Node<K, V> node) {}

    void removed(Node<K, V> node) {}

    /** The entry that a loop comes to next, or first if there is none before it. */
    Node<K, V> after(Node<K, V> node) {
        Node<K, V> next = node == null ? null : node.next;
        for (int at = node == null ? 0 : chainOf(node.hash) + 1; next == null && at < chains.length; at++) {
            next = chains[at];
        }
        return next;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public boolean containsKey(Object key) {
        return find(key, hashOf(key)) != null;
    }

    @Override
    public V get(Object key) {
        return getOrDefault(key, null);
    }

    @Override
    public V getOrDefault(Object key, V otherwise) {
        Node<K, V> node = find(key, hashOf(key));
        if (node == null) {
            return otherwise;
        }
        return node.getValue();
    }

    @Override
    public V put(K key, V value) {
        return store(key, value, true);
    }

    @Override
    public void putAll(Map<? extends K, ? extends V> other) {
        if (changes == 0 && !other.isEmpty()) {
            chains = emptyChains(Math.max(hasNoChosenSize ? 0 : chains.length, (int) (other.size() / load + 1)));
        }
        while (other.size() > (int) (chains.length * load)) grow();
        for (var entry : other.entrySet()) store(entry.getKey(), entry.getValue(), true);
    }

    @Override
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> change) {
        growIfFull();
        Node<K, V> node = find(key, hashOf(key));
        int known = changes;
        V value = change.apply(key, node == null ? null : node.getValue());
        if (known != changes) {
            throw new ConcurrentModificationException();
        } else if (value != null) {
            store(key, value, false);
        } else if (node != null) {
            unlink(node);
        }
        return value;
    }

    @Override
    public V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        boolean holdsNull = containsKey(key) && get(key) == null;
        if (holdsNull) {
            V value = make.apply(key);
            put(key, value);
            return value;
        }
        return compute(key, (same, old) -> old == null ? make.apply(key) : old);
    }

    @Override
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        Objects.requireNonNull(value);
        return compute(key, (same, old) -> old == null ? value : combine.apply(old, value));
    }

    @Override
    public V remove(Object key) {
        Node<K, V> node = find(key, hashOf(key));
        if (node == null) {
            return null;
        }
        unlink(node);
        return node.getValue();
    }

    @Override
    public void clear() {
        chains = emptyChains(chains.length);
        size = 0;
        changes++;
    }

    @Override
    public Object clone() {
        return new THashMap<>(this);
    }

    @Override
    public Set<K> keySet() {
        return new View<>(Node::getKey) {
            @Override
            public boolean contains(Object key) {
                return containsKey(key);
            }

            @Override
            public boolean remove(Object key) {
                int before = size;
                THashMap.this.remove(key);
                return size < before;
            }
        };
    }

    @Override
    public Set<Entry<K, V>> entrySet() {
        return new View<>(node -> node);
    }

    private class View<T> extends AbstractSet<T> {
        private final Function<Node<K, V>, T> part;

        View(Function<Node<K, V>, T> part) {
            this.part = part;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public Iterator<T> iterator() {
            return new Iterator<>() {
                private Node<K, V> next = after(null), given;
                private int known = changes;

                private void requireUnchanged() {
                    if (known != changes) {
                        throw new ConcurrentModificationException();
                    }
                }

                @Override
                public boolean hasNext() {
                    return next != null;
                }

                @Override
                public T next() {
                    requireUnchanged();
                    if (next == null) {
                        throw new NoSuchElementException();
                    }
                    given = next;
                    next = after(given);
                    return part.apply(given);
                }

                @Override
                public void remove() {
                    if (given == null) {
                        throw new IllegalStateException();
                    }
                    requireUnchanged();
                    unlink(given);
                    given = null;
                    known = changes;
                }
            };
        }
    }
}
