// Shortens two long ways for the keyboard: to the message box, and into a menu that has opened.

const skip = Object.assign(document.createElement("button"), {
  className: "skip",
  textContent: "Skip to the message box",
  onclick: () => document.querySelector("[data-testid=stChatInputTextArea]").focus(),
});

// Streamlit puts a menu at the very end of the page, and leaves the focus on its button.
function enterMenu({ key, shiftKey, target }) {
  const isOpen = target.matches("[data-testid=stPopoverButton][aria-expanded=true]");
  if (key !== "Tab" || shiftKey || !isOpen) return;
  // This Tab then goes on to the first control in it.
  const menu = [...document.querySelectorAll("[data-testid=stPopoverBody]")].at(-1);
  menu.tabIndex = -1;
  menu.focus();
}

export default function () {
  if (!document.querySelector(".skip")) document.body.prepend(skip);
  addEventListener("keydown", enterMenu, true);
}
