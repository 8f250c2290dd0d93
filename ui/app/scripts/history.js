// Gives each thing that the user does at most one entry in the browser's history.
// Streamlit changes the path and the query one after the other, and Back would stop in between.

let hasActed = false;

const noteAction = () => (hasActed = true);
const forgetAction = () => (hasActed = false);

export default function () {
  addEventListener("click", noteAction, true);
  addEventListener("keydown", noteAction, true);
  addEventListener("popstate", forgetAction);
  history.pushState = (...entry) => {
    if (hasActed) History.prototype.pushState.apply(history, entry);
    else history.replaceState(...entry);
    forgetAction();
  };
}
