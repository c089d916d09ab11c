import { ArrowRight } from "lucide-react";
import type { ReactElement } from "react";
import { CATALOG } from "../../designs/catalog.ts";
import { FAMILIES, type FamilyContent, sizeLabel } from "../../designs/content.ts";
import { RichText } from "../../views/RichText.tsx";
import { modelLink } from "../lab/link.ts";
import { SiteFooter } from "../offline/SiteFooter.tsx";
import { TopBar } from "../TopBar.tsx";
import { Paths } from "./Paths.tsx";
import { Showcase } from "./Showcase.tsx";
import "./home.css";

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
          {info.toy ? "toy" : info.bits}
        </a>
      ))}
    </li>
  );
}

function FamilyCard({ family }: { family: FamilyContent }): ReactElement {
  const { title, summary, paper, designs, showcase, tools } = family;
  return (
    <section className="family card" aria-label={title}>
      <div className="family-text">
        <h2>{title}</h2>
        <p>
          <RichText text={summary} />
        </p>
        <ul>
          <li className="caption">
            <span>Design</span>Operand bits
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
        <p className="caption">
          After {paper.authors}, <cite>{paper.title}</cite>.
        </p>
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
              time, forwards and backwards, and check every value against BigInt.
            </p>
          </div>
          <a className="button primary" href={modelLink(FAMILIES[0]?.showcase.model ?? "")}>
            Open the workbench <ArrowRight aria-hidden />
          </a>
        </div>
        <Paths />
        {FAMILIES.map((family) => (
          <FamilyCard key={family.id} family={family} />
        ))}
      </main>
      <SiteFooter />
    </>
  );
}
