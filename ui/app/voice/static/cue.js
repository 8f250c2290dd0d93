// A soft note that tells someone who is talking to AURA that the answer is on its way.
// It bypasses the player, so it is no clip: the server never learns of it.

import { Output } from "./output.js";

// AURA begins to think 0.6 s after the user's last word, so this makes two seconds.
const FIRST_MILLISECONDS = 1400;
const REPEAT_MILLISECONDS = 8000;
// As high as the ring, and so no speech to the voice detector.
const HERTZ = 1568;
const AMPLITUDE = 0.04;
const ATTACK_SECONDS = 0.02;
const SECONDS = 0.25;

export class WaitingCue {
  #output = new Output();
  #timer = 0;

  wait(isWaiting) {
    if (isWaiting === Boolean(this.#timer)) return;
    clearTimeout(this.#timer);
    this.#timer = isWaiting ? setTimeout(() => this.#sound(), FIRST_MILLISECONDS) : 0;
  }

  close() {
    this.wait(false);
    this.#output.close();
  }

  #sound() {
    this.#timer = setTimeout(() => this.#sound(), REPEAT_MILLISECONDS);
    this.#output.turn(true);
    playNote(this.#output.context).onended = () => this.#output.turn(false);
  }
}

export function playNote(context) {
  const now = context.currentTime;
  const note = new OscillatorNode(context, { frequency: HERTZ });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, now);
  volume.gain.linearRampToValueAtTime(AMPLITUDE, now + ATTACK_SECONDS);
  volume.gain.exponentialRampToValueAtTime(AMPLITUDE / 100, now + SECONDS);
  note.connect(volume).connect(context.destination);
  note.start(now);
  note.stop(now + SECONDS);
  return note;
}
