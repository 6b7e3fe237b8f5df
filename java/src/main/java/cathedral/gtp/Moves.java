package cathedral.gtp;

import de.fhkiel.ki.cathedral.game.Building;
import de.fhkiel.ki.cathedral.game.Color;
import de.fhkiel.ki.cathedral.game.Direction;
import de.fhkiel.ki.cathedral.game.Placement;
import de.fhkiel.ki.cathedral.game.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Placements as GTP writes them, such as `a9,b9,b10`. A Position counts from the top left. */
final class Moves {
  static final int BOARD_SIZE = 10;

  private Moves() {}

  static List<Position> squaresOf(Placement placement) {
    return placement.form().stream().map(offset -> offset.plus(placement.position())).toList();
  }

  static String format(Placement placement) {
    return squaresOf(placement).stream()
        .map(square -> (char) ('a' + square.x()) + Integer.toString(BOARD_SIZE - square.y()))
        .collect(Collectors.joining(","));
  }

  /** The move must be one that the rules have accepted from that colour. */
  static Placement parse(String move, Color mover) {
    List<Position> squares = new ArrayList<>();
    for (String name : move.toLowerCase(Locale.ROOT).split(",")) {
      int row = Integer.parseInt(name.substring(1));
      squares.add(new Position(name.charAt(0) - 'a', BOARD_SIZE - row));
    }
    Set<Position> covered = Set.copyOf(squares);
    for (Building building : Building.values()) {
      if (building.getColor() != mover && building.getColor() != Color.Blue) {
        continue;
      }
      for (Direction direction : building.getTurnable().getPossibleDirections()) {
        for (Position pivot : squares) {
          Placement placement = new Placement(pivot, direction, building);
          if (covered.equals(Set.copyOf(squaresOf(placement)))) {
            return placement;
          }
        }
      }
    }
    throw new IllegalStateException("the agent's library has no building for " + move);
  }
}
