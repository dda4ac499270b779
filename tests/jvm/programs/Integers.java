public class Integers {
    static final int[] INTS = {0, 1, -1, 7, -7, 31, 32, 33, 65, 46341, Integer.MAX_VALUE, Integer.MIN_VALUE};
    static final long[] LONGS = {0, 1, -1, 63, 64, -9, 1L << 32, 3037000500L, Long.MAX_VALUE, Long.MIN_VALUE};

    public static void main(String[] arguments) {
        for (int a : INTS) {
            for (int b : INTS) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + (a & b) + " " + (a | b) + " " + (a ^ b));
                System.out.println((a << b) + " " + (a >> b) + " " + (a >>> b) + " " + (a < b) + " " + (a >= b));
                if (b != 0) {
                    System.out.println(a / b + " " + a % b + " " + Math.floorMod(a, b) + " " + 1.0 / (a % b));
                }
            }
            int far = a;
            far += 1000;
            far -= 3;
            System.out.println(-a + " " + ~a + " " + Math.abs(a) + " " + far + " " + (a - -1) + " " + Integer.toHexString(a));
            System.out.println((byte) a + " " + (short) a + " " + (int) (char) a + " " + (long) a * a + " " + (float) a);
        }
        for (long a : LONGS) {
            for (long b : LONGS) {
                System.out.println((a + b) + " " + (a - b) + " " + a * b + " " + (a & b) + " " + (a | b) + " " + (a ^ b));
                System.out.println((a << b) + " " + (a >> b) + " " + (a >>> b) + " " + Long.compare(a, b));
                if (b != 0) {
                    System.out.println(a / b + " " + a % b);
                }
            }
            System.out.println(-a + " " + (int) a + " " + (double) a + " " + (float) a + " " + Long.hashCode(a));
        }
        long halfway = (1L << 60) + (1L << 36) + 1;
        System.out.println((long) (float) halfway + " " + (long) (float) -halfway);
        System.out.println(new java.math.BigInteger("123456789012345678901234567890").pow(3).mod(java.math.BigInteger.TEN.pow(20)));
    }
}
