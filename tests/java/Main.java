import java.io.*;
import java.util.*;

/**
 * Makes the calls that `Sweep` has written, each with many choices of samples, and prints a line for each choice.
 * Its input is the call and the choice to start from, the call to stop at, and whether to show the samples too.
 */
public class Main {
    private static final int MOST_CHOICES = 300;

    public static void main(String[] words) throws Throwable {
        String[] input = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        int first = Integer.parseInt(input[1]), end = Integer.parseInt(input[2]);
        for (int call = Integer.parseInt(input[0]); call < end && Calls.row(call) != null; call++, first = 0) {
            List<String> row = List.of(Calls.row(call).split(";")), keys = row.subList(1, row.size());
            int[] counts = new int[keys.size()];
            double all = 1;
            for (int index = 0; index < counts.length; index++) {
                counts[index] = samples(keys.get(index)).length;
                all *= counts[index];
            }
            for (int choice = first; choice < Math.min(all, MOST_CHOICES); choice++) {
                int[] picks = picks(counts, choice, all > MOST_CHOICES);
                String head = call + "\t" + choice + "\t";
                if (input[3].equals("true")) {
                    boolean hasSamples = keys.stream().allMatch(key -> Samples.of(key) != null);
                    head += row.get(0) + "\t" + (hasSamples ? Shown.state(values(keys, picks)) : "no samples") + "\t";
                }
                System.out.print(head + outcome(call, values(keys, picks)) + "\n");
            }
        }
    }

    private static Object[] samples(String key) {
        Object[] samples = Samples.of(key);
        return samples == null ? new Object[1] : samples;
    }

    /** Every combination if they are few, and otherwise a seeded draw. */
    private static int[] picks(int[] counts, int choice, boolean areDrawn) {
        int[] picks = new int[counts.length];
        long rest = choice;
        for (int index = 0; index < counts.length; index++) {
            if (areDrawn) {
                rest = (rest ^ rest >>> 29) * 6364136223846793005L + 1442695040888963407L;
                picks[index] = (int) ((rest >>> 33) % counts[index]);
            } else {
                picks[index] = (int) (rest % counts[index]);
                rest /= counts[index];
            }
        }
        return picks;
    }

    private static Object[] values(List<String> keys, int[] picks) {
        Object[] values = new Object[picks.length];
        for (int index = 0; index < picks.length; index++) values[index] = samples(keys.get(index))[picks[index]];
        Samples.WRITTEN.reset();
        Samples.SEEN.setLength(0);
        return values;
    }

    /** What the call gives, what it leaves in its values, and what its callbacks saw; or what it throws. */
    private static String outcome(int call, Object[] values) {
        try {
            return Shown.result(Calls.make(call, values)) + " | " + Shown.state(values) + " | " + Samples.SEEN;
        } catch (Throwable error) {
            return "throws " + Shown.kindOf(error);
        }
    }
}
