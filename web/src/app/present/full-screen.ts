/** Where the browser refuses, or has no such mode, the presenter fills the window instead. */
export function enterFullScreen(): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
}

/** In development, React also cleans up after a presenter that is still on show. */
export function leaveFullScreenUnlessPresenting(): void {
  if (document.fullscreenElement && !document.querySelector(".presenter"))
    void document.exitFullscreen();
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else enterFullScreen();
}
