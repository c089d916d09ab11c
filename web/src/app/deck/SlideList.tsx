import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { kindOf } from "../../course/deck.ts";
import { readScene } from "../../links/scene.ts";
import { Markdown } from "../controls/Markdown.tsx";
import { deckName, type Slide } from "./format.ts";

interface Props {
  slides: readonly Slide[];
  index: number;
  onSelect(index: number): void;
  /** Undefined for a deck that cannot be changed. */
  onMove: ((from: number, to: number) => void) | undefined;
}

function summaryOf({ scene, until }: Slide): string {
  if (!scene) return "text";
  if (kindOf(scene) !== "lab") return kindOf(scene);
  const { model, cycle } = readScene(scene).scene;
  if (cycle === undefined) return model;
  return `${model} · ${until !== undefined && until > cycle ? `cycles ${cycle}–${until}` : `cycle ${cycle}`}`;
}

/** ↑ and ↓ choose a slide; with Alt they move it, as dragging does. */
export function SlideList({ slides, index, onSelect, onMove }: Props): ReactElement {
  const current = useRef<HTMLButtonElement>(null);
  const usedKeys = useRef(false);
  const [dragged, setDragged] = useState<number>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the ref moves with the index
  useEffect(() => {
    if (usedKeys.current) current.current?.focus();
    usedKeys.current = false;
    // The list alone scrolls: on a phone, the page must stay where it is.
    const item = current.current?.parentElement;
    const list = item?.parentElement;
    if (!item || !list) return;
    const lowest = item.offsetTop + item.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(item.offsetTop, Math.max(list.scrollTop, lowest));
  }, [index]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const targets = { ArrowUp: index - 1, ArrowDown: index + 1, Home: 0, End: slides.length - 1 };
    const target = (targets as Record<string, number>)[event.key];
    if (target === undefined) return;
    event.preventDefault();
    if (target === index || !slides[target]) return;
    usedKeys.current = true;
    if (event.altKey && onMove) onMove(index, target);
    else onSelect(target);
  };

  return (
    <ol className="deck-list" aria-label="Slides" onKeyDown={onKeyDown}>
      {slides.map((slide, place) => (
        <li
          key={slide.id}
          draggable={onMove !== undefined}
          onDragStart={() => setDragged(place)}
          onDragEnd={() => setDragged(undefined)}
          onDragOver={(event) => dragged !== undefined && event.preventDefault()}
          onDrop={() => dragged !== undefined && onMove?.(dragged, place)}
        >
          <button
            ref={place === index ? current : undefined}
            type="button"
            tabIndex={place === index ? 0 : -1}
            aria-current={place === index}
            onClick={() => onSelect(place)}
          >
            <span className="deck-number">{place + 1}</span>
            <strong>
              <Markdown isInline text={deckName(slide)} />
            </strong>
            <span className="caption">{summaryOf(slide)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
