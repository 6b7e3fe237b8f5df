package cathedral.gtp;

import de.fhkiel.ki.cathedral.ai.Agent;
import de.fhkiel.ki.cathedral.game.Color;
import de.fhkiel.ki.cathedral.game.Placement;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The commands of GTP. It doesn't list cathedral-first, as Black always starts in the agent's
 * library, so the referee mirrors the rounds that Light starts.
 */
final class Session {
  private interface Command {
    String run(List<String> arguments) throws Refusal, IOException;
  }

  private final Agent agent;
  private final Rules rules;
  private final Options options;
  private final Clock clock;
  private final Map<String, Command> commands = new LinkedHashMap<>();
  private AgentsGame game;
  private boolean hasQuit;

  Session(Agent agent, Rules rules, Options options) {
    this.agent = agent;
    this.rules = rules;
    this.options = options;
    clock = new Clock(options.seconds());
    add("protocol_version", 0, words -> "2");
    add("name", 0, words -> oneLine(agent.name()));
    add("version", 0, words -> "");
    add("known_command", 1, words -> String.valueOf(commands.containsKey(words.get(0))));
    add("list_commands", 0, words -> String.join("\n", commands.keySet()));
    add("quit", 0, words -> quit());
    add("clear_board", 0, words -> clearBoard());
    add("cathedral-rules", 1, words -> checkRules(words.get(0)));
    add("play", 2, words -> play(words.get(0), words.get(1)));
    add("genmove", 1, words -> generateMove(words.get(0)));
    add("time_settings", 3, this::timeSettings);
    add("time_left", 3, this::timeLeft);
  }

  void serve(BufferedReader in, PrintStream out) throws IOException {
    for (String line; !hasQuit && (line = in.readLine()) != null; ) {
      List<String> words = List.of(line.replaceFirst("#.*", "").strip().split("\\s+"));
      if (words.get(0).isEmpty()) {
        continue;
      }
      String id = words.size() > 1 && words.get(0).matches("\\d+") ? words.get(0) : "";
      int first = id.isEmpty() ? 0 : 1;
      try {
        out.print("=" + id + " " + run(words.get(first), words.subList(first + 1, words.size())));
      } catch (Refusal refusal) {
        out.print("?" + id + " " + oneLine(refusal.getMessage()));
      }
      out.print("\n\n");
      out.flush();
    }
  }

  private void add(String name, int argumentCount, Command command) {
    commands.put(
        name,
        words -> {
          if (words.size() != argumentCount) {
            throw new Refusal("syntax error: " + name + " takes " + argumentCount + " arguments");
          }
          return command.run(words);
        });
  }

  private String run(String name, List<String> arguments) throws Refusal, IOException {
    if (!commands.containsKey(name)) {
      throw new Refusal("unknown command");
    }
    return commands.get(name).run(arguments);
  }

  private String quit() {
    hasQuit = true;
    return "";
  }

  private String clearBoard() throws Refusal, IOException {
    rules.ask("clear_board");
    game = new AgentsGame();
    agent.initialize(game.copy(), System.err);
    return "";
  }

  private static String checkRules(String name) throws Refusal {
    if (!name.matches("standard(,rounds=\\d+)?")) {
      throw new Refusal("an agent knows only the standard rules");
    }
    return "";
  }

  private String play(String colour, String move) throws Refusal, IOException {
    if (game == null) {
      clearBoard();
    }
    rules.ask("play " + colour + " " + move);
    if (move.equalsIgnoreCase("pass")) {
      return "";
    }
    Rules.State state = rules.state();
    game.play(Moves.parse(move, colourOf(colour)), state.rows());
    if (state.isOver()) {
      agent.gameFinished(game.copy());
    }
    return "";
  }

  private String generateMove(String colour) throws Refusal, IOException {
    if (game == null) {
      clearBoard();
    }
    List<String> legal = rules.legalMoves(colour);
    if (legal.isEmpty()) {
      return "pass";
    }
    Optional<Placement> choice =
        agent.calculateTurn(
            game.forTurnOf(colourOf(colour)), clock.timeForTurn(), clock.timeBonus());
    if (choice.isEmpty() && options.resignsOnPass()) {
      return "resign";
    }
    String move = choice.map(Moves::format).orElseGet(() -> inPlaceOfPass(legal));
    try {
      play(colour, move);
    } catch (Refusal refusal) {
      throw new Refusal("the agent chose " + move + ", an " + refusal.getMessage());
    }
    return move;
  }

  // A player who can build must. The smallest building is the nearest thing to none.
  private static String inPlaceOfPass(List<String> legal) {
    String move = Collections.min(legal, Comparator.comparingInt(one -> one.split(",").length));
    System.err.println("The agent passed by choice, so " + move + " is built for it.");
    return move;
  }

  private String timeSettings(List<String> words) throws Refusal {
    clock.setControl(number(words.get(0)), number(words.get(1)), number(words.get(2)));
    return "";
  }

  // It comes just before the agent's own move.
  private String timeLeft(List<String> words) throws Refusal {
    clock.setLeft(number(words.get(1)), number(words.get(2)));
    return "";
  }

  private static double number(String word) throws Refusal {
    if (!word.matches("\\d+(\\.\\d+)?")) {
      throw new Refusal("syntax error: " + word + " is not a number");
    }
    return Double.parseDouble(word);
  }

  // The rules have accepted the word by now.
  private static Color colourOf(String word) {
    return word.toLowerCase(Locale.ROOT).matches("b|black|dark") ? Color.Black : Color.White;
  }

  private static String oneLine(String text) {
    return String.valueOf(text).replaceAll("\\s+", " ");
  }
}
