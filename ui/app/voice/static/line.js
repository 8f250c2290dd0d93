// The WebSocket to a session on the server. It reconnects until it is closed.

const RETRY_MILLISECONDS = 1000;
const CLIP_NUMBER_BYTES = 4;

export class Line {
  #socket = null;
  #handlers;
  #retry = 0;
  #hasOpened = false;

  constructor(session, handlers) {
    this.session = session;
    this.#handlers = handlers;
    this.#connect();
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  send(data) {
    if (this.isOpen) this.#socket.send(data);
  }

  report(message) {
    this.send(JSON.stringify(message));
  }

  close() {
    clearTimeout(this.#retry);
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #connect() {
    const { onClip, onSignal, onConnection } = this.#handlers;
    const url = new URL("/voice/socket", location.href.replace(/^http/, "ws"));
    url.searchParams.set("session", this.session);
    this.#socket = new WebSocket(url);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onopen = () => {
      this.#hasOpened = true;
      onConnection();
    };
    this.#socket.onclose = () => {
      onConnection();
      // Saved settings may have replaced the session already. A run of the page brings the new one.
      if (!this.#hasOpened && !this.#retry) onSignal({ type: "changed" });
      this.#retry = setTimeout(() => this.#connect(), RETRY_MILLISECONDS);
    };
    this.#socket.onmessage = ({ data }) => {
      if (typeof data === "string") onSignal(JSON.parse(data));
      else onClip(new DataView(data).getUint32(0, true), data.slice(CLIP_NUMBER_BYTES));
    };
  }
}
