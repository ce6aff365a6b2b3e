package marbles.fixes;

/** The build hands this method the result of each public overload, which then returns what this does. */
@interface Follows {
    Class<?>[] of();

    String[] methods();
}
