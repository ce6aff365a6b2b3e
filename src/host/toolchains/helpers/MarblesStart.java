import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Starts a class whose name Windows would garble on a command line, by spelling it in the code page. */
public final class MarblesStart {
    private MarblesStart() {}

    public static void main(String[] arguments) throws Throwable {
        Method main = Class.forName("@MAIN@").getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) arguments);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }
}
