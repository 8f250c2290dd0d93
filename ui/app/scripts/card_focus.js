// Edit and Discard changes each remove themselves, and would take the keyboard's focus with them.
// It goes to the form's first field, and from there back to Edit. A refusal is brought into view.
// `subject` is what the card now shows: "buttons", "form", or the words of the refusal.

const POLL_MILLISECONDS = 50;
const WIDGET = '.stElementContainer[class*="st-key-draft-"]';

function targetIn(card, shown) {
  if (shown === "buttons") return card.querySelector(`${WIDGET}[class*="-edit "] button`);
  if (shown !== "form") return card.querySelector("[data-testid=stAlertContentError]");
  return card.querySelector(`.stForm ${WIDGET}`)?.querySelector("input, textarea");
}

export default function ({ parentElement, data: { subject } }) {
  const before = parentElement.shown ?? "buttons";
  parentElement.shown = subject;
  if (subject === before) return;

  const card = parentElement.closest(".st-key-draft");
  clearInterval(parentElement.timer);
  // A widget is drawn some time after its place.
  parentElement.timer = setInterval(() => {
    const target = targetIn(card, subject);
    if (target || !card.isConnected) clearInterval(parentElement.timer);
    target?.scrollIntoView({ block: "center" });
    target?.focus({ preventScroll: true });
  }, POLL_MILLISECONDS);
}
