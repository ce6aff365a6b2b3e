package marbles.compiler;

import org.teavm.backend.wasm.gc.PreciseTypeInference;
import org.teavm.backend.wasm.gc.PreciseValueType;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.ValueType;

/** TeaVM takes a variable that holds an `int[]` or a `char[]` for an array, and writes an invalid module. */
public final class ArrayInference extends PreciseTypeInference {
    public ArrayInference(Program program, MethodReference method, ClassHierarchy hierarchy) {
        super(program, method, hierarchy);
    }

    @Override
    protected PreciseValueType merge(PreciseValueType one, PreciseValueType other) {
        boolean areUnrelated = one != null
                && other != null
                && (isOfPrimitives(one) || isOfPrimitives(other))
                && !one.valueType.equals(other.valueType)
                && !one.isArrayUnwrap;
        return areUnrelated ? OBJECT_TYPE : super.merge(one, other);
    }

    private static boolean isOfPrimitives(PreciseValueType type) {
        return type.valueType instanceof ValueType.Array array && array.getItemType() instanceof ValueType.Primitive;
    }
}
