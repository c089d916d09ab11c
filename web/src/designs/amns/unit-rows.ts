// Where the datapath figure puts its units: four in detail, or eight without their products.

export const DETAILED_UNITS = 4;

const DETAILED = { firstY: 165, pitch: 84, margin: 31 };
const COMPACT = { firstY: 144, pitch: 48, margin: 37 };

export interface UnitRows {
  units: number[];
  isDetailed: boolean;
  pitch: number;
  /** The height of a unit's result, at which it passes from bank to bank. */
  y(unit: number): number;
  firstY: number;
  lastY: number;
  /** Of the banks' outlines. */
  bottom: number;
}

export function unitRows(units: number[]): UnitRows {
  const isDetailed = units.length <= DETAILED_UNITS;
  const { firstY, pitch, margin } = isDetailed ? DETAILED : COMPACT;
  const lastY = firstY + (units.length - 1) * pitch;
  const y = (unit: number): number => firstY + units.indexOf(unit) * pitch;
  return { units, isDetailed, pitch, y, firstY, lastY, bottom: lastY + margin };
}
