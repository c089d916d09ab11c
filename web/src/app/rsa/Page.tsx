import type { ReactElement } from "react";
import { RichText } from "../../views/RichText.tsx";
import { Alert } from "../controls/Alert.tsx";
import { useLinkedState, type Visit } from "../navigation.ts";
import { PageTitle } from "../PageTitle.tsx";
import { TopBar } from "../TopBar.tsx";
import { Activity } from "./activity/Activity.tsx";
import { ACTIVITY, EXAMPLES } from "./examples.ts";
import {
  type ChangeExperiment,
  type Experiment,
  formatLink,
  isGame,
  parseLink,
  withheldNames,
} from "./link.ts";
import { Powers } from "./Powers.tsx";
import "./rsa.css";
import "./tables.css";

/** By address, so that Back finds the exponents that it lacks. They are in memory alone. */
const experimentsWithSecrets = new Map<string, Experiment>();
let arrivals = 0;

function arriveAt(hash: string): { experiment: Experiment; damage: string[]; arrival: number } {
  const experiment = experimentsWithSecrets.get(hash);
  return { ...(experiment ? { experiment, damage: [] } : parseLink(hash)), arrival: arrivals++ };
}

function addressOf({ experiment }: { experiment: Experiment }): string {
  const link = formatLink(experiment);
  if (isGame(experiment) || withheldNames(experiment).length > 0)
    experimentsWithSecrets.set(link, experiment);
  return link;
}

export default function RsaPage({ visit }: { visit: Visit }): ReactElement {
  const [{ experiment, damage, arrival }, update] = useLinkedState(visit, arriveAt, addressOf);
  const change: ChangeExperiment = (changed) =>
    update((old) => ({ experiment: { ...old.experiment, ...changed } }));
  const { example } = experiment;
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
        <View key={arrival} experiment={experiment} change={change} />
      </main>
    </>
  );
}
