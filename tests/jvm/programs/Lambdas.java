import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Lambdas {
    private int base = 100;

    private int plus(int value) {
        return base + value;
    }

    static long twice(long value) {
        return 2 * value;
    }

    public static void main(String[] arguments) {
        long wide = 1L << 40;
        Function<Integer, Long> widening = Lambdas::twice;
        IntToDoubleFunction converting = Lambdas::twice;
        ToIntFunction<String> unbound = String::length;
        Supplier<Lambdas> constructing = Lambdas::new;
        IntUnaryOperator bound = constructing.get()::plus;
        IntFunction<int[]> making = int[]::new;
        Function<Character, Boolean> testing = Character::isDigit;
        LongSupplier capturing = () -> wide + arguments.length;
        System.out.println(widening.andThen(value -> value + 1).apply(4) + " " + converting.applyAsDouble(3));
        System.out.println(unbound.applyAsInt("four") + " " + bound.applyAsInt(1) + " " + making.apply(2).length);
        System.out.println(testing.apply('7') + " " + capturing.getAsLong());

        int[] numbers = Arrays.stream("5 3 8 1".split(" ")).mapToInt(Integer::parseInt).toArray();
        System.out.println(IntStream.of(numbers).boxed().sorted(Comparator.reverseOrder()).collect(Collectors.toList()));
        System.out.println(Stream.of("a", "bb", "cc").collect(Collectors.groupingBy(String::length, Collectors.joining("+"))));
        PriorityQueue<int[]> queue = new PriorityQueue<>(Comparator.<int[]>comparingInt(a -> a[0]).thenComparing(a -> -a[1]));
        queue.addAll(List.of(new int[] {2, 1}, new int[] {1, 1}, new int[] {1, 2}));
        System.out.println(Arrays.toString(queue.poll()) + IntStream.rangeClosed(1, 10).summaryStatistics().getSum());
    }
}
