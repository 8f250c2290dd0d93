// On a phone the sidebar covers the page, so choosing a conversation in it closes it.

const CHOICES = "[class*=st-key-go-to-] button";
// Streamlit's own limit for laying the sidebar over the page.
const phone = matchMedia("(width < 768px)");

function closeAfterChoice({ target }) {
  if (!phone.matches || !target.closest(CHOICES)) return;
  document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click();
}

export default function () {
  addEventListener("click", closeAfterChoice);
}
