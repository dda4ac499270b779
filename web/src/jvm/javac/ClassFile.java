package javac;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** A class of the library, or one that is being written. {@code javac.ts} has the native methods. */
final class ClassFile extends MemoryFile {
    /** With slashes, and no extension. */
    final String name;

    ClassFile(String name) {
        super(name, name.substring(name.lastIndexOf('/') + 1), Kind.CLASS);
        this.name = name;
    }

    static native String[] list(String folder);

    private static native byte[] read(String name);

    private static native void write(String name, byte[] bytes);

    @Override
    public InputStream openInputStream() {
        return new ByteArrayInputStream(read(name));
    }

    @Override
    public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
            @Override
            public void close() {
                ClassFile.write(name, toByteArray());
            }
        };
    }
}
