// Takes a file that is dropped anywhere on a page. It is small, since the workbench loads it.
import { useEffect, useEffectEvent, useState } from "react";
import { writeLink } from "../link.ts";
import { navigate } from "../navigation.ts";

export type Files = [File, ...File[]];

let handedOver: Files | undefined;

export function checkLink(model: string): string {
  return writeLink("check", { model });
}

/** Goes to `#/check`, which runs the file at once. */
export function openInChecker(files: Files, model: string): void {
  handedOver = files;
  navigate(checkLink(model));
}

export function takeHandedOverFiles(): Files | undefined {
  const files = handedOver;
  handedOver = undefined;
  return files;
}

/** Returns whether a file is being dragged over the page. Dragged text is left to the fields. */
export function useDroppedFiles(onDrop: (files: Files) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const deliver = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: "dragover" | "dragleave" | "drop",
      act: (event: DragEvent) => void,
    ): void => {
      const handle = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event);
      };
      window.addEventListener(type, handle, { signal: listening.signal });
    };
    listen("dragover", () => setDragging(true));
    listen("dragleave", ({ relatedTarget }) => setDragging(relatedTarget !== null));
    listen("drop", ({ dataTransfer }) => {
      setDragging(false);
      const [first, ...others] = dataTransfer?.files ?? [];
      if (first) deliver([first, ...others]);
    });
    return () => listening.abort();
  }, []);
  return isDragging;
}
