// Keeps the end of the transcript in view, unless the user has scrolled up to read.
// Streamlit runs this again for each new turn or conversation, which goes back to the end.

const NEAR_END_PIXELS = 40;

export default function ({ parentElement }) {
  const page = document.querySelector(".stMain");
  const transcript = parentElement.closest(".st-key-transcript");
  let isFollowing = true;
  let lastTop = page.scrollTop;

  const sizes = new ResizeObserver(() => {
    // A draft's form can be taller than the window, and the field in use must stay in view.
    if (transcript.querySelector(".stForm:focus-within")) return;
    // On a narrow screen, the overview can be in the transcript's place.
    if (isFollowing && transcript.offsetParent) page.scrollTop = page.scrollHeight;
  });
  for (const part of page.children) sizes.observe(part);

  page.onscroll = () => {
    const isAtEnd = page.scrollHeight - page.scrollTop - page.clientHeight < NEAR_END_PIXELS;
    if (isAtEnd || page.scrollTop < lastTop) isFollowing = isAtEnd;
    lastTop = page.scrollTop;
  };

  parentElement.sizes?.disconnect();
  parentElement.sizes = sizes;
  return () => {
    sizes.disconnect();
    // The next page begins at its top.
    page.scrollTop = 0;
  };
}
