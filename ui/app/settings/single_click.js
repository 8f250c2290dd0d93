// Drops the second half of a double click. By then another button may have moved under the
// pointer, such as the next mail's Send.

const BUTTONS = ".st-key-page-with-jobs button[data-testid^='stBaseButton']";

function dropRepeat(event) {
  if (event.detail > 1 && event.target.closest(BUTTONS)) {
    event.stopPropagation();
    event.preventDefault();
  }
}

export default function () {
  window.addEventListener("click", dropRepeat, true);
  return () => window.removeEventListener("click", dropRepeat, true);
}
