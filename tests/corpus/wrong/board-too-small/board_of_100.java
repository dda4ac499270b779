// Bug: the 1-based board has only 100 rows and columns, so using row or column 100 throws.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        int[][] map = new int[100][100];
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int k = sc.nextInt(); k > 0; k--) map[sc.nextInt()][sc.nextInt()] = 1;
        char[] turn = new char[10200];
        for (int l = sc.nextInt(); l > 0; l--) turn[sc.nextInt()] = sc.next().charAt(0);

        int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};
        Deque<int[]> dq = new LinkedList<>();
        dq.add(new int[] {1, 1});
        map[1][1] = 2;
        int d = 0, time = 0;
        while (true) {
            time++;
            int x = dq.getLast()[0] + dx[d], y = dq.getLast()[1] + dy[d];
            if (x < 1 || y < 1 || x > n || y > n || map[x][y] == 2) break;
            if (map[x][y] == 0) {
                int[] t = dq.removeFirst();
                map[t[0]][t[1]] = 0;
            }
            map[x][y] = 2;
            dq.add(new int[] {x, y});
            if (turn[time] != 0) d = (d + (turn[time] == 'D' ? 1 : 3)) % 4;
        }
        System.out.println(time);
    }
}
