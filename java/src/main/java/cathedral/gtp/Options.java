package cathedral.gtp;

import java.util.Iterator;
import java.util.List;

/**
 * The command line.
 *
 * @param agent the agent's class, or null to look for a service
 */
record Options(String agent, int seconds, boolean resignsOnPass, String program) {
  private static final String USAGE =
      "usage: cathedral.gtp.Main [CLASS] [--seconds N] [--resign-on-pass] [--cathedral PROGRAM]";

  static Options parse(String[] arguments) throws Refusal {
    String agent = null;
    int seconds = 30;
    boolean resignsOnPass = false;
    String program = System.getenv().getOrDefault("CATHEDRAL", "cathedral");
    for (Iterator<String> words = List.of(arguments).iterator(); words.hasNext(); ) {
      String word = words.next();
      if (word.equals("--seconds") && words.hasNext()) {
        String number = words.next();
        if (!number.matches("[1-9]\\d{0,4}")) {
          throw new Refusal("--seconds: expected a whole number from 1 to 99999, not " + number);
        }
        seconds = Integer.parseInt(number);
      } else if (word.equals("--cathedral") && words.hasNext()) {
        program = words.next();
      } else if (word.equals("--resign-on-pass")) {
        resignsOnPass = true;
      } else if (agent == null && !word.startsWith("-")) {
        agent = word;
      } else {
        throw new Refusal(USAGE);
      }
    }
    return new Options(agent, seconds, resignsOnPass, program);
  }
}
