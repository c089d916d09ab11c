import type { ReactElement } from "react";
import { contentOf, type Published } from "../../designs/content.ts";
import { readableCounts } from "../../designs/product.ts";
import { modelName } from "../../engine/manifest.ts";
import { RichText } from "../../views/RichText.tsx";
import { useProduct, useView } from "../viewer/viewer.ts";

function Quotation({ published }: { published: Published }): ReactElement {
  const { table, device, cycles, measure, mhz, luts } = published;
  const figures = [
    cycles !== null && `${cycles} cycles (our “${measure}”)`,
    mhz && `${mhz} MHz`,
    luts && `${luts} LUTs`,
  ].filter(Boolean);
  if (figures.length === 0) return <p>The paper gives no figures for this configuration.</p>;
  return (
    <p>
      <strong>Quoted</strong> from the paper ({[table, device].filter(Boolean).join(", ")}):{" "}
      {figures.join(", ")}.
    </p>
  );
}

export default function AboutDesign(): ReactElement {
  const { model, design } = useProduct().multiplier;
  const run = useView(({ frame }) => frame.run);
  const { family, design: content, paper } = contentOf(model.info);
  const published = model.info.changes ? undefined : content.published[model.info.id];
  const { phases, steps } = readableCounts(design, run);

  return (
    <>
      <p>
        <strong>{content.title}.</strong> <RichText text={content.summary} />
      </p>
      <p>
        From {paper.authors}, <cite>{paper.title}</cite>. The RTL and the diagrams are our own.
      </p>
      {family.tools?.map(({ slug, title }) => (
        <a key={slug} href={`#/tools/${slug}`}>
          {title}
        </a>
      ))}
      <h3>Cycles</h3>
      <p>
        <strong>Measured</strong> in this run of {modelName(model.info)}:
      </p>
      <dl className="cycle-counts">
        {[...phases, ...steps].map(([name, count], index) => (
          <div key={name} className={index < phases.length ? undefined : "whole-row"}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {published && <Quotation published={published} />}
      <h3>What the host works out</h3>
      <p>
        <RichText text={content.precomputed} />
      </p>
      <h3>Departures from the paper</h3>
      <ul>
        {content.departures.map((departure) => (
          <li key={departure}>
            <RichText text={departure} />
          </li>
        ))}
      </ul>
    </>
  );
}
