import { ZoomIn, ZoomOut } from "lucide-react";
import { type CSSProperties, type ReactElement, useEffect, useRef, useState } from "react";
import type { Frame } from "../../engine/frame.ts";
import type { Radix } from "../../math/format-number.ts";
import type { Diagram } from "../../scene/figure.ts";
import type { Mark } from "../../scene/marks.ts";
import { StaticDiagram } from "../../views/StaticDiagram.tsx";
import { useSize } from "../../views/use-size.ts";

/** Below this many pixels to a unit the labels cannot be read, so the figure scrolls sideways. */
const LEGIBLE_SCALE = 0.72;
/** A figure that has shrunk below this shows only where the work is, and offers to grow. */
const MINIATURE_SCALE = 0.5;

interface Props {
  diagram: Diagram;
  frame: Frame;
  radix: Radix;
  label: string;
  shrinks?: boolean;
  onEnlarge?(): void;
  look?: number;
  onPick?(mark: Mark): void;
}

/** A small diagram. On a phone it scrolls natively, which leaves the page's own scrolling alone. */
export function WholeFigure(props: Props): ReactElement {
  const { diagram, frame, label, look, onEnlarge } = props;
  const scroller = useRef<HTMLElement>(null);
  const { width } = useSize(scroller);
  const [isShrunk, setShrunk] = useState(false);
  const fullWidth = (diagram.home ?? diagram.bounds).width;
  const legibleWidth = LEGIBLE_SCALE * fullWidth;
  const isCramped = !props.shrinks && width > 0 && width < legibleWidth;
  const isMiniature = width > 0 && width < MINIATURE_SCALE * fullWidth;
  const scrolls = isCramped && !isShrunk;
  const style = { "--least-width": `${scrolls ? legibleWidth : 0}px` } as CSSProperties;

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new frame asks for the same place again
  useEffect(() => {
    const box = scroller.current;
    if (!box || !scrolls || look === undefined) return;
    box.scrollLeft = look * (box.scrollWidth - box.clientWidth);
  }, [look, scrolls, frame]);

  return (
    <div className="live-figure whole" style={style}>
      {diagram.heading && <p className="diagram-heading">{diagram.heading}</p>}
      <section
        ref={scroller}
        className="live-figure-scroller"
        aria-label={scrolls ? `${label}, which scrolls sideways` : undefined}
        tabIndex={scrolls ? 0 : undefined}
      >
        <StaticDiagram {...props} />
      </section>
      {isCramped && (
        <button type="button" className="quiet caption" onClick={() => setShrunk(!isShrunk)}>
          {isShrunk ? <ZoomIn aria-hidden /> : <ZoomOut aria-hidden />}
          {isShrunk ? "Enlarge the figure" : "Swipe sideways, or see it whole"}
        </button>
      )}
      {isMiniature && onEnlarge && (
        <button type="button" className="quiet caption" onClick={onEnlarge}>
          <ZoomIn aria-hidden /> Enlarge to read the values
        </button>
      )}
    </div>
  );
}
