public class LastCalls {
    static long total;

    static void count(int left, long step, int other) {
        if (left > 0) {
            total += step * other;
            count(left - 1, other, (int) step);
        } else {
            System.out.println(total);
        }
    }

    private String join(String text, int left) {
        return left == 0 ? text : join(left % 5000 == 0 ? text + left : text, left - 1);
    }

    static int guarded(int left) {
        try {
            return left == 0 ? 1 / left : guarded(left - 1);
        } finally {
            total++;
        }
    }

    public static void main(String[] arguments) {
        new Thread(null, () -> {
            count(30000, 2, 3);
            System.out.println(new LastCalls().join("", 30000));
            try {
                guarded(5);
            } catch (ArithmeticException error) {
                System.out.println(total);
            }
        }, "deep", 1 << 26).start();
    }
}
