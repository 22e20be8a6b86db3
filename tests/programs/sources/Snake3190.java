// A right solution of Snake, as a learner might keep it in an IDE.
package baekjoon.simulation;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Scanner;

public class Snake3190 {
    static final int[] DR = {0, 1, 0, -1};
    static final int[] DC = {1, 0, -1, 0};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        HashSet<Integer> apples = new HashSet<>(); // 사과
        for (int k = in.nextInt(); k > 0; k--) {
            apples.add(in.nextInt() * 128 + in.nextInt());
        }
        HashMap<Integer, Integer> turns = new HashMap<>();
        for (int l = in.nextInt(); l > 0; l--) {
            turns.put(in.nextInt(), in.next().equals("D") ? 1 : 3);
        }
        ArrayDeque<Integer> body = new ArrayDeque<>();
        int row = 1, col = 1, heading = 0, time = 0;
        while (row >= 1 && row <= n && col >= 1 && col <= n && !body.contains(row * 128 + col)) {
            body.add(row * 128 + col);
            if (!apples.remove(row * 128 + col) && time > 0) {
                body.poll();
            }
            heading = (heading + turns.getOrDefault(time, 0)) % 4;
            row += Snake3190.DR[heading];
            col += Snake3190.DC[heading];
            time++;
        }
        System.out.println(time);
    }
}
