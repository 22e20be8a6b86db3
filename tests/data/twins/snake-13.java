// BUG: the body is read before the wall is tested, which throws when the head leaves by the top or the left.
import java.util.*;

public class Main {
    static final int MAX = 101;
    static boolean[][] isBody = new boolean[MAX][MAX];
    static boolean[][] isApple = new boolean[MAX][MAX];
    static int[][] history = new int[10202][2];
    static int[] dRow = {0, 1, 0, -1}, dCol = {1, 0, -1, 0};
    static int N;

    static boolean gameOver(int row, int col) {
        return isBody[row][col] || row < 0 || col < 0 || row >= N || col >= N;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        N = input.nextInt();
        int K = input.nextInt();
        for (int i = 0; i < K; i++) isApple[input.nextInt() - 1][input.nextInt() - 1] = true;
        int L = input.nextInt();
        ArrayDeque<int[]> todo = new ArrayDeque<>();
        for (int i = 0; i < L; i++) todo.add(new int[]{input.nextInt(), input.next().charAt(0)});

        isBody[0][0] = true;
        int t = 0, tailIdx = 0, look = 0;
        while (true) {
            int row = history[t][0] + dRow[look];
            int col = history[t][1] + dCol[look];
            t++;
            if (gameOver(row, col)) break;
            history[t][0] = row;
            history[t][1] = col;
            isBody[row][col] = true;
            System.err.println("@ " + (row + 1) + " " + (col + 1)); // TWIN
            if (isApple[row][col]) {
                isApple[row][col] = false;
            } else {
                isBody[history[tailIdx][0]][history[tailIdx][1]] = false;
                tailIdx++;
            }
            if (!todo.isEmpty() && todo.peek()[0] == t) look = (look + (todo.poll()[1] == 'D' ? 1 : 3)) % 4;
        }
        System.out.println(t);
    }
}
