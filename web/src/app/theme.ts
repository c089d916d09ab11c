import { create } from "zustand";

type Theme = "light" | "dark";

/** The version is part of the key; the value is `light` or `dark`. */
const STORAGE_KEY = "modmul-lab:theme:1";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

function chosenTheme(): Theme | undefined {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    return stored === "light" || stored === "dark" ? stored : undefined;
  } catch {
    return undefined;
  }
}

function preferredTheme(): Theme {
  return chosenTheme() ?? (systemIsDark.matches ? "dark" : "light");
}

export const useTheme = create<Theme>(preferredTheme);

function apply(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState(theme, true);
}

export function toggleTheme(): void {
  const theme = useTheme.getState() === "dark" ? "light" : "dark";
  apply(theme);
  try {
    localStorage.setItem(STORAGE_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts until the page is closed.
  }
}

apply(preferredTheme());
systemIsDark.addEventListener("change", () => apply(preferredTheme()));
