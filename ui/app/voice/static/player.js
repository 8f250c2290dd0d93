// Plays clips back to back as they arrive, and reports when each can no longer be heard.

import { levelOf } from "./level.js";
import { Output } from "./output.js";

const AUDIBLE_AMPLITUDE = 0.01;
const REVERBERATION_SECONDS = 0.1;
// Time enough for a Bluetooth headset to wake.
const STALL_MILLISECONDS = 4000;

export class Player {
  isMuted = false;
  /** Whether the browser refused to play the last reply. */
  isBlocked = false;
  #handlers;
  #output = new Output();
  #context = this.#output.context;
  #analyser = new AnalyserNode(this.#context, { fftSize: 1024 });
  #isHeld = false;
  /** By clip number: the clip's audio nodes, or none while it is being decoded. */
  #clips = new Map();
  #decoding = Promise.resolve();
  #freeAt = 0;
  #stallCheck = 0;

  constructor(handlers) {
    this.#handlers = handlers;
    this.#analyser.connect(this.#context.destination);
    this.#context.onstatechange = () => {
      if (this.#context.state === "running") this.isBlocked = false;
      this.#watchForStall();
      this.#handlers.onChange();
    };
  }

  get isPlaying() {
    return this.#clips.size > 0;
  }

  get level() {
    return levelOf(this.#analyser);
  }

  enqueue(number, wav) {
    // Before the first click a browser plays nothing, and would save it all up for later.
    if (this.isMuted || navigator.userActivation?.hasBeenActive === false) {
      this.#handlers.onPlayed(number);
      return;
    }
    this.#clips.set(number, []);
    this.#run();
    this.#decoding = this.#decoding
      .then(() => this.#context.decodeAudioData(wav))
      .then((buffer) => this.#clips.has(number) && this.#schedule(number, buffer))
      .catch(() => this.#finish(number));
    this.#handlers.onChange();
  }

  /** Pause until `release`. Clips that arrive meanwhile wait too. */
  hold() {
    this.#isHeld = true;
    this.#run();
  }

  release() {
    if (!this.#isHeld) return;
    this.#isHeld = false;
    this.#run();
  }

  stop() {
    for (const [number, nodes] of this.#clips) {
      for (const node of nodes) node.stop();
      this.#finish(number);
    }
    this.#freeAt = 0;
  }

  close() {
    this.stop();
    this.#context.onstatechange = null;
    this.#output.close();
  }

  /** It stays on after a clip, since a sound device that has to wake may swallow a first word. */
  #run() {
    this.#output.turn(!this.#isHeld);
    this.#watchForStall();
  }

  /** A clip that never plays never ends, and AURA would seem to be speaking for good. */
  #watchForStall() {
    const isStuck = () => this.isPlaying && this.#output.isStalled;
    if (!isStuck()) {
      clearTimeout(this.#stallCheck);
      this.#stallCheck = 0;
    } else if (!this.#stallCheck) {
      this.#stallCheck = setTimeout(() => {
        this.#stallCheck = 0;
        if (!isStuck()) return;
        this.isBlocked = true;
        this.stop();
      }, STALL_MILLISECONDS);
    }
  }

  #schedule(number, buffer) {
    const context = this.#context;
    const start = Math.max(this.#freeAt, context.currentTime);
    this.#freeAt = start + buffer.duration;
    const voice = new AudioBufferSourceNode(context, { buffer });
    voice.connect(this.#analyser);
    voice.start(start);

    // People answer as soon as the last word ends, not the silence after it. A silent node marks
    // that moment because, unlike a timer, it pauses when the playback does.
    const marker = new ConstantSourceNode(context, { offset: 0 });
    const latency = (context.outputLatency ?? 0) + REVERBERATION_SECONDS;
    marker.connect(this.#analyser);
    marker.onended = () => this.#finish(number);
    marker.start();
    marker.stop(start + audibleSeconds(buffer) + latency);
    this.#clips.set(number, [voice, marker]);
  }

  #finish(number) {
    if (!this.#clips.delete(number)) return;
    this.#handlers.onPlayed(number);
    this.#handlers.onChange();
  }
}

function audibleSeconds(buffer) {
  const samples = buffer.getChannelData(0);
  const last = samples.findLastIndex((sample) => Math.abs(sample) > AUDIBLE_AMPLITUDE);
  return (last + 1) / buffer.sampleRate;
}
