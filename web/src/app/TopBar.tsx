import { Moon, Sun } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./controls/IconButton.tsx";
import { toggleTheme, useTheme } from "./theme.ts";

export function TopBar({ children }: { children?: ReactNode }): ReactElement {
  const isDark = useTheme() === "dark";
  return (
    <header className="top-bar">
      <a className="brand" href="#/">
        <img src="icon.svg" alt="" />
        Modmul Lab
      </a>
      {children ?? <span className="spacer" />}
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
    </header>
  );
}
