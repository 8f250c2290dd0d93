// Takes the user to the field that a link named, as soon as it has been drawn.

const POLL_MILLISECONDS = 100;

export default function ({ parentElement, data }) {
  if (parentElement.reached === data) return;
  const timer = setInterval(() => {
    const field = document.querySelector(`[class*="-field-${data}-"]`);
    if (!field?.checkVisibility() || !field.textContent) return;
    clearInterval(timer);
    parentElement.reached = data;
    field.scrollIntoView({ block: "center" });
    field.querySelector("input, textarea, .stButton button, summary")?.focus({ preventScroll: true });
  }, POLL_MILLISECONDS);
  return () => clearInterval(timer);
}
