package baem;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;

/** What a solution sees as Java 25's {@code java.lang.IO} in the worker. The real one reads only one game. */
public final class QuietIO {
    static BufferedReader reader;

    private QuietIO() {}

    public static String readln() {
        if (reader == null) {
            reader = new BufferedReader(new InputStreamReader(QuietSystem.in));
        }
        try {
            return reader.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }

    public static void print(Object value) {
        QuietSystem.out.print(value);
        QuietSystem.out.flush();
    }

    public static void println(Object value) {
        QuietSystem.out.println(value);
    }

    public static void println() {
        QuietSystem.out.println();
    }
}
