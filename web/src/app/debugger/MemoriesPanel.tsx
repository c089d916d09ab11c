import { type ReactElement, useMemo } from "react";
import { accessesIn, type Memory, memoriesOf } from "../../engine/memories.ts";
import { range } from "../../math/arrays.ts";
import { shorten } from "../../math/format-number.ts";
import { signalSelection } from "../../scene/marks.ts";
import { Menu, type MenuGroup } from "../controls/Menu.tsx";
import { signalOf } from "../viewer/inspect.ts";
import { useView, useViewer } from "../viewer/viewer.ts";
import { defaultFormat, valueText } from "./format-value.ts";
import { VirtualList } from "./VirtualList.tsx";

const WORDS_PER_ROW = 8;
const MOST_CHARACTERS = 20;

/** Banks stand side by side; a single RAM is folded into rows. */
function MemoryTable({ memory: { banks } }: { memory: Memory }): ReactElement {
  const viewer = useViewer();
  const { frame, radix, selection } = useView((view) => view);
  const isBanked = banks.length > 1;
  const { length: depth = 0, 0: firstWord } = banks[0]?.words ?? [];
  const columns = range(isBanked ? banks.length : Math.min(WORDS_PER_ROW, depth));
  const wordsPerRow = isBanked ? 1 : columns.length;
  const accesses = banks.map((bank) => accessesIn(bank, frame));
  const bitsPerDigit = { hex: 4, dec: 3, bin: 1 }[radix];
  const characters = Math.min(
    MOST_CHARACTERS,
    Math.ceil((firstWord?.type.width ?? 0) / bitsPerDigit) + 1,
  );
  const cellStyle = { width: `${Math.max(4, characters) + 4}ch` };

  const cell = (row: number, column: number): ReactElement | undefined => {
    const [bank, address] = isBanked ? [column, row] : [0, row * wordsPerRow + column];
    const word = banks[bank]?.words[address];
    if (!word) return undefined;
    const isRead = accesses[bank]?.reads.includes(address);
    const isWritten = accesses[bank]?.writes.includes(address);
    const text = valueText(frame, word, defaultFormat(word, radix), false);
    return (
      <button
        key={column}
        type="button"
        className={`memory-cell${isRead ? " read" : ""}${isWritten ? " written" : ""}`}
        style={cellStyle}
        title={word.name}
        aria-current={selection === signalSelection(word.name)}
        onClick={() => viewer.select(signalSelection(word.name))}
      >
        <b>{`${isRead ? "R" : ""}${isWritten ? "W" : ""}`}</b>
        {shorten(text, MOST_CHARACTERS)}
      </button>
    );
  };
  const heading = (
    <div className="memory-row">
      <span className="line-number">address</span>
      {columns.map((column) => (
        <span key={column} className="memory-cell" style={cellStyle}>
          {isBanked ? `bank ${column}` : `+${column}`}
        </span>
      ))}
    </div>
  );
  const row = (index: number): ReactElement => (
    <div className="memory-row">
      <span className="line-number">{index * wordsPerRow}</span>
      {columns.map((column) => cell(index, column))}
    </div>
  );
  return (
    <VirtualList
      label="Memory words"
      count={Math.ceil(depth / wordsPerRow)}
      heading={heading}
      row={row}
    />
  );
}

/** Also in words, since the marked cells may be scrolled out of view. */
function AccessSummary({ memory }: { memory: Memory }): ReactElement {
  const summary = useView(({ frame }) => {
    const accesses = memory.banks.map((bank) => accessesIn(bank, frame));
    const listed = (kind: "reads" | "writes"): string =>
      shorten([...new Set(accesses.flatMap((ofBank) => ofBank[kind]))].join(", "), 30) || "none";
    const hasPorts = memory.banks.some(({ readPorts }) => readPorts.length > 0);
    const reads = hasPorts
      ? `Reads (R): address ${listed("reads")}.`
      : "Its logic sees all words at once.";
    return `${reads} Writes (W): address ${listed("writes")}.`.replaceAll("address none", "none");
  });
  return <span className="caption">{summary}</span>;
}

export function MemoriesPanel(): ReactElement {
  const viewer = useViewer();
  const circuit = useView(({ frame }) => frame.run.circuit);
  const selected = useView(({ selection, frame }) => signalOf(selection, frame)?.name);
  const memories = useMemo(() => memoriesOf(circuit), [circuit]);
  const memory =
    memories.find(({ banks }) => banks.some(({ name }) => selected?.startsWith(`${name}[`))) ??
    memories[0];
  if (!memory) return <p className="tool-text">This design keeps everything in plain registers.</p>;

  const choices = (): MenuGroup[] => [
    {
      items: memories.map(({ name, banks }) => ({
        label: name,
        isCurrent: name === memory.name,
        onSelect: () => viewer.select(signalSelection(banks[0]?.words[0]?.name ?? "")),
      })),
    },
  ];
  return (
    <div className="tool">
      <div className="tool-bar">
        <Menu name="Memory" value={memory.name} groups={choices} />
        <AccessSummary memory={memory} />
      </div>
      <MemoryTable memory={memory} />
    </div>
  );
}
