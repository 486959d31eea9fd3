// A course site's SCORM 1.2 run-time. Any call may be refused, or throw.

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSGetLastError(): string;
}

/** The site's own window. */
type Player = Window & { API: Api };

function attempt<Result>(call: () => Result): Result | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

const succeeds = (call: () => string): boolean => String(attempt(call)) === "true";

/** The standard puts it in a window around this one, or around the one that opened it. Other origins throw. */
function playerAround(frame?: Window | null): Player | undefined {
  if (!frame) return undefined;
  if (attempt(() => (frame as Player).API)) return frame as Player;
  return playerAround(frame.parent === frame ? undefined : frame.parent);
}

function asTimespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** What our pages know of one launch. It stays on the site's run-time, which outlasts a reload of our page. */
interface Launch {
  isOpen: boolean;
  student?: string;
  /** The mark that the site really held. After the launch, `LMSGetValue` gives back only what we have set. */
  held?: number;
  /** Something that was sent may not have arrived, and the site will not take it a second time. */
  isInDoubt?: boolean;
}

const LAUNCH = Symbol.for("glowtable.launch");

export class ScormSession {
  readonly launch: Launch;
  readonly #api: Api;

  private constructor(readonly player: Player) {
    this.#api = player.API;
    const earlier: Launch | undefined = Reflect.get(this.#api, LAUNCH);
    // A second call makes Moodle forget what was set, or throw.
    if (!earlier?.isOpen) attempt(() => this.#api.LMSInitialize(""));
    const student = this.get("cmi.core.student_id");
    this.launch = { held: this.score, student, ...earlier, isOpen: student !== undefined };
    if (this.launch.student !== undefined) Reflect.set(this.#api, LAUNCH, this.launch);
  }

  /** Nothing, unless a site says who the student is. */
  static open(): ScormSession | undefined {
    const player = playerAround(window) ?? playerAround(top?.opener);
    const session = player && new ScormSession(player);
    return session?.launch.student === undefined ? undefined : session;
  }

  /** Nothing, if the site refuses to say. */
  get score(): number | undefined {
    const raw = this.get("cmi.core.score.raw");
    return raw === undefined ? undefined : Number(raw) || 0;
  }

  get(name: string): string | undefined {
    return attempt(() => {
      const value = String(this.#api.LMSGetValue(name) ?? "");
      return Number(this.#api.LMSGetLastError()) === 0 ? value : undefined;
    });
  }

  /** Tries every one, and says whether all were taken. */
  set(values: Record<string, string | number>): boolean {
    const taken = Object.entries(values).map(([name, value]) =>
      succeeds(() => this.#api.LMSSetValue(name, String(value))),
    );
    return !taken.includes(false);
  }

  commit(): boolean {
    return succeeds(() => this.#api.LMSCommit(""));
  }

  finish(): void {
    if (!this.launch.isOpen) return;
    this.launch.isOpen = false;
    this.set({ "cmi.core.session_time": asTimespan(performance.now()) });
    attempt(() => this.#api.LMSFinish(""));
  }
}
