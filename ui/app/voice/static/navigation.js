// Each request to run the page names the page that the browser shows, and the latest one wins.
// So news that came just after a click on a link would bring the user back.

const ANSWER_MILLISECONDS = 1500;
const RETRY_MILLISECONDS = 100;

let leftAt = null;

addEventListener(
  "click",
  (event) => {
    if (event.target.closest?.("a[data-testid$=NavLink]")) leftAt = performance.now();
  },
  true,
);

export function onceArrived(action) {
  const isRunning = document.querySelector("[data-test-script-state=running]");
  if (leftAt !== null && (isRunning || performance.now() - leftAt < ANSWER_MILLISECONDS)) {
    setTimeout(() => onceArrived(action), RETRY_MILLISECONDS);
  } else {
    leftAt = null;
    action();
  }
}
