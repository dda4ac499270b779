package javac;

import com.sun.tools.javac.api.BasicJavacTask;
import com.sun.tools.javac.api.JavacTaskPool;
import com.sun.tools.javac.util.JCDiagnostic;
import com.sun.tools.javac.util.Log;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** Compiles one source after another, and keeps what it has read of the library. */
final class Compiler {
    private static final JavacTaskPool POOL = new JavacTaskPool(2);
    private static final FileManager FILES = new FileManager();
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "1000");

    private Compiler() {}

    /** Its errors as the command prints them, or null if there are none. */
    static String compile(String fileName, String publicClass, String text, String moreOptions) {
        List<String> options = new ArrayList<>(OPTIONS);
        if (!moreOptions.isEmpty()) {
            options.addAll(List.of(moreOptions.split(" ")));
        }
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        List<JavaFileObject> sources = List.of(new SourceFile(fileName, publicClass, text));
        return POOL.getTask(new StringWriter(), FILES, said, options, null, sources, task -> {
            Log log = Log.instance(((BasicJavacTask) task).getContext());
            // The pool does not clear this, and a note of one source would go to the next.
            log.compressedOutput = false;
            return task.call() ? null : errors(said, log);
        });
    }

    private static String errors(DiagnosticCollector<JavaFileObject> said, Log log) {
        StringBuilder text = new StringBuilder();
        for (Diagnostic<?> one : said.getDiagnostics()) {
            if (one.getKind() == Diagnostic.Kind.ERROR) {
                text.append(log.getDiagnosticFormatter().format((JCDiagnostic) one, Locale.US)).append('\n');
            }
        }
        return text.toString();
    }
}
