import type { ReactElement } from "react";

/** How to read the traces, and how far to trust them. */
export function Reading(): ReactElement {
  return (
    <section className="card rsa-reading" aria-label="Reading the traces">
      <div className="rsa-columns">
        <div>
          <h2>Reading square-and-multiply</h2>
          <p>
            With an ordinary base, squares (S) and multiplies (M) look alike, and only their number
            gives away how many bits are 1. An attacker sends x = r<sup>−1</sup> mod m, which enters
            the domain as a plain 1. Every multiply then has a factor of nearly all zeros, and dips.
          </p>
          <p>
            The first hump is the leading 1. The second is a square, low because it squares that 1.
            Read each square with a dip behind it as 1, and any other as 0. The last hump is no
            multiply: it is the way out of the domain, by a factor of 1.
          </p>
        </div>
        <div>
          <h2>Reading the ladder</h2>
          <p>
            Every bit takes a multiply and a square, so the length tells only the number of bits,
            and the attacker's base leaves no dip after the first two.
          </p>
          <p>
            That hides the order of the products, not their data. On Architecture 2, take your own
            base and total the start only, in which a product takes its factors. Where a bit is 0,
            the square has the y that the multiply has just used, and that register does not toggle.
          </p>
        </div>
        <div>
          <h2>A rough model of power</h2>
          <p>
            The count is exact: the bits of the RTL's registers and memories that each clock edge
            changes, with no reset between products. But every bit weighs the same, there is no
            noise, and logic, glitches, wires, the clock tree and the host are left out.
          </p>
          <p>
            A leak here is a warning about a real chip. A flat trace proves nothing: another base
            may show what this one hides.
          </p>
        </div>
      </div>
    </section>
  );
}
