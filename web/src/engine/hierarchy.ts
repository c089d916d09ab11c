// A circuit's instances as a tree. The top's path is empty.
import type { Circuit } from "./circuit.ts";
import { elementsOf, type Signal } from "./signals.ts";

export interface Instance {
  path: string;
  /** Undefined for a generate block. */
  module: string | undefined;
  file: string;
  parent: Instance | undefined;
  children: Instance[];
  /** Its own values: variables, the words of its arrays and the members of its structs. */
  signals: Signal[];
}

export interface Hierarchy {
  top: Instance;
  byPath: ReadonlyMap<string, Instance>;
  signals: readonly Signal[];
  /** The instance that declares a signal. */
  ownerOf(signal: string): Instance;
}

function parentPath(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf(".")));
}

function build({ top: module, scopes, signals }: Circuit): Hierarchy {
  const top: Instance = {
    path: "",
    module,
    file: "",
    parent: undefined,
    children: [],
    signals: [],
  };
  const byPath = new Map([["", top]]);

  // A circuit may leave out a block that declares nothing.
  function instanceAt(path: string): Instance {
    const known = byPath.get(path);
    if (known) return known;
    const parent = instanceAt(parentPath(path));
    const instance = { ...parent, path, module: undefined, parent, children: [], signals: [] };
    parent.children.push(instance);
    byPath.set(path, instance);
    return instance;
  }
  for (const { path, module, file = "" } of scopes) {
    Object.assign(instanceAt(path), { module, file });
  }

  const withMembers = (signal: Signal): Signal[] => {
    const members = Object.keys(signal.type.members ?? {}).reverse();
    return [
      signal,
      ...members.flatMap((name) => withMembers(signals.get(`${signal.name}.${name}`))),
    ];
  };
  for (const variable of signals.variables) {
    const owner = instanceAt(parentPath(variable.name));
    owner.signals = owner.signals.concat(elementsOf(variable).flatMap(withMembers));
  }

  const ownerOf = (name: string): Instance =>
    byPath.get(parentPath(name)) ?? ownerOf(parentPath(name));
  return { top, byPath, signals: [...byPath.values()].flatMap((of) => of.signals), ownerOf };
}

const built = new WeakMap<Circuit, Hierarchy>();

export function hierarchyOf(circuit: Circuit): Hierarchy {
  const hierarchy = built.get(circuit) ?? build(circuit);
  built.set(circuit, hierarchy);
  return hierarchy;
}

/** What an identifier in an instance's source means: its own signal, or its enclosing block's. */
export function signalInScope(
  circuit: Circuit,
  instance: Instance,
  identifier: string,
): Signal | undefined {
  const signal = circuit.signals.find(
    instance.path ? `${instance.path}.${identifier}` : identifier,
  );
  if (signal || instance.module || !instance.parent) return signal;
  return signalInScope(circuit, instance.parent, identifier);
}
