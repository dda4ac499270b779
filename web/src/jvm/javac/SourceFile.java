package javac;

final class SourceFile extends MemoryFile {
    private final String text;

    SourceFile(String fileName, String publicClass, String text) {
        super(fileName, publicClass, Kind.SOURCE);
        this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoresErrors) {
        return text;
    }
}
