package cathedral.gtp;

/** A command or an argument can't be accepted. The message is for the user. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String message) {
    super(message);
  }
}
