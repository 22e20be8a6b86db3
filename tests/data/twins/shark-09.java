// BUG: the array queue's indices are never reset between searches, so a long game runs off its end and crashes.
import java.io.*;

public class Main {
    static final int MAX = 22;
    static int[][] MAP = new int[MAX][MAX];
    static int[][] D = new int[MAX][MAX];
    static int[][] Q = new int[MAX * MAX][2];
    static int rp, wp;
    static int N, Y, X, SIZE = 2;
    static int[] DY = {0, 1, 0, -1}, DX = {1, 0, -1, 0};
    static StreamTokenizer tk = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        tk.nextToken();
        return (int) tk.nval;
    }

    static void enqueue(int y, int x, int d) {
        Q[wp][0] = y;
        Q[wp][1] = x;
        wp++;
        D[y][x] = d;
    }

    static void BFS() {
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++)
                D[y][x] = -1;
        enqueue(Y, X, 0);
        while (rp < wp) {
            int y = Q[rp][0], x = Q[rp][1];
            rp++;
            for (int i = 0; i < 4; i++) {
                int ny = y + DY[i], nx = x + DX[i];
                // 바깥 칸은 D가 0이라 들어가지 않는다
                if (D[ny][nx] == -1 && MAP[ny][nx] <= SIZE) enqueue(ny, nx, D[y][x] + 1);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        N = nextInt();
        for (int y = 1; y <= N; y++)
            for (int x = 1; x <= N; x++)
                if ((MAP[y][x] = nextInt()) == 9) {
                    Y = y;
                    X = x;
                    MAP[y][x] = 0;
                }
        int sol = 0, cnt = 0;
        while (true) {
            BFS();
            int best = 1 << 30;
            for (int y = N; y >= 1; y--)
                for (int x = N; x >= 1; x--)
                    if (D[y][x] > 0 && D[y][x] <= best && MAP[y][x] > 0 && MAP[y][x] < SIZE) {
                        best = D[y][x];
                        Y = y;
                        X = x;
                    }
            if (best == 1 << 30) break;
            System.err.println("@ " + Y + " " + X); // TWIN
            MAP[Y][X] = 0;
            sol += best;
            if (++cnt == SIZE) {
                SIZE++;
                cnt = 0;
            }
        }
        System.out.println(sol);
    }
}
