// No first picture needs these components, but the first click may.
import { type ComponentType, type ReactNode, useEffect } from "react";
import { create } from "zustand";
import { firstSignOfUser } from "../../views/first-sign.ts";

type Picker<Module> = <Props extends object>(
  pick: (module: Module) => ComponentType<Props>,
  placeholder?: ReactNode,
) => ComponentType<Props>;

/** Unlike React's `lazy`, this shows a component that has arrived without a delay. */
export function onDemand<Module>(fetchModule: () => Promise<Module>): Picker<Module> {
  const useModule = create<{ module?: Module; error?: Error }>(() => ({}));
  const load = (): void => {
    fetchModule().then(
      (module) => useModule.setState({ module, error: undefined }),
      (error) => useModule.setState({ error }),
    );
  };
  void firstSignOfUser.then(load);

  return (pick, placeholder) =>
    // biome-ignore lint/correctness/noComponentHookFactories: callers make one, as their module loads
    function OnDemand(props): ReactNode {
      const { module, error } = useModule();
      useEffect(load, []);
      if (error) throw error;
      if (!module) return placeholder;
      const Component = pick(module);
      return <Component {...props} />;
    };
}

/** Popups are a tenth of the workbench's script. */
export const popup = onDemand(() => import("./popups.tsx"));

export const Modal = popup(({ ModalWindow }) => ModalWindow);
