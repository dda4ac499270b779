import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.internal.org.objectweb.asm.ClassReader;
import jdk.internal.org.objectweb.asm.ClassWriter;
import jdk.internal.org.objectweb.asm.ModuleVisitor;
import jdk.internal.org.objectweb.asm.Opcodes;

/**
 * Packs classes of the JDK that runs it, and the classes that drive its compiler, for {@code jvm/library.ts}.
 * Each entry says whether the class is whole, and has its name, its length and its bytes.
 *
 * <p>The arguments are the list of classes, the driver's folder, and the two packs to write.
 */
final class Pack {
    private final Map<String, Path> all = new TreeMap<>();
    private final Map<String, byte[]> whole = new TreeMap<>();
    private final Map<String, byte[]> empty = new TreeMap<>();

    public static void main(String[] arguments) throws IOException {
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        lines.removeIf(line -> line.isBlank() || line.startsWith("#"));
        ofJdk(Pattern.compile("(" + String.join("|", lines) + ")(\\$.*)?")).write(Path.of(arguments[2]));

        Pack driver = new Pack();
        driver.find(Path.of(arguments[1]));
        for (Map.Entry<String, Path> entry : driver.all.entrySet()) {
            driver.whole.put(entry.getKey(), Files.readAllBytes(entry.getValue()));
        }
        driver.write(Path.of(arguments[3]));
    }

    private static Pack ofJdk(Pattern wanted) throws IOException {
        Pack pack = new Pack();
        Set<String> exported = new TreeSet<>();
        for (var module : ModuleFinder.ofSystem().findAll()) {
            ModuleDescriptor descriptor = module.descriptor();
            pack.find(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("modules", descriptor.name()));
            descriptor.exports().stream()
                    .filter(export -> !export.isQualified())
                    .forEach(export -> exported.add(export.source().replace('.', '/')));
        }
        for (String name : pack.all.keySet()) {
            if (wanted.matcher(name).matches()) {
                pack.addWhole(name);
            }
        }
        for (String name : pack.all.keySet()) {
            if (!pack.whole.containsKey(name) && exported.contains(name.replaceAll("/[^/]*$", ""))) {
                pack.addEmpty(name);
            }
        }
        pack.whole.put("module-info", moduleOf(exported));
        return pack;
    }

    private void find(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            files.filter(file -> file.toString().endsWith(".class")).forEach(file -> {
                String path = folder.relativize(file).toString().replace('\\', '/');
                all.put(path.substring(0, path.length() - ".class".length()), file);
            });
        }
    }

    /** With its supertypes, and without what only a debugger or a verifier reads. */
    private void addWhole(String name) throws IOException {
        if (name == null || whole.containsKey(name)) {
            return;
        }
        ClassReader reader = new ClassReader(Files.readAllBytes(all.get(name)));
        ClassWriter writer = new ClassWriter(0);
        reader.accept(writer, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        whole.put(name, writer.toByteArray());
        addWhole(reader.getSuperName());
        for (String other : reader.getInterfaces()) {
            addWhole(other);
        }
    }

    private void addEmpty(String name) throws IOException {
        int flags = new ClassReader(Files.readAllBytes(all.get(name))).getAccess();
        if ((flags & Opcodes.ACC_PUBLIC) != 0) {
            ClassWriter writer = new ClassWriter(0);
            writer.visit(Opcodes.V9, flags & ~Opcodes.ACC_ENUM, name, null, "java/lang/Object", null);
            int dollar = name.lastIndexOf('$');
            if (dollar > 0) {
                writer.visitInnerClass(
                        name, name.substring(0, dollar), name.substring(dollar + 1), Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC);
            }
            empty.put(name, writer.toByteArray());
        }
    }

    private static byte[] moduleOf(Set<String> packages) {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V9, Opcodes.ACC_MODULE, "module-info", null, null, null);
        ModuleVisitor module = writer.visitModule("java.base", 0, null);
        packages.forEach(name -> module.visitExport(name, 0));
        module.visitEnd();
        return writer.toByteArray();
    }

    private void write(Path path) throws IOException {
        try (DataOutputStream output = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
            for (Map<String, byte[]> classes : List.of(whole, empty)) {
                for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                    output.writeBoolean(classes == whole);
                    output.writeUTF(entry.getKey());
                    output.writeInt(entry.getValue().length);
                    output.write(entry.getValue());
                }
            }
        }
    }
}
