/**
 * Comes after a watched Java solution. {@code watch/trace.rs} describes what it writes. Every name
 * is written in full, since a solution may have a class of its own under any short one.
 */
final class BaemRecorder {
    private static final java.util.Map<Object, String> SHOWN = new java.util.HashMap<>();
    private static final java.util.List<Object> OPEN = new java.util.ArrayList<>();
    private static int steps = BaemLimits.STEPS;

    private BaemRecorder() {}

    /** The variables are a number and that variable's value, in turn. */
    static void record(char kind, int step, Object... variables) {
        if (kind == 'S' && --steps == -1) {
            System.out.print("\036X\n");
        }
        if (steps < 0) {
            if (BaemLimits.STOPS) {
                System.exit(0);
            }
            return;
        }
        StringBuilder record = new StringBuilder().append('\036').append(kind).append(step);
        for (int index = 0; index < variables.length; index += 2) {
            String text = text(variables[index + 1], false);
            if (!text.equals(SHOWN.put(variables[index], text))) {
                record.append('|').append(variables[index]).append('=').append(text);
            }
        }
        System.out.print(record.append('\n'));
    }

    private static String text(Object value, boolean isInList) {
        if (value == null || value instanceof Double || value instanceof Float) {
            return "n";
        } else if (value instanceof Boolean) {
            return (Boolean) value ? "t" : "f";
        } else if (value instanceof Number) {
            return value.toString();
        } else if (value instanceof Character && (Character) value < ' ') {
            return Integer.toString((Character) value);
        } else if (value instanceof String || value instanceof Character || value instanceof Enum) {
            return quoted(value.toString());
        } else if (value instanceof java.util.Collection) {
            return items(((java.util.Collection<?>) value).toArray(), isInList);
        } else if (value instanceof java.util.Map) {
            return items(((java.util.Map<?, ?>) value).entrySet().toArray(), isInList);
        } else if (value instanceof java.util.Map.Entry) {
            java.util.Map.Entry<?, ?> entry = (java.util.Map.Entry<?, ?>) value;
            return items(new Object[] {entry.getKey(), entry.getValue()}, true);
        }
        return value.getClass().isArray() ? items(value, isInList) : fields(value);
    }

    private static String quoted(String whole) {
        StringBuilder text = new StringBuilder("\"");
        for (char letter : whole.substring(0, Math.min(24, whole.length())).toCharArray()) {
            text.append(letter < ' ' || letter > 'z' || letter == '"' ? '?' : letter);
        }
        return text.append('"').toString();
    }

    private static String items(Object array, boolean isInList) {
        int length = java.lang.reflect.Array.getLength(array);
        Object first = length > 0 ? item(array, 0) : null;
        boolean isGrid = first != null && first.getClass().isArray() && java.lang.reflect.Array.getLength(first) > 4;
        length = Math.min(length, isInList || isGrid ? BaemLimits.SIDE : BaemLimits.LENGTH);
        StringBuilder text = new StringBuilder("[");
        for (int index = 0, times; index < length; index += times) {
            Object item = item(array, index);
            times = 1;
            while (index + times < length && item(array, index + times) == item) {
                times++;
            }
            text.append(index > 0 ? "," : "").append(text(item, true));
            if (times > 1) {
                text.append('*').append(times);
            }
        }
        return text.append(']').toString();
    }

    private static Object item(Object array, int index) {
        return array instanceof int[] ? (Object) ((int[]) array)[index] : java.lang.reflect.Array.get(array, index);
    }

    private static String fields(Object value) {
        Class<?> type = value.getClass();
        boolean isOwn = type.getClassLoader() == BaemRecorder.class.getClassLoader();
        boolean isOpen = OPEN.size() > 110;
        for (Object outer : OPEN) {
            isOpen |= outer == value;
        }
        if (isOpen || !(isOwn || type.getName().equals("java.awt.Point"))) {
            return "n";
        }
        OPEN.add(value);
        StringBuilder text = new StringBuilder("{");
        for (java.lang.reflect.Field field : type.getDeclaredFields()) {
            if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                text.append(text.length() > 1 ? "," : "").append(field.getName()).append(':');
                try {
                    field.setAccessible(isOwn);
                    text.append(text(field.get(value), false));
                } catch (IllegalAccessException error) {
                    text.append('n');
                }
            }
        }
        OPEN.remove(OPEN.size() - 1);
        return text.append('}').toString();
    }
}
