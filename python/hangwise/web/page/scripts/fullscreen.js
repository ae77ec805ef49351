// A button for full screen. Safari before 16.4 has the API under a prefix, and an iPhone has none.

const page = document.documentElement;
const enter = page.requestFullscreen ?? page.webkitRequestFullscreen;
const leave = document.exitFullscreen ?? document.webkitExitFullscreen;

function isFullScreen() {
  return Boolean(document.fullscreenElement ?? document.webkitFullscreenElement);
}

for (const event of ["fullscreenchange", "webkitfullscreenchange"]) {
  document.addEventListener(event, () => page.classList.toggle("full-screen", isFullScreen()));
}

export function offerFullScreen(button) {
  button.hidden = !enter;
  button.addEventListener("click", () =>
    isFullScreen() ? leave.call(document) : enter.call(page),
  );
}
