package cathedral.gtp.example;

import de.fhkiel.ki.cathedral.ai.Agent;
import de.fhkiel.ki.cathedral.game.Building;
import de.fhkiel.ki.cathedral.game.Game;
import de.fhkiel.ki.cathedral.game.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Builds anything anywhere. `java -Dseed=N` makes it repeat itself. */
public class RandomAgent implements Agent {
  private final Random random = new Random(Long.getLong("seed", System.nanoTime()));

  @Override
  public Optional<Placement> calculateTurn(Game game, int timeForTurn, int timeBonus) {
    List<Placement> placements = new ArrayList<>();
    for (Building building : game.getPlacableBuildings()) {
      placements.addAll(building.getPossiblePlacements(game));
    }
    // The library's order changes from run to run.
    placements.sort(
        Comparator.comparing(Placement::building)
            .thenComparing(Placement::direction)
            .thenComparingInt(Placement::x)
            .thenComparingInt(Placement::y));
    return placements.isEmpty()
        ? Optional.empty()
        : Optional.of(placements.get(random.nextInt(placements.size())));
  }
}
