// The lab in a course site. This browser's store owns the work, under the student's id. The site is a copy that never
// confirms a write: it is read at each launch, and sent everything after each change.

import { t } from "../../../../platform/i18n/page.js";
import type { Place } from "../../../../platform/kept-work.js";
import { localDocument } from "../../../../platform/places.js";
import { storedKeys } from "../../../../platform/storage.js";
import { isReopening } from "../../common/address.js";
import { markOutOf100 } from "../counted.js";
import { lastChange, layoutIn, WorkStore, workOf } from "../store.js";
import { LONGEST_NAME, seedFrom } from "../work.js";
import { skippedInPackage } from "./package-mark.js";
import { askSite } from "./reach.js";
import { newsIn, packRecord, recordFormat, unpackRecord } from "./record.js";
import { reportInteractions, reportObjectives, solvedObjectives } from "./reports.js";
import { ScormSession } from "./scorm.js";

const SEND_AFTER_MS = 2000;
const RETRY_AFTER_MS = 5000;

/** Work that belongs to nobody must not show to the next student. */
const NOWHERE: Place = { read: async () => ({}), write: () => Promise.reject(new Error("No student.")), watch() {} };

function placeFor(student?: string): Place {
  if (!student) return NOWHERE;
  // One site may hold the package in several courses. Moodle's address also has a number that each new upload changes.
  const unnumbered = (key: string): string => key.replace(/(\/mod_scorm\/content)\/\d+/, "$1");
  const key = `glowtable.course ${location.pathname} ${student}`;
  const stored = storedKeys("localStorage")
    .sort()
    .find((other) => unnumbered(other) === unnumbered(key));
  return localDocument(stored ?? key, layoutIn(recordFormat));
}

export class Course {
  /** From the student's id. */
  readonly seed?: string;
  readonly name: string;
  /** The exercises that the teacher has chosen to count. */
  readonly counted: string[];
  /** The number of the exercise at which the student last stopped, unless this browser has later work. */
  stoppedAt?: string;
  /** The last mark that was sent with no sign of failure. */
  sent = 0;
  onChange = (): void => {};
  readonly #session?: ScormSession;
  readonly #exercises: string[];
  /** Why the site's record is never written over, if it is not. */
  #unreadable?: string;
  #isDown = false;
  #timer?: ReturnType<typeof setTimeout>;
  #sending = Promise.resolve();

