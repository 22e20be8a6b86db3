// BUG: the size is capped at 6, the largest fish, so fish of size 6 are never eaten.
import java.io.*;
import java.util.*;

class Shark {
    static final int MAX_SIZE = 6;
    int row, col;
    int size = 2;
    int count;

    Shark(int row, int col) {
        this.row = row;
        this.col = col;
    }

    boolean canPass(int fish) {
        return fish <= size;
    }

    boolean canEat(int fish) {
        return fish != 0 && fish < size;
    }

    void eatAt(int row, int col) {
        this.row = row;
        this.col = col;
        System.err.println("@ " + (row + 1) + " " + (col + 1)); // TWIN
        count++;
        if (count == size) {
            size = Math.min(size + 1, MAX_SIZE); // 물고기는 6까지만 있다
            count = 0;
        }
    }
}

class Route {
    int row, col, length;

    Route(int row, int col, int length) {
        this.row = row;
        this.col = col;
        this.length = length;
    }

    int getRow() { return row; }
    int getCol() { return col; }
    int getLength() { return length; }
}

public class Main {
    private static final int[] D_ROW = {0, 0, 1, -1};
    private static final int[] D_COL = {1, -1, 0, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine());
        int[][] area = new int[n][n];
        Shark shark = null;
        for (int row = 0; row < n; row++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            for (int col = 0; col < n; col++) {
                int cell = Integer.parseInt(tokens.nextToken());
                if (cell == 9) shark = new Shark(row, col);
                else area[row][col] = cell;
            }
        }
        int totalTime = 0;
        for (Route route = plan(area, shark); route != null; route = plan(area, shark)) {
            shark.eatAt(route.row, route.col);
            area[route.row][route.col] = 0;
            totalTime += route.length;
        }
        System.out.println(totalTime);
    }

    private static Route plan(int[][] area, Shark shark) {
        int n = area.length;
        Queue<Route> routes = new PriorityQueue<>(
                Comparator.comparing(Route::getLength).thenComparing(Route::getRow).thenComparing(Route::getCol));
        boolean[][] visited = new boolean[n][n];
        routes.add(new Route(shark.row, shark.col, 0));
        visited[shark.row][shark.col] = true;
        while (!routes.isEmpty()) {
            Route current = routes.poll();
            if (shark.canEat(area[current.row][current.col])) return current;
            for (int i = 0; i < 4; i++) {
                int row = current.row + D_ROW[i];
                int col = current.col + D_COL[i];
                if (row < 0 || col < 0 || row >= n || col >= n) continue;
                if (visited[row][col] || !shark.canPass(area[row][col])) continue;
                visited[row][col] = true;
                routes.add(new Route(row, col, current.length + 1));
            }
        }
        return null;
    }
}
