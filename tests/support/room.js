// Stands in for the microphone, so that a test decides what is said and when.
window.room = {
  /** How loudly the speakers reach the microphone: 0 is a headset. */
  echoGain: 0,
  /** The length in seconds of each clip that the page has begun to play. */
  played: [],
  /** How many of them it stopped before their end. */
  cutShort: 0,
  /** How many waiting cues it has sounded to their end. */
  cues: 0,
  /** The looping sound of a timer, from its start until it is stopped. */
  ring: null,
  /** The voice bar's socket. */
  line: null,

  get isRinging() {
    return this.ring?.context.state === "running";
  },

  async speak(base64) {
    const wav = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const source = this.sound(await this.context.decodeAudioData(wav.buffer), 1, 0);
    await new Promise((resolve) => (source.onended = resolve));
  },

  sound(buffer, gain, delay) {
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(new GainNode(this.context, { gain })).connect(this.microphone);
    start.call(source, this.context.currentTime + delay);
    return source;
  },
};

navigator.mediaDevices.getUserMedia = async () => {
  room.context = new AudioContext();
  room.microphone = room.context.createMediaStreamDestination();
  // A stream with no source delivers nothing at all, whereas a quiet room delivers silence.
  const silence = new ConstantSourceNode(room.context, { offset: 0 });
  silence.connect(room.microphone);
  silence.start();
  return room.microphone.stream;
};

window.WebSocket = class extends WebSocket {
  constructor(url, ...more) {
    super(url, ...more);
    if (String(url).includes("/voice/socket")) room.line = this;
  }
};

const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when = 0) {
  if (this.loop) return startRinging(this);
  room.played.push(this.buffer.duration);
  if (room.echoGain) {
    room.sound(this.buffer, room.echoGain, Math.max(0, when - this.context.currentTime));
  }
  start.call(this, when);
};

OscillatorNode.prototype.start = function (when) {
  this.addEventListener("ended", () => (room.cues += 1));
  AudioScheduledSourceNode.prototype.start.call(this, when);
};

function startRinging(ring) {
  room.ring = ring;
  start.call(ring);
  if (!room.echoGain) return;
  const echo = room.sound(ring.buffer, room.echoGain, 0);
  echo.loop = true;
  ring.echo = echo;
}

AudioBufferSourceNode.prototype.stop = function () {
  if (this.loop) {
    room.ring = null;
    this.echo?.disconnect();
  } else {
    room.cutShort += 1;
  }
  AudioScheduledSourceNode.prototype.stop.call(this);
};
