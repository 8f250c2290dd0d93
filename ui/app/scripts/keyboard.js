// Shortens two long ways for the keyboard: past the sidebar, and into a menu that has opened.

const skip = Object.assign(document.createElement("button"), {
  className: "skip",
  textContent: "Jump past the sidebar",
  onclick() {
    const messageBox = document.querySelector("[data-testid=stChatInputTextArea]");
    if (messageBox) messageBox.focus();
    else goTo(document.querySelector(".stMain"));
  },
});

// Streamlit puts a menu at the very end of the page, and leaves the focus on its button.
function enterMenu({ key, shiftKey, target }) {
  const isOpen = target.matches("[data-testid=stPopoverButton][aria-expanded=true]");
  if (key === "Tab" && !shiftKey && isOpen) {
    goTo([...document.querySelectorAll("[data-testid=stPopoverBody]")].at(-1));
  }
}

/** The next Tab goes to the first control in it. */
function goTo(part) {
  part.tabIndex = -1;
  part.focus();
}

export default function () {
  if (!document.querySelector(".skip")) document.body.prepend(skip);
  addEventListener("keydown", enterMenu, true);
}
