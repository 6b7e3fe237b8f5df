package cathedral.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;

/** A `cathedral gtp` of our own, which alone says what is legal and what a move does. */
final class Rules implements AutoCloseable {
  private static final Pattern ROW = Pattern.compile("\"([DLCdl.]{10})\"");

  private final Process process;
  private final Writer commands;
  private final BufferedReader answers;

  Rules(String program) throws Refusal {
    try {
      process =
          new ProcessBuilder(program, "gtp").redirectError(ProcessBuilder.Redirect.INHERIT).start();
    } catch (IOException error) {
      throw new Refusal("can't run " + program + "; put it on PATH, or name it with --cathedral");
    }
    commands = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
  }

  String ask(String command) throws Refusal, IOException {
    commands.write(command + "\n");
    commands.flush();
    StringBuilder answer = new StringBuilder();
    for (String line = answers.readLine(); !"".equals(line); line = answers.readLine()) {
      if (line == null) {
        throw new IOException("cathedral gtp has ended");
      }
      answer.append(line).append('\n');
    }
    String text = answer.substring(1).strip();
    if (answer.charAt(0) == '?') {
      throw new Refusal(text);
    }
    return text;
  }

  /** Empty for a colour that is not to move. */
  List<String> legalMoves(String colour) throws Refusal, IOException {
    return ask("all_legal " + colour).lines().toList();
  }

  State state() throws Refusal, IOException {
    String json = ask("cathedral-state");
    return new State(
        ROW.matcher(json).results().map(row -> row.group(1)).toList(),
        json.contains("\"to_move\":null"));
  }

  @Override
  public void close() {
    process.destroy();
  }

  /** The rows are from the top, in the letters of `cathedral-state`. */
  record State(List<String> rows, boolean isOver) {}
}
