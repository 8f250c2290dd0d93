// Makes a double press count once. Its second half would repeat the first, or land on whatever
// has taken the button's place, such as the next draft's Approve or the next mail's Send.

const DOUBLE_PRESS_MILLISECONDS = 500;
// These are meant to be pressed in quick succession.
const REPEATABLE =
  "[data-testid=stPagination], [data-testid=stNumberInput], [data-testid=stDateInputCalendar]";

let lastKey = null;

function dropSecondClick(event) {
  const [target] = event.composedPath();
  if (event.detail > 1 && target.closest("button") && !target.closest(REPEATABLE)) drop(event);
}

function dropSecondKey(event) {
  const { key, target, timeStamp } = event;
  const isAgain =
    lastKey?.target === target &&
    lastKey.key === key &&
    timeStamp - lastKey.timeStamp < DOUBLE_PRESS_MILLISECONDS;
  lastKey = { key, target, timeStamp };
  if (isAgain && isPress(event)) drop(event);
}

function isPress({ key, target }) {
  const isButton = target.matches(":is(.stButton, .stFormSubmitButton) button");
  const submitsForm = target.matches(".stForm .stTextInput input");
  return key === "Enter" ? isButton || submitsForm : key === " " && isButton;
}

function forgetKey() {
  lastKey = null;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export default function () {
  addEventListener("click", dropSecondClick, true);
  addEventListener("keydown", dropSecondKey, true);
  addEventListener("input", forgetKey, true);
}
