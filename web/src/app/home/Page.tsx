import { ArrowRight, Cpu, FileCode, Flag, GraduationCap, Presentation } from "lucide-react";
import type { ReactElement } from "react";
import { CATALOG } from "../../designs/catalog.ts";
import { FAMILIES, type FamilyContent, papersOf } from "../../designs/content.ts";
import { sizeLabel } from "../../designs/titles.ts";
import type { ModelInfo } from "../../engine/manifest.ts";
import { modelLink } from "../../links/scene.ts";
import { RichText } from "../../views/RichText.tsx";
import { useCourse } from "../fetch-course.ts";
import { SiteFooter } from "../offline/notices.tsx";
import { Awaiting, Player, useModelViewer } from "../player/Player.tsx";
import { TopBar } from "../TopBar.tsx";
import "./home.css";

const PATHS = [
  {
    icon: GraduationCap,
    title: "Learn",
    text: "From remainders to five papers, with exercises that mark themselves.",
    link: "#/learn",
  },
  {
    icon: Cpu,
    title: "Explore a design",
    text: "Step it, open its waveforms, flip a bit or edit its RTL.",
    link: "#/lab",
  },
  {
    icon: FileCode,
    title: "Test my own",
    text: "Bring Verilog or a trace, and get the failing case and the mistake by name.",
    link: "#/mine",
  },
  {
    icon: Flag,
    title: "Compare",
    text: "Race the architectures, or sweep them at your own size.",
    link: "#/compare",
  },
  {
    icon: Presentation,
    title: "Teach",
    text: "Five weeks of slides and assignments, or a course of your own.",
    link: "#/course",
  },
];

/** The students of a lecturer who has published a course come here for that. */
function OwnCourse(): ReactElement | null {
  const { course } = useCourse();
  if (!course?.isOwn) return null;
  return (
    <a className="card home-course" href="#/course">
      <span className="caption">Your course</span>
      <strong>{course.title}</strong>
      <ArrowRight aria-hidden />
    </a>
  );
}

/** A way in for each kind of visitor. */
function Paths(): ReactElement {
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

/** A family's toy, running on its RTL like any other model. */
function Showcase({ scene }: { scene: FamilyContent["showcase"] }): ReactElement {
  const loaded = useModelViewer(scene.model, scene);
  return (
    <div className="showcase">
      {loaded.value ? (
        <Player viewer={loaded.value} />
      ) : (
        <Awaiting what={scene.model} loaded={loaded} />
      )}
    </div>
  );
}

/** A model of polynomials is known by its scheme, as in `mlkem-bf1`. */
function sizeName({ operation, id, bits }: ModelInfo): string | number {
  return operation === "polynomial" ? id.replace(/^ml(\w+).*/, "ML-$1").toUpperCase() : bits;
}

/** A design's toy and one model of each paper size; the workbench's Size menu has the rest. */
function DesignLinks({ design, title }: { design: string; title: string }): ReactElement {
  const models = CATALOG.filter((info) => info.design === design);
  const shown = models.filter(
    (info) => info === models.find(({ toy, bits }) => (info.toy ? toy : bits === info.bits)),
  );
  return (
    <li>
      <h3>{title}</h3>
      {shown.map((info) => (
        <a key={info.id} href={modelLink(info.id)} title={sizeLabel(info)}>
          {info.toy ? "toy" : sizeName(info)}
        </a>
      ))}
    </li>
  );
}

function FamilyCard({ family }: { family: FamilyContent }): ReactElement {
  const { title, summary, designs, showcase, tools } = family;
  return (
    <section className="family card" aria-label={title}>
      <div className="family-text">
        <h2>{title}</h2>
        <p>
          <RichText text={summary} />
        </p>
        <ul>
          <li className="caption">
            <span>Design</span>Size
          </li>
          {Object.entries(designs).map(([design, content]) => (
            <DesignLinks key={design} design={design} title={content.title} />
          ))}
        </ul>
        {tools?.map((tool) => (
          <a key={tool.slug} href={`#/tools/${tool.slug}`}>
            {tool.title}
          </a>
        ))}
        {family.paper ? (
          <p className="caption">
            After {family.paper.authors}, <cite>{family.paper.title}</cite>.
          </p>
        ) : (
          <p className="caption">
            After{" "}
            {papersOf(family)
              .map(({ authors }) => authors)
              .join("; ")}
            .
          </p>
        )}
      </div>
      <Showcase scene={showcase} />
    </section>
  );
}

export default function Home(): ReactElement {
  return (
    <>
      <TopBar />
      <main className="home">
        <div className="hero">
          <div>
            <h1>See how hardware multiplies huge numbers</h1>
            <p>
              Real SystemVerilog of published multipliers runs in your browser. Step it a clock at a
              time, forwards and backwards, and see every value checked.
            </p>
          </div>
          <a className="button primary" href={modelLink(FAMILIES[0]?.showcase.model ?? "")}>
            Open the workbench <ArrowRight aria-hidden />
          </a>
        </div>
        <OwnCourse />
        <Paths />
        {FAMILIES.map((family) => (
          <FamilyCard key={family.id} family={family} />
        ))}
      </main>
      <SiteFooter />
    </>
  );
}
