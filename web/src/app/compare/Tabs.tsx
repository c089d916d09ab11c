import type { ReactElement } from "react";

const TABS = [
  { title: "Race", link: "#/compare" },
  { title: "Results", link: "#/compare/results" },
  { title: "Sweep", link: "#/compare/sweep" },
] as const;

export function Tabs({ current }: { current: (typeof TABS)[number]["title"] }): ReactElement {
  return (
    <nav className="compare-tabs" aria-label="Compare">
      {TABS.map(({ title, link }) => (
        <a key={link} href={link} aria-current={title === current ? "page" : undefined}>
          {title}
        </a>
      ))}
    </nav>
  );
}
