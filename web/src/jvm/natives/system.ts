// The system that the library thinks it runs on: Linux, in the United States, with one core.
import type { JavaObject, Value } from "../classes.ts";
import type { Runtime } from "../runtime.ts";
import { Stop, lack } from "../stop.ts";
import { type Natives, none, nothing } from "./table.ts";

const PROPERTIES = {
  "file.encoding": "UTF-8",
  "native.encoding": "UTF-8",
  "sun.jnu.encoding": "UTF-8",
  "file.separator": "/",
  "path.separator": ":",
  "line.separator": "\n",
  "java.class.version": "61.0",
  "java.home": "/",
  "java.io.tmpdir": "/",
  "os.name": "Linux",
  "user.dir": "/",
  "user.home": "/",
  "user.name": "user",
  "user.language": "en",
  "user.country": "US",
};

/** What a `Scanner` would take from the data of that locale, as patterns. */
const NUMBER_FORMAT = {
  groupSeparator: "\\x{2c}",
  decimalSeparator: "\\x{2e}",
  nanString: "\\QNaN\\E",
  infinityString: "\\Q∞\\E",
  positivePrefix: "",
  positiveSuffix: "",
  negativePrefix: "\\Q-\\E",
  negativeSuffix: "",
};

export function system(rt: Runtime, moreProperties: Record<string, string>): Natives {
  const setter = (name: string) => (stream: Value) => void (rt.type("java/lang/System").field(name).value = stream);
  const exit = (_: Value, code: number): never => {
    throw new Stop({ code: code & 255 });
  };

  function initProperties(): Value {
    const map = rt.create("java/util/HashMap", "()V");
    for (const [key, value] of Object.entries({ ...PROPERTIES, ...moreProperties }))
      rt.callOn(map, "put(Ljava/lang/Object;Ljava/lang/Object;)Ljava/lang/Object;", rt.string(key), rt.string(value));
    return map;
  }

  function useLocale(scanner: JavaObject, locale: Value): Value {
    for (const [name, pattern] of Object.entries(NUMBER_FORMAT)) scanner[`$${name}`] = rt.interned(pattern);
    scanner.$locale = locale;
    return scanner;
  }

  return {
    "java/lang/System": {
      setIn0: setter("in"),
      setOut0: setter("out"),
      setErr0: setter("err"),
      nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
      currentTimeMillis: () => BigInt(Date.now()),
    },
    "java/lang/Runtime": {
      exit,
      halt: exit,
      gc: nothing,
      maxMemory: () => 1n << 30n,
      availableProcessors: () => 1,
      addShutdownHook: () => lack("java/lang/Runtime.addShutdownHook"),
    },
    "java/lang/Terminator": { setup: nothing },
    "jdk/internal/util/SystemProps": { initProperties },
    "jdk/internal/misc/VM": { initialize: nothing, initializeOSEnvironment: nothing },
    "jdk/internal/misc/CDS": { "<clinit>": nothing, initializeFromArchive: nothing, getRandomSeedForDumping: () => 0n },
    "java/security/AccessController": {
      doPrivileged: (action: JavaObject) => rt.callOn(action, "run()Ljava/lang/Object;"),
      getContext: none,
    },
    "java/util/Scanner": { useLocale },
  };
}
