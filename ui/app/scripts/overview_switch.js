// On a narrow screen, swaps the transcript for the overview. The style sheet follows the button.
// `subject` names the latest turn. A new one brings the transcript back, since it may hold a draft.

export default function ({ parentElement, data: { subject } }) {
  const button = parentElement.querySelector("button");
  const page = document.querySelector(".stMain");
  const isOpen = () => button.ariaExpanded === "true";
  const setOpen = (opens) => {
    if (opens === isOpen()) return;
    button.ariaExpanded = opens;
    page.scrollTop = opens ? 0 : page.scrollHeight;
  };

  if (button.dataset.turn !== subject) setOpen(false);
  button.dataset.turn = subject;
  button.onclick = () => setOpen(!isOpen());
  // An open menu keeps its Escape to itself.
  page.onkeydown = ({ key }) => {
    if (key !== "Escape" || !isOpen()) return;
    setOpen(false);
    button.focus();
  };
}
