// The sound of a timer or an alarm.

import { Output } from "./output.js";

// Pure tones this high are not speech to the voice detector, even in a room that echoes. A fifth
// lower, a loud ring can be.
const NOTES_HERTZ = [1319, 1568, 2093];
const NOTE_SPACING_SECONDS = 0.16;
const ATTACK_SECONDS = 0.005;
const DECAY_PER_SECOND = 7;
const AMPLITUDE = 0.3;
const LOOP_SECONDS = 1.6;

export class Ringer {
  // Before the first click a browser plays nothing. The ring then begins with that click.
  #output = new Output();
  #source = null;

  sound(isOn) {
    if (isOn === Boolean(this.#source)) return;
    this.#source?.stop();
    this.#source = isOn ? this.#start() : null;
    this.#output.turn(isOn);
  }

  close() {
    this.#output.close();
  }

  #start() {
    const { context } = this.#output;
    const source = new AudioBufferSourceNode(context, { buffer: chime(context), loop: true });
    source.connect(context.destination);
    source.start();
    return source;
  }
}

function chime({ sampleRate }) {
  const buffer = new AudioBuffer({ sampleRate, length: LOOP_SECONDS * sampleRate });
  const samples = buffer.getChannelData(0);
  NOTES_HERTZ.forEach((hertz, position) => {
    const start = Math.round(position * NOTE_SPACING_SECONDS * sampleRate);
    for (let index = start; index < samples.length; index++) {
      const time = (index - start) / sampleRate;
      const envelope = Math.min(time / ATTACK_SECONDS, 1) * Math.exp(-time * DECAY_PER_SECOND);
      samples[index] += AMPLITUDE * envelope * Math.sin(2 * Math.PI * hertz * time);
    }
  });
  return buffer;
}