  private constructor(
    readonly store: WorkStore,
    exercises: string[],
    session?: ScormSession,
  ) {
    this.#session = session;
    this.#exercises = exercises;
    this.counted = exercises.filter((id) => !skippedInPackage().includes(id));
    this.seed = seedFrom(session?.launch.student);
    this.name = (session?.get("cmi.core.student_name") ?? "").slice(0, LONGEST_NAME);
    this.stoppedAt = session?.get("cmi.core.lesson_location")?.match(/^\d+$/)?.[0];
    if (!session?.launch.isOpen) return;
    this.#readBack(session);
    store.listen((edits) =>
      this.#sendAfter(Object.keys(edits).some((name) => name.startsWith("solved:")) ? 0 : SEND_AFTER_MS),
    );
    this.#sendAfter(0);
    // A hidden page may be closed without another word.
    document.addEventListener("visibilitychange", () => document.hidden && this.#timer && this.#send());
    const leave = (isForGood: boolean): void => {
      if (!session.launch.isOpen || isReopening()) return;
      // A write to a site that is down would count as sent, even for the page that a reload brings.
      if (!this.#isDown || isForGood) this.#write(session);
      if (isForGood) session.finish();
    };
    // Moodle cannot open a session again once it has finished, and a frame that goes alone may only be reloading.
    const leaveWithPlayer = (): void => leave(true);
    session.player.addEventListener("pagehide", leaveWithPlayer);
    addEventListener("pagehide", () => {
      session.player.removeEventListener("pagehide", leaveWithPlayer);
      leave(session.player.top !== top);
    });
  }

  static async open(exercises: string[]): Promise<Course> {
    const session = ScormSession.open();
    return new Course(await WorkStore.open(placeFor(session?.launch.student)), exercises, session);
  }

  /** The mark that was read back from the site at this launch. */
  get held(): number {
    return this.#session?.launch.held ?? 0;
  }

  /** Out of 100. It never goes below the site's, even if other exercises counted when that was earned. */
  get mark(): number {
    return Math.max(markOutOf100(this.store.work.solved, this.counted), this.held);
  }

  get isOpen(): boolean {
    return Boolean(this.#session?.launch.isOpen);
  }

  get isFinished(): boolean {
    return Boolean(this.#session) && !this.isOpen;
  }

  /** Why the work or the mark may not be reaching the site, and what to do. */
  get problem(): string | undefined {
    if (!this.#session) {
      return t(
        "This page cannot reach the course site, so your mark is not sent and your work is not kept. Open the lab from your course again, or hand in a file.",
      );
    }
    const remedy = this.store.failure && t("This browser is not keeping your work. Hand in before you leave the page.");
    if (this.#session.launch.isInDoubt)
      return `${t("The course site may not have your latest work.")} ${remedy ?? t("It is safe in this browser. To send it, open the lab from your course again, on this computer.")}`;
    if (this.#isDown)
      return `${t("The course site cannot be reached, so the lab keeps trying.")} ${remedy ?? t("Your work is safe in this browser. If you leave now, open the lab on this computer later to send it.")}`;
    if (this.#unreadable)
      return t`Your earlier work in the course site cannot be opened. ${this.#unreadable} New work is not kept there, so hand in a file before you leave.`;
    if (packRecord(this.store.work).isWhole) return undefined;
    return t(
      "Your work is too long for the course site to keep all of it. Your mark is kept. To carry on at another computer, shorten your longest rules, or hand in a file and open it there.",
    );
  }

  /** It goes with whatever is sent next. */
  stopAt(number: number): void {
    if (this.isOpen) this.#session?.set({ "cmi.core.lesson_location": number });
  }

  /** Gives the site a final status, without which some grade nothing. Says whether that was sent. */
  async finish(): Promise<boolean> {
    await this.#send("completed");
    if (this.#isDown || this.#session?.launch.isInDoubt) return false;
    this.#session?.finish();
    this.onChange();
    return true;
  }

  #readBack(session: ScormSession): void {
    const text = session.get("cmi.suspend_data");
    try {
      if (text === undefined) throw new Error(t("The course site refused to send it back."));
      const record = text ? unpackRecord(text) : workOf({});
      if (lastChange(this.store.work) > lastChange(record)) this.stoppedAt = undefined;
      this.store.change(newsIn(record, this.store.work));
    } catch (error) {
      this.#unreadable = (error as Error).message;
    }
    this.store.change({ solved: solvedObjectives(session) });
  }

  #sendAfter(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), delay);
  }

  #send(status?: "completed"): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sending = this.#sending.then(() => this.#sendInTurn(status));
    return this.#sending;
  }

  /** Moodle counts a value as sent before it tries, and never posts it again. So nothing is sent to a site that is down. */
  async #sendInTurn(status?: "completed"): Promise<void> {
    const session = this.#session;
    if (!session?.launch.isOpen) return;
    const { launch } = session;
    // Moodle takes a student who logs in to the last address that was refused, so a doubt ends the asking.
    const before = launch.isInDoubt ? "refused" : await askSite();
    this.#isDown = before === "down";
    if (this.#isDown) this.#sendAfter(RETRY_AFTER_MS);
    else if (launch.isOpen) {
      const { mark } = this;
      // A page that is reloading has its question cut off.
      launch.isInDoubt =
        !this.#write(session, status) || before === "refused" || ((await askSite()) !== "up" && !isReopening());
      if (!launch.isInDoubt && this.#isMarkSafe(session)) this.sent = mark;
    }
    this.onChange();
  }

  /** With neither the earlier mark nor the work that earned it, any mark that we sent could be a lower one. */
  #isMarkSafe({ launch }: ScormSession): boolean {
    return launch.held !== undefined || !this.#unreadable;
  }

  /** Says whether the site's run-time took it all. */
  #write(session: ScormSession, status = this.mark === 100 ? "completed" : undefined): boolean {
    const { mark } = this;
    const { work } = this.store;
    const hasWork = Object.keys(work.rules).length > 0;
    const hasBegun = /^(incomplete|completed|passed|failed)$/.test(session.get("cmi.core.lesson_status") ?? "");
    session.set({ "cmi.core.exit": "suspend" });
    if (hasWork) {
      reportObjectives(session, work, this.#exercises, this.counted);
      reportInteractions(session, work, this.#exercises);
    }
    // A site that keeps the last attempt would put a 0 in place of an earlier attempt's mark.
    const hasNewMark = mark > this.held && this.#isMarkSafe(session);
    if (hasNewMark) session.set({ "cmi.core.score.min": 0, "cmi.core.score.max": 100 });
    const isTaken = session.set({
      ...((status || !hasBegun) && { "cmi.core.lesson_status": status ?? "incomplete" }),
      ...(hasNewMark && { "cmi.core.score.raw": mark }),
      ...(hasWork && !this.#unreadable && { "cmi.suspend_data": packRecord(work).text }),
    });
    return session.commit() && isTaken;
  }
}
