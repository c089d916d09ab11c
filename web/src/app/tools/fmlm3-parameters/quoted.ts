// Tables 2 and 7 of Dai, Chen, Cheung and Koç, as printed. Nothing here is measured by us.

export interface QuotedComplexity {
  design: string;
  algorithm: string;
  method: string;
  /** Digit-level multiplications, as rich text. */
  complexity: string;
}

export const TABLE_2: readonly QuotedComplexity[] = [
  {
    design: "Phatak and Goff [20], estimated",
    algorithm: "Barrett",
    method: "FFT",
    complexity: "10P log_{2} P + 13P",
  },
  {
    design: "Yao et al. [26]",
    algorithm: "Montgomery",
    method: "RNS",
    complexity: "18P^{2} + 15P",
  },
  {
    design: "Chen et al. [18]",
    algorithm: "Montgomery",
    method: "FFT",
    complexity: "12P log_{2} P + 18P",
  },
  { design: "FMLM³", algorithm: "Montgomery", method: "FFT", complexity: "7P log_{2} P + 4P" },
];

export type QuotedDesign = readonly [
  bits: number,
  design: string,
  device: string,
  dsps: number | null,
  /** RAMB36 blocks, unless it names its unit. */
  memory: string | null,
  luts: number,
  microseconds: number,
  product: number,
  /** The percentage by which the product exceeds that of FMLM³ with two butterflies. */
  improvement: number | null,
];

const HUANG = "Huang et al. [14]";
const CHEN = "Chen et al. [18]";
const ONE = "FMLM³, 1 butterfly";
const TWO = "FMLM³, 2 butterflies";

/** In the table's groups, one for each size of FMLM³. */
export const TABLE_7: readonly (readonly QuotedDesign[])[] = [
  [
    [1024, HUANG, "Virtex-II", null, null, 5310, 10.09, 53_577, null],
    [1024, "Schinianakis and Stouraitis [31]", "Virtex-4", null, null, 30_467, 2.16, 65_689, null],
    [1024, "Morales-Sandoval and Diaz-Perez [13]", "Virtex-5", 33, "8", 704, 4.21, 2964, null],
    [1084, CHEN, "Virtex-6", 9, "11", 4818, 7.57, 36_472, 50.9],
    [1024, ONE, "Virtex-6", 9, "16.5", 5003, 5.63, 28_143, 16.4],
    [1024, TWO, "Virtex-6", 9, "16.5", 6047, 4.0, 24_172, null],
  ],
  [
    [2048, HUANG, "Virtex-II", null, null, 10_587, 20.68, 218_939, null],
    [2076, CHEN, "Virtex-6", 54, "27.5", 14_895, 5.52, 82_220, 41.9],
    [2048, ONE, "Virtex-6", 9, "22", 5964, 11.99, 79_179, 36.6],
    [2048, TWO, "Virtex-6", 9, "17.5", 7337, 7.9, 57_960, null],
  ],
  [
    [3072, HUANG, "Virtex-II", null, null, 15_197, 30.94, 470_195, null],
    [3196, CHEN, "Virtex-6", 9, "11", 5835, 18.49, 107_889, 38.0],
    [3072, ONE, "Virtex-6", 9, "35.5", 5838, 16.44, 95_985, 22.8],
    [3072, TWO, "Virtex-6", 9, "22.5", 7351, 10.64, 78_191, null],
  ],
  [
    [4096, HUANG, "Virtex-II", null, null, 19_621, 41.85, 821_138, null],
    [4124, CHEN, "Virtex-6", 135, "49.5", 27_839, 7.78, 216_587, 37.8],
    [4096, ONE, "Virtex-6", 27, "34", 11_898, 16.82, 200_076, 27.3],
    [4096, TWO, "Virtex-6", 27, "29", 14_243, 11.04, 157_191, null],
  ],
  [
    [8192, "Wang and Huang [19]", "Stratix V", 72, "463 Kb", 214_321, 9.71, 2_080_488, null],
    [7740, CHEN, "Virtex-6", 81, "44", 30_230, 14.73, 445_287, 103.2],
    [7680, TWO, "Virtex-6", 27, "34", 14_683, 14.92, 219_131, null],
  ],
];
