// Gives Chromium the rule of WebKit's AudioContext.cpp: a context first starts only during a
// gesture, and from then on at any time. Safari's five seconds of grace are left out.
window.safari = { hasSound: true };

window.AudioContext = class extends AudioContext {
  #isAllowed = false;

  constructor() {
    super();
    if (!this.#mayStart()) super.suspend();
  }

  resume() {
    return this.#mayStart() ? super.resume() : new Promise(() => {});
  }

  #mayStart() {
    this.#isAllowed ||= window.event instanceof UIEvent && window.event.isTrusted;
    return this.#isAllowed && safari.hasSound;
  }
};
