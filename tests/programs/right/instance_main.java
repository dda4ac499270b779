void main() {
    int n = Integer.parseInt(IO.readln().trim());
    int[][] b = new int[n + 2][n + 2];
    for (int k = Integer.parseInt(IO.readln()); k > 0; k--) {
        String[] w = IO.readln().split(" ");
        b[Integer.parseInt(w[0])][Integer.parseInt(w[1])] = 1;
    }
    Map<Integer, String> turns = new HashMap<>();
    for (int k = Integer.parseInt(IO.readln()); k > 0; k--) {
        String[] w = IO.readln().split(" ");
        turns.put(Integer.parseInt(w[0]), w[1]);
    }
    List<int[]> snake = new ArrayList<>();
    snake.add(new int[] {1, 1});
    b[1][1] = 2;
    int r = 1, c = 1, dr = 0, dc = 1, t = 0;
    while (true) {
        t++;
        r += dr;
        c += dc;
        if (r < 1 || c < 1 || r > n || c > n || b[r][c] == 2) break;
        if (b[r][c] == 0) {
            int[] tail = snake.removeFirst();
            b[tail[0]][tail[1]] = 0;
        }
        b[r][c] = 2;
        snake.add(new int[] {r, c});
        if (turns.containsKey(t)) {
            int side = turns.get(t).equals("D") ? 1 : -1;
            int old = dr;
            dr = side * dc;
            dc = -side * old;
        }
    }
    IO.println(t);
}
