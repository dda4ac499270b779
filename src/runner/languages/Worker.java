package baem;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Runs a solution many times in one JVM, loading its classes anew each time, and compiles edited
 * copies. {@code runner/worker.rs} describes the requests and the answers.
 */
public final class Worker {
    private static final String DONE = "\0baem+";
    private static final String FAILED = "\0baem-";
    private static final String DECLINED = "\0baem?";
    /** Packages whose classes keep nothing for the next game and do nothing at exit, and the exceptions. */
    private static final Pattern PLAIN = Pattern.compile(
            "java\\.(awt\\.(Point|geom\\.Point2D)|(io|math|lang(\\.invoke|\\.runtime)?|util(\\.function|\\.stream|\\.regex)?)\\.[^.]+)");
    private static final Pattern NOT_PLAIN = Pattern.compile(
            ".*\\.(Runtime|Thread.*|Process.*|Locale|TimeZone|Timer|FileDescriptor|FileOutputStream|FileWriter)");

    private static StandardJavaFileManager files;

    private Worker() {}

    public static void main(String[] arguments) throws IOException {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        // A solution that reaches the real stream must not take the next request.
        System.setIn(new ByteArrayInputStream(new byte[0]));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] words = line.split("\t");
            String answer;
            try {
                answer = words[0].equals("run") ? run(words) : compile(words[1], words[2]);
            } catch (Exception | LinkageError error) {
                answer = DECLINED;
            }
            System.out.print(answer);
            System.out.flush();
        }
    }

    private static String compile(String folder, String name) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (files == null) {
            files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        }
        // As options, Java 8 would keep the first folder that it was given.
        List<File> classes = Arrays.asList(new File(folder, "classes"));
        files.setLocation(StandardLocation.CLASS_OUTPUT, classes);
        files.setLocation(StandardLocation.CLASS_PATH, classes);
        List<String> options = Arrays.asList("-proc:none", "-nowarn", "-Xmaxerrs", "1000");
        Iterable<? extends JavaFileObject> sources = files.getJavaFileObjects(new File(folder, name));
        DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
        boolean isBuilt = compiler.getTask(new StringWriter(), files, said, options, null, sources).call();
        for (Diagnostic<?> one : said.getDiagnostics()) {
            if (one.getKind() == Diagnostic.Kind.ERROR) {
                System.out.println(name + ":" + one.getLineNumber() + ": error");
            }
        }
        return isBuilt ? DONE : FAILED;
    }

    /** The words are "run", the input, the milliseconds, the classes, the main one, and any edit's index. */
    private static String run(String[] words) throws Exception {
        String[] arguments = words.length > 5 ? new String[] {words[5], words[2]} : new String[0];
        Loader loader = new Loader(words[3]);
        Class<?> owner = Class.forName(words[4], false, loader);
        Method main = mainOf(owner);
        main.setAccessible(true);
        QuietSystem.start(Files.readAllBytes(new File(words[1]).toPath()));
        Thread thread = new Thread(() -> {
            try {
                Object instance = null;
                if (!Modifier.isStatic(main.getModifiers())) {
                    Constructor<?> constructor = owner.getDeclaredConstructor();
                    constructor.setAccessible(true);
                    instance = constructor.newInstance();
                }
                main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
            } catch (ReflectiveOperationException | RuntimeException | LinkageError error) {
                // A member of System that QuietSystem lacks.
                loader.isDeclined |= error.getCause() instanceof IncompatibleClassChangeError;
                QuietSystem.end(1);
            }
        });
        int threads = Thread.activeCount();
        thread.start();
        thread.join();
        if (Thread.activeCount() > threads) {
            // The solution's own threads would run on into the next game.
            Runtime.getRuntime().halt(1);
        }
        QuietSystem.end(0);
        System.out.write(QuietSystem.printed);
        return loader.isDeclined ? DECLINED : QuietSystem.exitCode == 0 ? DONE : FAILED;
    }

    /** Java 25 also starts one that is not public or static, or that has no parameter. */
    private static Method mainOf(Class<?> owner) throws NoSuchMethodException {
        if (Double.parseDouble(System.getProperty("java.specification.version")) < 25) {
            Method main = owner.getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) {
                throw new NoSuchMethodException();
            }
            return main;
        }
        try {
            return owner.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            return owner.getDeclaredMethod("main");
        }
    }

    /** Loads the solution's classes, with {@link QuietSystem} and {@link QuietIO} in place of the real ones. */
    private static final class Loader extends ClassLoader {
        /** As a class file holds the names. They are equally long, so nothing else in it moves. */
        private static final String REAL = "\1\0\20java/lang/System";
        private static final String QUIET = "\1\0\20baem/QuietSystem";
        private static final String REAL_IO = "\1\0\14java/lang/IO";
        private static final String QUIET_IO = "\1\0\14baem/QuietIO";

        private final String folder;
        private volatile boolean isDeclined;

        Loader(String folder) {
            super(ClassLoader.getSystemClassLoader().getParent());
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            // The JVM's own reflection asks for its classes through this loader.
            boolean isLibrary = name.startsWith("java") && name.contains(".") && !name.startsWith("java.lang.reflect.");
            if (isLibrary && (!PLAIN.matcher(name).matches() || NOT_PLAIN.matcher(name).matches())) {
                isDeclined = true;
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(QuietSystem.class.getName())) {
                return QuietSystem.class;
            } else if (name.equals(QuietIO.class.getName())) {
                return QuietIO.class;
            }
            try {
                byte[] bytes = Files.readAllBytes(new File(folder, name.replace('.', '/') + ".class").toPath());
                String text = new String(bytes, StandardCharsets.ISO_8859_1).replace(REAL, QUIET).replace(REAL_IO, QUIET_IO);
                return defineClass(name, text.getBytes(StandardCharsets.ISO_8859_1), 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }
    }
}
