import java.awt.Point;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import javax.swing.JFrame;
import org.w3c.dom.Node;

public class Containers {
    public static void main(String[] arguments) {
        Random random = new Random(3190);
        List<Collection<Integer>> all = List.of(
                new ArrayList<>(), new LinkedList<>(), new ArrayDeque<>(), new Stack<>(), new HashSet<>(), new TreeSet<>(),
                new PriorityQueue<>(), new ConcurrentLinkedQueue<>(), new ConcurrentLinkedDeque<>(),
                new LinkedBlockingDeque<>(), new ArrayBlockingQueue<>(99), new CopyOnWriteArrayList<>());
        for (Collection<Integer> collection : all) {
            for (int count = 0; count < 40; count++) {
                collection.add(random.nextInt(50) * 64);
                collection.remove(random.nextInt(50) * 64);
            }
            System.out.println(collection);
        }
        Map<Point, Integer> visits = new HashMap<>();
        Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
        for (int count = 0; count < 60; count++) {
            visits.merge(new Point(count % 4, count % 3), 1, Integer::sum);
            counts.computeIfAbsent("k" + count % 20, key -> new AtomicInteger()).incrementAndGet();
        }
        System.out.println(visits + "\n" + counts);
        int[] numbers = random.ints(500, 0, 1000).toArray();
        Arrays.sort(numbers);
        System.arraycopy(numbers, 0, numbers, 1, 100);
        System.arraycopy(numbers, 5, numbers, 7, 4);
        System.out.println(Arrays.hashCode(numbers) + " " + Arrays.equals(numbers, numbers.clone()) + " " + (Math.random() < 1));
        System.out.println(Arrays.deepToString(new char[][] {{'a'}, {}}) + BitSet.valueOf(new long[] {5}) + Set.of(1));
        System.exit(3);
    }
}
