// The workbench's debugger on a stretch of the trace.
import { ArrowLeft, ChevronLeft, ChevronRight } from "lucide-react";
import { type ReactElement, useEffect, useMemo } from "react";
import { figuresOf } from "../../designs/figures.ts";
import type { Run } from "../../engine/run.ts";
import type { Watch } from "../../links/scene.ts";
import { formatCount, formatNumber, shorten } from "../../math/format-number.ts";
import { signalSelection } from "../../scene/marks.ts";
import { stepText } from "../../tester/first-wrong.ts";
import type { Follower } from "../../tester/follower.ts";
import type { Row } from "../../tester/wording.ts";
import type { TraceReport } from "../../traces/check.ts";
import type { Excerpt } from "../../traces/excerpt.ts";
import { openProduct, openWithoutProduct } from "../../traces/open.ts";
import { hasFailed } from "../../traces/products.ts";
import { timeText } from "../../traces/reader.ts";
import { STATUS_TEXTS } from "../../traces/wording.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { ReportHeading, Rows } from "../controls/report.tsx";
import { sharedMultiplier } from "../fetch-multiplier.ts";
import { RadixChoice } from "../lab/RadixChoice.tsx";
import { Workbench } from "../lab/Workbench.tsx";
import { MessagePage } from "../MessagePage.tsx";
import { navigate } from "../navigation.ts";
import { TopBar } from "../TopBar.tsx";
import { useLoaded } from "../use-loaded.ts";
import { ErrandProgress } from "../viewer/Notices.tsx";
import { openingView, useView, Viewer, ViewerContext } from "../viewer/viewer.ts";
import { numbersOf, productLink, radixFor } from "./Report.tsx";
import type { Checked } from "./read-in-worker.ts";
import { errands, withReader } from "./store.ts";

interface Opened {
  viewer: Viewer;
  excerpt: Excerpt;
  product?: [TraceReport, index: number];
  follower?: Follower;
}

const MOST_WATCHES = 16;
const MOST_DIGITS = 30;

function watchesFor({ circuit }: Run, report?: TraceReport, follower?: Follower): Watch[] {
  const { start, done, x, y, m, result } = report?.ports ?? {};
  const followed = follower?.lanes.flatMap(({ terms }) => terms.map(({ name }) => name)) ?? [];
  const names = report
    ? [start, ...followed.slice(0, MOST_WATCHES / 2), result, done, x, y, m]
    : circuit.signals.variables.map(({ name }) => name);
  return [...new Set(names)].flatMap((name) => (name ? { name } : [])).slice(0, MOST_WATCHES);
}

async function open(
  file: File,
  product: Opened["product"],
  before: Viewer | undefined,
): Promise<Opened> {
  const end = await withReader((worker, reader) => worker.readExcerpt(reader, file, product));
  if (end.status !== "done")
    throw new Error(end.status === "failed" ? end.error : "Reading was cancelled.");
  const [excerpt, report] = [end.result, product?.[0]];
  const multiplier = report?.model === undefined ? undefined : await sharedMultiplier(report.model);
  const { run, follower } = product
    ? openProduct(excerpt, ...product, multiplier)
    : { run: openWithoutProduct(excerpt), follower: undefined };
  const isBuiltIn = multiplier && run.circuit === multiplier.model;
  const subject = isBuiltIn
    ? { run, design: multiplier.design, figures: figuresOf(multiplier) }
    : { run, figures: [] };
  // From product to product, the user's own choices stay.
  const {
    radix = report ? radixFor(report) : "hex",
    tool,
    breakpoints = [],
    watches,
  } = before?.view ?? {};
  const { divergence } = run;
  const viewer = new Viewer(
    {
      ...openingView(subject),
      radix,
      tool,
      breakpoints,
      watches: watches ?? (isBuiltIn ? undefined : watchesFor(run, report, follower)),
    },
    errands,
  );
  if (divergence) {
    viewer.seek(divergence.cycle);
    viewer.select(signalSelection(divergence.signal));
  }
  return { viewer, excerpt, product, follower };
}

function ProductCard({ excerpt, product, follower }: Opened): ReactElement {
  const { cycle, run } = useView(({ frame }) => frame);
  const radix = useView((view) => view.radix);
  const timeOf = (at: number): string => timeText(excerpt.times[at] ?? 0, excerpt.timescale);
  const now: Row = ["now", `${timeOf(cycle)}, of ${timeOf(0)} to ${timeOf(run.lastCycle)} in view`];
  const [report, index = 0] = product ?? [];
  const shown = report?.products[index];
  if (!report || !shown) {
    return (
      <section className="card report-card" aria-label="The trace">
        <Rows rows={[now]} />
      </section>
    );
  }
  const numbers = numbersOf(report).map(
    (name): Row => [
      name,
      shown[name] === undefined ? "–" : shorten(formatNumber(shown[name], radix), MOST_DIGITS),
    ],
  );
  const step = run.divergence && "iteration" in run.divergence ? run.divergence : undefined;
  const isStepped = shown.status === "failed" && !report.model;
  const story =
    isStepped &&
    stepText(follower, step as Parameters<typeof stepText>[1], `at ${timeOf(step?.cycle ?? 0)}`);
  return (
    <section className="card report-card" aria-label="The trace">
      <ReportHeading
        outcome={shown.status === "passed" ? "right" : hasFailed(shown) ? "wrong" : "open"}
        caption={STATUS_TEXTS[shown.status]}
      >
        Product {formatCount(index + 1)} of {formatCount(report.products.length)}
      </ReportHeading>
      <Rows rows={[now, ...(report.model ? [["design", report.model] as Row] : []), ...numbers]} />
      {story && <p>{story}</p>}
    </section>
  );
}

/** `number` counts the products from 1. */
export function Debugger(props: {
  file: File;
  checked: Checked;
  number: number | undefined;
}): ReactElement {
  const {
    file,
    checked: { report },
    number = 0,
  } = props;
  const wanted = useMemo(
    () => ({
      file,
      product: report?.products[number - 1] && ([report, number - 1] as Opened["product"]),
    }),
    [file, report, number],
  );
  const {
    latest: opened,
    isLoading,
    error,
  } = useLoaded(wanted, (before: Opened | undefined) => open(file, wanted.product, before?.viewer));
  useEffect(() => () => errands.getState().Read?.cancel(), []);

  const back = (
    <a className="button quiet" href="#/trace">
      <ArrowLeft aria-hidden /> Report
    </a>
  );
  if (!opened || error) {
    return (
      <MessagePage isBusy={!error} title={error ? "It did not open" : "Opening the trace…"}>
        <ErrandProgress errands={errands} />
        {error && <p role="alert">{error.message}</p>}
        {back}
      </MessagePage>
    );
  }
  const stepTo = (other: number) => ({
    disabled: !report?.products[other - 1],
    onClick: () => navigate(productLink(other - 1)),
  });
  const toolbar = (
    <TopBar>
      {back}
      <strong>{file.name}</strong>
      <span className="spacer" data-repeats>
        {wanted.product && (
          <IconButton icon={ChevronLeft} label="The product before" {...stepTo(number - 1)} />
        )}
        {wanted.product && (
          <IconButton icon={ChevronRight} label="The next product" {...stepTo(number + 1)} />
        )}
      </span>
      <RadixChoice />
    </TopBar>
  );
  return (
    <ViewerContext value={opened.viewer}>
      <Workbench
        {...{ isLoading, toolbar }}
        notices={<ErrandProgress errands={errands} />}
        lead={<ProductCard {...opened} />}
      />
    </ViewerContext>
  );
}
