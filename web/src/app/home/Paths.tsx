import { Bug, Flag, GraduationCap, Presentation } from "lucide-react";
import type { ReactElement } from "react";

const PATHS = [
  {
    icon: GraduationCap,
    title: "Take the course",
    text: "From modular arithmetic to all five papers, with exercises that mark themselves.",
    link: "#/learn",
  },
  {
    icon: Flag,
    title: "Race the architectures",
    text: "The same operands on one clock, then latency against area.",
    link: "#/compare",
  },
  {
    icon: Presentation,
    title: "Give a lecture",
    text: "A ready deck of live scenes, for a projector and a clicker.",
    link: "#/deck",
  },
  {
    icon: Bug,
    title: "Debug a design",
    text: "Waveforms, breakpoints, injected faults and the RTL with its values.",
    link: "#/lab/arch2-toy?cycle=8&tool=waves",
  },
];

/** A way in for each kind of visitor. */
export function Paths(): ReactElement {
  return (
    <nav className="home-paths" aria-label="Where to start">
      {PATHS.map(({ icon: Icon, title, text, link }) => (
        <a key={link} className="card" href={link}>
          <Icon aria-hidden size="1.2em" />
          <strong>{title}</strong>
          <span className="caption">{text}</span>
        </a>
      ))}
    </nav>
  );
}
