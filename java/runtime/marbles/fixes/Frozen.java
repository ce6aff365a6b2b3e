package marbles.fixes;

import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** On a JVM these refuse even a change that would do nothing, and those that `of` makes refuse any null. */
final class Frozen {
    private Frozen() {}

    private static <T> T refuse() {
        throw new UnsupportedOperationException();
    }

    private static void requireSound(Collection<?> keys) {
        keys.forEach(Objects::requireNonNull);
        if (new HashSet<>(keys).size() < keys.size()) {
            throw new IllegalArgumentException("duplicate");
        }
    }

    @Follows(of = List.class, methods = {"of", "copyOf"})
    static <E> List<E> frozen(List<E> items) {
        items.forEach(Objects::requireNonNull);
        return new FrozenList<>(items) {
            @Override public boolean contains(Object item) { return indexOf(item) >= 0; }
            @Override public int indexOf(Object item) { return items.indexOf(Objects.requireNonNull(item)); }
            @Override public int lastIndexOf(Object item) { return items.lastIndexOf(Objects.requireNonNull(item)); }
        };
    }

    @Replaces(Collections.class)
    static <E> List<E> unmodifiableList(List<E> items) {
        return new FrozenList<>(items);
    }

    @Precedes(of = Collections.class, methods = "sort")
    static void refuseSorting(List<?> list) {
        if (list instanceof FrozenList) refuse();
    }

    /** These two let a change pass that does nothing. */
    @Replaces(Collections.class)
    static <E> List<E> emptyList() {
        return Collections.nCopies(0, null);
    }

    @Replaces(Collections.class)
    static <E> Set<E> emptySet() {
        return new AbstractSet<>() {
            @Override public int size() { return 0; }
            @Override public Iterator<E> iterator() { return Collections.emptyIterator(); }
        };
    }

    @Follows(of = Set.class, methods = {"of", "copyOf"})
    static <E> Set<E> frozen(Set<E> items) {
        requireSound(items);
        return new AbstractSet<>() {
            @Override public int size() { return items.size(); }
            @Override public Iterator<E> iterator() { return items.iterator(); }
            @Override public boolean contains(Object item) { return items.contains(Objects.requireNonNull(item)); }
            @Override public boolean addAll(Collection<? extends E> others) { return refuse(); }
            @Override public boolean remove(Object item) { return refuse(); }
            @Override public boolean removeAll(Collection<?> others) { return refuse(); }
            @Override public boolean retainAll(Collection<?> others) { return refuse(); }
            @Override public boolean removeIf(Predicate<? super E> test) { return refuse(); }
            @Override public void clear() { refuse(); }
        };
    }

    @Follows(of = Map.class, methods = {"of", "ofEntries", "copyOf"})
    static <K, V> Map<K, V> frozen(Map<K, V> map) {
        requireSound(map.keySet());
        map.values().forEach(Objects::requireNonNull);
        return new AbstractMap<>() {
            @Override public Set<Entry<K, V>> entrySet() { return map.entrySet(); }
            @Override public V get(Object key) { return containsKey(key) ? map.get(key) : null; }
            @Override public boolean containsKey(Object key) { return map.containsKey(Objects.requireNonNull(key)); }
            @Override public boolean containsValue(Object it) { return map.containsValue(Objects.requireNonNull(it)); }
            @Override public void putAll(Map<? extends K, ? extends V> others) { refuse(); }
            @Override public V putIfAbsent(K key, V value) { return refuse(); }
            @Override public V remove(Object key) { return refuse(); }
            @Override public boolean remove(Object key, Object value) { return refuse(); }
            @Override public V replace(K key, V value) { return refuse(); }
            @Override public boolean replace(K key, V old, V value) { return refuse(); }
            @Override public void replaceAll(BiFunction<? super K, ? super V, ? extends V> how) { refuse(); }
            @Override public V compute(K key, BiFunction<? super K, ? super V, ? extends V> how) { return refuse(); }
            @Override public V computeIfAbsent(K key, Function<? super K, ? extends V> how) { return refuse(); }
            @Override public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> how) { return refuse(); }
            @Override public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> how) { return refuse(); }
            @Override public void clear() { refuse(); }
        };
    }

    private static class FrozenList<E> extends AbstractList<E> implements RandomAccess {
        private final List<E> items;

        FrozenList(List<E> items) {
            this.items = Objects.requireNonNull(items);
        }

        @Override public int size() { return items.size(); }
        @Override public E get(int index) { return items.get(index); }
        @Override public boolean addAll(Collection<? extends E> others) { return refuse(); }
        @Override public boolean addAll(int index, Collection<? extends E> others) { return refuse(); }
        @Override public boolean remove(Object item) { return refuse(); }
        @Override public boolean removeAll(Collection<?> others) { return refuse(); }
        @Override public boolean retainAll(Collection<?> others) { return refuse(); }
        @Override public boolean removeIf(Predicate<? super E> test) { return refuse(); }
        @Override public void replaceAll(UnaryOperator<E> how) { refuse(); }
        @Override public void sort(Comparator<? super E> order) { refuse(); }
        @Override public void clear() { refuse(); }
    }
}
