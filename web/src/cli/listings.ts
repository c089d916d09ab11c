import { CATALOG } from "../designs/catalog.ts";
import { type Circuit, sourcePath } from "../engine/circuit.ts";
import { elementsOf } from "../engine/signals.ts";
import { formatJson, formatTable, print } from "./output.ts";

export function list({ json }: { json?: boolean }): Promise<void> {
  const models = CATALOG.map(({ id, design, family, operation, bits, params }) => ({
    id,
    design,
    family,
    operation,
    bits,
    params,
  }));
  if (json) return print(formatJson(models));
  const rows = models.map(({ id, family, operation, bits, params }) => {
    const settings = Object.entries(params).map(([name, value]) => `${name}=${value}`);
    return [id, family, operation, bits, settings.join(" ")];
  });
  return print(formatTable([["ID", "FAMILY", "OPERATION", "BITS", "PARAMETERS"], ...rows]));
}

/** Arrays are listed word by word, so that every name can be watched or flipped as it stands. */
export function signals(circuit: Circuit, { json }: { json?: boolean }): Promise<void> {
  const all = circuit.signals.variables.flatMap(elementsOf);
  if (json) {
    return print(
      formatJson(all.map(({ name, type, kind }) => ({ name, width: type.width, kind }))),
    );
  }
  const rows = all.map(({ name, type, kind, file, line }) => [
    name,
    type.width,
    kind,
    file && `${sourcePath(circuit, file)}:${line}`,
  ]);
  return print(
    formatTable([["NAME", "WIDTH", "KIND", circuit.scopes.length > 0 ? "SOURCE" : ""], ...rows]),
  );
}
