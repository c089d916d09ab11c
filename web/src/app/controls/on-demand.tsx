// Popups are a tenth of the workbench's script, and no first picture needs them.
import { type ComponentType, type ReactElement, useEffect } from "react";
import { create } from "zustand";
import { firstSignOfUser } from "../first-sign.ts";

type Popups = typeof import("./popups.tsx");

const usePopups = create<{ popups?: Popups; error?: Error }>(() => ({}));

function load(): void {
  import("./popups.tsx").then(
    (popups) => usePopups.setState({ popups, error: undefined }),
    (error) => usePopups.setState({ error }),
  );
}

void firstSignOfUser.then(load);

/** Unlike React's `lazy`, this shows a popup that has arrived without a delay. */
export function popup<Props extends object>(
  pick: (popups: Popups) => ComponentType<Props>,
): ComponentType<Props> {
  // biome-ignore lint/correctness/noComponentHookFactories: callers make one, as their module loads
  return function OnDemand(props: Props): ReactElement | null {
    const { popups, error } = usePopups();
    useEffect(load, []);
    if (error) throw error;
    if (!popups) return null;
    const Popup = pick(popups);
    return <Popup {...props} />;
  };
}

export const Modal = popup(({ ModalWindow }) => ModalWindow);
