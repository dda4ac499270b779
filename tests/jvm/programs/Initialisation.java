public class Initialisation {
    static int runs;

    static int say(String text) {
        System.out.println(text);
        return text.length();
    }

    interface Plain {
        int UNUSED = say("plain interface");
    }

    interface WithDefault {
        int USED = say("interface with a default");

        default String name() {
            return "default";
        }
    }

    interface Closer extends WithDefault {
        @Override
        default String name() {
            return "closer than " + WithDefault.super.name();
        }
    }

    static class Base implements WithDefault {
        static int shared = say("base");
        int hidden = 1;

        Base() {
            describe();
        }

        void describe() {}
    }

    static class Derived extends Base implements Plain, Closer {
        static final int CONSTANT = 5;
        int hidden = 2;

        static {
            say("derived");
        }

        @Override
        void describe() {
            say("before its fields: " + hidden + " " + super.hidden);
        }
    }

    static class Hen {
        static int eggs = Egg.hens + 1;
    }

    static class Egg {
        static int hens = Hen.eggs + 10;
    }

    static class Broken {
        static int value = 1 / (runs - 1);
    }

    public static void main(String[] arguments) {
        say("run " + ++runs + ", constant " + Derived.CONSTANT + ", shared " + Derived.shared);
        Derived derived = new Derived();
        say(derived.name() + " " + derived.hidden + " " + ((Base) derived).hidden + " " + Hen.eggs + " " + Egg.hens);
        for (int turn = 0; turn < 2; turn++) {
            try {
                Broken.value++;
            } catch (LinkageError error) {
                say(error.getClass().getSimpleName());
            }
        }
    }
}
