// An audio context that may sound long after the user last touched the page.
// Safari starts one only within a few seconds of a click or a key, but then lets it start at any
// time. So it is started at the first chance, and kept.

const GESTURES = ["click", "keydown", "touchend"];

export class Output {
  context = new AudioContext();
  #isOn = false;
  #isAllowed = false;

  // It also brings the sound back after a phone call has interrupted it.
  #allow = async () => {
    if (this.#isAllowed && !this.#isOn) return;
    await this.context.resume();
    this.#isAllowed = true;
    this.turn(this.#isOn);
  };

  constructor() {
    // Capturing, since a widget may keep its events to itself.
    for (const type of GESTURES) addEventListener(type, this.#allow, true);
  }

  /** Whether it is on, and yet the browser keeps it silent. */
  get isStalled() {
    return this.#isOn && this.context.state !== "running";
  }

  /** While it is off, its clock stands still. */
  turn(isOn) {
    this.#isOn = isOn;
    if (this.context.state === "closed") return;
    if (isOn) this.context.resume();
    else this.context.suspend();
  }

  close() {
    for (const type of GESTURES) removeEventListener(type, this.#allow, true);
    this.context.close();
  }
}
