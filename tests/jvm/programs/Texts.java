import java.io.*;
import java.util.*;

public class Texts {
    public static void main(String[] arguments) throws IOException {
        System.out.printf("%d|%5d|%-5d|%05d|%,d|%x|%c|%b|%s%n", 1, 2, 3, -4, 1234567L, 255, '뱀', true, null);
        System.out.println(String.format("%.2f|%8.3f|%e|%10s|%S", 2.675, Math.PI, 12345.678, "사과", "d"));
        System.out.println("a" + 1 + 2L + 'c' + 1.5f + 1e-5 + true + null + "🐍".length() + "🐍" + "\0".length());
        String built = new StringBuilder("D").toString();
        System.out.println((built == "D") + " " + (built.intern() == "D") + " " + "뱀 snake".toUpperCase().hashCode());
        Integer small = 127, same = 127, large = 128, other = 128;
        System.out.println((small == same) + " " + (large == other));
        System.out.println(Arrays.toString(" a  b,c".split("[ ,]+")) + "a1b22".replaceAll("\\d+", "<$0>") + " x ".strip().repeat(2));

        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(reader.readLine());
        StreamTokenizer tokens = new StreamTokenizer(new StringReader(reader.readLine()));
        tokens.nextToken();
        Scanner scanner = new Scanner(reader);
        BufferedWriter writer = new BufferedWriter(new OutputStreamWriter(System.out));
        writer.write(words.nextToken() + tokens.nval + scanner.nextInt() + scanner.next() + scanner.nextDouble() + scanner.hasNext());
        writer.close();
        System.out.println("lost, since the stream is closed");
    }
}
