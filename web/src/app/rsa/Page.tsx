import type { ReactElement } from "react";
import { RichText } from "../../views/RichText.tsx";
import { Alert } from "../controls/Alert.tsx";
import { useLinkedState, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { Activity } from "./activity/Activity.tsx";
import { ACTIVITY, EXAMPLES } from "./examples.ts";
import {
  type ChangeScene,
  formatLink,
  isGame,
  parseLink,
  type Scene,
  withheldNames,
} from "./link.ts";
import { Powers } from "./Powers.tsx";
import "./rsa.css";
import "./tables.css";

/** By address, so that Back finds the exponents that it lacks. They are in memory alone. */
const scenesWithSecrets = new Map<string, Scene>();
let arrivals = 0;

function arriveAt(hash: string): { scene: Scene; damage: string[]; arrival: number } {
  const scene = scenesWithSecrets.get(hash);
  return { ...(scene ? { scene, damage: [] } : parseLink(hash)), arrival: arrivals++ };
}

function addressOf({ scene }: { scene: Scene }): string {
  const link = formatLink(scene);
  if (isGame(scene) || withheldNames(scene).length > 0) scenesWithSecrets.set(link, scene);
  return link;
}

export default function RsaPage({ visit }: { visit: Visit }): ReactElement {
  const [{ scene, damage, arrival }, update] = useLinkedState(visit, arriveAt, addressOf);
  const change: ChangeScene = (changed) =>
    update((old) => ({ scene: { ...old.scene, ...changed } }));
  const { example } = scene;
  const View = example === ACTIVITY ? Activity : Powers;

  return (
    <>
      <PageTitle title={`${example.title} · RSA`} />
      <TopBar />
      <main className="rsa">
        <h1>RSA on the simulated hardware</h1>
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
        {damage.length > 0 && (
          <Alert
            severity="warning"
            action={{ label: "Dismiss", act: () => update({ damage: [] }) }}
          >
            {damage.join(" ")}
          </Alert>
        )}
        <p className="rsa-intro">
          <RichText text={example.intro} />
        </p>
        <View key={arrival} scene={scene} change={change} />
      </main>
    </>
  );
}
