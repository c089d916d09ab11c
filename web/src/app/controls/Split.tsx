import {
  type ComponentProps,
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useState,
} from "react";
import "./split.css";

const SplitHandle = lazy(() => import("./SplitHandle.tsx"));

interface Props extends Omit<ComponentProps<typeof SplitHandle>, "onMove"> {
  first: ReactNode;
  /** Without it, the first takes all the room. */
  second?: ReactNode;
}

/** Two things side by side, or one above the other, with a bar between them to drag. */
export function Split({ first, second, ...handle }: Props): ReactElement {
  const [share, setShare] = useState(handle.share);
  const tracks = handle.orientation === "horizontal" ? "gridTemplateColumns" : "gridTemplateRows";
  const sizes = `minmax(0, ${share}fr) minmax(0, ${100 - share}fr)`;
  return (
    <div className="split" style={second ? { [tracks]: sizes } : undefined}>
      {first}
      {second && (
        <>
          <Suspense>
            <SplitHandle {...handle} share={share} onMove={setShare} />
          </Suspense>
          {second}
        </>
      )}
    </div>
  );
}
