import { useEffect, useEffectEvent } from "react";

/** By `KeyboardEvent.key`, with `Shift+` before a key that is not a character. */
export type KeyActions = Record<string, (() => void) | undefined>;

/** Where the keys belong to the element, not to the workbench. */
function ownsKey({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest("textarea, select, input:not([type=range]), [role=menu], [role=dialog]"))
    return true;
  if (target.closest("[role=tab], [role=separator]")) return /^(Arrow|Home|End| )/.test(key);
  return key === " " && target.closest("button") !== null;
}

export function useKeys(actions: KeyActions): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.defaultPrevented || ownsKey(event)) return;
    const prefix = event.shiftKey && event.key.length > 1 ? "Shift+" : "";
    const action = actions[prefix + event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}

/** A clicked button gives the focus back, so that Space and the arrows drive the run again. */
export function useFocusReleaseAfterClick(): void {
  useEffect(() => {
    const release = ({ target, detail }: MouseEvent): void => {
      const isPointerClick = detail > 0 && target instanceof Element;
      if (!isPointerClick || target.closest("[role=dialog], [aria-haspopup]")) return;
      target.closest("button")?.blur();
    };
    window.addEventListener("click", release);
    return () => window.removeEventListener("click", release);
  }, []);
}
