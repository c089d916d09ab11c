import { type ReactElement, useEffect, useEffectEvent } from "react";

/** By `KeyboardEvent.key`, with `Shift+` before a key that is not a character. */
export type KeyActions = Record<string, (() => void) | undefined>;

/** Where the keys belong to the element, not to the run. */
function ownsKey({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  // A clicker must get out of a slide's fields.
  if (key.startsWith("Page") && target.closest(".presenter")) return false;
  const fields = "textarea, select, input:not([type=range])";
  if (target.closest(`${fields}, [role=menu], [role=dialog], .live-figure-scroller[tabindex]`))
    return true;
  if (target.closest("[role=tab], [role=separator]")) return /^(Arrow|Home|End| )/.test(key);
  return key === " " && target.closest("button, summary") !== null;
}

export function handleKey(event: KeyboardEvent, actions: KeyActions): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.defaultPrevented || ownsKey(event)) return;
  const prefix = event.shiftKey && event.key.length > 1 ? "Shift+" : "";
  const action = actions[prefix + event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** Takes the keys of the whole page. */
export function useKeys(actions: KeyActions): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => handleKey(event, actions));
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

export type KeyList = [keys: string[], meaning: string][];

export function KeyTable({ keys: list }: { keys: KeyList }): ReactElement {
  return (
    <table>
      <tbody>
        {list.map(([keys, meaning]) => (
          <tr key={meaning}>
            <th>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
