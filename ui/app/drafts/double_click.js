// Drops the second click of a double click on the card. By then the first may have brought up
// another draft, whose Approve would be pressed unread.

function dropSecondClick(event) {
  if (event.detail > 1 && event.target.closest(".st-key-draft button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export default function () {
  document.addEventListener("click", dropSecondClick, true);
}
