// BUG: the shark also eats fish of its own size (<= where < is needed).
import java.io.*;
import java.util.*;

public class Main {
    static int n, curR, curC, curSize = 2;
    static int[][] board;
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        board = new int[n][n];
        for (int i = 0; i < n; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < n; j++) {
                board[i][j] = Integer.parseInt(st.nextToken());
                if (board[i][j] == 9) {
                    curR = i;
                    curC = j;
                    board[i][j] = 0;
                }
            }
        }
        int answer = 0, cnt = 0;
        while (true) {
            List<int[]> list = findFish();
            if (list.isEmpty()) break;
            list.sort((a, b) -> a[2] != b[2] ? a[2] - b[2] : a[0] != b[0] ? a[0] - b[0] : a[1] - b[1]);
            int[] first = list.get(0);
            curR = first[0];
            curC = first[1];
            System.err.println("@ " + (curR + 1) + " " + (curC + 1)); // TWIN
            board[curR][curC] = 0;
            answer += first[2];
            if (++cnt == curSize) {
                curSize++;
                cnt = 0;
            }
        }
        System.out.println(answer);
    }

    static List<int[]> findFish() {
        List<int[]> list = new ArrayList<>();
        boolean[][] visited = new boolean[n][n];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{curR, curC, 0});
        visited[curR][curC] = true;
        while (!q.isEmpty()) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + dr[d], nc = now[1] + dc[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || visited[nr][nc]) continue;
                if (board[nr][nc] <= curSize) {
                    int[] next = {nr, nc, now[2] + 1};
                    visited[nr][nc] = true;
                    q.add(next);
                    if (board[nr][nc] > 0) list.add(next);
                }
            }
        }
        return list;
    }
}
