import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a learner's program once for each request, as station.rs describes. A new class loader gives
 * each run static fields of its own.
 */
public final class MarblesWarm {
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static final String FOLDER = System.getProperty("java.class.path").split(File.pathSeparator)[0];
    private static volatile PrintStream output;
    private static volatile PrintStream errors;
    private static volatile Integer exitCode;

    private MarblesWarm() {}

    public static void main(String[] arguments) throws Exception {
        InputStream requests = System.in;
        PrintStream answers = System.out;
        answers.println("ready");
        for (String controls; (controls = readLine(requests)) != null; ) {
            System.setProperty("marbles.controls", controls);
            answers.println("exit " + run(arguments[0]) + " 0");
        }
    }

    /** A reader would ask the pipe how much it holds, which not every system can tell. */
    private static String readLine(InputStream stream) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next; (next = stream.read()) != '\n'; line.append((char) next)) {
            if (next < 0) {
                return null;
            }
        }
        return line.toString();
    }

    /** Takes the place of System.exit in the program's classes. */
    public static void exit(int code) {
        end(code);
        throw new Exit();
    }

    private static synchronized void end(int code) {
        if (exitCode == null) {
            exitCode = code & 255;
            output.close();
            errors.close();
        }
    }

    private static int run(String mainClass) throws Exception {
        exitCode = null;
        output = new PrintStream(new BufferedOutputStream(new FileOutputStream("../stdout")), false, "UTF-8");
        errors = new PrintStream(new BufferedOutputStream(new FileOutputStream("../stderr")), false, "UTF-8");
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Paths.get("stdin.txt"))));
        System.setOut(output);
        System.setErr(errors);

        Method main = new Loader().loadClass(mainClass).getDeclaredMethod("main", String[].class);
        if (!Modifier.isStatic(main.getModifiers()) || !Modifier.isPublic(main.getModifiers())) {
            throw new IllegalStateException("only the real launcher knows what to make of this");
        }
        main.setAccessible(true);
        boolean[] hasThrown = {false};
        Thread first = new Thread(() -> hasThrown[0] = !returnsFrom(main), "main");
        first.start();
        first.join();
        joinOtherThreads();
        end(hasThrown[0] ? 1 : 0);
        return exitCode;
    }

    private static boolean returnsFrom(Method main) {
        try {
            main.invoke(null, (Object) new String[0]);
            return true;
        } catch (InvocationTargetException | IllegalAccessException | LinkageError error) {
            errors.print("Exception in thread \"main\" ");
            (error instanceof InvocationTargetException ? error.getCause() : error).printStackTrace(errors);
            return false;
        }
    }

    private static void joinOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        int count = Thread.enumerate(threads);
        for (int index = 0; index < count; index++) {
            if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                threads[index].join();
                joinOtherThreads();
                return;
            }
        }
    }

    /** Points each reference to System.exit in a class file's constant pool at this class. */
    private static byte[] withOurExit(byte[] file) throws IOException {
        final int utf8 = 1, classRef = 7, methodRef = 10;
        final int[] sizeByTag = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8);
        int[] starts = new int[count];
        String[] texts = new String[count];
        List<Integer> methods = new ArrayList<>();
        int end = 10;
        for (int index = 1; index < count; index++) {
            int tag = file[end];
            starts[index] = end + 1;
            end += 1 + sizeByTag[tag];
            if (tag == utf8) {
                int length = bytes.getChar(starts[index]);
                texts[index] = new String(file, end, length, StandardCharsets.UTF_8);
                end += length;
            } else if (tag == methodRef) {
                methods.add(starts[index]);
            } else if (sizeByTag[tag] == 8) {
                index++;
            }
        }
        for (int method : methods) {
            String owner = texts[bytes.getChar(starts[bytes.getChar(method)])];
            String name = texts[bytes.getChar(starts[bytes.getChar(method + 2)])];
            if (owner.equals("java/lang/System") && name.equals("exit")) {
                bytes.putChar(method, (char) (count + 1));
            }
        }
        bytes.putChar(8, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream writer = new DataOutputStream(patched);
        writer.write(file, 0, end);
        writer.writeByte(utf8);
        writer.writeUTF(MarblesWarm.class.getName());
        writer.writeByte(classRef);
        writer.writeChar(count);
        writer.write(file, end, file.length - end);
        return patched.toByteArray();
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected URL findResource(String name) {
            return ClassLoader.getSystemResource(name);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(MarblesWarm.class.getName())) {
                return MarblesWarm.class;
            }
            try {
                if (!CLASSES.containsKey(name)) {
                    String file = name.replace('.', '/') + ".class";
                    CLASSES.put(name, withOurExit(Files.readAllBytes(Paths.get(FOLDER, file))));
                }
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            byte[] file = CLASSES.get(name);
            return defineClass(name, file, 0, file.length);
        }
    }
}
