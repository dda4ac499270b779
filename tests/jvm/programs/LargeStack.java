public class LargeStack implements Runnable {
    static int depth(int left) {
        return left == 0 ? 0 : 1 + depth(left - 1);
    }

    @Override
    public void run() {
        System.out.println(Thread.currentThread().getName() + " " + depth(1000));
    }

    public static void main(String[] arguments) throws InterruptedException {
        Thread first = new Thread(null, new LargeStack(), "first", 1 << 26);
        first.start();
        first.join();
        System.out.println("joined " + first.isAlive());
        new Thread(new LargeStack()).start();
    }
}
