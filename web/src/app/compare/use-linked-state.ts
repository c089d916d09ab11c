import { useState } from "react";
import { readQuery } from "../link-guard.ts";
import type { Visit } from "../navigation.ts";

/** State that starts from the address, and starts again at every visit. */
export function useLinkedState<State>(
  visit: Visit,
  read: (query: URLSearchParams) => State,
): [State, (change: Partial<State> | ((state: State) => Partial<State>)) => void] {
  const arrive = (): { visit: Visit; state: State } => ({
    visit,
    state: read(readQuery(/\?(.*)/s.exec(visit.hash)?.[1])),
  });
  const [held, setHeld] = useState(arrive);
  const present = held.visit === visit ? held : arrive();
  if (present !== held) setHeld(present);

  return [
    present.state,
    (change) =>
      setHeld((old) => ({
        ...old,
        state: { ...old.state, ...(typeof change === "function" ? change(old.state) : change) },
      })),
  ];
}
