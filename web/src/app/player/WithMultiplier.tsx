import type { ReactElement, ReactNode } from "react";
import type { Multiplier } from "../../designs/product.ts";
import { useMultiplier } from "./use-multiplier.ts";
import "./player.css";

interface Props {
  id: string;
  children(multiplier: Multiplier): ReactNode;
}

/** Holds a figure's place while its model loads, and offers Retry if that fails. */
export function WithMultiplier({ id, children }: Props): ReactElement {
  const { multiplier, error, retry } = useMultiplier(id);
  if (multiplier) return <>{children(multiplier)}</>;
  if (!error) {
    return (
      <p className="player-waiting caption" aria-busy="true">
        Loading {id}…
      </p>
    );
  }
  return (
    <p className="player-waiting" role="alert">
      {id} failed to load. {error.message}
      <button type="button" onClick={retry}>
        Retry
      </button>
    </p>
  );
}
