// Back and reload return to the same paragraph. A distance from the top would not do, since figures
// and exercises grow as they load.
const BLOCKS = ".lesson-text > *, .lesson-exercises [data-exercise]";
/** Safari throws if a page changes its history too often. */
const PAUSE_MS = 300;
const USER_MOVES = ["wheel", "touchmove", "keydown", "pointerdown"];

interface Place {
  block: number;
  /** Of that block's top, below the window's. */
  offset: number;
}

function placeNow(): Place | undefined {
  const boxes = [...document.querySelectorAll(BLOCKS)].map((one) => one.getBoundingClientRect());
  const block = boxes.findIndex(({ bottom }) => bottom > 0);
  return boxes[block] && { block, offset: boxes[block].top };
}

function goTo(place: Place | undefined, heading: string | null): void {
  const block = place && document.querySelectorAll(BLOCKS)[place.block];
  if (block) window.scrollBy(0, block.getBoundingClientRect().top - place.offset);
  else if (heading) document.getElementById(heading)?.scrollIntoView();
}

/** Opens where this entry of the history was left, or else at the heading. Gives its own end. */
export function keepReadingPlace(heading: string | null): () => void {
  const address = location.hash;
  const left: Place | undefined = history.state?.reading;
  const ending = new AbortController();
  const { signal } = ending;
  history.scrollRestoration = "manual";

  // The place is held while the page grows round it, until the reader moves.
  const holder = new ResizeObserver(() => goTo(left, heading));
  holder.observe(document.body);
  const release = (): void => holder.disconnect();
  for (const move of USER_MOVES) window.addEventListener(move, release, { signal, passive: true });

  let timer: number | undefined;
  const save = (): void => {
    if (location.hash === address && !signal.aborted)
      history.replaceState({ reading: placeNow() }, "");
  };
  const saveSoon = (): void => {
    window.clearTimeout(timer);
    timer = window.setTimeout(save, PAUSE_MS);
  };
  window.addEventListener("scroll", saveSoon, { signal });
  // A link may be followed before the pause is over.
  window.addEventListener("click", ({ target }) => (target as Element).closest("a") && save(), {
    signal,
    capture: true,
  });
  return () => {
    ending.abort();
    release();
    history.scrollRestoration = "auto";
  };
}
