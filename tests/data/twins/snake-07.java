// BUG: a cell where an apple was eaten is set to empty instead of body, so the head can pass through that segment.
import java.io.*;
import java.util.*;

public class Main {
    static class Loc {
        int r, c;

        public Loc(int r, int c) {
            super();
            this.r = r;
            this.c = c;
        }
    }

    enum Type { NONE, APPLE, BODY }

    static int N, ans;
    static Type[][] map;
    static int[] rotate = new int[10201];
    static int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public static void main(String[] args) throws NumberFormatException, IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine());
        map = new Type[N][N];
        for (Type[] line : map) Arrays.fill(line, Type.NONE);
        for (int i = Integer.parseInt(br.readLine()); i > 0; i--) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken()) - 1][Integer.parseInt(st.nextToken()) - 1] = Type.APPLE;
        }
        for (int i = Integer.parseInt(br.readLine()); i > 0; i--) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            rotate[Integer.parseInt(st.nextToken())] = st.nextToken().equals("D") ? 1 : -1;
        }
        game();
        System.out.println(ans);
    }

    private static void game() {
        Deque<Loc> dq = new LinkedList<>();
        dq.add(new Loc(0, 0));
        map[0][0] = Type.BODY;
        int d = 0;
        while (true) {
            ans++;
            Loc nxt = new Loc(dq.peek().r + dirs[d][0], dq.peek().c + dirs[d][1]);
            if (nxt.r < 0 || nxt.r >= N || nxt.c < 0 || nxt.c >= N) return;
            switch (map[nxt.r][nxt.c]) {
                case BODY:
                    return;
                case APPLE:
                    map[nxt.r][nxt.c] = Type.NONE; // 사과 없애기
                    break;
                default:
                    Loc old = dq.pollLast();
                    map[old.r][old.c] = Type.NONE;
                    map[nxt.r][nxt.c] = Type.BODY;
            }
            dq.addFirst(nxt);
            System.err.println("@ " + (nxt.r + 1) + " " + (nxt.c + 1)); // TWIN
            d = (d + rotate[ans] + 4) % 4;
        }
    }
}
