// One gesture does one thing. The second click of a double click would act again, or on whatever
// has come to lie under the pointer, and so would a held Enter. A control that is meant to be used
// in quick succession, such as a step button, says so with `data-repeats` on itself or an ancestor.

const CLICKABLE = "button, a[href], [role=menuitem], .modal-overlay";
/** In these, Enter submits. */
const ENTERABLE = `${CLICKABLE}, input, .number-field`;

function swallow(event: Event, selector: string): void {
  const control = event.target instanceof Element && event.target.closest(selector);
  if (!control || control.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

const FIRST = { capture: true };
window.addEventListener("click", (event) => event.detail > 1 && swallow(event, CLICKABLE), FIRST);
window.addEventListener(
  "keydown",
  (event) => event.repeat && event.key === "Enter" && swallow(event, ENTERABLE),
  FIRST,
);
