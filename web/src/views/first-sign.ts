/** What no first picture needs is fetched then, so that it is here before the first click. */
export const firstSignOfUser = new Promise<Event>((resolve) => {
  for (const sign of ["pointermove", "pointerdown", "focusin"]) {
    window.addEventListener(sign, resolve, { once: true });
  }
});
