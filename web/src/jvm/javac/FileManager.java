package javac;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.tools.FileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.JavaFileObject.Kind;
import javax.tools.StandardLocation;

/** Shows the compiler the whole library as one module, and nothing else. */
final class FileManager implements JavaFileManager {
    private enum Module implements Location {
        BASE;

        @Override
        public String getName() {
            return "java.base";
        }

        @Override
        public boolean isOutputLocation() {
            return false;
        }
    }

    @Override
    public Iterable<Set<Location>> listLocationsForModules(Location location) {
        return location == StandardLocation.SYSTEM_MODULES ? List.of(Set.of(Module.BASE)) : List.of();
    }

    @Override
    public String inferModuleName(Location location) {
        return location.getName();
    }

    @Override
    public boolean hasLocation(Location location) {
        return location == Module.BASE
                || location == StandardLocation.SYSTEM_MODULES
                || location == StandardLocation.CLASS_OUTPUT
                || location == StandardLocation.CLASS_PATH;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<Kind> kinds, boolean recurses) {
        List<JavaFileObject> files = new ArrayList<>();
        if (location == Module.BASE && kinds.contains(Kind.CLASS)) {
            for (String name : ClassFile.list(packageName.replace('.', '/'))) {
                files.add(new ClassFile(name));
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return ((ClassFile) file).name.replace('/', '.');
    }

    @Override
    public JavaFileObject getJavaFileForInput(Location location, String className, Kind kind) {
        return location == Module.BASE && kind == Kind.CLASS ? new ClassFile(className.replace('.', '/')) : null;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String className, Kind kind, FileObject source) {
        return new ClassFile(className.replace('.', '/'));
    }

    @Override
    public boolean contains(Location location, FileObject file) {
        return true;
    }

    @Override
    public boolean isSameFile(FileObject one, FileObject other) {
        return one == other;
    }

    @Override
    public Location getLocationForModule(Location location, String moduleName) {
        return null;
    }

    @Override
    public Location getLocationForModule(Location location, JavaFileObject file) {
        return null;
    }

    @Override
    public FileObject getFileForInput(Location location, String packageName, String name) {
        return null;
    }

    @Override
    public FileObject getFileForOutput(Location location, String packageName, String name, FileObject source) {
        return null;
    }

    @Override
    public ClassLoader getClassLoader(Location location) {
        return null;
    }

    @Override
    public int isSupportedOption(String option) {
        return -1;
    }

    @Override
    public boolean handleOption(String option, Iterator<String> rest) {
        return false;
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
