package marbles.fixes;

/**
 * The build has this check called at the start of each public overload whose first values it can take. Those begin
 * with the object, unless the method is static, and `Object` stands for any that is not primitive.
 */
@interface Precedes {
    Class<?>[] of();

    String[] methods();
}
