package cathedral.gtp;

import de.fhkiel.ki.cathedral.ai.Agent;
import de.fhkiel.ki.cathedral.game.Building;
import de.fhkiel.ki.cathedral.game.Color;
import de.fhkiel.ki.cathedral.game.Direction;
import de.fhkiel.ki.cathedral.game.Game;
import de.fhkiel.ki.cathedral.game.Placement;
import java.io.PrintStream;
import java.util.Optional;

/** Prints what it is told, and then passes, unless `-Dfault` is `throw` or `illegal`. */
public class TalkativeAgent implements Agent {
  @Override
  public void initialize(Game game, PrintStream console) {
    console.println("initialize");
  }

  @Override
  public Optional<Placement> calculateTurn(Game game, int timeForTurn, int timeBonus) {
    System.out.printf(
        "turn of %s, a10 %s, Black has %d, time %d+%d%n",
        game.getCurrentPlayer().name(),
        game.getBoard().getField()[0][0].name(),
        game.score().get(Color.Black),
        timeForTurn,
        timeBonus);
    return switch (System.getProperty("fault", "")) {
      case "throw" -> throw new IllegalStateException("out of ideas");
      case "illegal" -> Optional.of(new Placement(6, 8, Direction._0, Building.Black_Tavern));
      default -> Optional.empty();
    };
  }

  @Override
  public void gameFinished(Game game) {
    System.out.println("finished: " + game.isFinished());
  }

  @Override
  public void stop() {
    System.out.println("stop");
  }
}
