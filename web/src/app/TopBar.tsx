import { CloudOff, Moon, Sun } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "./controls/IconButton.tsx";
import { useVisit } from "./navigation.ts";
import { toggleTheme, useTheme } from "./theme.ts";

/** Five doors, and the pages behind each. A door opens its first page. */
const SECTIONS: Record<string, Record<string, string>> = {
  Learn: {
    Lessons: "#/learn",
    "Write it yourself": "#/exercises/write-it-yourself",
    Progress: "#/progress",
  },
  Explore: { Workbench: "#/lab", RSA: "#/rsa" },
  "Test my own": { Verilog: "#/mine", Trace: "#/trace", "Case file": "#/check" },
  Compare: { Race: "#/compare", Results: "#/compare/results", Sweep: "#/compare/sweep" },
  Teach: { Course: "#/course", Slides: "#/deck" },
};

/** The door of a page that has no link of its own in the bar. */
const OTHER_PAGES: Record<string, string> = {
  exercises: "Learn",
  worksheet: "Learn",
  tools: "Explore",
};

function SiteLinks(): ReactElement {
  const { hash } = useVisit();
  const presentIn = (pages: object): string | undefined =>
    Object.values(pages).findLast((link) => hash.startsWith(link));
  const sections = Object.entries(SECTIONS);
  const section =
    sections.find(([, pages]) => presentIn(pages))?.[0] ?? OTHER_PAGES[hash.split("/")[1] ?? ""];
  const pages = SECTIONS[section ?? ""] ?? {};
  return (
    <>
      <nav className="site-links" aria-label="Site">
        {sections.map(([title, links]) => (
          <a
            key={title}
            href={Object.values(links)[0]}
            aria-current={title === section || undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      {section && (
        <nav className="section-links" aria-label={section}>
          {Object.entries(pages).map(([title, link]) => (
            <a key={link} href={link} aria-current={link === presentIn(pages) ? "page" : undefined}>
              {title}
            </a>
          ))}
        </nav>
      )}
      <a
        className="button icon-button"
        href="#/offline"
        aria-label="Offline"
        title="Use it offline"
      >
        <CloudOff aria-hidden />
      </a>
    </>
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
