// Edit and Discard changes each remove themselves, and would take the keyboard's focus with them.
// It goes to the form's first field, and from there back to Edit. `data` says which is shown.

const POLL_MILLISECONDS = 50;
const WIDGET = '.stElementContainer[class*="st-key-draft-"]';

export default function ({ parentElement, data }) {
  const before = parentElement.shown ?? "buttons";
  parentElement.shown = data;
  if (data === before) return;

  const card = parentElement.closest(".st-key-draft");
  const target = data === "form" ? `.stForm ${WIDGET}` : `${WIDGET}[class*="-edit "]`;
  clearInterval(parentElement.timer);
  // A widget is drawn some time after its place.
  parentElement.timer = setInterval(() => {
    const control = card.querySelector(target)?.querySelector("input, textarea, button");
    if (control || !card.isConnected) clearInterval(parentElement.timer);
    control?.focus();
  }, POLL_MILLISECONDS);
}
