// Shows the time that a timer has left. The server decides when it rings.

const TICK_MILLISECONDS = 200;

export default function ({ parentElement, data }) {
  const face = parentElement.querySelector("time");
  const end = Date.now() + data.secondsLeft * 1000;
  const show = () => (face.textContent = format(Math.max(0, Math.ceil((end - Date.now()) / 1000))));
  face.role = "timer";
  clearInterval(face.ticker); // Streamlit runs this again whenever the data changes.
  face.ticker = setInterval(show, TICK_MILLISECONDS);
  show();
  return () => clearInterval(face.ticker);
}

function format(seconds) {
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
