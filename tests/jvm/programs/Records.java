import java.util.*;

public class Records {
    record Cell(int row, long column, double weight, char mark, boolean isFree, String name) {}

    enum Side {
        LEFT {
            @Override
            int step() {
                return -1;
            }
        },
        RIGHT;

        int step() {
            return 1;
        }
    }

    static class Copied implements Cloneable {
        int[] cells = {1, 2};

        Copied copy() throws CloneNotSupportedException {
            return (Copied) clone();
        }
    }

    static String switches(int number, String word, Side side) {
        String dense = switch (number) {
            case -1, 0 -> "low";
            case 1 -> "one";
            case 2 -> "two";
            default -> "other";
        };
        switch (number) {
            case -1000:
                dense += " far";
            case 1000000:
                dense += " out";
                break;
            default:
        }
        // These two words have the same hash.
        int ofWord = switch (word) {
            case "Aa" -> 1;
            case "BB" -> 2;
            default -> 3;
        };
        return dense + ofWord + switch (side) {
            case LEFT -> 'L';
            case RIGHT -> 'R';
        };
    }

    public static void main(String[] arguments) throws Exception {
        Cell cell = new Cell(1, -2, 0.5, 'x', true, null);
        System.out.println(cell + " " + cell.hashCode() + " " + cell.equals(new Cell(1, -2, 0.5, 'x', true, null)));
        System.out.println(cell.equals(new Cell(1, -2, 0.5, 'x', true, "")) + " " + cell.equals(null));
        for (int number : new int[] {-1000, -1, 1, 2, 3, 1000000}) {
            System.out.println(switches(number, number < 0 ? "Aa" : "BB", Side.values()[number & 1]));
        }
        System.out.println(Side.valueOf("LEFT").step() + " " + (Side.valueOf("LEFT") == Side.LEFT) + EnumSet.allOf(Side.class));
        System.out.println(new EnumMap<>(Map.of(Side.RIGHT, 1)) + " " + Side.LEFT.compareTo(Side.RIGHT));
        Copied copied = new Copied();
        Object grid = new long[2][3][];
        System.out.println((copied.copy().cells == copied.cells) + " " + (grid instanceof Object[][] rows && rows[1][2] == null));
        long[] longs = {1, 2};
        int at = 0;
        long sum = longs[at++] += longs[at]++ + (copied.cells[at--] = at + at++);
        System.out.println(sum + Arrays.toString(longs) + Arrays.toString(copied.cells) + at);
    }
}
