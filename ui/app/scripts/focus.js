// Takes the user to the field that a link named, as soon as it has been drawn.

const POLL_MILLISECONDS = 100;

export default function ({ parentElement, data: { subject } }) {
  if (parentElement.reached === subject) return;
  const timer = setInterval(() => {
    const field = document.querySelector(`[class*="-field-${subject}-"]`);
    if (!field?.checkVisibility() || !field.textContent) return;
    clearInterval(timer);
    parentElement.reached = subject;
    field.scrollIntoView({ block: "center" });
    field.querySelector("input, textarea, .stButton button, summary")?.focus({ preventScroll: true });
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}
