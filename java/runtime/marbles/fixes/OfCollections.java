package marbles.fixes;

import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.Vector;
import java.util.function.BiFunction;
import marbles.runtime.Checks;
import marbles.runtime.Jvm;
import org.teavm.classlib.java.util.TAbstractList;
import org.teavm.classlib.java.util.TCursor;
import org.teavm.classlib.java.util.TMap;
import org.teavm.classlib.java.util.TTreeMap;
import org.teavm.classlib.java.util.TTrees;

final class OfCollections {
    private OfCollections() {}

    @Replaces
    static <E> Iterator<E> iterator(TAbstractList<E> list) {
        return new TCursor<>(list, 0);
    }

    @Replaces
    static <E> ListIterator<E> listIterator(TAbstractList<E> list, int start) {
        return new TCursor<>(list, start);
    }

    @Replaces
    static Object[] toArray(AbstractCollection<?> items, Object[] room) {
        Object[] array = room.length < items.size() ? Arrays.copyOf(room, items.size()) : room;
        int count = 0;
        // The library asks for these itself, and `Checks.store` knows only the interfaces that the program names.
        boolean isOfEntries = array.getClass() == Map.Entry[].class;
        for (Object item : items) {
            if (isOfEntries) array[count++] = item;
            else Checks.store(array, count++, item);
        }
        if (count < array.length) array[count] = null;
        return array;
    }

    @Replaces
    @SuppressWarnings("unchecked")
    static <E> void sort(List<E> list, Comparator<? super E> order) {
        E[] items = (E[]) list.toArray();
        Arrays.sort(items, order);
        for (int index = 0; index < items.length; index++) list.set(index, items[index]);
    }

    @Replaces(Collections.class)
    static void rotate(List<?> list, int distance) {
        if (!list.isEmpty() && distance % list.size() != 0) Collections.rotate(list, distance);
    }

    /** A new value for a key is no change that a loop over the map would notice. */
    @Replaces
    static <K, V> V put(TTreeMap<K, V> map, K key, V value) {
        TMap.Entry<?, V> known = TTrees.find(map, key);
        return known == null ? map.put(key, value) : known.setValue(value);
    }

    /** TeaVM's copy of an entry cannot hold null. */
    @Replaces(TreeMap.class)
    static <K, V> Map.Entry<K, V> clone(Map.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry);
    }

    @Replaces
    static Object[] toArray(Vector<?> items, Object[] room) {
        return toArray((AbstractCollection<?>) items, room);
    }

    @Replaces
    static void copyInto(Vector<?> items, Object[] room) {
        Checks.arraycopy(items.toArray(), 0, room, 0, items.size());
    }

    @Precedes(of = AbstractList.class, methods = "subList")
    static void requireEnds(List<?> list, int from, int to) {
        if (from < 0 || to > list.size()) {
            throw new IndexOutOfBoundsException(from < 0 ? "fromIndex = " + from : "toIndex = " + to);
        }
    }

    @Replaces(Collections.class)
    static <E> void swap(List<E> list, int one, int other) {
        E first = list.get(one);
        list.set(one, list.set(other, first));
    }

    @Precedes(of = Map.class, methods = "merge")
    static void requireValue(Map<?, ?> map, Object key, Object value) {
        Objects.requireNonNull(value);
    }

    @Precedes(of = Map.class, methods = {"compute", "computeIfAbsent"})
    static void refuseNull(Map<?, ?> map, Object key) {
        if (key == null && map instanceof SortedMap) {
            throw Jvm.lacks("java.util.TreeMap.compute, for null");
        }
    }

    /** TeaVM's would go through all the keys to find one. */
    @Replaces
    static <K> Set<K> keySet(TreeMap<K, ?> map) {
        return new AbstractSet<>() {
            @Override public int size() { return map.size(); }
            @Override public boolean contains(Object key) { return map.containsKey(key); }

            @Override
            public Iterator<K> iterator() {
                var entries = map.entrySet().iterator();
                return new Iterator<>() {
                    @Override public boolean hasNext() { return entries.hasNext(); }
                    @Override public void remove() { entries.remove(); }

                    @Override
                    public K next() {
                        if (!hasNext()) {
                            throw new NoSuchElementException();
                        }
                        return entries.next().getKey();
                    }
                };
            }

            @Override
            public boolean remove(Object key) {
                int before = size();
                map.remove(key);
                return size() < before;
            }
        };
    }

    @Replaces
    static boolean equals(AbstractSet<?> set, Object other) {
        try {
            return other instanceof Set<?> items && items.size() == set.size() && set.containsAll(items);
        } catch (ClassCastException | NullPointerException unfit) {
            return false;
        }
    }

    /** It goes through the smaller of the two, and through its own items if they are as many. */
    @Replaces
    static boolean removeAll(AbstractSet<?> set, Collection<?> items) {
        int before = set.size();
        if (before > items.size()) items.forEach(item -> set.remove(item));
        else set.removeIf(item -> items.contains(item));
        return set.size() < before;
    }

    /** TeaVM's keeps a key whose value was null already. */
    @Replaces
    static <K, V> V compute(Map<K, V> map, K key, BiFunction<K, V, V> change) {
        V value = change.apply(key, map.get(key));
        if (value != null) map.put(key, value);
        else if (map.containsKey(key)) map.remove(key);
        return value;
    }
}
