package marbles.fixes;

/**
 * The build puts this method in the place of TeaVM's of the same name and parameters, or adds it. For a method of an
 * object, the object is the first parameter. A call of that very method from within goes to TeaVM's.
 */
@interface Replaces {
    /** The class of a static method. */
    Class<?> value() default Void.class;
}
