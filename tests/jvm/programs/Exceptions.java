import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;

public class Exceptions {
    static int zero;
    static int[] none;

    static class Resource implements AutoCloseable {
        @Override
        public void close() {
            throw new IllegalStateException("closing");
        }

        private int secret() {
            return 1;
        }
    }

    static int overridden() {
        for (int turn = 0; ; turn++) {
            try {
                try {
                    if (turn < 2) {
                        continue;
                    }
                    return 1 / zero;
                } finally {
                    System.out.println("inner " + turn);
                }
            } catch (IllegalStateException | ArithmeticException error) {
                return turn;
            } finally {
                turn += 10 * zero;
            }
        }
    }

    static void attempt(Runnable work) {
        try {
            work.run();
            System.out.println("no exception");
        } catch (NullPointerException | ClassCastException error) {
            System.out.println(error.getClass().getName());
        } catch (RuntimeException error) {
            System.out.println(error + " " + error.getSuppressed().length);
        }
    }

    static int identity(int value) {
        return value;
    }

    public static void main(String[] arguments) {
        System.out.println(overridden());
        attempt(() -> none[0]++);
        attempt(() -> System.out.println(none.length));
        attempt(() -> System.out.println((new int[3])[zero - 1]));
        attempt(() -> System.out.println(new int[2][zero - 1].length));
        attempt(() -> System.out.println(1L % zero));
        attempt(() -> System.out.println((String) (Object) zero));
        attempt(() -> System.out.println((String[]) new Object[0]));
        attempt(() -> ((Object[]) new String[1])[0] = 1);
        attempt(() -> ((Resource) null).secret());
        attempt(() -> zero = new LinkedList<Integer>().poll());
        attempt(() -> new ArrayDeque<Integer>().pop());
        attempt(() -> new ArrayList<Integer>().get(0));
        attempt(() -> Integer.parseInt("3 "));
        attempt(() -> "abc".charAt(3));
        attempt(() -> {
            throw null;
        });
        attempt(() -> {
            try (Resource resource = new Resource()) {
                throw new UnsupportedOperationException("first " + resource.secret());
            }
        });
        attempt(() -> {
            List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
            for (int item : list) {
                list.add(item);
            }
        });
        try {
            int[] cells = new int[2];
            cells[identity(2)] = 1;
        } finally {
            System.out.println("last");
        }
    }
}
