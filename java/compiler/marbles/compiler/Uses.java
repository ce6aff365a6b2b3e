package marbles.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;

/** What the program uses of the library, line by line. TeaVM's fast analysis keeps no lines for its problems. */
final class Uses {
    /** A class has no name and no descriptor. */
    private record Use(int line, String owner, String name, String descriptor) {
        boolean mentions(String className) {
            String internalName = className.replace('.', '/');
            return owner.equals(internalName) || (owner + descriptor).contains("L" + internalName + ";");
        }

        boolean isOf(MethodReference method) {
            return name.equals(method.getName())
                    && descriptor.equals(method.getDescriptor().signatureToString())
                    && (!name.equals("<init>") || mentions(method.getClassName()));
        }

        String words() {
            return name.isEmpty() ? Names.ofClass(owner) : Names.ofMember(owner, name, descriptor);
        }
    }

    private final String fileName;
    private final Set<String> ownClasses;
    private final List<Use> uses = new ArrayList<>();

    Uses(String fileName, Set<String> ownClasses) {
        this.fileName = fileName;
        this.ownClasses = ownClasses;
    }

    void ofClass(int line, String internalName) {
        ofMember(line, internalName, "", "");
    }

    void ofMember(int line, String owner, String name, String descriptor) {
        if (!ownClasses.contains(owner)) {
            uses.add(new Use(line, owner, name, descriptor));
        }
    }

    /** Names the first use that leads to one of the problems, with its line. */
    String blame(List<Problem> problems, CallGraph calls) {
        var causes = new ArrayList<Use>();
        problems.forEach(problem -> causeOf(problem, calls).ifPresent(causes::add));
        Optional<Use> first = causes.stream().min(Comparator.comparingInt(Use::line));
        if (first.isPresent()) {
            return fileName + ":" + first.get().line() + ": " + first.get().words();
        }
        var words = new DefaultProblemTextConsumer();
        problems.get(0).render(words);
        return words.getText();
    }

    private Optional<Use> causeOf(Problem problem, CallGraph calls) {
        Object subject = problem.getParams().length > 0 ? problem.getParams()[0] : null;
        Optional<Use> direct = first(use -> subject instanceof String className && use.mentions(className)
                || subject instanceof MethodReference method && use.isOf(method)
                || subject instanceof FieldReference field && use.name().equals(field.getFieldName()));
        if (direct.isPresent() || problem.getLocation() == null || problem.getLocation().getMethod() == null) {
            return direct;
        }
        return entryTo(calls.getNode(problem.getLocation().getMethod()));
    }

    /** Goes up from a method of the library, to the nearest that the program itself calls. */
    private Optional<Use> entryTo(CallGraphNode start) {
        var waiting = new ArrayDeque<CallGraphNode>(start == null ? List.of() : List.of(start));
        var seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            CallGraphNode called = waiting.remove();
            Optional<Use> entry = first(use -> use.isOf(called.getMethod()));
            if (entry.isPresent()) {
                return entry;
            }
            for (CallSite site : called.getCallerCallSites()) {
                site.getCallers().stream().filter(seen::add).forEach(waiting::add);
            }
        }
        return Optional.empty();
    }

    private Optional<Use> first(Predicate<Use> fits) {
        return uses.stream().filter(fits).min(Comparator.comparingInt(Use::line));
    }
}
