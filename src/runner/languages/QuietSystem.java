package baem;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/**
 * What a solution sees as {@link System} in the worker. Using any other member of that class
 * fails, and the game is then run in a process of its own.
 */
public final class QuietSystem {
    public static InputStream in;
    public static PrintStream out;
    public static PrintStream err;

    /** All that was printed before the solution ended, or null while it runs. */
    static byte[] printed;
    static int exitCode;
    private static ByteArrayOutputStream output;

    private QuietSystem() {}

    static void start(byte[] input) {
        in = new BufferedInputStream(new ByteArrayInputStream(input));
        output = new ByteArrayOutputStream();
        // As the real one, it keeps what write(int) is given until a line ends.
        out = new PrintStream(new BufferedOutputStream(output), true);
        err = new PrintStream(new ByteArrayOutputStream());
        printed = null;
        QuietIO.reader = null;
    }

    /** Only the first ending counts, since a handler or a finally block may run after it. */
    static void end(int code) {
        if (printed == null) {
            printed = output.toByteArray();
            exitCode = code;
        }
    }

    public static void exit(int code) {
        end(code);
        throw new Error("exit");
    }

    public static void setIn(InputStream stream) {
        in = stream;
    }

    public static void arraycopy(Object from, int start, Object to, int place, int length) {
        System.arraycopy(from, start, to, place, length);
    }

    public static long currentTimeMillis() {
        return System.currentTimeMillis();
    }

    public static String lineSeparator() {
        return System.lineSeparator();
    }
}
