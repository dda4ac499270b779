// The main thread, and one more at a time. That one runs when it is waited for, or when `main` has ended.
import type { JavaObject } from "../classes.ts";
import type { Runtime } from "../runtime.ts";
import { lack } from "../stop.ts";
import { type Natives, nothing } from "./table.ts";

const THREAD = "java/lang/Thread";
const GROUP = "java/lang/ThreadGroup";
const NORMAL_PRIORITY = 5;
/** As `Thread` keeps its state. */
const Status = { running: 5, ended: 2 } as const;

export class Threads {
  #main?: JavaObject;
  #current?: JavaObject;
  /** It has been started, and has not run yet. */
  #waiting?: JavaObject;

  constructor(private readonly rt: Runtime) {}

  /** On a real JVM, two would be running now. */
  get areSeveral(): boolean {
    return this.#waiting !== undefined;
  }

  /** Its constructor asks for the current thread, which is itself. */
  createMain(): void {
    const { rt } = this;
    const main = rt.type(THREAD).allocate();
    [this.#main, this.#current, this.#waiting] = [main, main, undefined];
    main.$priority = NORMAL_PRIORITY;
    rt.call(THREAD, `<init>(L${GROUP};Ljava/lang/String;)V`, main, rt.create(GROUP, "()V"), rt.string("main"));
  }

  /** Whether it ended without an exception. One is reported as the JVM reports it. */
  runReporting(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      const thread = this.#current ?? null;
      this.rt.call(THREAD, "dispatchUncaughtException(Ljava/lang/Throwable;)V", thread, this.rt.caught(error));
      return false;
    }
  }

  runWaiting(): void {
    const thread = this.#waiting;
    if (!thread) return;
    [this.#current, this.#waiting] = [thread, undefined];
    this.runReporting(() => this.rt.callOn(thread, "run()V"));
    [this.#current, thread.$eetop, thread.$threadStatus] = [this.#main, 0n, Status.ended];
  }

  natives(): Natives {
    return {
      [THREAD]: {
        currentThread: () => this.#current,
        setPriority0: nothing,
        setNativeName: nothing,
        isAlive: (thread: JavaObject) => Number(thread === this.#waiting || thread === this.#current),
        start0: (thread: JavaObject) => {
          if (this.#waiting || this.#current !== this.#main || thread.$daemon) lack(THREAD);
          [this.#waiting, thread.$eetop, thread.$threadStatus] = [thread, 1n, Status.running];
        },
      },
      "java/lang/Object": {
        // This is how `join` waits.
        "wait(J)V": (object: JavaObject) =>
          object === this.#waiting ? this.runWaiting() : lack("java/lang/Object.wait"),
        notify: nothing,
        notifyAll: nothing,
      },
    };
  }
}
