package cathedral.gtp;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.fhkiel.ki.cathedral.ai.Agent;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;

/** Runs an {@link Agent} as a GTP bot. docs/bots/java.md describes it. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    // What an agent prints would be taken for an answer.
    System.setOut(System.err);
    int status = 0;
    try {
      serve(Options.parse(arguments), answers);
    } catch (Refusal refusal) {
      System.err.println(refusal.getMessage());
      status = 2;
    } catch (IOException | RuntimeException | LinkageError | ServiceConfigurationError error) {
      error.printStackTrace();
      // The referee quotes the last line.
      System.err.println(error);
      status = 1;
    }
    // An agent's threads would keep the process alive.
    System.exit(status);
  }

  private static void serve(Options options, PrintStream answers) throws Refusal, IOException {
    Agent agent = options.agent() == null ? findService() : construct(options.agent());
    try (Rules rules = new Rules(options.program())) {
      new Session(agent, rules, options)
          .serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)), answers);
    }
    agent.stop();
  }

  private static Agent findService() throws Refusal {
    List<ServiceLoader.Provider<Agent>> found = ServiceLoader.load(Agent.class).stream().toList();
    if (found.size() == 1) {
      return found.get(0).get();
    }
    List<String> names = found.stream().map(provider -> provider.type().getName()).toList();
    throw new Refusal(
        "name the agent's class, as the class path offers "
            + (names.isEmpty() ? "none as a service" : String.join(" and ", names)));
  }

  private static Agent construct(String name) throws Refusal {
    try {
      return Class.forName(name).asSubclass(Agent.class).getConstructor().newInstance();
    } catch (ClassNotFoundException error) {
      throw new Refusal("the class " + name + " is not on the class path");
    } catch (ClassCastException | NoSuchMethodException | IllegalAccessException error) {
      throw new Refusal(name + " is not a public Agent with a constructor that takes nothing");
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(name + " could not be made: " + error.getCause(), error);
    }
  }
}
