// Stands in for `react-style-singleton` in the built site. Radix locks scrolling behind a menu or
// dialog through it, with a <style> element that our policy forbids. A constructed sheet is allowed.
import { type ComponentType, useEffect } from "react";

/** The component's first instance applies its `styles`, until the last one is unmounted. */
export function styleSingleton(): ComponentType<{ styles: string }> {
  const sheet = new CSSStyleSheet();
  let instances = 0;

  // biome-ignore lint/correctness/noComponentHookFactories: callers make one, as their module loads
  return function Styles({ styles }) {
    useEffect(() => {
      instances += 1;
      if (instances === 1) {
        sheet.replaceSync(styles);
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
      }
      return () => {
        instances -= 1;
        if (instances > 0) return;
        document.adoptedStyleSheets = document.adoptedStyleSheets.filter((one) => one !== sheet);
      };
    }, [styles]);
    return null;
  };
}
