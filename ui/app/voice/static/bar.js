// The voice bar: shows what AURA is doing, and joins the microphone and the player to the server.

import { WaitingCue } from "./cue.js";
import { Line } from "./line.js";
import { Microphone, explainFailure } from "./microphone.js";
import { onceArrived } from "./navigation.js";
import { Player } from "./player.js";
import { Ringer } from "./ringer.js";

const WORDING = {
  loading: ["Loading", "Getting the models ready"],
  offline: ["Connecting", "Waiting for AURA"],
  ready: ["Ready", "Talk or type"],
  listening: ["Listening", "Go ahead"],
  hearing: ["Listening", "…"],
  thinking: ["Thinking", ""],
  speaking: ["Speaking", ""],
};
const BLOCKED = "No sound: click the page, or check the speakers";
const MUTED_KEY = "aura-muted";

class VoiceBar extends HTMLElement {
  #line = null;
  #microphone = null;
  #player;
  #ringer;
  #cue;
  #isRinging = false;
  #isLoading = true;
  #isHearing = false;
  #isThinking = false;
  #caption = "";
  #problem = "";
  #notifyPage = () => {};
  #animation = 0;

  connectedCallback() {
    this.#player = new Player({
      onPlayed: (clip) => this.#line?.report({ type: "played", clip }),
      onChange: () => this.#render(),
    });
    this.#ringer = new Ringer();
    this.#cue = new WaitingCue();
    this.#part("talk").onclick = () => this.#toggleMicrophone();
    this.#part("hush").onclick = () => this.#stop();
    this.#part("mute").onclick = () => this.#setMuted(!this.#player.isMuted);
    this.#setMuted(localStorage.getItem(MUTED_KEY) === "true");
  }

  disconnectedCallback() {
    this.#closeMicrophone();
    this.#player.close();
    this.#ringer.close();
    this.#cue.close();
    this.#line?.close();
    cancelAnimationFrame(this.#animation);
  }

  /** Takes the page's data, on mounting and whenever it changes. */
  update({ session, isLoading }, setTriggerValue) {
    if (!this.isConnected) return;
    this.#isLoading = isLoading;
    this.#notifyPage = () => setTriggerValue("changed", performance.now());
    if (this.#line?.session !== session) {
      this.#line?.close();
      this.#line = new Line(session, {
        onClip: (number, wav) => this.#player.enqueue(number, wav),
        onSignal: (signal) => this.#obey(signal),
        onConnection: () => this.#reset(),
      });
    }
    this.#render();
  }

  #obey({ type, text }) {
    switch (type) {
      case "hearing":
        this.#isHearing = true;
        this.#caption = "";
        this.#player.hold();
        break;
      case "caption":
        this.#caption = text;
        break;
      case "heard":
        this.#isHearing = false;
        this.#player.release();
        break;
      case "stop":
        this.#player.stop();
        break;
      case "thinking":
      case "replied":
        this.#isThinking = type === "thinking";
        break;
      case "ring":
      case "quiet":
        this.#isRinging = type === "ring";
        break;
      case "changed":
        onceArrived(() => this.#notifyPage());
        break;
    }
    this.#render();
  }

  #reset() {
    this.#isHearing = this.#isThinking = this.#isRinging = false;
    this.#player.stop();
    this.#player.release();
    this.#render();
  }

  async #toggleMicrophone() {
    this.#problem = "";
    if (this.#microphone) {
      this.#closeMicrophone();
      return;
    }
    const microphone = (this.#microphone = new Microphone());
    try {
      await microphone.open({
        onSamples: (samples) => this.#line.send(samples),
        onLost: () => this.#closeMicrophone("The microphone was disconnected."),
      });
    } catch (error) {
      if (microphone === this.#microphone) this.#closeMicrophone(explainFailure(error));
    }
    this.#render();
  }

  #closeMicrophone(problem = "") {
    this.#microphone?.close();
    this.#microphone = null;
    this.#problem = problem;
    this.#line?.report({ type: "microphone_off" });
    this.#render();
  }

  #stop() {
    this.#line.report({ type: this.#state === "thinking" ? "abandon" : "hush" });
    this.#player.stop();
  }

  #setMuted(isMuted) {
    localStorage.setItem(MUTED_KEY, isMuted);
    this.#part("mute").ariaPressed = isMuted;
    this.#player.isMuted = isMuted;
    if (isMuted) this.#player.stop();
    this.#render();
  }

  get #state() {
    if (!this.#line?.isOpen) return "offline";
    if (this.#isLoading) return "loading";
    if (this.#isHearing) return "hearing";
    if (this.#player.isPlaying) return "speaking";
    if (this.#isThinking) return "thinking";
    return this.#microphone?.isOpen ? "listening" : "ready";
  }

  #render() {
    const state = this.#state;
    const [label, hint] = WORDING[state];
    const isOn = Boolean(this.#microphone?.isOpen);
    const caption = { hearing: this.#caption, speaking: isOn && "Speak to interrupt" }[state];
    const blocked = this.#player.isBlocked && BLOCKED;
    this.dataset.state = state;
    this.dataset.microphone = isOn ? "on" : "off";
    this.#part("state").textContent = label;
    this.#part("caption").textContent = this.#problem || caption || blocked || hint;
    this.#part("hush").hidden = state !== "speaking" && state !== "thinking";
    this.#part("talk").textContent = isOn ? "End" : "Start talking";
    this.#part("talk").disabled = !isOn && (state === "loading" || state === "offline");
    // The ring makes way for a voice, the user's or AURA's.
    this.#ringer.sound(this.#isRinging && !this.#isHearing && !this.#player.isPlaying);
    this.#cue.wait(state === "thinking" && isOn && !this.#player.isMuted && !this.#isRinging);
    this.#showLevel();
  }

  #showLevel() {
    const source = this.#state === "speaking" ? this.#player : this.#microphone;
    this.style.setProperty("--level", (source?.level ?? 0).toFixed(2));
    cancelAnimationFrame(this.#animation);
    if (source) this.#animation = requestAnimationFrame(() => this.#showLevel());
  }

  #part(name) {
    return this.querySelector(`.${name}`);
  }
}

customElements.define("aura-voice-bar", VoiceBar);
