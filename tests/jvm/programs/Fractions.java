public class Fractions {
    static final double[] ALL = {
        0, -0.0, 0.1, -2.5, 3.99, 1e10, -1e19, 1e300, Double.MIN_VALUE, Double.NaN, Double.POSITIVE_INFINITY
    };

    public static void main(String[] arguments) {
        for (double a : ALL) {
            float small = (float) a;
            for (double b : ALL) {
                System.out.println((a + b) + " " + a * b + " " + a / b + " " + a % b + " " + (small * (float) b - 0.1f));
                System.out.println((a < b) + " " + (a > b) + " " + (a == b) + " " + (small <= b) + " " + Double.compare(a, b));
            }
            System.out.println((int) a + " " + (long) a + " " + (int) small + " " + (long) small + " " + (byte) a + " " + -a);
            System.out.println(Math.round(a) + " " + Math.floor(a) + " " + Math.sqrt(a) + " " + Math.max(a, 0.0));
        }
        System.out.println((int) Math.pow(2, 10) + " " + (int) Math.log10(1000) + " " + Double.parseDouble("1.25e2"));
    }
}
