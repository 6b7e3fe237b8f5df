package cathedral.gtp;

import de.fhkiel.ki.cathedral.game.Board;
import de.fhkiel.ki.cathedral.game.Color;
import de.fhkiel.ki.cathedral.game.Game;
import de.fhkiel.ki.cathedral.game.Placement;
import de.fhkiel.ki.cathedral.game.Position;
import de.fhkiel.ki.cathedral.game.Turn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A round as the agent's library holds it. That library makes a few claims a turn early or late, so
 * its board is corrected wherever it differs from the referee's.
 */
final class AgentsGame {
  private final Game game = new Game();
  private final List<Placement> standing = new ArrayList<>();

  /** A copy in which it is that colour's turn, or the cathedral's. */
  Game forTurnOf(Color mover) {
    skipTo(mover);
    return copy();
  }

  Game copy() {
    return game.copy();
  }

  /** `rows` is the referee's board after the placement. */
  void play(Placement placement, List<String> rows) {
    skipTo(placement.building().getColor());
    Color[][] field = fieldOf(rows);
    standing.add(placement);
    standing.removeIf(piece -> !stands(piece, field));
    if (game.takeTurn(placement)) {
      if (Arrays.deepEquals(game.getBoard().getField(), field)) {
        return;
      }
      game.undoLastTurn();
    }
    game.getTurns().add(new Turn(game.getTurns().size(), boardOf(field), placement));
  }

  // GTP says nothing of a skipped turn, where the library has a pass.
  private void skipTo(Color mover) {
    if (game.getCurrentPlayer() != mover && game.getCurrentPlayer() != Color.Blue) {
      game.passTurn();
    }
  }

  private static boolean stands(Placement piece, Color[][] field) {
    Position square = Moves.squaresOf(piece).get(0);
    return field[square.y()][square.x()] == piece.building().getColor();
  }

  private Board boardOf(Color[][] field) {
    Board board = new Board();
    // With `true`, the library claims nothing.
    standing.forEach(piece -> board.placeBuilding(piece, true));
    System.arraycopy(field, 0, board.getField(), 0, field.length);
    return board;
  }

  private static Color[][] fieldOf(List<String> rows) {
    return rows.stream()
        .map(row -> row.chars().mapToObj(AgentsGame::colourOf).toArray(Color[]::new))
        .toArray(Color[][]::new);
  }

  private static Color colourOf(int letter) {
    return switch (letter) {
      case 'D' -> Color.Black;
      case 'L' -> Color.White;
      case 'C' -> Color.Blue;
      case 'd' -> Color.Black_Owned;
      case 'l' -> Color.White_Owned;
      default -> Color.None;
    };
  }
}
