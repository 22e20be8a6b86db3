// BUG: the wall test uses > N on a 0-based board, so there is an extra row below and an extra column on the right.
import java.util.*;

public class Main {
    static class Point {
        int x, y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    static int N;
    static boolean[][] apples = new boolean[101][101];
    static ArrayList<Point> snake = new ArrayList<>();
    static int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};

    static boolean check(Point p) {
        if (p.x < 0 || p.y < 0 || p.x > N || p.y > N) return false;
        return snake.stream().noneMatch(s -> s.x == p.x && s.y == p.y);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        int K = sc.nextInt();
        for (int i = 0; i < K; i++) apples[sc.nextInt() - 1][sc.nextInt() - 1] = true;
        int L = sc.nextInt();
        Queue<Integer> times = new LinkedList<>();
        Queue<String> dirs = new LinkedList<>();
        for (int i = 0; i < L; i++) {
            times.add(sc.nextInt());
            dirs.add(sc.next());
        }
        snake.add(new Point(0, 0));
        int cur = 1, answer = 0;
        while (true) {
            answer++;
            Point p = new Point(snake.get(0).x + dx[cur], snake.get(0).y + dy[cur]);
            if (!check(p)) break;
            snake.add(0, p);
            System.err.println("@ " + (p.x + 1) + " " + (p.y + 1)); // TWIN
            if (apples[p.x][p.y]) apples[p.x][p.y] = false;
            else snake.remove(snake.size() - 1);
            if (!times.isEmpty() && times.peek() == answer) {
                times.poll();
                cur = dirs.poll().equals("D") ? (cur + 1) % 4 : (cur + 3) % 4;
            }
        }
        System.out.println(answer);
    }
}
