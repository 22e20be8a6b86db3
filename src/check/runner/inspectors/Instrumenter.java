package finfang;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Compiles a copy of Main.java into the folder "recorded", with calls of the Recorder after each statement and in
 * each loop. Every line stays where it was. This must build with Java 8.
 */
public final class Instrumenter extends TreePathScanner<Void, Void> {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** What to insert at each place in the source. */
    private final Map<Long, String> insertions = new TreeMap<>();

    /** What a call may refer to, where the scan has got to. */
    private String owner = "Main";
    private String method = "";
    private boolean hasThis;
    private List<String> assigned = new ArrayList<>();
    private List<String> unassigned = new ArrayList<>();

    private Instrumenter(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    private long lineOf(Tree tree) {
        return unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
    }

    private void before(Tree tree, String code) {
        insertions.merge(positions.getStartPosition(unit, tree), code, String::concat);
    }

    private void after(Tree tree, String code) {
        insertions.merge(positions.getEndPosition(unit, tree), code, String::concat);
    }

    /** Scans a body that cannot use the variables around it. */
    private Void inNewMethod(String name, boolean isOfInstance, Runnable scan) {
        String outerMethod = method;
        boolean hadThis = hasThis;
        List<String> outerAssigned = assigned;
        List<String> outerUnassigned = unassigned;
        method = name;
        hasThis = isOfInstance;
        assigned = new ArrayList<>();
        unassigned = new ArrayList<>();
        scan.run();
        method = outerMethod;
        hasThis = hadThis;
        assigned = outerAssigned;
        unassigned = outerUnassigned;
        return null;
    }

    /** What is declared or assigned within a statement cannot be counted on after it. */
    @Override
    public Void scan(Tree tree, Void nothing) {
        boolean isInSequence = tree instanceof VariableTree || tree instanceof ExpressionStatementTree && isInBlock();
        int[] counts = {assigned.size(), unassigned.size()};
        super.scan(tree, nothing);
        if (!isInSequence) {
            assigned.subList(counts[0], assigned.size()).clear();
            unassigned.subList(counts[1], unassigned.size()).clear();
        }
        return null;
    }

    private boolean isInBlock() {
        Tree parent = getCurrentPath().getLeaf();
        return parent instanceof BlockTree || parent instanceof CaseTree;
    }

    @Override
    public Void visitClass(ClassTree tree, Void nothing) {
        String outer = owner;
        owner = tree.getSimpleName().length() == 0 ? owner : tree.getSimpleName().toString();
        inNewMethod("", false, () -> {
            for (Tree member : tree.getMembers()) {
                inNewMethod("", false, () -> scan(member, nothing));
            }
        });
        owner = outer;
        return null;
    }

    @Override
    public Void visitMethod(MethodTree tree, Void nothing) {
        boolean isOfInstance = !tree.getModifiers().getFlags().contains(Modifier.STATIC) && tree.getReturnType() != null;
        return inNewMethod(owner + "." + tree.getName(), isOfInstance, () -> super.visitMethod(tree, nothing));
    }

    @Override
    public Void visitLambdaExpression(LambdaExpressionTree tree, Void nothing) {
        return inNewMethod(method + ".lambda", false, () -> super.visitLambdaExpression(tree, nothing));
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        super.visitVariable(tree, nothing);
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        boolean isObject = tree.getType() == null || tree.getType().getKind() != Tree.Kind.PRIMITIVE_TYPE;
        if (isObject && parent instanceof MethodTree) {
            assigned.add(tree.getName().toString());
        } else if (isObject && (parent instanceof BlockTree || parent instanceof CaseTree)) {
            (tree.getInitializer() == null ? unassigned : assigned).add(tree.getName().toString());
        }
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree tree, Void nothing) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        boolean isInHeading = parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != tree;
        if (isInHeading || tree.toString().matches("(?s)(super|this)\\(.*")) {
            return null;
        }
        before(tree, "{");
        super.visitExpressionStatement(tree, nothing);
        if (tree.getExpression() instanceof AssignmentTree) {
            String name = ((AssignmentTree) tree.getExpression()).getVariable().toString();
            if (unassigned.contains(name)) {
                assigned.add(name);
            }
        }
        StringBuilder call = new StringBuilder("finfang.Recorder.after(" + lineOf(tree) + "," + owner + ".class");
        for (String name : assigned) {
            call.append(",\"" + method + ":" + name + "\"," + name);
        }
        after(tree, call + (hasThis ? ",\"" + owner + "\",this" : "") + ");}");
        return null;
    }

    /** The call that marks the entry goes before any label, which must stay on the loop. */
    private Void inLoop(StatementTree loop, StatementTree body) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        Tree whole = parent.getKind() == Tree.Kind.LABELED_STATEMENT ? parent : loop;
        before(whole, "{finfang.Recorder.enter(" + lineOf(loop) + ");");
        before(body, "{finfang.Recorder.turn(" + lineOf(loop) + ");");
        scan(body, null);
        after(body, "}");
        after(whole, "}");
        return null;
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree tree, Void nothing) {
        return inLoop(tree, tree.getStatement());
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree tree, Void nothing) {
        return inLoop(tree, tree.getStatement());
    }

    @Override
    public Void visitForLoop(ForLoopTree tree, Void nothing) {
        return inLoop(tree, tree.getStatement());
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void nothing) {
        return inLoop(tree, tree.getStatement());
    }

    public static void main(String[] arguments) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        JavacTask task = (JavacTask) compiler.getTask(null, files, null, null, null, files.getJavaFileObjects("Main.java"));
        CompilationUnitTree unit = task.parse().iterator().next();
        Instrumenter instrumenter = new Instrumenter(unit, Trees.instance(task).getSourcePositions());
        instrumenter.scan(new TreePath(unit), null);

        StringBuilder source = new StringBuilder(unit.getSourceFile().getCharContent(true));
        int inserted = 0;
        for (Map.Entry<Long, String> insertion : instrumenter.insertions.entrySet()) {
            source.insert(insertion.getKey().intValue() + inserted, insertion.getValue());
            inserted += insertion.getValue().length();
        }
        Path copy = Files.createDirectories(Paths.get("recorded")).resolve("Main.java");
        Files.write(copy, source.toString().getBytes(StandardCharsets.UTF_8));
        System.exit(compiler.run(null, null, null, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", copy.toString()));
    }
}
