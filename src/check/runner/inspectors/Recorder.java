package finfang;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Writes down which line changes which variable. The Instrumenter puts in the calls.
 *
 * <p>See inspector.rs for the plan that it reads, and changes.rs for the log that it writes. This must build with Java 8.
 */
public final class Recorder {
    /** A board that is one flat array may be this wide. */
    private static final int WIDEST_ROW = 128;
    private static final int MOST_LOG_CHARACTERS = 2_000_000;
    /** A program is stopped after this many statements and turns of a loop. */
    private static final int MOST_STEPS = 60_000;

    private static final List<String> PLAN;
    private static final PrintStream LOG;

    static {
        try {
            PLAN = Files.readAllLines(Paths.get("finfang-plan.txt"));
            LOG = new PrintStream(new FileOutputStream("finfang-log.txt"), true, "UTF-8");
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    private static final int ROWS = Integer.parseInt(PLAN.get(0));
    private static final int COLUMNS = Integer.parseInt(PLAN.get(1));

    /** The classes that have run, and so can have their statics read without being set up early. */
    private static final Set<Class<?>> OWNERS = new LinkedHashSet<>();
    private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
    /** Each variable's latest object, which is watched even while its method is not the one that runs. */
    private static final Map<String, Object> OBJECTS = new LinkedHashMap<>();
    private static final Map<String, String> PICTURES = new HashMap<>();
    /** For each loop's line, the step at which it was last entered, and last turned. */
    private static final Map<Integer, Integer> ENTERED = new HashMap<>();
    private static final Map<Integer, Integer> TURNED = new HashMap<>();

    private static int steps;
    private static int logSize;

    private Recorder() {}

    public static synchronized void enter(int line) {
        ENTERED.put(line, steps);
    }

    public static synchronized void turn(int line) {
        TURNED.put(line, ++steps);
        if (steps > MOST_STEPS || logSize > MOST_LOG_CHARACTERS) {
            stop();
        }
    }

    /** Names the loop that the program has not left for half of its run. */
    private static void stop() {
        int stuck = 0;
        for (Map.Entry<Integer, Integer> loop : TURNED.entrySet()) {
            boolean isStuck = ENTERED.get(loop.getKey()) <= steps / 2 && loop.getValue() > steps / 2;
            if (isStuck && loop.getValue() > TURNED.getOrDefault(stuck, 0)) {
                stuck = loop.getKey();
            }
        }
        LOG.println("finfang stopped " + stuck);
        System.out.flush();
        Runtime.getRuntime().halt(0);
    }

    /** Writes down what a statement has changed. The locals are names and values in turn. */
    public static synchronized void after(int line, Class<?> owner, Object... locals) {
        steps++;
        OWNERS.add(owner);
        for (Class<?> type : OWNERS) {
            findInFields(type.getName() + "#", type, null, 0);
        }
        for (int index = 0; index < locals.length; index += 2) {
            find((String) locals[index], locals[index + 1], 0);
        }
        for (Map.Entry<String, Object> variable : OBJECTS.entrySet()) {
            String picture = picture(variable.getValue(), 0, new StringBuilder()).toString();
            if (!picture.equals(PICTURES.put(variable.getKey(), picture))) {
                LOG.println("{\"line\":" + line + ",\"name\":\"" + variable.getKey() + "\",\"value\":" + picture + "}");
                logSize += picture.length();
            }
        }
    }

    private static void find(String name, Object value, int depth) {
        boolean isContainer = value instanceof Collection || value instanceof Map || value instanceof CharSequence;
        if (value == null || !isContainer && !value.getClass().isArray() && fieldsOf(value.getClass()).isEmpty()) {
            return;
        }
        if (PLAN.contains("*") || PLAN.contains(name)) {
            OBJECTS.put(name, value);
        }
        if (depth < 2) {
            findInFields(name + ".", value.getClass(), value, depth + 1);
        }
    }

    /** With no object, it is the static fields that are looked in. */
    private static void findInFields(String prefix, Class<?> type, Object object, int depth) {
        for (Field field : fieldsOf(type)) {
            if (!field.getType().isPrimitive() && Modifier.isStatic(field.getModifiers()) == (object == null)) {
                find(prefix + field.getName(), valueOf(field, object), depth);
            }
        }
    }

    /** Of the library's classes only a point has any. */
    private static List<Field> fieldsOf(Class<?> type) {
        return FIELDS.computeIfAbsent(type, key -> {
            List<Field> fields = new ArrayList<>();
            for (Class<?> part = type; part != null; part = part.getSuperclass()) {
                boolean isOwn = part.getClassLoader() == Recorder.class.getClassLoader();
                for (Field field : part.getDeclaredFields()) {
                    if (isOwn && !field.isSynthetic() || part.getName().equals("java.awt.Point") && field.getName().length() == 1) {
                        field.setAccessible(isOwn);
                        fields.add(field);
                    }
                }
            }
            return fields;
        });
    }

    private static Object valueOf(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException unreadable) {
            return null;
        }
    }

    /** Appends the value as JSON. */
    private static StringBuilder picture(Object value, int depth, StringBuilder json) {
        if (value instanceof Number || value instanceof Boolean) {
            return json.append(value);
        } else if (value instanceof Enum) {
            return json.append(((Enum<?>) value).ordinal());
        } else if (value instanceof CharSequence || value instanceof Character) {
            json.append('"');
            value.toString().chars().forEach(letter -> json.append(letter < ' ' || letter == '"' || letter == '\\' ? '?' : (char) letter));
            return json.append('"');
        } else if (value == null || depth > 3) {
            return json.append("null");
        } else if (value instanceof Map) {
            List<Object> entries = new ArrayList<>();
            ((Map<?, ?>) value).forEach((key, part) -> entries.add(Arrays.asList(key, part)));
            return list(entries, Math.max(depth - 1, 0), json.append("{\"entries\":")).append('}');
        }
        return list(partsOf(value, depth), depth, json);
    }

    private static List<Object> partsOf(Object value, int depth) {
        List<Object> parts = new ArrayList<>();
        Class<?> partType = value.getClass().getComponentType();
        int most = depth > 0 ? COLUMNS : partType != null && partType.isPrimitive() ? WIDEST_ROW * COLUMNS : ROWS;
        if (partType != null) {
            for (int index = 0; index < Math.min(most, Array.getLength(value)); index++) {
                parts.add(Array.get(value, index));
            }
        } else if (value instanceof Collection) {
            for (Iterator<?> items = ((Collection<?>) value).iterator(); items.hasNext() && parts.size() < most * COLUMNS; ) {
                parts.add(items.next());
            }
        } else {
            for (Field field : fieldsOf(value.getClass())) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    parts.add(valueOf(field, value));
                }
            }
        }
        return parts;
    }

    private static StringBuilder list(List<Object> parts, int depth, StringBuilder json) {
        json.append('[');
        for (int index = 0; index < parts.size(); index++) {
            picture(parts.get(index), depth + 1, index == 0 ? json : json.append(','));
        }
        return json.append(']');
    }
}
