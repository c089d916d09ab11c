import { type ReactElement, useMemo, useState } from "react";
import { RichText } from "../../views/RichText.tsx";
import { Alert } from "../controls/Alert.tsx";
import type { Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { useAddress } from "../use-address.ts";
import { Activity } from "./activity/Activity.tsx";
import { ACTIVITY, EXAMPLES } from "./examples.ts";
import { type ChangeScene, formatLink, parseLink } from "./link.ts";
import { Powers } from "./Powers.tsx";
import "./rsa.css";
import "./tables.css";

type Arrival = ReturnType<typeof parseLink> & { visit: Visit };

let arrivals = 0;

function ExampleScene({ arrival }: { arrival: Arrival }): ReactElement {
  const [scene, setScene] = useState(arrival.scene);
  const [damage, setDamage] = useState(arrival.damage);
  const change: ChangeScene = (changed) => setScene((old) => ({ ...old, ...changed }));
  useAddress(arrival.visit, formatLink(scene));

  const View = scene.example === ACTIVITY ? Activity : Powers;
  return (
    <>
      {damage.length > 0 && (
        <Alert severity="warning" action={{ label: "Dismiss", act: () => setDamage([]) }}>
          {damage.join(" ")}
        </Alert>
      )}
      <p className="rsa-intro">
        <RichText text={scene.example.intro} />
      </p>
      <View scene={scene} change={change} />
    </>
  );
}

export default function RsaPage({ visit }: { visit: Visit }): ReactElement {
  // Every arrival starts afresh, even at the same address.
  const arrival = useMemo(() => ({ ...parseLink(visit.hash), visit, key: arrivals++ }), [visit]);
  const { example } = arrival.scene;

  return (
    <>
      <PageTitle title={`${example.title} · RSA`} />
      <TopBar />
      <main className="rsa">
        <header>
          <h1>RSA on the simulated hardware</h1>
          <p className="caption">
            For teaching, not for real secrets: every number goes into the page's address.
          </p>
        </header>
        <nav aria-label="Examples">
          {EXAMPLES.map(({ slug, title }) => (
            <a
              key={slug}
              href={`#/rsa/${slug}`}
              aria-current={slug === example.slug ? "page" : undefined}
            >
              {title}
            </a>
          ))}
        </nav>
        <ExampleScene key={arrival.key} arrival={arrival} />
      </main>
    </>
  );
}
