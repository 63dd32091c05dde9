/** Something that the HUD shows for a while, such as a message. */
export class TimedNotice<Content> {
  /** What shows now. */
  current: Content | undefined;
  readonly #changed: () => void;
  #secondsLeft = 0;

  /** `changed` is called when a notice comes or goes: pass `context.refresh`. */
  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** Takes the place of what was showing. */
  show(content: Content, seconds: number): void {
    this.current = content;
    this.#secondsLeft = seconds;
    this.#changed();
  }

  /** Lets time pass, and returns whether that ended the notice. */
  advance(seconds: number): boolean {
    const ends = this.current !== undefined && (this.#secondsLeft -= seconds) <= 0;
    if (ends) this.clear();
    return ends;
  }

  clear(): void {
    if (this.current === undefined) return;
    this.current = undefined;
    this.#changed();
  }
}
