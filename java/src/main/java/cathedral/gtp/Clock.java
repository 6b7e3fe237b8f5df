package cathedral.gtp;

/** GTP's clock as the two numbers of seconds that an agent is given. */
final class Clock {
  // About as many moves decide a round.
  private static final int SHARES_OF_MAIN_TIME = 8;

  private final int longestTurn;
  private double periodPerMove;
  private double left = Double.NaN;
  private double movesOwed;

  Clock(int longestTurn) {
    this.longestTurn = longestTurn;
  }

  void setControl(double main, double period, double periodMoves) {
    periodPerMove = periodMoves > 0 ? period / periodMoves : 0;
    boolean isUntimed = period > 0 && periodMoves == 0;
    setLeft(isUntimed ? Double.NaN : main, 0);
  }

  void setLeft(double seconds, double moves) {
    left = seconds;
    movesOwed = moves;
  }

  int timeForTurn() {
    if (Double.isNaN(left)) {
      return longestTurn;
    }
    double share = periodPerMove > 0 ? periodPerMove : left / SHARES_OF_MAIN_TIME;
    return (int) Math.max(1, Math.min(movesOwed > 0 ? left / movesOwed : share, longestTurn));
  }

  /** What it may spend beyond that in the whole round, which is the main time under byo-yomi. */
  int timeBonus() {
    return periodPerMove > 0 && movesOwed == 0 ? (int) left : 0;
  }
}
