package javac;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** A file that is on no disk. */
abstract class MemoryFile extends SimpleJavaFileObject {
    /** Parsing one for each of a package's files would take long. */
    private static final URI NOWHERE = URI.create("memory");

    private final String fileName;
    private final String className;

    MemoryFile(String fileName, String className, Kind kind) {
        super(NOWHERE, kind);
        this.fileName = fileName;
        this.className = className;
    }

    @Override
    public String getName() {
        return fileName;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind other) {
        return other == kind && simpleName.equals(className);
    }
}
