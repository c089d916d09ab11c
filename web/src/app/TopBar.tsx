import { Moon, Sun } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./controls/IconButton.tsx";
import { useVisit } from "./navigation.ts";
import { toggleTheme, useTheme } from "./theme.ts";

const SECTIONS = [
  { title: "Learn", link: "#/learn" },
  { title: "Workbench", link: "#/lab" },
  { title: "Compare", link: "#/compare" },
  { title: "RSA", link: "#/rsa" },
  { title: "Your Verilog", link: "#/mine" },
  { title: "Your trace", link: "#/trace" },
  { title: "Check a file", link: "#/check" },
  { title: "Slides", link: "#/deck" },
  { title: "Offline", link: "#/offline" },
];

function SiteLinks(): ReactElement {
  const { hash } = useVisit();
  return (
    <nav className="site-links" aria-label="Site">
      {SECTIONS.map(({ title, link }) => (
        <a key={link} href={link} aria-current={hash.startsWith(link) ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}

/** With the site's sections, unless the page needs the room for tools of its own. */
export function TopBar({ children }: { children?: ReactNode }): ReactElement {
  const isDark = useTheme() === "dark";
  return (
    <header className="top-bar">
      <a className="brand" href="#/">
        <img src="icon.svg" alt="" />
        Modmul Lab
      </a>
      {children ?? <SiteLinks />}
      <IconButton
        icon={isDark ? Sun : Moon}
        label={isDark ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
    </header>
  );
}
