package marbles.compiler;

import java.util.ArrayList;
import org.objectweb.asm.Type;

/** Classes and their members as a programmer writes them. */
public final class Names {
    private Names() {}

    static String ofClass(String internalName) {
        return Type.getObjectType(internalName).getClassName().replace('$', '.');
    }

    /** Such as `java.util.Scanner.skip(String)`, `new java.awt.Rectangle(int, int)` or `java.io.File.separator`. */
    public static String ofMember(String owner, String name, String descriptor) {
        String member = name.equals("<init>") ? "new " + ofClass(owner) : ofClass(owner) + "." + name;
        if (!descriptor.startsWith("(")) {
            return member;
        }
        var parameters = new ArrayList<String>();
        for (Type type : Type.getArgumentTypes(descriptor)) {
            String whole = type.getClassName().replace('$', '.');
            parameters.add(whole.substring(whole.lastIndexOf('.') + 1));
        }
        return member + "(" + String.join(", ", parameters) + ")";
    }
}
