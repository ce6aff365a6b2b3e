package marbles.runtime;

/** Items in a circular array, for the deques. A change moves the items on its nearer side. */
public final class Ring<E> {
    private Object[] items = new Object[16];
    private int first, size;

    public int size() {
        return size;
    }

    private int slot(int index) {
        return (first + index) & (items.length - 1);
    }

    @SuppressWarnings("unchecked")
    public E get(int index) {
        return (E) items[slot(index)];
    }

    public E set(int index, E item) {
        E old = get(index);
        items[slot(index)] = item;
        return old;
    }

    public void insert(int index, E item) {
        if (size == items.length) {
            Object[] larger = new Object[2 * size];
            for (int at = 0; at < size; at++) larger[at] = get(at);
            items = larger;
            first = 0;
        }
        if (index < size - index) {
            first = slot(-1);
            for (int at = 0; at < index; at++) set(at, get(at + 1));
        } else {
            for (int at = size; at > index; at--) set(at, get(at - 1));
        }
        items[slot(index)] = item;
        size++;
    }

    public E remove(int index) {
        E old = get(index);
        size--;
        if (index < size - index) {
            for (int at = index; at > 0; at--) set(at, get(at - 1));
            items[first] = null;
            first = slot(1);
        } else {
            for (int at = index; at < size; at++) set(at, get(at + 1));
            items[slot(size)] = null;
        }
        return old;
    }
}
